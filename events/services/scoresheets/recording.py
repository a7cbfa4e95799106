"""Recording scoresheets. Every save is a new revision."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.db.models import F
from django.utils.text import capfirst

from events.errors import Refusal
from events.models import Confirmation, Event, PictureState, Revision, Seat, Status, Table
from events.models.revision import Dispute
from events.services.common.changes import changing, inside_change
from events.services.common.form_guard import current_page
from events.services.scoresheets.board import seats_by_table
from events.services.scoresheets.earlier_rules import findings_on, keep_earlier_rules
from events.services.scoresheets.likeness import is_same_paper
from events.services.scoresheets.names import BY_NUMBER, Names, names_in
from scoring.checker import is_blocked
from scoring.sheet import Finding, Sheet
from scoring.totals import rounds_played, score_sheet

# The columns that change with a table's current revision.
TABLE_RESULTS = ["revision", "status", "rounds_played"]
SEAT_RESULTS = ["total", "no_show"]


class Conflict(Refusal):
    """Someone else saved the sheet after this version of it was opened."""

    def __init__(self, current: Revision) -> None:
        super().__init__(f"{current.who} saved this sheet while you had it open.")
        self.current = current


def record_sheet(
    table: Table,
    sheet: Sheet,
    *,
    base: int,
    by: str,
    why: str = "",
    overrule: bool = False,
    replacing: int = 0,
    pictures: Sequence[str] = (),
) -> Revision:
    """Save a sheet from the desk. `base` is the revision it started from, or 0 for none.

    After a conflict, `replacing` is the revision that was shown and rejected. Saving what is
    already there changes nothing.
    """
    event = table.game.event
    with changing(event, by=by) as change:
        current = reload_sheet(table)
        settles = overrule and table.status == Status.FLAGGED
        confirmed = current and current.confirmation == Confirmation.CONFIRMED
        if current and confirmed and holds_sheet(current, sheet) and not settles:
            if add_pictures(event, current, pictures):
                change.log(f"Kept a picture with the sheet of {table}")
            return current
        require_base(current, replacing or base)
        opened = table.revisions.filter(number=base).first() if replacing else None
        if opened and opened.overruled and holds_sheet(opened, sheet) and not overrule:
            why, overrule = f"{why} {opened.why}", True  # an overrule lasts until a figure changes
        revision = add_revision(
            event, table, sheet, by=by, why=why, overrule=overrule, pictures=pictures
        )
        what = "Overruled the findings on" if revision.overruled else "Saved"
        change.log(f"{what} the sheet of {table}", revision.why)
    return revision


@inside_change
def reload_sheet(table: Table) -> Revision | None:
    """Reads the table's current revision again, under the event's lock."""
    fresh = Table.objects.select_related("revision").filter(game__published=True)
    try:
        table.refresh_from_db(fields=TABLE_RESULTS, from_queryset=fresh)
    except Table.DoesNotExist:
        raise Refusal(f"The seating of {table} has changed. Open its sheet again.") from None
    return table.revision


def require_base(current: Revision | None, base: int) -> None:
    if current and is_unseen(current, base):
        raise Conflict(current)


def is_unseen(current: Revision, base: int) -> bool:
    """Whether another page has saved since `base`. This page's own saves are no conflict."""
    if current.number <= base:
        return current.number != base
    since = Revision.objects.filter(table=current.table_id, number__gt=base)
    return not all(map(is_own, since.only("page")))


def is_own(revision: Revision) -> bool:
    """Whether it was saved by the page whose post is being handled."""
    return bool(revision.page) and revision.page == current_page()


def holds_sheet(revision: Revision, sheet: Sheet) -> bool:
    """Whether the revision holds this sheet, whichever team stands first on it."""
    stored = revision.sheet
    return set(stored.teams) == set(sheet.teams) and (
        replace(sheet, teams=stored.teams).as_json() == stored.as_json()
    )


def is_blank(sheet: Sheet) -> bool:
    return not (sheet.entries or sheet.forfeits)


