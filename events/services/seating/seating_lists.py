"""Who sits where, for the seating page, the hall's screens and the printed lists."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from events.models import Event, Game
from events.wording import split_name, surname_key

TABLES_A_PAGE = 100


class SeatedTeam(NamedTuple):
    number: int
    name: str
    players: tuple[str, ...]
    stand_in: bool
    no_show: bool
    goes_by_names: bool = False  # on a club night

    @property
    def title(self) -> str:
        return self.name or " & ".join(self.players)


class SeatedTable(NamedTuple):
    number: int
    plays_for: str  # in a final: gold or bronze
    teams: tuple[SeatedTeam, ...]


class SeatedPlayer(NamedTuple):
    name: str
    team: SeatedTeam
    table: int | None  # None if the team has the bye

    @property
    def surname_first(self) -> str:
        return ", ".join(filter(None, split_name(self.name)))

    @property
    def partner(self) -> str:
        """Empty for someone who plays alone, or sits out on a club night."""
        others = list(self.team.players)
        others.remove(self.name)
        return "".join(others)


@dataclass(frozen=True)
class SeatingList:
    game: int
    title: str  # "Game 2", or "The final"
    tables: list[SeatedTable]
    byes: list[SeatedTeam]

    @cached_property
    def by_surname(self) -> list[SeatedPlayer]:
        """Every player but the stand-ins."""
        seats: list[tuple[SeatedTeam, int | None]] = [(team, None) for team in self.byes]
        seats += [(team, table.number) for table in self.tables for team in table.teams]
        players = [
            SeatedPlayer(name, team, table)
            for team, table in seats
            for name in team.players
            if not team.stand_in
        ]
        return sorted(players, key=lambda player: (surname_key(player.name), player.team.number))


def published_seating_list(event: Event, number: int | None = None) -> SeatingList | None:
    """The list for that published game, or the latest. It is cached, so treat it as read-only."""
    return _published_list_at(event, event.version, number)


@lru_cache(maxsize=8)
def _published_list_at(event: Event, version: str, number: int | None) -> SeatingList | None:
    games = event.games.filter(published=True)
    game = (games if number is None else games.filter(number=number)).last()
    return seating_list_of(game) if game else None


def seating_list_of(game: Game) -> SeatingList:
    """Also reads a preview, so public pages must use `published_seating_list` instead."""
    seated: dict[tuple[int | None, str | None], list[SeatedTeam]] = defaultdict(list)
    seats = game.seats.order_by("table__number", "position", "pk").values_list(
        "table__number", "table__plays_for", "team__number", "team__name",
        "team__player_1", "team__player_2", "team__stand_in", "no_show",
    )  # fmt: skip
    for table, plays_for, number, name, one, two, stand_in, no_show in seats:
        players = (one, two) if two else (one,)
        team = SeatedTeam(number, name, players, stand_in, no_show, game.event.is_club_night)
        seated[table, plays_for].append(team)
    tables = [
        SeatedTable(table, plays_for or "", tuple(teams))
        for (table, plays_for), teams in seated.items()
        if table is not None
    ]
    return SeatingList(game.number, str(game), tables, seated[None, None])
