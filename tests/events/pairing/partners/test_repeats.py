"""Partners and opponents repeat as little as they can."""

import random
from dataclasses import replace

import pytest

from events.pairing.partners import Night, NightSeating, draw_night, repeated_partners
from tests.events.pairing.partners.brute_force import every_seating, games_left
from tests.events.pairing.partners.nights import (
    at_tables_of,
    games_of,
    night_of,
    opponents,
    partners,
    play,
)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("count", "games", "options"),
    [
        (4, 3, {}),
        (5, 5, {}),
        (6, 5, {}),
        (7, 7, {}),
        (7, 7, {"odd_sits_out": True}),
        (8, 7, {}),
        (9, 9, {"odd_sits_out": True}),
        (10, 9, {}),
        (12, 11, {}),
        (16, 15, {}),
    ],
)
def test_no_early_game_corners_a_later_one(count, games, options, seed):
    assert max(partners(games_of(night_of(count, seed=seed, **options), games)).values()) == 1


def test_six_people_avoid_the_third_game_that_would_leave_two_triangles():
    first, second = ((1, 2), (3, 4), (5, 6)), ((2, 3), (4, 5), (1, 6))
    history = (NightSeating({1: first}), NightSeating({1: second}))
    # Earlier weeks make the trap the most tempting game.
    others = [((1, 3), (2, 5), (4, 6)), ((1, 5), (2, 4), (3, 6)), ((1, 4), (2, 6), (3, 5))]
    earlier = tuple(NightSeating({1: pairs}) for pairs in others)
    game = draw_night(night_of(6, history=history, earlier=earlier))
    assert set(game.pairs) != {(1, 4), (2, 5), (3, 6)}
    assert games_left((1, 2, 3, 4, 5, 6), frozenset(partners([*history, game]))) == 2


def faults(night: Night, game: NightSeating, before: list) -> tuple[int, ...]:
    """In the order that the draw gives them up."""
    out, singles, odd, partnered, opposed = before
    return (
        sum(out.count(p) for p in game.sitting_out)
        + sum(map(singles.count, at_tables_of(3, game))),
        sum(partnered[pair] for pair in partners([game])),
        sum(map(odd.count, at_tables_of(3, game) | at_tables_of(6, game))),
        sum(opposed[two] for two in opponents([game])),
    )


def counts(history) -> list:
    return [
        [person for game in history for person in game.sitting_out],
        [person for game in history for person in at_tables_of(3, game)],
        [p for game in history for p in at_tables_of(3, game) | at_tables_of(6, game)],
        partners(history),
        opponents(history),
    ]


def rivals(night: Night, game: NightSeating):
    return every_seating(night.people, len(game.sitting_out), len(at_tables_of(3, game)))


@pytest.mark.parametrize(("count", "games"), [(4, 3), (5, 2), (7, 3), (8, 3), (9, 3), (10, 3)])
def test_no_seating_has_fewer_repeated_opponents(count, games):
    """For as many games as cannot corner a later one, which would come first."""
    for night, game in play(night_of(count), games):
        before = counts(night.history)
        assert faults(night, game, before) == min(
            faults(night, each, before) for each in rivals(night, game)
        )


@pytest.mark.parametrize("seed", range(12))
def test_as_people_come_and_go_no_fair_seating_repeats_fewer_partners(seed):
    rng, history = random.Random(seed), ()
    options = rng.choice([{}, {"odd_sits_out": True}, {"tables_of_three": False}])
    for _ in range(9):
        people = tuple(sorted(rng.sample(range(1, 9), rng.randint(4, 8))))
        night = Night(people, seed, history=history, **options)
        game, before = draw_night(night), counts(history)
        assert sorted(game.people) == list(people)
        assert faults(night, game, before)[:2] == min(
            faults(night, each, before)[:2] for each in rivals(night, game)
        )
        history += (game,)


def test_when_partners_must_repeat_they_go_round_again():
    games = games_of(night_of(4), 6)
    assert set(partners(games).values()) == {2}
    assert partners(games[2:3]) != partners(games[3:4])
    assert repeated_partners(night_of(4, history=games[:3]), games[3]) == games[3].pairs


@pytest.mark.parametrize("count", [28, 41, 60])
def test_a_large_field_meets_no_opponent_twice(count):
    assert max(opponents(games_of(night_of(count), 5)).values()) == 1


@pytest.mark.parametrize(("count", "weeks"), [(8, 2), (16, 3), (30, 6)])
def test_partners_from_earlier_weeks_wait_while_there_are_new_ones(count, weeks):
    night = night_of(count)
    for _ in range(weeks):
        night = replace(night, earlier=night.earlier + games_of(night, 3))
    assert max(partners(night.earlier).values()) == 1
