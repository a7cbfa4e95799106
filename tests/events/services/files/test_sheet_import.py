import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from events.errors import Refusal
from events.models import Revision, Status
from events.services.files.exports import sheet_rows
from events.services.files.sheet_import import import_sheets
from events.services.seating.games import read_seatings
from events.services.seating.publishing import preview_game, seat_next_game
from events.services.standings.standings import compute_standings
from tests.builders import BY, make_event, play, save, seat, table_of, totals_sheet
from tests.events.files.samples import FULL, TOTALS, sheet_listing

pytestmark = pytest.mark.django_db

GAME = "1,1,,3,9000,\n1,1,,1,8000,\n1,5,,2,7000,\n1,5,,4,6000,\n"
MISMATCH = FULL + "".join(
    f"1,1,{n},1,1,1,0,0,0,0,300,50,{1050 if n < 4 else 1550}\n1,1,{n},2,,,,,,,,,500\n"
    for n in (1, 2, 3, 4)
)


def load(event, file, **options):
    file = file if file.startswith("game") else TOTALS + file
    return import_sheets(event, sheet_listing(file, event.rules), by=BY, **options)


def points(event):
    return {row.team: row.record.points for row in compute_standings(event).rows}


def seating(event, game=1):
    found = read_seatings(event.games.filter(published=True))[game]
    return dict(found.tables), list(found.byes)


def test_a_game_is_seated_as_the_file_says_and_the_absent_team_has_the_bye():
    event = make_event(teams=5)
    preview_game(event, 1, by=BY)
    assert "Team 5 has the bye." in load(event, GAME).notes[0]
    assert seating(event) == ({1: (3, 1), 5: (2, 4)}, [5])
    assert points(event) == {3: 9000, 1: 8000, 5: 7500, 2: 7000, 4: 6000}


def test_withdrawn_teams_and_those_who_never_came_are_not_absent():
    event = make_event(teams=6)
    event.teams.filter(number=5).update(withdrawn=True)
    event.teams.filter(number__in=[1, 6]).update(checked_in=False)
    assert "left out: team 6" in load(event, GAME).notes[0]
    assert seating(event)[1] == []
    assert event.teams.get(number=1).checked_in


def test_rows_can_say_who_had_the_bye_and_who_came_late():
    event = make_event(teams=6)
    load(event, GAME + "1,,,5,,absent\n1,,,6,,bye")
    assert seating(event)[1] == [6]


OTHER_TABLE = "1,2,,3,7000,\n1,2,,4,6000,\n"
ROUNDS = "1,1,1,1,1000,\n1,1,1,2,500,\n1,1,2,1,1005,\n1,1,2,2,500,\n"


@pytest.mark.parametrize(
    "rows",
    [
        "1,1,,1,,forfeit\n1,1,,2,,",
        "1,1,,1,,No show.",
        "1,1,,1,,forfeit\n1,,,2,,bye",
        "1,1,1,1,0,forfeit\n1,1,1,2,0,",
    ],
)
def test_a_forfeit_however_it_is_written(rows):
    event = make_event()
    assert load(event, OTHER_TABLE + rows).notes == ["Game 1 is seated as the file says."]
    assert seating(event) == ({1: (1, 2), 2: (3, 4)}, [])
    assert points(event) == {1: 0, 2: 6500, 3: 7000, 4: 6000}


def test_a_file_of_forfeits_needs_no_scores_but_a_misspelt_total_is_refused():
    event = make_event(teams=2)
    with pytest.raises(Refusal, match="no column for written_total"):
        load(event, "game,table,team,writen_total,status\n1,1,1,900,\n1,1,2,800,")
    load(event, "game,table,team,status\n1,1,1,forfeit\n1,1,2,")
    assert event.games.get().tables.get().revision.sheet.forfeits == {"1"}


@pytest.mark.parametrize(
    "rows",
    ["1,1,3,1,,stopped", "1,1,,,,Time called", "1,1,3,1,0,stopped\n1,1,3,2,0,stopped"],
)
def test_a_stopped_game_however_it_is_written(rows):
    event = make_event(teams=2)
    load(event, ROUNDS + rows)
    assert points(event) == {1: 4010, 2: 2000}


@pytest.mark.parametrize(
    ("rows", "note"),
    [
        ("1,1,,1,,forfeit\n1,1,,2,5000,", "Scores beside a no-show do not count"),
        ("1,1,,1,900,stopped\n1,1,,2,800,", "no rounds to scale by"),
        ("1,1,1,1,900,stopped\n1,1,1,2,800,", "the later ones no longer count"),
    ],
)
def test_figures_that_count_otherwise_than_written_are_named(rows, note):
    event = make_event(teams=2)
    load(event, ROUNDS + "1,1,,,,stopped")
    assert note in " ".join(load(event, rows).notes)


def test_a_bye_in_the_only_game_is_warned_of():
    assert "ranked without playing" in load(make_event(teams=5, game_count=1), GAME).notes[1]


def test_a_final_reads_back_though_a_correction_put_the_leader_at_the_bronze_table():
    event, copy = (make_event(game_count=1, has_final=True) for _ in range(2))
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    for table in seat_next_game(event, by=BY).tables.all():
        totals = {seat.team.number: 1000 * seat.team.number for seat in table.seats.all()}
        save(event, 2, table.number, totals_sheet(totals))
    save(event, 1, 2, totals_sheet({3: 9700, 4: 6000}))
    load(copy, "\n".join(",".join(str(cell or "") for cell in row) for row in sheet_rows(event)))
    assert list(points(copy)) == list(points(event)) == [2, 1, 4, 3]


