import random

import pytest

from events.services.club_nights.who_came import untick
from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling
from events.services.seating.publishing import seat_next_game
from events.services.standings.place_history import place_history
from events.services.standings.standings import standings_of
from scoring.sheet import Sheet
from tests.builders import BY, save
from tests.club import hand_in, make_night, play_night, seat_night

pytestmark = pytest.mark.django_db


def records(event):
    event.refresh_from_db()
    return {row.team: row.record for row in standings_of(event).rows}


def test_each_person_gets_their_sides_score():
    night = make_night(4)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    play_night(night, {(1, 3): 7000, (2, 4): 7500})
    rows = standings_of(night).rows
    assert [(r.players, r.record.points, r.record.wins, r.record.spread) for r in rows] == [
        (("Ben Brook",), 16500, 2, 1500),
        (("Ada Archer",), 16000, 1, 500),
        (("Dev Dale",), 15500, 1, -500),
        (("Cora Chen",), 15000, 0, -1500),
    ]


def test_partners_are_level_and_share_a_medal_and_have_not_tied():
    night = make_night(4, game_count=1)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    finalise(night, by=BY)
    rows = standings_of(night).rows
    assert [(r.place, r.medal, r.record.ties) for r in rows] == [
        (1, "gold", 0),
        (1, "gold", 0),
        (3, "bronze", 0),
        (3, "bronze", 0),
    ]


def test_singles_score_for_themselves_and_a_turn_out_scores_as_a_bye():
    night = make_night(8)
    play_night(
        night, {(1, 2): 9000, (3, 4): 8000}, {(5,): 3000, (6,): 5000, (7,): 4000}, sitting_out=[8]
    )
    play_night(night, {(1, 8): 6000, (3, 5): 7000})
    scored = records(night)
    assert [scored[n].games[0].outcome for n in (5, 6, 7, 8)] == ["lost", "won", "lost", "bye"]
    assert (scored[6].spread, scored[8].points) == (1000, 12000)


def test_a_tie_break_names_the_person():
    night = make_night(8)
    play_night(night, {(1, 2): 9000, (3, 4): 8000}, {(5, 6): 8000, (7, 8): 6000})
    told = {row.team: row.tie_break for row in standings_of(night).rows}
    assert told[5] == "Level with Cora Chen on points; ahead on wins"


def test_points_ruled_in_a_game_go_to_the_side_and_on_the_night_to_the_person():
    night = make_night(4)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    ada = night.teams.get(number=1)
    night.rulings.create(team=ada, game=1, points=-1500, reason="Reneged")
    record_ruling(night, team=ada, points=-100, reason="Late", by=BY)
    scored = records(night)
    assert [scored[n].points for n in (1, 2, 3)] == [7400, 7500, 8000]
    assert [scored[n].wins for n in (1, 2, 3, 4)] == [0, 0, 1, 1]


def test_a_side_that_is_a_no_show_gives_each_opponent_their_own_average():
    night = make_night(8)
    play_night(night, {(1, 2): 9000, (3, 4): 8000}, {(5, 6): 7000, (7, 8): 6000})
    game = seat_night(night, [(1, 3), (2, 4)], [(5, 7), (6, 8)])
    hand_in(game, 2, 5000, 4000)
    sides = [str(seat.team.number) for seat in game.seats.filter(table__number=1)]
    save(night, 2, 1, Sheet(tuple(sides), forfeits=frozenset(sides[1:])))
    second = {n: record.games[1][1:] for n, record in records(night).items() if n < 5}
    assert second == {
        1: (9000, "walkover"),
        2: (0, "no-show"),
        3: (8000, "walkover"),
        4: (0, "no-show"),
    }


def test_going_home_keeps_the_results_and_a_mistaken_tick_leaves_no_row():
    night = make_night(5, game_count=1)
    play_night(night, {(1, 2): 9000, (3, 4): 8000})
    for number in (1, 5):
        untick(night, night.teams.get(number=number).person_1, by=BY)
    finalise(night, by=BY)
    assert {row.team: row.medal for row in standings_of(night).rows} == {
        1: "gold",
        2: "gold",
        3: "bronze",
        4: "bronze",
    }


@pytest.mark.parametrize(("people", "odd"), [(13, "three"), (11, "bye")])
def test_the_chart_has_the_places_that_the_standings_had(people, odd):
    night, luck, then = make_night(people, game_count=4, odd=odd), random.Random(people), []
    for _ in range(4):
        game = seat_next_game(night, by=BY)
        for table in game.tables.all():
            hand_in(game, table.number, *(luck.randrange(6, 9) * 1000 for _ in table.seats.all()))
        night.refresh_from_db()
        then.append({row.team: row.place for row in standings_of(night).rows})
    for person in range(1, people + 1):
        drawn = [stage.places[person] for stage in place_history(night, {person})]
        assert drawn == [places[person] for places in then]
