"""From each night's games to a season's standings of people."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import groupby
from typing import NamedTuple

from scoring.records import GameScore, divide

PLAYED = ("won", "tied", "lost")  # not a turn sitting out, a bye, a walkover or a no-show


class Tally(NamedTuple):
    """One game played or more, added up."""

    games: int
    points: int
    wins: int
    ties: int
    losses: int
    best_game: int

    @property
    def average(self) -> int:
        return divide(self.points, self.games)

    @property
    def half_wins(self) -> int:
        return 2 * self.wins + self.ties


class Method(NamedTuple):
    ranking: str = "average"  # a key of MEASURES
    minimum_games: int = 1
    best_nights: int | None = None  # None: all count


class SeasonPlacing(NamedTuple):
    person: int
    place: int | None  # None below the minimum
    shared: bool
    tally: Tally  # of the nights that count
    counted: list[int]  # those nights, as positions in the season
    nights_played: int
    games_played: int


# Each orders both the people of a season and the nights of a person.
MEASURES: dict[str, Callable[[Tally], tuple[int, ...]]] = {
    "average": lambda tally: (tally.average,),
    "points": lambda tally: (tally.points,),
    "wins": lambda tally: (tally.half_wins, tally.points),
}


def tally_games(played: Sequence[GameScore]) -> Tally:
    _, points, outcomes = zip(*played, strict=True)
    wins, ties, losses = map(outcomes.count, PLAYED)
    return Tally(len(played), sum(points), wins, ties, losses, max(points))


def add_up(tallies: Iterable[Tally]) -> Tally:
    games, points, wins, ties, losses, best = zip(*tallies, strict=True)
    return Tally(sum(games), sum(points), sum(wins), sum(ties), sum(losses), max(best))


def rank_season(
    nights: Sequence[Mapping[int, Tally]], members: Set[int], method: Method
) -> list[SeasonPlacing]:
    """The members who have played, best first. Those below the minimum follow, with no place.

    Each night holds a tally for each person who played in it. The minimum is of all games played,
    whether or not their night is among the best.
    """
    played: dict[int, dict[int, Tally]] = defaultdict(dict)
    for position, night in enumerate(nights):
        for person, tally in night.items():
            played[person][position] = tally
    measure = MEASURES[method.ranking]

    def standing(each: SeasonPlacing) -> tuple[bool, tuple[int, ...]]:
        return each.games_played >= method.minimum_games, measure(each.tally)

    unplaced = (_unplaced(person, played[person], method) for person in sorted(members & {*played}))
    placings: list[SeasonPlacing] = []
    for (qualifies, _), group in groupby(sorted(unplaced, key=standing, reverse=True), standing):
        level, place = list(group), len(placings) + 1
        if qualifies:
            level = [each._replace(place=place, shared=len(level) > 1) for each in level]
        placings += level
    return placings


def _unplaced(person: int, nights: Mapping[int, Tally], method: Method) -> SeasonPlacing:
    counted = list(nights)
    if method.best_nights and len(counted) > method.best_nights:
        measure = MEASURES[method.ranking]
        # Of equally good nights the longer counts, and then the earlier.
        counted.sort(key=lambda night: (measure(nights[night]), nights[night].games), reverse=True)
        counted = sorted(counted[: method.best_nights])
    tally = add_up(map(nights.__getitem__, counted))
    games = sum([night.games for night in nights.values()])
    return SeasonPlacing(person, None, False, tally, counted, len(nights), games)
