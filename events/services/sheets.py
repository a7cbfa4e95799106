"""Recording scoresheets. Every save is a new revision."""

from dataclasses import replace

from events.errors import Refusal
from events.models import Confirmation, Event, Revision, Seat, Status, Table
from events.services.changes import changing
from scoring.checker import check_sheet
from scoring.sheet import Finding, Sheet
from scoring.totals import rounds_played, score_sheet


class Conflict(Refusal):
    """Someone else saved the sheet after this version of it was opened."""

    def __init__(self, current: Revision) -> None:
        super().__init__(f"{current.who} saved this sheet while you had it open.")
        self.current = current


def record_sheet(
    table: Table, sheet: Sheet, *, base: int, by: str, why: str = "", overrule: bool = False
) -> Revision:
    """Save a sheet from the desk. `base` is the revision it started from, or 0 for none."""
    event = table.game.event
    with changing(event, by=by) as change:
        table.refresh_from_db(fields=["revision", "status"])
        current = table.revision
        settles = table.status in (Status.FLAGGED, Status.WAITING)
        if current and current.written == sheet.as_json() and not settles:
            return current
        if current and current.number != base:
            raise Conflict(current)
        revision = add_revision(event, table, sheet, by=by, why=why, overrule=overrule)
        change.log(f"Saved the sheet of {table}", why)
    return revision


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
    _derive(event, table, table.revision, seats, has_findings=bool(blocking))
    return table.revision


def rescore_sheets(event: Event) -> None:
    """A step inside a change: derive every table's status and totals again, as after new rules."""
    tables = Table.objects.filter(game__event=event).select_related("revision")
    for table in tables.prefetch_related("seats__team"):
        if revision := table.revision:
            has_findings = any(f.blocks for f in check_sheet(event.rules, revision.sheet))
            _derive(event, table, revision, list(table.seats.all()), has_findings=has_findings)


def describe(finding: Finding) -> str:
    """A finding with its round and team, for reading away from its box."""
    where = [finding.round and f"round {finding.round}", finding.team and f"team {finding.team}"]
    heading = ", ".join(part for part in where if part).capitalize()
    return f"{heading}: {finding.message}" if heading else finding.message


def _derive(
    event: Event, table: Table, revision: Revision, seats: list[Seat], *, has_findings: bool
) -> None:
    sheet = revision.sheet
    table.rounds_played = rounds_played(event.rules, sheet)
    if revision.confirmation == Confirmation.DISPUTED:
        table.status = Status.FLAGGED
    elif table.rounds_played is None:
        table.status = Status.IN_PART
    elif has_findings and not revision.overruled:
        table.status = Status.FLAGGED
    elif revision.confirmation == Confirmation.WAITING:
        table.status = Status.WAITING
    else:
        table.status = Status.DONE
    table.save(update_fields=["revision", "status", "rounds_played"])
    totals = score_sheet(event.rules, sheet)
    for seat in seats:
        team = str(seat.team.number)
        seat.total, seat.forfeit = totals[team], team in sheet.forfeits
        seat.save(update_fields=["total", "forfeit"])
