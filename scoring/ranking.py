"""From records to places and medals."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from itertools import groupby
from typing import Literal, NamedTuple

from scoring.records import Record, Results, game_totals, sheet_adjustments, tally

Criterion = Literal["points", "wins", "head-to-head", "spread", "best-game"]
Separator = Literal[Criterion, "play-off", "final"]
Medal = Literal["gold", "silver", "bronze"]

MEDALS: tuple[Medal, ...] = ("gold", "silver", "bronze")
TIE_BREAKS: tuple[Criterion, ...] = ("head-to-head", "spread", "best-game")

_MEASURES: dict[Criterion, Callable[[Record], int]] = {
    "points": lambda record: record.points,
    "wins": lambda record: 2 * record.wins + record.ties,
    "spread": lambda record: record.spread,
    "best-game": lambda record: record.best_game,
}


class Placing(NamedTuple):
    place: int
    record: Record
    medal: Medal | None  # what this place earns, whether or not it has been awarded
    shared: bool
    ahead_on: Separator | None  # what puts it above the next place


class FinalScore(NamedTuple):
    """A team's result at a table of the final."""

    for_gold: bool
    points: int | None  # None if the team was a no-show
    against: int | None  # None if no opponent came

    @property
    def played(self) -> bool:
        return self.points is not None and self.against is not None


class _Group(NamedTuple):
    """Teams that share a place, and what separates them from the group below."""

    records: list[Record]
    ahead_on: Separator | None


def criteria_for(ranking: str, tie_breaks: Sequence[Criterion] = TIE_BREAKS) -> list[Criterion]:
    leading: list[Criterion] = ["wins", "points"] if ranking == "wins" else ["points", "wins"]
    return [*leading, *tie_breaks]


def rank(results: Results, criteria: Sequence[Criterion]) -> list[Placing]:
    """The places while the event is open."""
    return _place(tally(results), results, criteria, results.absent)


def rank_open_and_finalised(
    results: Results, criteria: Sequence[Criterion]
) -> tuple[list[Placing], list[Placing]]:
    """The places now, and once finalised, when teams that played no game go after the others."""
    records = tally(results)
    in_final = {team for team, score in final_scores(results).items() if score.played}
    unplayed = {team for team, record in records.items() if not record.played} - in_final
    now = _place(records, results, criteria, results.absent)
    same = unplayed - results.withdrawn == results.absent - results.withdrawn
    return now, now if same else _place(records, results, criteria, unplayed)


def final_scores(results: Results) -> dict[int, FinalScore]:
    """Each finalist's score, by team, at the tables whose sheets count."""
    adjusted, scores = sheet_adjustments(results), {}
    for index, table in enumerate(results.finals):
        totals = game_totals(table, results.rounds, adjusted)
        for team in (*totals, *table.no_shows):
            against = max((total for other, total in totals.items() if other != team), default=None)
            scores[team] = FinalScore(index == 0, totals.get(team), against)
    return scores


def _place(
    everyone: Mapping[int, Record],
    results: Results,
    criteria: Sequence[Criterion],
    set_aside: Set[int],
) -> list[Placing]:
    """Teams set aside, and then withdrawn teams, are listed last and earn no medal."""
    records = dict(everyone)
    withdrawn = [records.pop(team) for team in sorted(results.withdrawn & records.keys())]
    aside = [records.pop(team) for team in sorted(records.keys() & set_aside)]
    groups = list(_finalists(results, records, criteria))
    finalists = {record.team for group in groups for record in group.records}
    others = [record for team, record in records.items() if team not in finalists]
    groups += _split(others, criteria)
    groups = [part for group in groups for part in _settle(group, results.settled_ties)]

    placings: list[Placing] = []
    for group in (*groups, *_split(aside, criteria), *_split(withdrawn, criteria)):
        place = len(placings) + 1
        for record in sorted(group.records, key=lambda record: record.team):
            earns = place <= len(MEDALS) and record.team in records
            medal = MEDALS[place - 1] if earns else None
            placings.append(Placing(place, record, medal, len(group.records) > 1, group.ahead_on))
    return placings


def _split(records: list[Record], criteria: Sequence[Criterion]) -> list[_Group]:
    """Order by the first criterion, and hand those still level to the rest."""
    if len(records) < 2 or not criteria:
        return [_Group(records, None)] if records else []
    first, rest = criteria[0], criteria[1:]
    measure = _head_to_head(records) if first == "head-to-head" else _MEASURES[first]
    groups: list[_Group] = []
    for _, level in groupby(sorted(records, key=measure, reverse=True), key=measure):
        if groups:
            groups[-1] = _Group(groups[-1].records, first)
        groups += _split(list(level), rest)
    return groups


def _head_to_head(records: list[Record]) -> Callable[[Record], int]:
    """A measure that separates only a pair, since three teams can beat each other in a circle."""
    if len(records) != 2:
        return lambda record: 0
    one, other = records
    lead = one.lead_over(other.team)
    return lambda record: lead if record is one else 0


def _finalists(
    results: Results, records: dict[int, Record], criteria: Sequence[Criterion]
) -> Iterator[_Group]:
    """The final's tables decide the top places by themselves, and add nothing to a record."""
    adjusted = sheet_adjustments(results)
    for table in results.finals:
        yield from _split([records[team] for team in table.waiting if team in records], criteria)
        if not table.totals:  # its sheet is out, or nobody came: it decides nothing
            continue
        totals = game_totals(table, results.rounds, adjusted)
        levels = [
            [team for team in totals if totals[team] == total]
            for total in sorted(set(totals.values()), reverse=True)
        ]
        for level in (*levels, table.no_shows):
            if ranked := [records[team] for team in level if team in records]:
                yield _Group(ranked, "final")


def _settle(group: _Group, settled_ties: Sequence[Sequence[int]]) -> list[_Group]:
    """A play-off or ruling orders a level group only if it covered every team in it."""
    if len(group.records) < 2:
        return [group]
    teams = {record.team for record in group.records}
    order = next((order for order in settled_ties if teams.issubset(order)), None)
    if order is None:
        return [group]
    *ahead, last = sorted(group.records, key=lambda record: order.index(record.team))
    return [*(_Group([record], "play-off") for record in ahead), _Group([last], group.ahead_on)]
