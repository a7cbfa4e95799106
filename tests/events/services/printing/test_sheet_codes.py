from dataclasses import replace

import pytest

from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.printing.sheet_codes import PaperState, identify_sheet
from events.services.seating.no_shows import mark_no_show
from events.services.seating.reseating import swap_teams
from events.services.setup.events import copy_event
from reading import layout
from reading.sheet_code import SheetCode, names_digest
from rules.files import dump_rules, parse_rules
from tests.builders import BY, make_event, seat, table_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def event():
    event = make_event(teams=5, odd="three")
    seat(event, (1, 2), (3, 4, 5))
    return event


def printed(event, *teams, table=1):
    page = layout.pages(event.rules, len(teams) or 2)[0]
    spare = SheetCode.of_spare(event.sheet_mark, event.rules, page)
    names = names_digest(event.teams.get(number=number).players for number in teams)
    return replace(spare, game=1, table=table, teams=teams, names=names) if teams else spare


def change_rules(event, text):
    event.rule_file = dump_rules(parse_rules(f'name = "Club"\nextends = "senior-games"\n{text}'))


def test_a_current_sheet_and_a_spare(event):
    sheet = identify_sheet(event, printed(event, 3, 4, 5, table=2))
    assert (sheet.state, sheet.table, sheet.warnings) == ("current", table_of(event, 1, 2), [])
    spare = identify_sheet(event, printed(event))
    assert (spare.state, spare.table, len(spare.page.boxes)) == ("spare", None, 74)


def test_the_code_holds_after_an_import_under_another_slug(event):
    copy = import_event(export_event(event), by=BY, slug="elsewhere")
    sheet = identify_sheet(copy, printed(event, 1, 2))
    assert (sheet.state, sheet.table) == (PaperState.CURRENT, table_of(copy, 1, 1))


def test_a_copy_with_the_same_seed_teams_and_seating_is_another_event(event):
    twin = copy_event(event, name=event.name, with_teams=True, by=BY, seed=event.seed)
    seat(twin, (1, 2), (3, 4, 5))
    sheet = identify_sheet(twin, printed(event, 1, 2))
    assert (sheet.state, sheet.page, sheet.table) == (PaperState.OTHER_EVENT, None, None)


def test_a_sheet_whose_teams_were_parted_goes_to_no_table(event):
    code = printed(event, 1, 2)
    swap_teams(event, 1, 2, 3, by=BY)
    sheet = identify_sheet(event, code)
    assert (sheet.state, sheet.table, sheet.teams) == (PaperState.STALE_SEATING, None, (1, 2))
    assert "teams 1 and 2 at table 1 of game 1" in sheet.warnings[0]


@pytest.mark.parametrize(
    "teams, table, told", [((1, 2), 2, "now at table 1"), ((2, 1), 1, "another order")]
)
def test_a_sheet_follows_its_teams(event, teams, table, told):
    sheet = identify_sheet(event, printed(event, *teams, table=table))
    assert (sheet.state, sheet.table.number, sheet.teams) == (PaperState.STALE_SEATING, 1, teams)
    assert told in sheet.warnings[0]


def test_other_people_under_the_same_numbers_are_pointed_out(event):
    code = printed(event, 1, 2)
    event.teams.filter(number=2).update(player_1="Someone Else")
    assert identify_sheet(event, code).state == PaperState.STALE_SEATING


def test_a_no_show_may_have_a_column_or_not_but_a_playing_team_must(event):
    assert identify_sheet(event, printed(event, 3, 5, table=2)).table is None
    mark_no_show(event.teams.get(number=4), 1, by=BY)
    for teams in ((3, 5), (3, 4, 5)):
        assert identify_sheet(event, printed(event, *teams, table=2)).state == PaperState.CURRENT


@pytest.mark.parametrize(
    "change, state, readable",
    [
        ("", PaperState.CURRENT, True),  # only the name
        ("[lines.clean]\npoints = 300", PaperState.STALE_RULES, True),
        ('[lines.sevens]\nlabel = "Sevens"\npoints = 9', PaperState.STALE_RULES, False),
        ("rounds = 5", PaperState.STALE_RULES, False),
    ],
)
def test_changed_rules_are_pointed_out(event, change, state, readable):
    code = printed(event, 1, 2)
    change_rules(event, change)
    sheet = identify_sheet(event, code)
    assert (sheet.state, sheet.page is not None) == (state, readable)
