"""The ways to give a game to a team whose opponents did not come."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from events.pairing.field import Field, Group, Seating

NEW_STAND_IN = 0  # in place of a team number, since the stand-in team may not exist yet

# Where the opponent comes from, best first: teams that would otherwise not play, then teams that
# already have a game, and last of all volunteers.
Source = Literal["waiting", "late", "bye", "stand-in's opponent", "table of three", "stand-in"]


class Offer(NamedTuple):
    """A proposal to move a guest team to the table where the host team has no opponent."""

    source: Source
    table: int
    host: int
    guest: int
    from_table: int | None = None
    rematch: bool = False
    leaves_fixed_table: bool = False

    @property
    def drawbacks(self) -> tuple[int, bool, bool]:
        return get_args(Source).index(self.source), self.leaves_fixed_table, self.rematch


@dataclass(frozen=True)
class Hall:
    """One published game, and who could still change places in it."""

    seating: Seating
    unscored: Collection[int]  # tables with no scores
    late: Group  # here, with no seat
    field: Field


def left_waiting(seating: Seating) -> dict[int, int]:
    """By table: each team whose opponents all did not come."""
    return {
        table: playing[0]
        for table, group in seating.tables.items()
        if len(playing := seating.playing(group)) == 1
    }


def offers_at(hall: Hall, table: int) -> list[Offer]:
    """Best first. There are none unless a team is waiting at the table."""
    host = left_waiting(hall.seating).get(table)
    if host is None or table not in hall.unscored:
        return []
    offers = [
        Offer(
            source,
            table,
            host,
            guest,
            from_table,
            rematch=guest in hall.field.past.met[host],
            leaves_fixed_table=hall.field.fixed.get(guest, table) != table,
        )
        for source, guest, from_table in _guests(hall, table)
    ]
    return sorted(offers, key=lambda offer: offer.drawbacks)


def tables_after(seating: Seating, offer: Offer, spare_table: int) -> dict[int, Group]:
    """The tables that the offer changes. Each no-show keeps a seat, which records its loss."""
    group, guest = seating.tables[offer.table], offer.guest
    absent = tuple(team for team in group if team in seating.no_shows)
    tables: dict[int, Group] = {}
    if offer.from_table is not None:
        theirs = seating.tables[offer.from_table]
        if offer.source != "table of three":  # the guest changes places with a no-show
            trade = {guest: absent[-1], absent[-1]: guest}
            return {
                offer.table: tuple(trade.get(team, team) for team in group),
                offer.from_table: tuple(trade.get(team, team) for team in theirs),
            }
        tables[offer.from_table] = tuple(team for team in theirs if team != guest)
    if len(group) == 3:  # a table has no fourth seat
        return tables | {offer.table: (offer.host, guest), spare_table: absent}
    return tables | {offer.table: (*group, guest)}


def _guests(hall: Hall, host_table: int) -> Iterator[tuple[Source, int, int | None]]:
    seating, stand_in = hall.seating, hall.field.stand_in
    yield from (("late", team, None) for team in hall.late)
    yield from (("bye", team, None) for team in seating.byes)
    if stand_in is None or seating.table_of(stand_in) is None:
        yield "stand-in", NEW_STAND_IN, None
    for table, group in seating.tables.items():
        if table == host_table or table not in hall.unscored:
            continue
        playing = seating.playing(group)
        ranked = [team for team in playing if team != stand_in]
        if len(playing) == 1:
            yield "waiting" if ranked else "stand-in", playing[0], table
        elif len(playing) == 3:
            yield from (("table of three", team, table) for team in reversed(ranked))
        elif len(ranked) == 1:
            yield "stand-in's opponent", ranked[0], table
