"""Saying whose paper a picture shows: a spare sheet, or one printed for another seating."""

from itertools import permutations
from typing import NamedTuple

from events.errors import Refusal
from events.models import Table, Team
from events.wording import counted
from reading.sheet_code import SheetCode

COLUMNS = {2: ("Left", "Right"), 3: ("Left", "Middle", "Right")}


class Order(NamedTuple):
    """One way that a table's teams could stand in a paper's columns."""

    teams: tuple[Team, ...]
    as_printed: int  # how many are under their own printed names

    @property
    def numbers(self) -> list[int]:
        return [team.number for team in self.teams]

    @property
    def value(self) -> str:
        return " ".join(map(str, self.numbers))

    @property
    def columns(self) -> list[tuple[str, Team]]:
        return list(zip(COLUMNS[len(self.teams)], self.teams, strict=True))


def orders_at(table: Table, code: SheetCode) -> list[Order]:
    """The likeliest first. Only a no-show can be left off the paper."""
    seats, columns = list(table.seats.all()), code.grid.teams
    playing = {seat.team for seat in seats if not seat.no_show}
    orders = [
        Order(teams, sum(t.number == n for t, n in zip(teams, code.teams, strict=False)))
        for teams in permutations((seat.team for seat in seats), columns)
        if playing <= set(teams)
    ]
    if not orders:
        noun = "side" if table.game.event.is_club_night else "team"
        raise Refusal(
            f"This paper has columns for {counted(columns, noun)}, but {table} has "
            f"{len(seats)}. Check the table's number, or set the picture aside and type the sheet."
        )
    return sorted(orders, key=lambda order: -order.as_printed)
