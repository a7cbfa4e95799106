"""A team that does not come to its table, and the team that it leaves waiting."""

from dataclasses import replace

from django.db.models import Q, QuerySet

from events.errors import Refusal
from events.models import Event, Odd, Seat, Status, Table, Team
from events.pairing.field import Seating
from events.services.changes import changing
from events.services.seating.games import find_game, game_name, seating_of
from events.services.sheets.recording import add_revision
from scoring.sheet import Sheet


def open_seats(team: Team) -> QuerySet[Seat]:
    """Its seats in published games that it has yet to finish, or did not come to."""
    seats = team.seats.filter(game__published=True, table__isnull=False)
    unsettled = seats.filter(
        ~Q(table__status=Status.DONE) | Q(forfeit=True) | Q(table__rounds_played=0)
    )
    return unsettled.select_related("game", "table__revision").order_by("game__number")


def has_scores(seat: Seat) -> bool:
    return bool(seat.table and seat.table.revision and seat.table.revision.sheet.entries)


def mark_no_show(team: Team, game: int, *, by: str) -> None:
    with changing(team.event, by=by) as change:
        if forfeit(team, game, by=by):
            change.log(f"Marked {team} as a no-show in {game_name(team.event, game)}")


def forfeit(team: Team, game: int, *, by: str) -> bool:
    """A step inside a change. False if the team was marked already."""
    table = _table_of(team, game)
    sheet = _sheet_at(table)
    if str(team.number) in sheet.forfeits:
        return False
    if sheet.entries:
        raise Refusal(
            f"The sheet of {table} already has scores. Open it, and mark the no-show there, "
            "or mark the game as stopped early."
        )
    marked = replace(sheet, forfeits=sheet.forfeits | {str(team.number)})
    add_revision(team.event, table, marked, by=by, why=f"Team {team.number} did not come")
    return True


def take_back_no_show(team: Team, game: int, *, by: str) -> None:
    """The team plays after all. One that filled in for it gets the bye, if byes are in use."""
    with changing(team.event, by=by) as change:
        table = _table_of(team, game)
        sheet = _sheet_at(table)
        if str(team.number) not in sheet.forfeits:
            return
        if sheet.entries:
            raise Refusal(
                f"The others at {table} have scores on their sheet, so the no-show stands. "
                "If that is a mistake, correct the sheet."
            )
        sheet = replace(sheet, forfeits=sheet.forfeits - {str(team.number)})
        if _was_filled_in(table) and not sheet.forfeits:
            filler = table.seats.filter(position=2)
            if team.event.odd == Odd.BYE:
                filler.update(table=None, position=0, total=None)
            else:
                filler.delete()
            sheet = Sheet(sheet.teams[:2])
        add_revision(team.event, table, sheet, by=by, why=f"Team {team.number} came after all")
        change.log(f"Took back the no-show of {team} in {game_name(team.event, game)}")


def left_waiting(seating: Seating) -> dict[int, int]:
    """By table: each team whose only opponent did not come."""
    return {
        table: playing[0]
        for table, group in seating.tables.items()
        if len(group) == 2 and len(playing := seating.playing(group)) == 1
    }


def fill_in(event: Event, game: int, table_number: int, team: int, *, by: str) -> None:
    """The bye team plays the team left waiting."""
    with changing(event, by=by) as change:
        played = find_game(event, game)
        seating = seating_of(played)
        if seating.table_of(team) == table_number:
            return
        resting = event.teams.filter(number__in=seating.byes, number=team, withdrawn=False).first()
        if resting is None or table_number not in left_waiting(seating):
            raise Refusal(
                f"Table {table_number} is no longer waiting for team {team}. Look over the seating."
            )
        table = played.tables.get(number=table_number)
        join_waiting_table(table, resting, by=by)
        change.log(f"Seated team {team} at {table}, in place of its bye")


def join_waiting_table(table: Table, team: Team, *, by: str) -> None:
    """A step inside a change. The no-show keeps its seat, and so its loss."""
    sheet = _sheet_at(table)
    table.game.seats.update_or_create(team=team, defaults={"table": table, "position": 2})
    joined = Sheet((*sheet.teams, str(team.number)), forfeits=sheet.forfeits)
    add_revision(team.event, table, joined, by=by, why=f"Team {team.number} filled in")


def _table_of(team: Team, game: int) -> Table:
    tables = Table.objects.filter(game__published=True, game__number=game, seats__team=team)
    if table := tables.select_related("game", "revision").first():
        return table
    raise Refusal(f"{team} has no table in game {game}. Look over the seating.")


def _sheet_at(table: Table) -> Sheet:
    teams = tuple(map(str, table.seats.values_list("team__number", flat=True)))
    return replace(table.revision.sheet, teams=teams) if table.revision else Sheet(teams)


def _was_filled_in(table: Table) -> bool:
    """Whether it became a table of three through a no-show, rather than being drawn as one."""
    sheets = [revision.sheet for revision in table.revisions.all()]
    pairs = [sheet for sheet in sheets if len(sheet.teams) == 2]
    return len(sheets[-1].teams) == 3 and bool(pairs and pairs[-1].forfeits)
