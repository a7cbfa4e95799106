"""From the tables' totals to each team's record: points, wins, spread and best game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

# "walkover": every opponent was a no-show, which scores as a bye does.
Outcome = Literal["won", "tied", "lost", "bye", "walkover", "no-show"]


class TableResult(NamedTuple):
    """A counted sheet, reduced to what ranking needs."""

    game: int
    totals: Mapping[int, int]  # by team number, for the teams that played
    no_shows: tuple[int, ...] = ()
    rounds_played: int | None = None  # given for a stopped game whose totals are to be scaled
    waiting: tuple[int, ...] = ()  # the teams, at a table of the final whose sheet is still out

    @property
    def played(self) -> bool:
        return len(self.totals) > 1


class Adjustment(NamedTuple):
    team: int
    points: int
    game: int | None = None  # None for the whole event, where it changes only the points


class GameScore(NamedTuple):
    game: int
    points: int
    outcome: Outcome


@dataclass(frozen=True)
class Results:
    """Everything that has been played and ruled so far."""

    teams: tuple[int, ...]  # the ranked teams: stand-ins appear only at tables
    rounds: int
    tables: tuple[TableResult, ...] = ()
    byes: tuple[tuple[int, int], ...] = ()  # (game, team)
    adjustments: tuple[Adjustment, ...] = ()
    withdrawn: frozenset[int] = frozenset()
    absent: frozenset[int] = frozenset()  # entered, but the day ended without seating them
    finals: tuple[TableResult, ...] = ()  # the table for gold, then the one for bronze
    settled_ties: tuple[tuple[int, ...], ...] = ()  # orders by play-off or ruling, latest first
    # On a club night the ranked teams are people, and the two members of a side get its score.
    sides: Mapping[int, tuple[int, ...]] = field(default_factory=dict)

    def members(self, seated: Iterable[int]) -> Iterable[int]:
        """Who is ranked for these seats."""
        if not self.sides:
            return seated
        return [member for team in seated for member in self.sides.get(team, (team,))]

    def by_member(self, totals: Mapping[int, int]) -> Mapping[int, int]:
        if not self.sides:
            return totals
        return {member: total for team, total in totals.items() for member in self.members([team])}


@dataclass(slots=True)
class Record:
    team: int
    points: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    spread: int = 0
    best_game: int = 0
    games: list[GameScore] = field(default_factory=list)
    meetings: list[Mapping[int, int]] = field(default_factory=list)  # its tables' totals

    @property
    def played(self) -> bool:
        """Byes, walkovers and no-shows are not play."""
        return any(score.outcome in ("won", "tied", "lost") for score in self.games)

    def lead_over(self, other: int) -> int:
        """How many more times this team outscored the other at a shared table than it trailed."""
        gaps = [totals[self.team] - totals[other] for totals in self.meetings if other in totals]
        return sum((gap > 0) - (gap < 0) for gap in gaps)


def divide(total: int, parts: int) -> int:
    """The nearest whole number, with halves going upward."""
    return (2 * total + parts) // (2 * parts)


def sheet_adjustments(results: Results) -> dict[tuple[int | None, int], int]:
    """The adjustments' sums by (game, team)."""
    sums: dict[tuple[int | None, int], int] = defaultdict(int)
    for adjustment in results.adjustments:
        sums[adjustment.game, adjustment.team] += adjustment.points
    return dict(sums)


def game_totals(
    table: TableResult, rounds: int, adjusted: Mapping[tuple[int | None, int], int]
) -> Mapping[int, int]:
    """A table's totals as they count. Scaling comes first, so a penalty of 100 stays 100."""
    if not adjusted and table.rounds_played in (None, rounds):
        return table.totals
    return {
        team: divide(total * rounds, table.rounds_played or rounds)
        + adjusted.get((table.game, team), 0)
        for team, total in table.totals.items()
    }


def tally(results: Results) -> dict[int, Record]:
    """Each ranked team's record. It runs after every save, so its loop over tables is kept lean."""
    records = {team: Record(team) for team in results.teams}
    adjusted = sheet_adjustments(results)
    played: dict[int, list[Mapping[int, int]]] = defaultdict(list)  # each game's tables' totals
    rests: list[tuple[int, int, Outcome]] = [(game, team, "bye") for game, team in results.byes]

    for table in results.tables:
        game = table.game
        for team in results.members(table.no_shows):
            if record := records.get(team):
                record.games.append(GameScore(game, 0, "no-show"))
        if not table.played:
            rests += [(game, team, "walkover") for team in table.totals]
            continue
        totals = game_totals(table, results.rounds, adjusted)
        second, top = sorted(totals.values())[-2:]
        totals = results.by_member(totals)
        played[game].append(totals)
        for team, total in totals.items():
            if record := records.get(team):
                margin = total - (second if total == top else top)
                outcome: Outcome = "won" if margin > 0 else "lost" if margin else "tied"
                if total > record.best_game or not record.meetings:
                    record.best_game = total
                record.spread += margin
                record.meetings.append(totals)
                record.games.append(GameScore(game, total, outcome))

    @cache
    def field_average(game: int) -> int:
        return _average([n for totals in played[game] for t, n in totals.items() if t in records])

    # A bye or walkover waits for a played sheet of its game, so that nobody leads before play.
    for game, seated, outcome in rests:
        for team in results.members([seated]):
            if game in played and (record := records.get(team)):
                own = [totals[team] for totals in record.meetings]
                average = _average(own) if own else field_average(game)
                points = average + adjusted.get((game, seated), 0)
                record.games.append(GameScore(game, points, outcome))

    for team, record in records.items():
        record.games.sort()
        outcomes = [score.outcome for score in record.games]
        record.points = sum(score.points for score in record.games) + adjusted.get((None, team), 0)
        record.ties = outcomes.count("tied")
        record.losses = outcomes.count("lost") + outcomes.count("no-show")
        record.wins = len(outcomes) - record.ties - record.losses
    return records


def _average(figures: list[int]) -> int:
    return divide(sum(figures), len(figures)) if figures else 0
