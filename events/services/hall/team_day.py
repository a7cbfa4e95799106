"""A team's day: where it sat, against whom, and where it sits next.

After each save every team's phone asks again, so the seats of all teams are read once a version.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from events.models import Event, Game, Seat, Status, Team
from events.services.common.bulk_rows import rows_of
from events.services.common.versions import kept_by_version
from events.services.standings.results import members_of_sides
from events.services.today.current_games import GameProgress


class Sitting(NamedTuple):
    game: Game
    side: Team  # the team itself, or on a club night the partnership that it played in
    opponents: list[Team]  # without any that did not come
    no_show: bool
    table: int | None  # None for a bye, as are the rest
    status: str | None
    rounds_played: int | None
    revision_id: int | None
    saved_at: str | None  # tells revisions apart when restoring a backup has reused an id
    partner: str = ""  # on a club night

    @property
    def counts(self) -> bool:
        return self.status == Status.DONE

    @property
    def walkover(self) -> bool:
        return self.table is not None and not self.opponents and not self.no_show

    @property
    def played(self) -> bool:
        return self.counts and not self.no_show and not self.walkover


class TeamDays:
    def __init__(self, event: Event) -> None:
        self.seats: dict[int, list[list[Any]]] = defaultdict(list)  # by team number
        self.present: dict[tuple[int, int], list[Team]] = defaultdict(list)  # by game and table
        self.games = {game.number: game for game in event.games.filter(published=True)}
        self.teams = {team.number: team for team in Team.with_sides.filter(event=event)}
        members = members_of_sides(event)
        rows = rows_of(
            Seat.objects.filter(game__in=self.games.values()),
            *("game__number", "position", "team__number", "no_show", "table__number"),
            *("table__status", "table__rounds_played", "table__revision", "table__revision__at"),
        )
        for game, _, team, no_show, *table in sorted(rows):
            for member in members.get(team, (team,)):
                self.seats[member].append([game, team, no_show, *table])
            if table[0] and not no_show and team in self.teams:
                self.present[game, table[0]].append(self.teams[team])

    def sittings_of(self, team: Team) -> list[Sitting]:
        """The team's published games, in order."""
        return [
            Sitting(
                self.games[game],
                side,
                [other for other in self.present.get((game, table[0]), []) if other != side],
                bool(no_show),
                *table,
            )._replace(partner=_partner(team, side))
            for game, number, no_show, *table in self.seats.get(team.number, [])
            if (side := self.teams.get(number))
        ]


def _partner(person: Team, side: Team) -> str:
    if side == person:
        return ""
    return side.player_2 if side.member_1_id == person.pk else side.player_1


team_days = kept_by_version(TeamDays)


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
