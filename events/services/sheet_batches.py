"""Making thousands of revisions current in a few queries."""

from collections import defaultdict
from collections.abc import Sequence

from events.models import Event, Revision, Seat, Status, Table
from scoring.totals import rounds_played, score_sheet


def make_current(event: Event, revisions: Sequence[tuple[Revision, bool]]) -> None:
    """A step inside a change. Each stored revision comes with whether it has blocking findings."""
    if not revisions:
        return
    tables = {table.pk: table for table in Table.objects.filter(game__event=event)}
    seats: dict[int | None, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(game__event=event).select_related("team"):
        seats[seat.table_id].append(seat)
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
        update_fields=["revision", "status", "rounds_played"],
    )
    Seat.objects.bulk_create(
        [seat for revision, _ in revisions for seat in seats[revision.table_id]],
        batch_size=500,
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["total", "forfeit"],
    )


def derive(
    event: Event, table: Table, revision: Revision, seats: list[Seat], *, has_findings: bool
) -> None:
    sheet = revision.sheet
    table.rounds_played = rounds_played(event.rules, sheet)
    table.status = Status.IN_PART if table.rounds_played is None else Status.DONE
    totals = score_sheet(event.rules, sheet)
    for seat in seats:
        team = str(seat.team.number)
        seat.total, seat.forfeit = totals[team], team in sheet.forfeits
