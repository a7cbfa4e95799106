from io import BytesIO

import pytest
from openpyxl import load_workbook

from events.files.spreadsheets import as_csv, as_xlsx
from events.services.files.exports import roster_rows, seating_rows, sheet_rows, standings_rows
from events.services.files.sheet_import import import_sheets
from events.services.files.team_import import import_teams
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, save, seat, totals_sheet
from tests.events.files.full_event import full_event
from tests.events.files.samples import roster, sheet_listing

pytestmark = pytest.mark.django_db
both_kinds = pytest.mark.parametrize("write", [as_csv, lambda rows: as_xlsx(rows, "Sheet")])

AWKWARD = [
    "=1+1", "+1", "-2+3", "@SUM(A1)", "'=x", "'Tis", "007", "1954", "TRUE", "TBD", 'A "B", C; D',
    "Ada Archer & Ben Brook", "<r>x</r>", "_x0041_", "Дмитрий", "O’Hara",
]  # fmt: skip


@both_kinds
def test_awkward_names_read_back_as_they_were(write):
    event, copy = make_event(teams=0), make_event(teams=0)
    for name in AWKWARD:
        register_team(event, NewTeam(name, "Kim Gill", name), by=BY)
    import_teams(copy, roster(write(roster_rows(event))), checked_in=True, by=BY)
    assert [team.player_1 for team in copy.teams.all()] == AWKWARD
    assert roster_rows(copy) == roster_rows(event)


def test_a_formula_is_text_in_excel_and_a_score_is_a_number():
    rows = [("name", "points"), ("=1+1", -500)]
    assert as_csv(rows).decode("utf-8-sig") == "name,points\r\n'=1+1,-500\r\n"
    cells = load_workbook(BytesIO(as_xlsx(rows, "Sheet"))).active[2]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=1+1", "s"), (-500, "n")]


def test_a_name_from_excel_on_windows_arrives_whole_and_leaves_whole():
    event = make_event(teams=0)
    file = "Player 1,Player 2\r\nJosé Muñoz,Kim Gill\r\n".encode("cp1252")
    import_teams(event, roster(file), checked_in=True, by=BY)
    exported = as_csv(roster_rows(event))
    assert exported.startswith(b"\xef\xbb\xbf")  # which tells Excel that it is UTF-8
    assert "José Muñoz" in exported.decode()


@both_kinds
def test_the_roster_and_the_sheets_rebuild_the_event(write):
    event, copy = full_event(), make_event(teams=0)
    import_teams(copy, roster(write(roster_rows(event))), checked_in=True, by=BY)
    listing = sheet_listing(write(sheet_rows(event)), copy.rules)
    import_sheets(copy, listing, by=BY, overrule_because="As before")
    for rows in (roster_rows, seating_rows, sheet_rows):
        assert rows(copy) == rows(event)
    assert (1, None, 5, "", "Iris Imani", "Joel Jost", "bye") in seating_rows(copy)


def test_importing_an_events_own_sheets_changes_nothing():
    event = make_event(teams=6)
    seat(event, (1, 2), (3, 4), (5, 6))
    save(event, 1, 1, totals_sheet({1: 900, 2: 800}))
    save(event, 1, 2, totals_sheet({3: 900_000, 4: 800}))  # flagged
    version = event.version
    import_sheets(event, sheet_listing(as_csv(sheet_rows(event)), event.rules), by=BY)
    assert event.version == version


def test_standings():
    header, first, *_, last = standings_rows(full_event())
    assert dict(zip(header, first, strict=True)).items() >= {"place": 1, "medal": "gold"}.items()
    assert (last[1], last[12], last[14]) == (5, "withdrawn", "Withdrawn")