@inside_change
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
    dispute: Dispute | None = None,
    displaces: bool = True,
    pictures: Sequence[str] = (),
) -> Revision:
    """Check the sheet, store it, and make it the table's current one.

    With `displaces`, another paper that was saved here comes back if this one is moved away.
    """
    seats = list(table.seats.select_related("team"))
    seated = tuple(str(seat.team.number) for seat in seats)
    if not table.game.published or set(sheet.teams) != set(seated):
        raise Refusal(f"The seating of {table} has changed. Open its sheet again.")
    if overrule and not why.strip():
        raise Refusal("Give a reason for overruling the findings.")
    sheet = replace(sheet, teams=seated)
    names = Names(seat.team for seat in seats)
    blocking = [describe(each, names) for each in findings_on(event, sheet) if each.blocks]
    disputed_by, complaint = dispute or ("", "")
    revision = Revision.objects.create(
        table=table,
        number=table.revision.number + 1 if table.revision else 1,
        written=sheet.as_json(),
        confirmation=confirmation,
        entered_by_team=entered_by_team,
        overruled=blocking if overrule else [],
        who=by,
        why=why.strip(),
        disputed_by=disputed_by,
        complaint=complaint,
        displaced=_displaced_by(event, sheet, table.revision) if displaces else None,
        page=current_page(),
        pictures=pictures_of_paper(event, table.revision, sheet),
    )
    add_pictures(event, revision, pictures)
    _derive(event, table, revision, seats, has_findings=bool(blocking))
    table.save(update_fields=TABLE_RESULTS)
    for seat in seats:
        seat.save(update_fields=SEAT_RESULTS)
    return revision


def pictures_of_paper(event: Event, saved: Revision | None, sheet: Sheet) -> list[str]:
    """The saved sheet's pictures, if `sheet` is a correction of it and not another paper."""
    if saved and saved.pictures and is_same_paper(event.rules, saved.sheet, sheet):
        return list(saved.pictures)
    return []


@inside_change
def add_pictures(event: Event, revision: Revision, keys: Sequence[str]) -> bool:
    """Keeps them with the revision, and takes them off the desk. Says if anything changed."""
    if not keys:
        return False
    if new := [key for key in dict.fromkeys(keys) if key not in revision.pictures]:
        revision.pictures += new
        revision.save(update_fields=["pictures"])
    at_the_desk = event.pictures.filter(state__in=(PictureState.WAITING, PictureState.SET_ASIDE))
    return bool(at_the_desk.filter(key__in=keys).update(state=PictureState.KEPT) or new)


def _displaced_by(event: Event, sheet: Sheet, current: Revision | None) -> int | None:
    """The number of the revision that holds the other paper which `sheet` is saved over."""
    if current is None or is_blank(current.sheet) or is_blank(sheet):
        return None
    return current.displaced if is_same_paper(event.rules, current.sheet, sheet) else current.number


@inside_change
def rescore_sheets(event: Event) -> None:
    """Derive every table's status and totals again, as after new rules."""
    keep_earlier_rules(event)
    current = Revision.objects.filter(table__game__event=event, table__revision=F("pk"))
    names = names_in(event)

    def blocked(sheet: Sheet) -> bool:
        return is_blocked(event.rules, sheet, singles=names.are_singles(sheet))

    make_current(event, [(each, blocked(each.sheet)) for each in current])


@inside_change
def make_current(event: Event, revisions: Sequence[tuple[Revision, bool]]) -> None:
    """Make many stored revisions current at once. Each comes with whether a finding blocks it."""
    tables = {table.pk: table for table in Table.objects.filter(game__event=event)}
    seats = seats_by_table(event)
    ids = [revision.table_id for revision, _ in revisions]
    for pk, (revision, has_findings) in zip(ids, revisions, strict=True):
        _derive(event, tables[pk], revision, seats[pk], has_findings=has_findings)
    # An insert that updates on conflict is many times faster than bulk_update.
    upsert: dict[str, Any] = {"batch_size": 500, "update_conflicts": True, "unique_fields": ["pk"]}
    Table.objects.bulk_create((tables[pk] for pk in ids), update_fields=TABLE_RESULTS, **upsert)
    their_seats = (seat for pk in ids for seat in seats[pk])
    Seat.objects.bulk_create(their_seats, update_fields=SEAT_RESULTS, **upsert)


def describe(finding: Finding, names: Names = BY_NUMBER) -> str:
    """A finding with its round and team, for reading away from its box."""
    where = [finding.round and f"round {finding.round}", finding.team and names(finding.team)]
    heading = capfirst(", ".join(part for part in where if part))
    return f"{heading}: {finding.message}" if heading else finding.message


def _derive(
    event: Event, table: Table, revision: Revision, seats: list[Seat], *, has_findings: bool
) -> None:
    """Give the table this revision, its status and its seats' totals. The caller saves them."""
    table.revision, sheet = revision, revision.sheet
    table.rounds_played = rounds_played(event.rules, sheet)
    if is_blank(sheet):
        table.status = Status.OUT
    elif revision.dispute or (has_findings and not revision.overruled):
        table.status = Status.FLAGGED
    elif table.rounds_played is None:
        table.status = Status.IN_PART
    elif revision.confirmation == Confirmation.WAITING:
        table.status = Status.WAITING
    else:
        table.status = Status.DONE
    totals = score_sheet(event.rules, sheet)
    for seat in seats:
        team = str(seat.team.number)
        seat.total = None if is_blank(sheet) else totals[team]
        seat.no_show = team in sheet.forfeits
