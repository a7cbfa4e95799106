"""What a sheet remembers of its past still works after a trip through the event file."""

import pytest

from events.models import Status
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.rules.house_rules import change_rules
from events.services.scoresheets.earlier_rules import findings_on
from events.services.scoresheets.mix_ups import move_sheet, swap_sides
from events.services.scoresheets.phone_entry import dispute_sheet, record_round
from rules.files import parse_rules
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.sheets import full_sheet, points


@pytest.fixture
def event(db):
    event = make_event(teams=4, phone_entry=True)
    seat(event, (1, 2), (3, 4))
    return event


def copy_of(event):
    return import_event(export_event(event), slug="copy", by=BY)


def test_a_move_in_the_copy_brings_back_the_sheet_that_was_saved_over(event):
    stray = totals_sheet({1: 7000, 2: 6000})
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 1, stray)
    copy = copy_of(event)
    move_sheet(table_of(copy, 1, 1), stray, table_of(copy, 1, 2), base=2, by=BY)
    assert points(copy) == {1: 9000, 2: 8000, 3: 7000, 4: 6000}


def test_a_swapped_sheet_keeps_its_disputer_and_complaint(event):
    one, two = event.teams.filter(number__in=(1, 2))
    for number in (1, 2, 3, 4):
        record_round(table_of(event, 1, 1), one, number, full_sheet(), base=number - 1)
    dispute_sheet(table_of(event, 1, 1), two, seen=4, why="Round 3 is ours")
    swap_sides(table_of(event, 1, 1), full_sheet(), "1", "2", base=5, by=BY)
    table = table_of(copy_of(event), 1, 1)
    assert (table.status, table.revision.who) == (Status.FLAGGED, BY)
    assert table.revision.dispute == ("Team 2", "Round 3 is ours")


def test_the_copy_explains_a_total_by_the_earlier_rules(event):
    save(event, 1, 1, full_sheet())
    rules = parse_rules('name = "Club"\nextends = "senior-games"\n[lines.clean]\npoints = 400')
    change_rules(event, rules, by=BY, confirmed=change_rules(event, rules, by=BY).fingerprint)
    findings = findings_on(copy_of(event), full_sheet())
    assert findings == findings_on(event, full_sheet())
    assert findings and all("rules" in finding.message for finding in findings)
