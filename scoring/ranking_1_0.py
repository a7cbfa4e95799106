"""The ranking of release 1.0, for the events that it finalised without storing their standings.

It repeats parts of `records` and `ranking` on purpose, so that those can change. Never change what
it computes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from scoring.ranking import MEDALS, Criterion, Placing, Separator
from scoring.records import GameScore, Outcome, Record, Results, TableResult, divide

_Group = tuple[list[Record], Separator | None]  # teams sharing a place, and what puts them ahead
_Adjusted = Mapping[tuple[int | None, int], int]


def rank_as_1_0(results: Results, criteria: Sequence[Criterion]) -> list[Placing]:
    adjusted: dict[tuple[int | None, int], int] = defaultdict(int)
    for team, points, game in results.adjustments:
        adjusted[game, team] += points
    records = _tally(results, adjusted)
    withdrawn = [records.pop(team) for team in sorted(results.withdrawn & records.keys())]
    absent = [records.pop(team) for team in sorted(results.absent & records.keys())]
    eligible = set(records)

    level: list[_Group] = []
    for table in (table for table in results.finals if table.totals):
        totals = _totals(table, results.rounds, adjusted)
        best_first = sorted(set(totals.values()), reverse=True)
        for teams in (*([t for t in totals if totals[t] == n] for n in best_first), table.no_shows):
            if finalists := [records.pop(team) for team in teams if team in records]:
                level.append((finalists, "final"))
    level += _split(list(records.values()), criteria)

    groups: list[_Group] = []
    for group, ahead_on in level:
        orders = (o for o in results.settled_ties if all(record.team in o for record in group))
        if order := next(orders, None):
            *ahead, last = (record for team in order for record in group if record.team == team)
            groups += (([record], "play-off") for record in ahead)
            group = [last]
        groups.append((group, ahead_on))

    placings: list[Placing] = []
    for group, ahead_on in (*groups, *_split(absent, criteria), *_split(withdrawn, criteria)):
        place = len(placings) + 1
        for record in sorted(group, key=lambda record: record.team):
            medal = MEDALS[place - 1] if place <= 3 and record.team in eligible else None
            placings.append(Placing(place, record, medal, len(group) > 1, ahead_on))
    return placings


def _totals(table: TableResult, rounds: int, adjusted: _Adjusted) -> dict[int, int]:
    played = table.rounds_played or rounds
    return {
        team: divide(total * rounds, played) + adjusted[table.game, team]
        for team, total in table.totals.items()
    }


def _tally(results: Results, adjusted: _Adjusted) -> dict[int, Record]:
    scores: dict[int, list[GameScore]] = defaultdict(list)
    records = {team: Record(team, points=adjusted[None, team]) for team in results.teams}
    field: dict[int, list[int]] = defaultdict(list)
    games = {table.game for table in results.tables}
    rests: list[tuple[int, int, Outcome]] = [(g, t, "bye") for g, t in results.byes if g in games]
    for table in results.tables:
        for team in table.no_shows:
            scores[team].append(GameScore(table.game, 0, "no-show"))
        if len(table.totals) < 2:
            rests += [(table.game, team, "walkover") for team in table.totals]
            continue
        totals = _totals(table, results.rounds, adjusted)
        for team in totals.keys() & records.keys():
            margin = totals[team] - max(total for other, total in totals.items() if other != team)
            outcome: Outcome = "won" if margin > 0 else "lost" if margin else "tied"
            scores[team].append(GameScore(table.game, totals[team], outcome))
            records[team].spread += margin
            records[team].meetings.append(totals)
            field[table.game].append(totals[team])
    own = {team: [totals[team] for totals in records[team].meetings] for team in records}
    for game, team, outcome in rests:
        figures = own.get(team) or field[game] or [0]
        points = divide(sum(figures), len(figures)) + adjusted[game, team]
        scores[team].append(GameScore(game, points, outcome))
    for team, record in records.items():
        record.games = sorted(scores[team])
        record.points += sum(score.points for score in record.games)
        record.ties = sum(score.outcome == "tied" for score in record.games)
        record.losses = sum(score.outcome in ("lost", "no-show") for score in record.games)
        record.wins = len(record.games) - record.ties - record.losses
        record.best_game = max(own[team], default=0)
    return records


def _split(records: list[Record], criteria: Sequence[Criterion]) -> list[_Group]:
    if len(records) < 2 or not criteria:
        return [(records, None)] if records else []

    def measure(record: Record) -> int:
        if criteria[0] == "head-to-head":
            pair = records if len(records) == 2 else []
            return sum(record.lead_over(other.team) for other in pair if other is not record)
        return {
            "points": record.points,
            "wins": 2 * record.wins + record.ties,
            "spread": record.spread,
            "best-game": record.best_game,
        }[criteria[0]]

    groups: list[_Group] = []
    for _, level in groupby(sorted(records, key=measure, reverse=True), key=measure):
        if groups:
            groups[-1] = (groups[-1][0], criteria[0])
        groups += _split(list(level), criteria[1:])
    return groups
