"""A team's day: where it sat, against whom, and where it sits next."""

from collections import defaultdict
from typing import NamedTuple

from events.models import Game, Seat, Status, Table, Team


class Sitting(NamedTuple):
    game: Game
    table: Table | None  # None: a bye
    opponents: list[Team]  # without any that did not come
    no_show: bool

    @property
    def counts(self) -> bool:
        return self.table is not None and self.table.status == Status.DONE

    @property
    def written(self) -> object:
        return self.table and self.table.revision and self.table.revision.written


def sittings_of(team: Team) -> list[Sitting]:
    """Its published games, in order."""
    seats = list(
        team.seats.filter(game__published=True)
        .select_related("game", "table__revision")
        .order_by("game__number")
    )
    opponents = defaultdict(list)
    others = Seat.objects.filter(table__in=[seat.table_id for seat in seats if seat.table_id])
    for other in others.filter(forfeit=False).exclude(team=team).select_related("team"):
        opponents[other.table_id].append(other.team)
    return [
        Sitting(seat.game, seat.table, opponents[seat.table_id], seat.forfeit) for seat in seats
    ]


def sittings_to_come(sittings: list[Sitting], current_game: int) -> list[Sitting]:
    """An old sheet that is still out must not send a team back to its old table."""
    ahead = (each for each in sittings if each.game.number >= current_game)
    return [each for each in ahead if not (each.counts or each.no_show)]
