"""Making thousands of revisions current in a few queries."""

from collections.abc import Sequence

from events.models import Event, Revision, Seat, Table
from events.services.common.changes import inside_change
from events.services.scoresheets.board import seats_by_table
from events.services.scoresheets.recording import SEAT_RESULTS, TABLE_RESULTS, derive


@inside_change
def make_current(event: Event, revisions: Sequence[tuple[Revision, bool]]) -> None:
    """Each stored revision comes with whether it has blocking findings."""
    if not revisions:
        return
    tables = {table.pk: table for table in Table.objects.filter(game__event=event)}
    seats = seats_by_table(event)
    for revision, has_findings in revisions:
        table = tables[revision.table_id]
        table.revision = revision
        derive(event, table, revision, seats[table.pk], has_findings=has_findings)
    # Written as inserts that meet their own rows: bulk_update is many times slower.
    Table.objects.bulk_create(
        [tables[revision.table_id] for revision, _ in revisions],
        batch_size=500,
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["revision", *TABLE_RESULTS],
    )
    Seat.objects.bulk_create(
        [seat for revision, _ in revisions for seat in seats[revision.table_id]],
        batch_size=500,
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=SEAT_RESULTS,
    )
