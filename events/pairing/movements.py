"""Each movement's preferred pairs. Matching departs from them only to avoid rematches."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from events.pairing.field import Field
from events.pairing.matching import Cost

Slots = tuple[int | None, int | None]  # a planned table; None is an empty seat


@dataclass(frozen=True)
class Plan:
    queue: Sequence[int]  # for the bye, stand-in or table of three, first choice first
    # Given the teams left to pair: their order, with likely opponents adjacent, and pairs' costs.
    line_up: Callable[[set[int]], tuple[list[int], Cost]]
    homes: Mapping[int, int] = field(default_factory=dict)  # the table that a team would stay at


def random(field: Field) -> Plan:
    order = field.by_lot("order")

    def line_up(teams: set[int]) -> tuple[list[int], Cost]:
        line = [team for team in order if team in teams]
        at = _positions(line)
        return line, lambda a, b: abs(at[a] - at[b]) + len(line) * _both_fixed(field, a, b)

    return Plan(field.by_lot("turn"), line_up)


def swiss(field: Field) -> Plan:
    if not field.places:
        return random(field)
    order = field.by_place()

    def line_up(teams: set[int]) -> tuple[list[int], Cost]:
        line = [team for team in order if team in teams]
        at, wins = _positions(line), field.half_wins

        def cost(a: int, b: int) -> int:
            return (at[a] - at[b]) ** 2 + (len(line) * (wins.get(a, 0) - wins.get(b, 0))) ** 2

        return line, cost

    return Plan(order[::-1], line_up)


def progressive(field: Field) -> Plan:
    """At each table of the last game the first team stays, and the second moves up one table."""
    if not field.history:
        return random(field)
    last = {
        table: sorted(group, key=lambda team: field.fixed.get(team) != table)
        for table, group in sorted(field.history[-1].tables.items())
        if len(group) == 2 and field.stand_in not in group
    }
    groups = list(last.values())
    slots: list[Slots] = [(group[0], groups[n - 1][1]) for n, group in enumerate(groups)]
    homes = {group[0]: table for table, group in last.items()}
    return Plan(field.by_lot("turn"), _following(field, slots), homes)


def round_robin(field: Field) -> Plan:
    """The circle method, starting from game 1 as it was really played."""
    if not field.history:
        return random(field)
    here = set(field.teams)
    circle = _circle(field)

    def staleness(slots: list[Slots]) -> tuple[int, int]:
        present = [[team for team in pair if team in here] for pair in slots]
        return (
            sum(field.past.drawn[pair[0], pair[1]] for pair in present if len(pair) == 2),
            sum(field.past.turns[pair[0]] for pair in present if len(pair) == 1),
        )

    # One more rotation than there have been games is enough to find one that is unplayed.
    steps = range(min(len(circle) - 1, len(field.history) + 1))
    slots = min((_rotated(circle, step) for step in steps), key=staleness)
    unopposed = {a for pair in slots for a, b in (pair, pair[::-1]) if b not in here}
    planned = _positions([team for pair in slots for team in pair if team is not None])
    queue = field.by_lot("turn")
    # A table of three spoils fewest plans when it is made of one planned pair and the odd team.
    queue.sort(key=lambda t: (t not in unopposed, planned.get(t, 0) * (field.odd == "three")))
    return Plan(queue, _following(field, slots))


MOVEMENTS = {
    "progressive": progressive,
    "round-robin": round_robin,
    "swiss": swiss,
    "random": random,
}


def _circle(field: Field) -> list[int | None]:
    """Places round a circle, with game 1's opponents facing. Late teams take the empty ones."""
    first = field.history[0]
    groups = [[t for t in group if t != field.stand_in] for group in first.tables.values()]
    facing: list[int | None] = [team for group in groups if len(group) > 1 for team in group[:2]]
    placed = {*facing, field.stand_in}
    facing += [team for team in first.teams if team not in placed]
    facing += [None] * (len(facing) % 2)
    placed.update(facing)
    here = set(field.teams)
    arrivals = dict.fromkeys([*(t for game in field.history for t in game.teams), *field.teams])
    late = (team for team in arrivals if team in here and team not in placed)
    facing = [team if team in here else next(late, None) for team in facing]
    return facing[0::2] + facing[1::2][::-1]


def _rotated(circle: list[int | None], step: int) -> list[Slots]:
    turned = [circle[0], *circle[1 + step :], *circle[1 : 1 + step]]
    return [(turned[n], turned[-1 - n]) for n in range(len(turned) // 2)]


def _following(field: Field, slots: list[Slots]) -> Callable[[set[int]], tuple[list[int], Cost]]:
    """Keep to planned tables. Newcomers take the empty seats, then teams left alone pair up."""
    planned = {team for pair in slots for team in pair}
    spare = [team for team in field.by_lot("order") if team not in planned]

    def line_up(teams: set[int]) -> tuple[list[int], Cost]:
        waiting = (team for team in spare if team in teams)
        filled = [[t if t in teams else next(waiting, None) for t in pair] for pair in slots]
        tables = [[team for team in pair if team is not None] for pair in filled]
        alone = [table for table in tables if len(table) == 1]
        for host, guest in zip(alone[::2], alone[1::2], strict=False):
            host.append(guest.pop())
        at = _positions([*(team for table in tables for team in table), *waiting])

        def cost(a: int, b: int) -> int:
            (table_a, side_a), (table_b, side_b) = divmod(at[a], 2), divmod(at[b], 2)
            if table_a == table_b:
                return 0
            upsets = 2 + (side_a == side_b) + _both_fixed(field, a, b)
            return upsets * len(at) + abs(table_a - table_b)

        return list(at), cost

    return line_up


def _positions(line: Sequence[int]) -> dict[int, int]:
    return {team: position for position, team in enumerate(line)}


def _both_fixed(field: Field, one: int, other: int) -> bool:
    return one in field.fixed and other in field.fixed
