"""Each game's total and outcome, in the JSON and the spreadsheet, against sums done by hand."""

import pytest

from events.services.files.exports import standings_rows
from events.services.medals.medals import finalise
from events.services.standings.standings import standings_json, standings_of
from tests.builders import BY, make_event, play, save, seat, totals_sheet
from tests.eventful_day import eventful_day

pytestmark = pytest.mark.django_db


def json_rows(event):
    return {row["team"]: row for row in standings_json(event, standings_of(event))["standings"]}


def spreadsheet_rows(event):
    header, *rows = standings_rows(event)
    return {row[1]: dict(zip(header, row, strict=True)) for row in rows}


@pytest.mark.parametrize("finalised", [False, True])
def test_each_game_adds_up_to_the_points(finalised):
    event = eventful_day()
    if finalised:
        finalise(event, by=BY)
    keys = ("games", "outcomes", "ruled_points", "points", "final_points", "final_outcome")
    assert {team: [row[key] for key in keys] for team, row in json_rows(event).items()} == {
        1: [[9000, 9000], ["won", "walkover"], 0, 18000, 5000, "lost"],
        2: [[7900, 7900], ["lost", "bye"], 0, 15800, 5500, "won"],
        3: [[7000, 0], ["tied", "no-show"], 0, 7000, None, None],
        4: [[7000, -500], ["tied", "lost"], 0, 6500, None, None],
        5: [[6000, 6000], ["bye", "won"], -50, 11950, None, None],
    }


def test_a_game_with_no_result_is_null():
    event = make_event(4)
    play(event, {1: 9000, 2: 0})
    seat(event, (1, 2), (3, 4))
    save(event, 2, 2, totals_sheet({3: 500, 4: 400}))
    rows = json_rows(event)
    assert (rows[2]["games"], rows[3]["games"]) == ([0, None, None], [None, 500, None])
    assert standings_of(event).games_so_far == range(1, 3)


def test_the_spreadsheet_adds_the_games_after_its_released_columns():
    rows = spreadsheet_rows(eventful_day())
    assert list(rows[2])[:15] == [
        "place", "team", "name", "player_1", "player_2", "points", "wins", "ties", "losses",
        "spread", "best_game", "medal", "status", "tie_break", "notes",
    ]  # fmt: skip
    assert rows[2].items() >= {
        "place": 1, "game_1": 7900, "game_1_outcome": "lost", "game_2": 7900,
        "game_2_outcome": "bye", "final": 5500, "final_outcome": "won",
        "notes": "Won the final 5,500 to 5,000",
    }.items()  # fmt: skip
    assert (rows[5]["ruled_points"], rows[5]["notes"]) == (-50, "Includes −50 points by ruling")
