"""A team's day: where it sat, against whom, and where it sits next."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Q

from events.models import Game, Seat, Status, Table, Team
from events.services.today.current_games import GameProgress


class Sitting(NamedTuple):
    game: Game
    table: Table | None  # None: a bye
    opponents: list[Team]  # without any that did not come
    no_show: bool

    @property
    def counts(self) -> bool:
        return self.table is not None and self.table.status == Status.DONE

    @property
    def walkover(self) -> bool:
        return self.table is not None and not self.opponents and not self.no_show

    @property
    def played(self) -> bool:
        return self.counts and not self.no_show and not self.walkover

    @property
    def written(self) -> object:
        return self.table and self.table.revision and self.table.revision.written


def sittings_of(team: Team) -> list[Sitting]:
    """Its published games, in order."""
    its_tables = Seat.objects.filter(team=team).values("table")
    seats = (
        Seat.objects.filter(Q(team=team) | Q(table__in=its_tables), game__published=True)
        .select_related("game", "team", "table__revision")
        .order_by("game__number", "position")
    )
    opponents = defaultdict(list)
    for seat in seats:
        if seat.team_id != team.pk and not seat.no_show:
            opponents[seat.table_id].append(seat.team)
    return [
        Sitting(seat.game, seat.table, opponents[seat.table_id], seat.no_show)
        for seat in seats
        if seat.team_id == team.pk
    ]


def next_sitting(sittings: list[Sitting], to_find: GameProgress | None) -> Sitting | None:
    """The one game that the team is told about: the hall's, or its next once it has played that.

    Earlier games are passed over, so that a sheet still out sends nobody back to an old table.
    """
    if to_find is None:
        return None
    ahead = (each for each in sittings if each.game.number >= to_find.number)
    # A team with no game to play in it waits like everyone else once the last sheet is in.
    is_over = to_find.done and to_find.sheets > 0
    return next((each for each in ahead if each.no_show or not (each.played or is_over)), None)
