"""Changing a seating by hand."""

from collections.abc import Mapping, Sequence

from events.errors import Refusal
from events.models import Event, Game, Team
from events.models.seating import new_table_token
from events.pairing.field import Group
from events.services.common.changes import changing, inside_change
from events.services.seating.cleared_sheets import start_blank_sheet
from events.services.seating.draws import present_teams
from events.services.seating.games import (
    find_game,
    game_name,
    require_no_sheets,
    require_unchanged,
    seat_teams,
    seating_edit,
    seating_of,
)


def swap_teams(
    event: Event, number: int, one: int, other: int, *, by: str, stamp: str | None = None
) -> list[int]:
    """Exchanges two teams' seats or byes. Returns the numbers of the tables that changed."""
    with changing(event, by=by) as change:
        game = find_game(event, number)
        seating = seating_of(game)
        require_unchanged(seating, stamp)
        seated = set(seating.teams)
        reserves = {team.number for team in unseated(game)} if game.is_final else set()
        if not {one, other} & seated or not {one, other} <= seated | reserves:
            raise Refusal(f"Choose two teams that are in {game_name(event, number)}.")
        if seating.table_of(one) == seating.table_of(other):
            raise Refusal("Choose two teams that are not at the same table.")
        trade = {one: other, other: one}
        tables = {
            table: tuple(trade.get(team, team) for team in group)
            for table, group in seating.tables.items()
            if one in group or other in group
        }
        byes = [trade[team] for team in seating.byes if team in trade]
        if event.teams.filter(number__in=byes, stand_in=True).exists():
            raise Refusal("The stand-in team cannot take a bye. Choose another team.")
        require_no_sheets(game.tables.filter(number__in=tables), "The teams cannot be swapped")
        reseat(game, tables, byes, by=by)
        change.edits(seating_edit(number))
        change.log(f"Swapped teams {one} and {other} in {game_name(event, number)}")
    return sorted(tables)


def unseated(game: Game) -> list[Team]:
    """Teams that are here and have neither a seat nor a bye in this game."""
    return list(present_teams(game.event).exclude(pk__in=game.seats.values("team")))


@inside_change
def reseat(game: Game, tables: Mapping[int, Group], byes: Sequence[int] = (), *, by: str) -> None:
    """Put these teams at these tables, none of which may have a sheet."""
    for table in seat_teams(game, tables, byes):
        table.token = new_table_token()  # a sheet printed for the old teams must not work
        table.save()
        if table.revision:
            start_blank_sheet(table, by=by)
