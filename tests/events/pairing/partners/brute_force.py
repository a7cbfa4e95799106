"""Every seating of a small field, found the slow way."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from events.pairing.partners import NightSeating


def pairings(people: tuple[int, ...]) -> Iterator[tuple[tuple[int, int], ...]]:
    if not people:
        yield ()
    for other in people[1:]:
        rest = tuple(person for person in people[1:] if person != other)
        yield from (((people[0], other), *pairs) for pairs in pairings(rest))


def every_seating(people: tuple[int, ...], out: int, singles: int) -> Iterator[NightSeating]:
    """Tables are numbered in no particular order."""
    for alone in combinations(people, out + singles):
        odd = [tuple((person,) for person in alone)] if singles else []
        for pairs in pairings(tuple(person for person in people if person not in alone)):
            for tables in _tables(pairs):
                yield NightSeating(dict(enumerate([*tables, *odd], 1)), alone if out else ())


def _tables(pairs):
    if len(pairs) % 2 == 0:
        yield from pairings(pairs)
        return
    for three in combinations(pairs, 3):
        rest = tuple(pair for pair in pairs if pair not in three)
        yield from ((*tables, three) for tables in pairings(rest))


@cache
def games_left(people: tuple[int, ...], used: frozenset[frozenset[int]]) -> int:
    """The most further games that an even field can play with no repeated partner."""
    games = ({frozenset(pair) for pair in pairs} for pairs in pairings(people))
    return max((1 + games_left(people, used | new) for new in games if not new & used), default=0)
