"""Each game's total and outcome, in files and in print, against sums done by hand."""

from io import StringIO

import pytest
from django.core.management import call_command

from events.files.spreadsheets import as_csv
from events.services.files.exports import standings_rows
from events.services.medals.medals import finalise
from events.services.printing.documents import game_columns, results
from events.services.standings.standings import standings_of
from events.services.standings.standings_json import standings_json
from tests.builders import BY, make_event, play, save, seat, totals_sheet
from tests.eventful_day import eventful_day
from tests.pdfs import make_now, pages_of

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


def printed(event, kind="standings"):
    return " ".join(pages_of(make_now(event, kind).pdf))


def test_the_pdf_and_the_command_give_each_game_and_the_final():
    event = eventful_day(qualifier_count=1)
    event.teams.filter(number=2).update(name="=1+1 <b>Aces</b>")
    finalise(event, by=BY)
    text, said = printed(event), StringIO()
    assert "Gold medal. Qualifies. Won the final 5,500 to 5,000. =1+1 <b>Aces</b>" in text
    assert "7,900 lost 7,900 bye 5,500 won" in text and "7,000 tied 0 no-show –" in text
    assert "'=1+1 <b>Aces</b>" in as_csv(standings_rows(event)).decode()
    call_command("standings", event.slug, stdout=said)
    first = " ".join(said.getvalue().splitlines()[2].split())
    assert "lost 7,900 bye 7,900 Cora Chen & Dev Dale (gold) (Qualifies) (Won the final" in first


def test_games_that_do_not_fit_beside_the_points_get_tables_of_their_own():
    event = make_event(2, game_count=11)
    for game in range(1, 12):
        play(event, {1: 9000 + 5 * game, 2: 8000})
    text = printed(event)
    games = [f"{9000 + 5 * game:,} won" for game in range(1, 12)]
    assert "Game 1 to game 10" in text and f"Ben Brook {' '.join(games[:10])}" in text
    assert f"Ben Brook {games[10]}" in text


def test_a_large_field_is_printed_with_letters_and_its_ties_in_brief(monkeypatch):
    monkeypatch.setattr(game_columns, "MOST_TEAMS_IN_WORDS", 3)
    monkeypatch.setattr(results, "MOST_TIES_TOLD", 1)
    event = make_event(6, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 7000}, {5: 5000, 6: 5000})
    text = printed(event)
    assert "W 9,000" in text and "T 5,000" in text and "W is won, T is tied" in text
    assert "Level with the next place, and ahead on spread: 1st." in text
    assert "Shared, as no tie-break parts the teams: 5th." in text


def test_a_tie_across_the_qualifying_line_is_in_every_output():
    event = make_event(4, game_count=1, qualifier_count=2, alternate_count=2)
    play(event, {1: 9000, 2: 1000}, {3: 5000, 4: 5000})
    marks = {1: "qualifies", 3: "level", 4: "level", 2: "alternate"}
    for rows in (json_rows(event), spreadsheet_rows(event)):
        assert {team: row["qualifier"] for team, row in rows.items()} == marks
    assert "Teams 3 and 4 are level for the last qualifying place." in printed(event)
