"""The sheets that came in as totals, and on which one slip could have moved a medal.

Each slip is tried on the real ranking, so byes, wins, tie-breaks and a final all count.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from events.models import Event, Status, Table
from events.services.common.versions import kept_by_version
from events.services.medals.medals import obstacles
from events.services.scoresheets.board import published_tables
from events.services.standings.standings import Standings, standings_of
from rules.schema import RuleSet
from scoring.far_totals import Usual, usual_among
from scoring.ranking import Medal, rank_open_and_finalised
from scoring.records import Adjustment, Record, Results

CARRIED_THOUSAND = 1000  # the largest common slip in adding up
SLIP_STEP = 5
MOST_CONTENDERS = 24


class TotalToCheck(NamedTuple):
    table: Table
    team: int
    total: int
    slip: int  # the least by which the total would have to be wrong to move a medal
    is_far: bool  # from the rest of the field's


def largest_slip(rules: RuleSet) -> int:
    """A thousand carried wrongly, or the dearest book miscounted."""
    books = (line.points_in(rules.rounds) for line in rules.lines.values() if line.book)
    return max([CARRIED_THOUSAND, *books])


@kept_by_version
def totals_to_check(event: Event) -> list[TotalToCheck]:
    """One for each sheet, the most pressing first. Empty until every sheet is in."""
    standings = standings_of(event)
    if event.finalised or obstacles(event, standings):
        return []
    results, reach = standings.results, largest_slip(event.rules)
    played = [table for table in (*results.tables, *results.finals) if table.played]
    singles = set(results.teams) if event.is_club_night else set()  # any of them that is seated
    totals = [(team, total) for table in played for team, total in table.totals.items()]
    usual = usual_among(event.rules, [total for team, total in totals if team not in singles])
    far = {team for team, total in totals if usual.is_far(total, single=team in singles)}
    contenders = _contenders(event, standings, reach)
    contenders.update(results.members(sorted(far)[:MOST_CONTENDERS]))
    seated = contenders.union(s for s, two in results.sides.items() if contenders.intersection(two))
    results = _among(results, contenders, seated)
    medals = _medals(event, results)

    def moves_a_medal(game: int, team: int, points: int) -> bool:
        adjustments = (*results.adjustments, Adjustment(team, points, game))
        return _medals(event, replace(results, adjustments=adjustments)) != medals

    tables = published_tables(event).filter(status=Status.DONE, seats__team__number__in=seated)
    found = (
        min(_slips_at(table, usual, reach, moves_a_medal), key=_urgency, default=None)
        for table in tables.distinct().order_by("game__number", "number")
    )
    return sorted(filter(None, found), key=_urgency)


def _urgency(each: TotalToCheck) -> tuple[bool, int]:
    return not each.is_far, each.slip


def _slips_at(
    table: Table, usual: Usual, reach: int, moves_a_medal: Callable[[int, int, int], bool]
) -> Iterator[TotalToCheck]:
    if not (table.revision and table.rounds_played):
        return
    sheet = table.revision.sheet
    for seat in table.seats.all():
        team, total = seat.team.number, seat.total or 0
        if seat.no_show or not sheet.has_unchecked_total(str(team)):
            continue
        is_far = usual.is_far(total, single=not seat.team.player_2)
        is_far &= total > usual.total or not sheet.stopped
        # A far total may stand for any ordinary one.
        limits = [usual.total - total + round(side * usual.spread) for side in (2, -2)]
        for most in limits if is_far else [reach, -reach]:
            if slip := _least(partial(moves_a_medal, table.game.number, team), most):
                yield TotalToCheck(table, team, total, slip, is_far)


def _least(matters: Callable[[int], bool], most: int) -> int:
    """The size of the smallest slip from 0 towards `most` that matters, or 0 if none does."""
    slips = range(most, 0, -SLIP_STEP if most > 0 else SLIP_STEP)[::-1]
    return abs(slips[bisect_left(slips, True, key=matters)]) if matters(most) else 0


def _contenders(event: Event, standings: Standings, reach: int) -> set[int]:
    """The first five, and the teams that one slip could lift among them."""
    records = [row.record for row in standings.finalised_rows if not row.withdrawn]

    def measure(record: Record, slips: int = 0) -> tuple[int, ...]:
        # A slip counts again in a bye, which scores the team's average.
        points = record.points + 2 * reach * slips
        wins = 2 * (record.wins + slips) + record.ties
        return (wins, points) if event.criteria[0] == "wins" else (points,)

    bar = min(map(measure, records[:5]), default=())
    near = [record for record in records[5:] if measure(record, slips=1) >= bar]
    near.sort(key=lambda record: -record.points)
    return {record.team for record in (*records[:5], *near)[:MOST_CONTENDERS]}


def _among(results: Results, teams: set[int], seated: set[int]) -> Results:
    """Only what bears on these teams, so that many slips can be tried in a field of any size.

    `seated` holds them, and any sides that they played in.
    """
    return replace(
        results,
        teams=tuple(team for team in results.teams if team in teams),
        tables=tuple(t for t in results.tables if not seated.isdisjoint((*t.totals, *t.no_shows))),
        byes=tuple(bye for bye in results.byes if bye[1] in teams),
    )


def _medals(event: Event, results: Results) -> dict[int, Medal]:
    _, placings = rank_open_and_finalised(results, event.criteria)
    return {placing.record.team: placing.medal for placing in placings if placing.medal}
