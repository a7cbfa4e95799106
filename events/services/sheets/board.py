"""Finding a game's tables, and where each one's sheet stands."""

from collections import Counter

from django.db.models import Count, Prefetch, QuerySet

from events.models import Event, Game, Seat, Status, Table, Team


def published_tables(event: Event) -> QuerySet[Table]:
    """With their games, sheets and teams, in two queries."""
    seats = Prefetch("seats", Seat.objects.select_related("team"))
    tables = Table.objects.filter(game__event=event, game__published=True)
    return tables.select_related("game", "revision").prefetch_related(seats)


def find_table(event: Event, **wanted: object) -> Table | None:
    table = published_tables(event).filter(**wanted).first()
    if table:
        table.game.event = event
    return table


def teams_at(table: Table) -> list[Team]:
    return [seat.team for seat in table.seats.all()]


def sides_of(table: Table) -> tuple[str, ...]:
    """The table's teams as a sheet names them, in seat order."""
    return tuple(str(team.number) for team in teams_at(table))


def count_tables(game: Game) -> Counter[Status]:
    counts = game.tables.order_by().values_list("status").annotate(Count("pk"))
    return Counter({Status(status): count for status, count in counts})
