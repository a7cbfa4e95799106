"""Sitting out and odd tables go round: tonight first, then over the season."""

from dataclasses import replace

import pytest

from events.pairing.partners import Night, NightSeating, draw_night
from tests.events.pairing.partners.nights import at_tables_of, games_of, night_of, spread

SEEDS = range(8)


def sat_out(person, *playing):
    return NightSeating({1: (playing[:2], playing[2:])}, (person,))


@pytest.mark.parametrize(
    ("count", "turns", "most"),
    [
        (5, lambda game: game.sitting_out, 1),
        (11, lambda game: at_tables_of(3, game), 1),
        (14, lambda game: at_tables_of(6, game), 2),
        (21, lambda game: at_tables_of(3, game), 2),  # three pairs tonight excuses a turn
    ],
)
def test_turns_are_shared_over_a_season(count, turns, most):
    night = night_of(count)
    for _ in range(7):
        night = replace(night, earlier=night.earlier + games_of(night, 2))
        assert spread(night.people, map(turns, night.earlier)) <= most


def test_a_newcomer_does_not_take_every_turn_until_level_with_the_regulars():
    regulars = games_of(night_of(5), 5) * 4  # four turns each; person 5 has since left
    night = Night((1, 2, 3, 4, 6), earlier=regulars)
    for _ in range(5):
        night = replace(night, earlier=night.earlier + games_of(night, 1))
    assert sorted(game.sitting_out[0] for game in night.earlier[20:]) == [1, 2, 3, 4, 6]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_regular_who_is_behind_on_turns_goes_before_a_newcomer(seed):
    earlier = (sat_out(1, 2, 3, 4, 0), sat_out(2, 1, 3, 4, 0), sat_out(3, 1, 2, 4, 0))
    assert draw_night(night_of(5, seed=seed, earlier=earlier)).sitting_out == (4,)


@pytest.mark.parametrize("seed", SEEDS)
def test_tonight_comes_before_the_season(seed):
    earlier = tuple(sat_out(n, *(p for p in range(1, 6) if p != n)) for n in (2, 3, 4, 5) * 3)
    first, second = games_of(night_of(5, seed=seed, earlier=earlier), 2)
    assert first.sitting_out == (1,) != second.sitting_out


@pytest.mark.parametrize("seed", SEEDS)
def test_someone_who_came_late_is_the_last_to_sit_out(seed):
    night = night_of(5, seed=seed, history=games_of(night_of(4, seed=seed), 1))
    assert [game.sitting_out for game in games_of(night, 5)].index((5,)) == 4
