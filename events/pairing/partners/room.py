"""How many tables a headcount needs, of which kinds, and at which numbers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from events.pairing.partners.night import Night, NightSeating, Side
from events.pairing.tables import free_tables

NO_TABLE = 0  # the number of the place where people sit out


class Kind(Enum):
    OUT = auto()
    SINGLES = auto()
    THREE_PAIRS = auto()
    TWO_PAIRS = auto()

    @property
    def has_partners(self) -> bool:
        return self in (Kind.TWO_PAIRS, Kind.THREE_PAIRS)


class Place(NamedTuple):
    """A table before anybody is seated at it. Those who sit out have a place too."""

    number: int
    kind: Kind
    size: int


Deal = dict[Place, tuple[Side, ...]]


def places_for(night: Night) -> list[Place]:
    """In order of number, with the odd tables last."""
    count = len(night.people)
    if not night.tables_of_three:
        out = count % 4
    else:
        out = count % 2 if night.odd_sits_out or count == 5 else 0
    singles = (count - out) % 2
    paired = count - out - 3 * singles
    three_pairs = paired % 4 // 2
    tables = [
        *[(Kind.TWO_PAIRS, 4)] * (paired // 4 - three_pairs),
        *[(Kind.THREE_PAIRS, 6)] * three_pairs,
        *[(Kind.SINGLES, 3)] * singles,
    ]
    numbers = _numbers(night, len(tables))
    places = [Place(number, *table) for number, table in zip(numbers, tables, strict=True)]
    return [*places, Place(NO_TABLE, Kind.OUT, out)] if out else places


def _numbers(night: Night, count: int) -> list[int]:
    """The tables that most people are fixed to, and then the lowest free numbers."""
    held = Counter(night.fixed[person] for person in night.people if person in night.fixed)
    kept = sorted(held, key=lambda table: (-held[table], table))[:count]
    return sorted([*kept, *islice(free_tables({*kept, *night.skipped}), count - len(kept))])


def ways_to_sit(kind: Kind, people: Sequence[int]) -> Iterator[tuple[Side, ...]]:
    """Each way to make sides of the people at one place."""
    if not kind.has_partners or not people:
        yield tuple((person,) for person in people)
        return
    for n in range(1, len(people)):
        for others in ways_to_sit(kind, [*people[1:n], *people[n + 1 :]]):
            yield ((people[0], people[n]), *others)


def odd_turns(game: NightSeating) -> dict[Kind, list[int]]:
    """Who sat out, who played as a single, and who was at a table of three pairs."""
    odd = [side for sides in game.tables.values() if len(sides) == 3 for side in sides]
    return {
        Kind.OUT: list(game.sitting_out),
        Kind.SINGLES: [side[0] for side in odd if len(side) == 1],
        Kind.THREE_PAIRS: [person for side in odd if len(side) == 2 for person in side],
    }
