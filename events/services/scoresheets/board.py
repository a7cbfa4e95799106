"""Finding an event's tables, and the teams at each."""

from collections import defaultdict

from django.db.models import Prefetch, QuerySet

from events.models import Event, Seat, Table, Team


def published_tables(event: Event) -> QuerySet[Table]:
    """The tables with their games, sheets and teams, in two queries. Filter it before use."""
    seats = Prefetch("seats", Seat.objects.select_related("team"))
    tables = Table.objects.filter(game__event=event, game__published=True)
    return tables.select_related("game", "revision").prefetch_related(seats)


def find_table(event: Event, **wanted: object) -> Table | None:
    table = published_tables(event).filter(**wanted).first()
    if table:
        table.game.event = event
    return table


def seats_by_table(event: Event) -> dict[int | None, list[Seat]]:
    """Every seat, with its team. A prefetch would list more ids than SQLite allows in a query."""
    seats: dict[int | None, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(game__event=event).select_related("team"):
        seats[seat.table_id].append(seat)
    return seats


def teams_at(table: Table) -> list[Team]:
    return [seat.team for seat in table.seats.all()]


def sides_of(table: Table) -> tuple[str, ...]:
    """The table's teams as a sheet names them, in seat order."""
    return tuple(str(team.number) for team in teams_at(table))