def test_teams_by_name_by_players_and_the_stand_in():
    event = make_event(teams=3, odd="stand-in")
    event.teams.filter(number=1).update(name="1954")
    file = "1,1,,1954,900,\n1,1,,dev dale & Cora Chen,800,\n1,2,,Team 3,700,\n1,2,,Stand-in,600,"
    load(event, file)
    assert points(event) == {1: 900, 2: 800, 3: 700}
    assert event.teams.get(stand_in=True).seats.get().total == 600
    assert load(event, file).summary.startswith("Imported 0 sheets")


def test_a_forfeit_and_a_stopped_game():
    event = make_event()
    load(event, "1,1,,1,,forfeit\n1,1,,2,,\n1,2,1,3,1000,stopped\n1,2,1,4,500,")
    assert points(event) == {1: 0, 2: 3000, 3: 4000, 4: 2000}


def test_the_same_file_twice_adds_nothing_and_a_changed_one_adds_a_revision():
    event = make_event()
    load(event, GAME)
    version = event.version
    assert load(event, GAME).summary == "Imported 0 sheets. 2 sheets were already in the event."
    assert event.version == version
    assert "game 1 table 5" in load(event, GAME.replace("6000", "7500")).notes[0]
    assert [table_of(event, 1, n).revisions.count() for n in (1, 5)] == [1, 2]
    assert points(event)[4] == 7500


def test_an_old_file_does_not_undo_a_correction_at_the_desk():
    event = make_event()
    load(event, GAME)
    save(event, 1, 1, totals_sheet({3: 9500, 1: 8000}), why="Misread")
    assert "left as corrected" in load(event, GAME).notes[0]
    assert points(event)[3] == 9500


def test_part_of_a_sheet_adds_to_what_is_there_in_the_seats_order():
    event = make_event(teams=2)
    seat(event, (1, 2))
    rounds = [f"1,1,{n},2,100,\n1,1,{n},1,200,\n" for n in (1, 2, 3, 4)]
    assert "not counted yet" in load(event, "".join(rounds[:2])).notes[0]
    assert points(event) == {1: 0, 2: 0}
    load(event, "".join(rounds[2:]))
    load(event, "1,1,3,2,600,")
    assert points(event) == {1: 800, 2: 900}
    assert table_of(event, 1, 1).revision.sheet.teams == ("1", "2")


def test_a_mismatch_refuses_the_whole_file_unless_it_is_overruled():
    event = make_event(teams=2)
    with pytest.raises(Refusal, match=r"Game 1, table 1 \(from row 2\). Round 4, team 1"):
        load(event, MISMATCH)
    with pytest.raises(Refusal, match="Give a reason"):
        load(event, MISMATCH, overrule_because=" ")
    assert not event.games.exists()
    load(event, MISMATCH, overrule_because="Both teams signed")
    table = table_of(event, 1, 1)
    assert (table.status, table.revision.why) == (Status.DONE, "Both teams signed")
    assert table.revision.overruled[0].startswith("Round 4, team 1")
    assert load(event, MISMATCH).summary.startswith("Imported 0 sheets")


def test_in_a_final_the_leaders_table_plays_for_gold():
    event = make_event(game_count=1, has_final=True)
    load(event, GAME + "2,1,,2,900,\n2,1,,4,950,\n2,2,,1,500,\n2,2,,3,400,")
    assert [row.team for row in compute_standings(event).rows] == [1, 3, 4, 2]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("2,1,,1,5,\n2,1,,2,5,", "Teams 3 and 4 are absent from game 2"),
        ("2,1,,9,5,", "Row 6: team “9” is not in this event"),
        ("2,1,,Aces,5,", "could be any of teams 1 and 2"),
        ("3,1,,1,5,\n3,1,,2,5,", "game 2 is not seated yet"),
        ("4,1,,1,5,\n4,1,,2,5,", "Row 6 is for game 4, but the event has 3 games"),
        ("2,1,,1,5,\n2,1,,2,5,\n2,2,,1,5,", "Team 1 is at both table 1 and table 2"),
        ("2,1,,1,5,\n2,1,,2,5,\n2,2,,3,5,", "row 8 has team 3 for game 2, table 2"),
        ("".join(f"2,1,,{n},5,\n" for n in (1, 2, 3, 4)), "seat 2 or 3 teams"),
    ],
)
def test_one_fault_refuses_every_game_in_the_file(rows, cause):
    event = make_event()
    event.teams.filter(number__lt=3).update(name="Aces")
    with pytest.raises(Refusal, match=cause):
        load(event, GAME + rows)
    assert not event.games.exists()


def test_a_file_that_disagrees_with_the_published_seating():
    event = make_event()
    seat(event, (1, 2), (3, 4))
    with pytest.raises(Refusal, match=r"(?s)seated with teams 1 and 2.*has no table 5"):
        load(event, GAME)
    assert not Revision.objects.exists()


def test_more_sheets_take_no_more_queries():
    def queries(teams):
        event = make_event(teams=teams)
        with CaptureQueriesContext(connection) as captured:
            load(event, "".join(f"1,{(n + 1) // 2},,{n},900,\n" for n in range(1, teams + 1)))
        return len(captured)

    assert queries(4) == queries(60)
