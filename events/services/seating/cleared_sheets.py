"""Keeping the history of cleared sheets when their game is drawn again, discarded or dropped."""

from collections import defaultdict

from django.core import serializers
from django.db.models import QuerySet

from events.models import Game, Revision, Table
from events.models.seating import ClearedSheet
from events.services.common.changes import inside_change
from scoring.sheet import Sheet


@inside_change
def delete_games(games: QuerySet[Game]) -> None:
    """Keeps the tables' revisions, to restore when a game of that number is next published."""
    histories = defaultdict(list)
    for revision in Revision.objects.filter(table__game__in=games).select_related("table__game"):
        histories[revision.table].append(revision)
    ClearedSheet.objects.bulk_create(
        ClearedSheet(
            event_id=table.game.event_id,
            game=table.game.number,
            table=table.number,
            revisions=serializers.serialize("json", revisions),
        )
        for table, revisions in histories.items()
    )
    games.delete()


@inside_change
def return_cleared_sheets(game: Game, *, by: str) -> None:
    """Restores the revisions that `delete_games` kept to the tables with the same numbers."""
    kept = game.event.cleared_sheets.filter(game=game.number)
    for table in game.tables.filter(number__in=kept.values("table")):
        for cleared in kept.filter(table=table.number).order_by("pk"):
            for stored in serializers.deserialize(
                "json", cleared.revisions, ignorenonexistent=True
            ):
                assert isinstance(stored.object, Revision)
                stored.object.pk = None
                _append(table, stored.object)
            cleared.delete()
        start_blank_sheet(table, by=by)


@inside_change
def start_blank_sheet(table: Table, *, by: str) -> None:
    """Adds a blank revision for the teams now seated. Earlier revisions stay in the history."""
    teams = tuple(map(str, table.seats.values_list("team__number", flat=True)))
    _append(table, Revision(written=Sheet(teams).as_json(), who=by, why="The seating changed"))
    table.save()


def _append(table: Table, revision: Revision) -> None:
    revision.table = table
    revision.number = table.revision.number + 1 if table.revision else 1
    revision.save()
    table.revision = revision
