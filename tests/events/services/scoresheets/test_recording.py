import threading
from dataclasses import replace

import pytest
from django.db import connection

from events.models import Status
from events.services.common.changes import changing
from events.services.scoresheets.recording import Conflict, record_sheet, rescore_sheets
from events.services.scoresheets.twins import find_twin
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.sheets import FIRST, SECOND, full_sheet, points


@pytest.fixture
def event(db):
    event = make_event()
    seat(event, (1, 2), (3, 4))
    return event


@pytest.mark.django_db(transaction=True)
def test_of_two_versions_saved_at_the_same_moment_one_counts_and_one_conflicts(event):
    together, outcomes = threading.Barrier(2), {}

    def scorer(total):
        table = table_of(event, 1, 1)
        together.wait()
        try:
            record_sheet(table, totals_sheet({1: total, 2: 100}), base=0, by=BY)
            outcomes["saved"] = total
        except Conflict as conflict:
            outcomes["shown"] = conflict.current.sheet.entry(None, "1").boxes["written_total"]
        finally:
            connection.close()

    threads = [threading.Thread(target=scorer, args=[total]) for total in (9000, 8000)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert outcomes["saved"] == outcomes["shown"] == points(event)[1]
    assert table_of(event, 1, 1).revisions.count() == 1


@pytest.mark.parametrize("total", [9000, 9001])  # one that counts, and one that is flagged
def test_the_same_save_twice_is_one_revision_whichever_team_stands_first(event, total):
    sheet = totals_sheet({1: total, 2: 100})
    save(event, 1, 1, sheet)
    version = event.version
    assert save(event, 1, 1, replace(sheet, teams=("2", "1")), base=0).number == 1
    assert event.version == version


def test_new_rules_change_the_stored_totals_and_statuses(event):
    save(event, 1, 1, full_sheet())
    assert (points(event)[1], points(event)[2]) == (FIRST, SECOND)
    with changing(event, by=BY) as change:
        event.rule_file = event.rule_file.replace("points = 1500", "points = 1000")
        rescore_sheets(event)
        change.log("Changed the rules")
    table = table_of(event, 1, 1)
    assert [seat.total for seat in table.seats.all()] == [FIRST - 2000, SECOND]
    assert table.status == Status.FLAGGED  # its written totals no longer match


def test_a_field_of_over_a_thousand_teams_can_be_rescored(db):
    event = make_event(teams=1002)
    seat(event, *((n, n + 1) for n in range(1, 1002, 2)))
    save(event, 1, 1, full_sheet())
    with changing(event, by=BY):
        event.rule_file = event.rule_file.replace("points = 1500", "points = 1000")
        rescore_sheets(event)
    assert table_of(event, 1, 1).seats.first().total == FIRST - 2000


def test_a_twin_has_the_same_figures_on_either_side_and_not_merely_the_same_total(event):
    save(event, 1, 1, full_sheet())
    other = table_of(event, 1, 2)
    assert find_twin(other, full_sheet((4, 3))).number == 1
    assert find_twin(other, totals_sheet({3: FIRST, 4: SECOND})) is None
    assert find_twin(table_of(event, 1, 1), full_sheet()) is None
