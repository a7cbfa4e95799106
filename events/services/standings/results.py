"""Reading what has been played into the plain values that ranking takes."""

from collections import defaultdict
from typing import NamedTuple

from events.models import Event, PlaysFor, Seat, Status, Table, Team
from events.services.common.bulk_rows import rows_of
from scoring.records import Adjustment, Results, TableResult

Names = dict[int, tuple[str, tuple[str, ...]]]  # each ranked team's own, and its players'


class Missing(NamedTuple):
    """A published table whose sheet does not count yet."""

    game: int
    table: int


def read_results(event: Event) -> tuple[Results, list[Missing], Names]:
    """The results, the sheets still out and the names, in a few queries however large the field."""
    tables = Table.objects.filter(game__event=event, game__published=True)
    seats = Seat.objects.filter(game__event=event, game__published=True)
    # Tables are read before seats: a sheet saved in between then shows as out, never as zeros.
    table_rows = rows_of(
        tables, "pk", "game__number", "number", "status", "rounds_played", "plays_for"
    )
    seat_rows = rows_of(seats, "table_id", "game__number", "team__number", "total", "no_show")
    totals: dict[int, dict[int, int]] = defaultdict(dict)
    no_shows: dict[int, tuple[int, ...]] = {}
    byes = []
    for table_id, game, team, total, no_show in seat_rows:
        if table_id is None:
            byes.append((game, team))
        elif no_show:
            no_shows[table_id] = (*no_shows.get(table_id, ()), team)
        else:
            totals[table_id][team] = total or 0

    played, finals, missing = [], {}, []
    done, scaled = Status.DONE.value, event.scale_stopped
    for table_id, game, number, status, rounds, plays_for in table_rows:
        here, absent = totals[table_id], no_shows.get(table_id, ())
        if status == done:
            result = TableResult(game, here, absent, rounds if scaled else None)
        else:
            missing.append(Missing(game, number))
            result = TableResult(game, {}, waiting=tuple(sorted([*here, *absent])))
        if plays_for:
            finals[plays_for] = result
        elif status == done:
            played.append(result)

    ranked = event.teams.filter(stand_in=False)
    teams = sorted(rows_of(ranked, "number", "withdrawn", "name", "player_1", "player_2"))
    seated, sides = {row[2] for row in seat_rows}, members_of_sides(event)
    sat_in = {
        (game, member): side
        for _, game, side, *_ in (seat_rows if sides else ())
        for member in sides.get(side, ())
    }
    seated.update(member for _, member in sat_in)
    if event.is_club_night:  # someone who was ticked by mistake is not listed
        came = seated.union(ranked.filter(checked_in=True).values_list("number", flat=True))
        teams = [row for row in teams if row[0] in came]
    names: Names = {
        team: (name, (one, two) if two else (one,)) for team, _, name, one, two in teams
    }
    rulings = list(
        event.rulings.filter(revoked=False).values_list("team__number", "points", "game", "order")
    )
    # A walkover in the final waits for a played sheet too, unless no other sheet is to come.
    final_is_over = not any(table.waiting for table in finals.values())
    final_counts = final_is_over or any(table.played for table in finals.values())
    day_is_over = not missing and any(table.game == event.game_count for table in played)
    results = Results(
        teams=tuple(names),
        rounds=event.rules.rounds,
        tables=tuple(played),
        byes=tuple((game, team) for game, team in byes if game <= event.game_count),
        # Points ruled in a game change its sheet's total, which both members of a side get.
        adjustments=tuple(
            Adjustment(sat_in.get((game, team), team), points, game)
            for team, points, game, _ in rulings
            if team and points
        ),
        withdrawn=frozenset(team for team, withdrawn, *_ in teams if withdrawn),
        absent=frozenset(names) - seated if day_is_over else frozenset(),
        finals=tuple(finals[m] for m in PlaysFor.values if m in finals) if final_counts else (),
        settled_ties=tuple(tuple(order) for *_, order in reversed(rulings) if order),
        sides=sides,
    )
    return results, sorted(missing), names


def members_of_sides(event: Event) -> dict[int, tuple[int, ...]]:
    """Each side's two people, all by team number. Only a club night has sides."""
    if not event.is_club_night:
        return {}
    sides = Team.with_sides.filter(event=event).exclude(member_1=None)
    rows = rows_of(sides, "number", "member_1__number", "member_2__number")
    return {side: (one, other) for side, one, other in rows}
