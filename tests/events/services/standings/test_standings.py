import pytest

from events.services.medals.rulings import record_ruling, revoke_ruling
from events.services.setup.events import change_settings
from events.services.standings.standings import standings_of
from events.services.standings.standings_json import standings_json
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, play, save, seat, totals_sheet

pytestmark = pytest.mark.django_db


def points(event):
    return {row.team: row.record.points for row in standings_of(event).rows}


def test_correcting_an_early_sheet_moves_wins_and_bye_averages_at_once():
    event = make_event(teams=3)
    play(event, {1: 9000, 2: 8000}, byes=[3])
    play(event, {2: 7000, 3: 7500}, byes=[1])
    seat(event, (1, 3), byes=[2])
    assert points(event) == {1: 18000, 2: 15000, 3: 15000}

    save(event, 1, 1, totals_sheet({1: 6000, 2: 8000}))

    rows = standings_of(event).rows
    assert [(row.team, row.record.points, row.record.wins) for row in rows] == [
        (3, 15000, 2),
        (2, 15000, 1),
        (1, 12000, 1),
    ]
    assert rows[0].tie_break == "Level with team 2 on points; ahead on wins"


def test_a_stopped_game_is_scaled_unless_the_event_chooses_otherwise():
    event = make_event(teams=2)
    seat(event, (1, 2))
    rounds = [Entry(n, team, {"written_total": 1000}) for n in (1, 2, 3) for team in "12"]
    save(event, 1, 1, Sheet(("1", "2"), tuple(rounds), stopped=True))
    assert points(event)[1] == 4000
    change_settings(event, by=BY, scale_stopped=False)
    assert points(event)[1] == 3000


def test_a_ruling_counts_until_it_is_taken_back():
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8950})
    team = event.teams.get(number=1)
    ruling = record_ruling(event, reason="Late", team=team, game=1, points=-100, by=BY)
    assert standings_of(event).rows[0].team == 2
    assert standings_of(event).rulings == [f"{team}, game 1, −100 points: Late"]

    revoke_ruling(ruling, by=BY)
    assert (points(event)[1], standings_of(event).rulings) == (9000, [])


def test_the_game_for_bronze_never_puts_its_teams_above_the_finalists():
    event = make_event(teams=4, game_count=2, has_final=True)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    play(event, {1: 9000, 3: 7000}, {2: 8000, 4: 6000})
    final = seat(event, (1, 2), (3, 4))
    final.tables.filter(number=1).update(plays_for="gold")
    final.tables.filter(number=2).update(plays_for="bronze")

    save(event, 3, 2, totals_sheet({3: 5000, 4: 9500}))
    assert [row.team for row in standings_of(event).rows] == [1, 2, 4, 3]
    save(event, 3, 1, totals_sheet({1: 5000, 2: 5500}))
    assert [row.team for row in standings_of(event).rows] == [2, 1, 4, 3]


def test_the_json_names_the_tables_still_out_and_no_medal_before_the_end():
    event = make_event(teams=4)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    found = standings_json(event, standings_of(event))
    assert (found["final"], found["missing"]) == (False, [{"game": 1, "table": 2}])
    expected = {"place": 1, "team": 1, "points": 9000, "wins": 1, "spread": 1000, "medal": None}
    assert found["standings"][0].items() >= expected.items()


def test_a_team_that_was_never_seated_wins_no_medal_even_over_negative_totals():
    event = make_event(teams=3, game_count=1)
    play(event, {1: -500, 2: -100})
    found = [(row.team, row.earns) for row in standings_of(event).rows]
    assert found == [(2, "gold"), (1, "silver"), (3, None)]
