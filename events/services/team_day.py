"""A team's day: where it sat, against whom, and where it sits next."""

from collections import defaultdict
from typing import NamedTuple

from events.models import Event, Game, Seat, Status, Table, Team


class Sitting(NamedTuple):
    game: Game
    table: Table | None  # None: a bye
    opponents: list[Team]

    @property
    def counts(self) -> bool:
        return self.table is not None and self.table.status == Status.DONE


def sittings_of(team: Team) -> list[Sitting]:
    """Its published games, in order."""
    seats = list(
        team.seats.filter(game__published=True)
        .select_related("game", "table__revision")
        .order_by("game__number")
    )
    opponents = defaultdict(list)
    others = Seat.objects.filter(table__in=[seat.table_id for seat in seats if seat.table_id])
    for other in others.exclude(team=team).select_related("team"):
        opponents[other.table_id].append(other.team)
    return [Sitting(seat.game, seat.table, opponents[seat.table_id]) for seat in seats]


def latest_game(event: Event) -> Game | None:
    return event.games.filter(published=True).last()
