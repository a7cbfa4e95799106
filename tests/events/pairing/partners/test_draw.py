from dataclasses import replace

import pytest

from events.pairing.partners import NightSeating, repeated_partners
from tests.events.pairing.partners.nights import (
    at_table,
    at_tables_of,
    games_of,
    night_of,
    play,
    spread,
)

WAYS = {
    "everyone plays": {},
    "one sits out": {"odd_sits_out": True},
    "no table of three": {"tables_of_three": False},
}
NEW_PARTNERS_LAST = {4: 3, 5: 5, 6: 5}  # games, when that is under six


def expected_places(count: int, way: str) -> tuple[int, list[int]]:
    """How many sit out, and the sizes of the odd tables."""
    if way == "no table of three":
        return count % 4, []
    out = count % 2 if way == "one sits out" or count == 5 else 0
    return out, [[], [3, 6], [6], [3]][(count - out) % 4]


# An option is tried at the headcounts where it has someone sit out.
CASES = [
    (count, way)
    for count in range(4, 61)
    for way in WAYS
    if not WAYS[way] or expected_places(count, way)[0]
]


@pytest.mark.parametrize(("count", "way"), CASES)
def test_six_games_seat_everyone_fairly_with_new_partners(count, way):
    out, odd_tables = expected_places(count, way)
    for night, game in play(night_of(count, seed=count, **WAYS[way]), 6):
        assert sorted(game.people) == list(night.people)
        assert list(game.tables) == list(range(1, len(game.tables) + 1))
        assert len(game.sitting_out) == out
        shapes = [tuple(map(len, sides)) for sides in game.tables.values()]
        assert set(shapes) <= {(2, 2), (2, 2, 2), (1, 1, 1)}
        assert sorted(n for t in game.tables if (n := len(at_table(game, t))) != 4) == odd_tables
        games = (*night.history, game)
        assert spread(night.people, (each.sitting_out for each in games)) <= 1
        assert spread(night.people, (at_tables_of(3, each) for each in games)) <= 1
        odd = (at_tables_of(3, each) | at_tables_of(6, each) for each in games)
        assert spread(night.people, odd) <= 1 + (count < 14)
        if len(games) <= NEW_PARTNERS_LAST.get(count, 6):
            assert repeated_partners(night, game) == []


def test_a_night_gives_the_same_seating_in_every_python_and_in_any_order():
    night = night_of(9, seed=7)
    games = games_of(night, 3)
    assert games[-1] == NightSeating({1: ((2, 4), (3, 7), (1, 9)), 2: ((6,), (5,), (8,))})
    assert games_of(replace(night, people=night.people[::-1]), 3) == games
    assert games_of(replace(night, seed=8), 3) != games
