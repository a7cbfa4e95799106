"""The input and the result of a club night's draw. People and tables are given by number."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

Side = tuple[int, ...]  # two partners, or one single


@dataclass(frozen=True)
class NightSeating:
    """One game: the sides at each table, in seat order, and who sits out."""

    tables: Mapping[int, tuple[Side, ...]]
    sitting_out: tuple[int, ...] = ()

    @property
    def pairs(self) -> list[Side]:
        return [side for sides in self.tables.values() for side in sides if len(side) == 2]

    @property
    def people(self) -> list[int]:
        playing = [person for sides in self.tables.values() for side in sides for person in side]
        return [*playing, *self.sitting_out]


@dataclass(frozen=True)
class Night:
    """The people to be seated, with the options and earlier games that decide where."""

    people: tuple[int, ...]  # at least 4
    seed: int = 0
    odd_sits_out: bool = False
    tables_of_three: bool = True  # whether the rules allow three teams at a table
    history: tuple[NightSeating, ...] = ()  # tonight's games, perhaps with people who have left
    winners: frozenset[int] | None = None  # of the last game, if winners move up and split
    fixed: Mapping[int, int] = field(default_factory=dict)  # person: table
    skipped: frozenset[int] = frozenset()
    earlier: tuple[NightSeating, ...] = ()  # the season's games; 0 is anyone not here tonight

    @cached_property
    def by_lot(self) -> list[int]:
        """The people in a drawn order. A hash, unlike `random`, is the same in every Python."""
        prefix = f"{self.seed} {len(self.earlier)} {len(self.history)}"
        return sorted(self.people, key=lambda p: blake2b(f"{prefix} {p}".encode()).digest())


def repeated_partners(night: Night, seating: NightSeating) -> list[Side]:
    """The seating's pairs that were partners earlier tonight."""
    before = {frozenset(pair) for game in night.history for pair in game.pairs}
    return [pair for pair in seating.pairs if frozenset(pair) in before]
