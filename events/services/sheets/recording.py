"""Recording scoresheets. Every save is a new revision."""

from dataclasses import replace

from django.db.models import Prefetch

from events.errors import Refusal
from events.models import Confirmation, Event, Revision, Seat, Status, Table
from events.services.changes import changing
from scoring.checker import check_sheet, is_blocked
from scoring.sheet import Finding, Sheet
from scoring.totals import rounds_played, score_sheet

# What is derived from a table's current revision.
TABLE_RESULTS = ["status", "rounds_played"]
SEAT_RESULTS = ["total", "forfeit"]


class Conflict(Refusal):
    """Someone else saved the sheet after this version of it was opened."""

    def __init__(self, current: Revision) -> None:
        super().__init__(f"{current.who} saved this sheet while you had it open.")
        self.current = current


def record_sheet(
    table: Table, sheet: Sheet, *, base: int, by: str, why: str = "", overrule: bool = False
) -> Revision:
    """Save a sheet from the desk. `base` is the revision it started from, or 0 for none.

    Saving what is already there changes nothing, so a double click saves once.
    """
    event = table.game.event
    with changing(event, by=by) as change:
        current = reload_sheet(table)
        settles = overrule and table.status == Status.FLAGGED
        confirmed = current and current.confirmation == Confirmation.CONFIRMED
        if current and confirmed and says(current, sheet) and not settles:
            return current
        require_base(current, base)
        revision = add_revision(event, table, sheet, by=by, why=why, overrule=overrule)
        what = "Overruled the findings on" if revision.overruled else "Saved"
        change.log(f"{what} the sheet of {table}", why)
    return revision


def reload_sheet(table: Table) -> Revision | None:
    """A step inside a change: the current revision, now that nobody else can replace it."""
    fresh = Table.objects.select_related("revision").filter(game__published=True)
    try:
        table.refresh_from_db(fields=["revision", "status"], from_queryset=fresh)
    except Table.DoesNotExist:
        raise Refusal(f"The seating of {table} has changed. Open its sheet again.") from None
    return table.revision


def require_base(current: Revision | None, base: int) -> None:
    if current and current.number != base:
        raise Conflict(current)


def says(revision: Revision, sheet: Sheet) -> bool:
    """Whether the revision holds this sheet, whichever team stands first on it."""
    stored = revision.sheet
    return set(stored.teams) == set(sheet.teams) and (
        replace(sheet, teams=stored.teams).as_json() == stored.as_json()
    )


def is_blank(sheet: Sheet) -> bool:
    return not (sheet.entries or sheet.forfeits)


def add_revision(
    event: Event,
    table: Table,
    sheet: Sheet,
    *,
    by: str,
    why: str = "",
    overrule: bool = False,
    confirmation: Confirmation = Confirmation.CONFIRMED,
    entered_by_team: int | None = None,
) -> Revision:
    """A step inside a change: check the sheet, store it, and make it the table's current one."""
    seats = list(table.seats.select_related("team"))
    seated = tuple(str(seat.team.number) for seat in seats)
    if not table.game.published or set(sheet.teams) != set(seated):
        raise Refusal(f"The seating of {table} has changed. Open its sheet again.")
    if overrule and not why.strip():
        raise Refusal("Give a reason for overruling the findings.")
    sheet = replace(sheet, teams=seated)
    blocking = [describe(finding) for finding in check_sheet(event.rules, sheet) if finding.blocks]
    table.revision = Revision.objects.create(
        table=table,
        number=table.revision.number + 1 if table.revision else 1,
        written=sheet.as_json(),
        confirmation=confirmation,
        entered_by_team=entered_by_team,
        overruled=blocking if overrule else [],
        who=by,
        why=why.strip(),
    )
    derive(event, table, table.revision, seats, has_findings=bool(blocking))
    table.save(update_fields=["revision", *TABLE_RESULTS])
    for seat in seats:
        seat.save(update_fields=SEAT_RESULTS)
    return table.revision


def rescore_sheets(event: Event) -> None:
    """A step inside a change: derive every table's status and totals again, as after new rules."""
    tables = Table.objects.filter(game__event=event).select_related("revision")
    # Prefetching the teams apart from the seats makes a query too deep for SQLite in a large field.
    with_teams = Prefetch("seats", Seat.objects.select_related("team"))
    changed_tables, changed_seats = [], []
    for table in tables.prefetch_related(with_teams):
        if revision := table.revision:
            seats = list(table.seats.all())
            stood, scored = (table.status, table.rounds_played), [_result(seat) for seat in seats]
            has_findings = is_blocked(event.rules, revision.sheet)
            derive(event, table, revision, seats, has_findings=has_findings)
            if stood != (table.status, table.rounds_played):
                changed_tables.append(table)
            if scored != [_result(seat) for seat in seats]:
                changed_seats += seats
    Table.objects.bulk_update(changed_tables, TABLE_RESULTS, batch_size=200)
    Seat.objects.bulk_update(changed_seats, SEAT_RESULTS, batch_size=200)


def describe(finding: Finding) -> str:
    """A finding with its round and team, for reading away from its box."""
    where = [finding.round and f"round {finding.round}", finding.team and f"team {finding.team}"]
    heading = ", ".join(part for part in where if part).capitalize()
    return f"{heading}: {finding.message}" if heading else finding.message


def derive(
    event: Event, table: Table, revision: Revision, seats: list[Seat], *, has_findings: bool
) -> None:
    """Set the table's status and its seats' totals from a revision. The caller saves them."""
    sheet = revision.sheet
    table.rounds_played = rounds_played(event.rules, sheet)
    if is_blank(sheet):
        table.status = Status.OUT
    elif revision.confirmation == Confirmation.DISPUTED:
        table.status = Status.FLAGGED
    elif table.rounds_played is None:
        table.status = Status.IN_PART
    elif has_findings and not revision.overruled:
        table.status = Status.FLAGGED
    elif revision.confirmation == Confirmation.WAITING:
        table.status = Status.WAITING
    else:
        table.status = Status.DONE
    totals = score_sheet(event.rules, sheet)
    for seat in seats:
        team = str(seat.team.number)
        seat.total = None if is_blank(sheet) else totals[team]
        seat.forfeit = team in sheet.forfeits


def _result(seat: Seat) -> tuple[int | None, bool]:
    return seat.total, seat.forfeit
