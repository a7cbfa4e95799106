"""Seating one game. The same field always gives the same seating."""

from events.pairing.field import Field, Group, Seating
from events.pairing.matching import pair_up
from events.pairing.movements import MOVEMENTS
from events.pairing.tables import number_tables
from events.pairing.turns import take_turn


def draw_game(field: Field) -> Seating:
    """Needs two teams or more, and `field.stand_in` if an odd field is to use one."""
    plan, past = MOVEMENTS[field.movement](field), field.past

    def pair_all_but(chosen: Group) -> list[Group]:
        line, cost = plan.line_up(set(field.teams).difference(chosen))
        return pair_up(line, past, cost)

    if len(field.teams) % 2 == 0:
        return Seating(number_tables(pair_all_but(()), field, plan.homes))

    # A team whose opponent did not come has sat out once already, so it goes to the back.
    queue = sorted(plan.queue, key=past.walkovers.__getitem__)
    # Turns go round evenly. A team that has missed a game is the last of its round to get a bye.
    ranks = {t: (past.turns[t], past.missed(t) if field.odd == "bye" else 0) for t in queue}
    chosen, pairs = take_turn(ranks, 3 if field.odd == "three" else 1, past, pair_all_but)
    if field.odd == "bye":
        return Seating(number_tables(pairs, field, plan.homes), byes=chosen)
    if field.odd == "stand-in":
        assert field.stand_in is not None
        chosen += (field.stand_in,)
    return Seating(number_tables([*pairs, chosen], field, plan.homes))


def finalists(field: Field) -> list[Group]:
    """First and second play for gold; third and fourth, if there is a fourth, for bronze."""
    top = field.by_place()[:4]
    return [(top[n], top[n + 1]) for n in range(0, len(top) - 1, 2)]


def draw_final(field: Field) -> tuple[Seating, list[int]]:
    """Returns the seating, and its table numbers with the table for gold first."""
    groups = finalists(field)
    tables = number_tables(groups, field, {})
    return Seating(tables), sorted(tables, key=lambda table: groups[0][0] not in tables[table])
