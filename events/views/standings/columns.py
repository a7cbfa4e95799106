"""The columns of the standings page, and sorting by one.

The browser sorts a table that is all on one page, in the same way: see standings/sorting.js.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import NamedTuple

from events.services.standings.standings import Standing
from events.wording import folded


class Column(NamedTuple):
    key: str  # in an address: `?sort=points` is lowest first, and `?sort=-points` highest first
    label: str
    figure: Callable[[Standing], int | None] | None = None


_RECORD = {
    "wins": "Won",
    "ties": "Tied",
    "losses": "Lost",
    "spread": "Spread",
    "best_game": "Best game",
}


def columns_for(games: range, with_final: bool, entrant: str = "Team") -> list[Column]:
    def game(number: int) -> Column:
        def total(row: Standing) -> int | None:
            return next((each.points for each in row.record.games if each.game == number), None)

        return Column(f"game_{number}", f"Game {number}", total)

    return [
        Column("place", "Place"),
        Column("team", entrant),
        Column("points", "Points", attrgetter("record.points")),
        *map(game, games),
        *[Column("final", "Final", attrgetter("final_points"))] * with_final,
        *(Column(key, label, attrgetter(f"record.{key}")) for key, label in _RECORD.items()),
    ]


def sorted_by(rows: Sequence[Standing], column: Column, descending: bool) -> Sequence[Standing]:
    """Level rows stay in order of place, and rows with no figure come last either way."""
    if column.key == "team":
        return sorted(rows, key=lambda row: folded(row.title), reverse=descending)
    if (figure := column.figure) is None:
        return rows[::-1] if descending else rows

    def key(row: Standing) -> tuple[bool, int]:
        value = figure(row)
        return value is None, (value or 0) * (-1 if descending else 1)

    return sorted(rows, key=key)
