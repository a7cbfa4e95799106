"""Winners move up and split.

Winners go up one table and losers stay. At the top table the winners stay, and the losers go to
the bottom one. Partners split because no partner is repeated.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from events.pairing.partners.night import Night
from events.pairing.partners.room import NO_TABLE, Place


class Move(NamedTuple):
    """Where one person should go. A rung is a table's position, from 0 at the top."""

    start: int
    goal: int
    won: bool

    def miss(self, rung: int) -> int:
        """How bad it is to be seated there. Worst is a winner sent down, then a winner held."""
        if rung == self.goal:
            return 0
        badness = 2 if not self.won else 3 if rung <= self.start else 12
        return 100 * badness + abs(rung - self.goal)


def moves(night: Night, places: Sequence[Place]) -> dict[int, Move]:
    """For everyone who played the last game. Empty when partners are drawn at random."""
    if night.winners is None or not night.history:
        return {}
    numbers = [place.number for place in places if place.number != NO_TABLE]
    last, bottom = night.history[-1].tables, len(numbers) - 1
    top = min(last, default=None)
    found = {}
    for table, sides in last.items():
        above = bisect_left(numbers, table)
        start = min(above, bottom)
        for person in (person for side in sides for person in side):
            if person in night.winners:
                found[person] = Move(start, max(above - 1, 0), won=True)
            else:
                found[person] = Move(start, bottom if table == top else start, won=False)
    return found
