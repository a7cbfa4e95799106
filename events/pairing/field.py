"""The input and the result of a draw. Teams and tables are given by number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from itertools import permutations

Group = tuple[int, ...]  # the teams at one table, in seat order


@dataclass(frozen=True)
class Seating:
    """One game: who sits at which table, and who has the bye."""

    tables: Mapping[int, Group]
    byes: Group = ()
    no_shows: frozenset[int] = frozenset()

    @property
    def teams(self) -> list[int]:
        return [*(team for group in self.tables.values() for team in group), *self.byes]

    def table_of(self, team: int) -> int | None:
        return next((table for table, group in self.tables.items() if team in group), None)

    def playing(self, group: Group) -> Group:
        if self.no_shows.isdisjoint(group):
            return group
        return tuple(team for team in group if team not in self.no_shows)


@dataclass(frozen=True)
class Field:
    """The teams to be seated, with the options and earlier games that decide where."""

    teams: Group  # never the stand-in
    movement: str = "progressive"
    odd: str = "bye"
    seed: int = 0
    history: tuple[Seating, ...] = ()
    fixed: Mapping[int, int] = field(default_factory=dict)  # team: table
    skipped: frozenset[int] = frozenset()
    stand_in: int | None = None
    # For Swiss and the final. Wins are counted in halves, and given only if they rank first.
    places: Mapping[int, int] = field(default_factory=dict)
    half_wins: Mapping[int, int] = field(default_factory=dict)

    @cached_property
    def past(self) -> "Past":
        return Past(self.history, self.stand_in)

    def by_lot(self, purpose: str) -> list[int]:
        """The teams in a drawn order. A hash, unlike `random`, is the same in every Python."""
        prefix = f"{self.seed} {len(self.history)} {purpose}"
        return sorted(self.teams, key=lambda team: blake2b(f"{prefix} {team}".encode()).digest())

    def by_place(self) -> list[int]:
        """Best first. Teams that share a place are ordered by lot."""
        return sorted(self.by_lot("order"), key=lambda team: self.places.get(team, 0))


class Past:
    """Each team's opponents, turns and attendance in the earlier games."""

    def __init__(self, history: Iterable[Seating], stand_in: int | None = None) -> None:
        self.met: dict[int, set[int]] = defaultdict(set)  # really played each other
        self.drawn: Counter[tuple[int, int]] = Counter()  # shared a table, even with a no-show
        self.turns: Counter[int] = Counter()  # byes, tables of three and games with the stand-in
        self.walkovers: Counter[int] = Counter()
        self.games = 0
        self.attended: Counter[int] = Counter()  # games that it came to, or had the bye in
        for seating in history:
            self.games += 1
            self.attended.update(team for team in seating.teams if team not in seating.no_shows)
            self.turns.update(odd_turns(seating, stand_in))
            for group in seating.tables.values():
                playing = seating.playing(group)
                self.drawn.update(permutations(group, 2))
                for one, other in permutations(playing, 2):
                    if stand_in not in (one, other):
                        self.met[one].add(other)
                if len(playing) == 1:
                    self.walkovers.update(playing)

    def missed(self, team: int) -> int:
        """How many games the team came too late for, was away for, or was a no-show in."""
        return self.games - self.attended[team]

    def rematches(self, groups: Iterable[Group]) -> list[tuple[int, int]]:
        return [
            (one, other)
            for group in groups
            for one, other in permutations(group, 2)
            if one < other and other in self.met[one]
        ]


def odd_turns(seating: Seating, stand_in: int | None) -> list[int]:
    """The teams that had the bye, sat at a table of three or played the stand-in."""
    teams = list(seating.byes)
    for group in seating.tables.values():
        playing = seating.playing(group)
        if stand_in in playing or len(playing) > 2:
            teams += playing
    return [team for team in teams if team != stand_in]
