"""A table enters its own sheet. One team writes it, and it counts once another has confirmed it.

A `team` here is whoever signs: on a club night, one person.
"""

from collections.abc import Callable, Sequence

from django.utils.crypto import constant_time_compare

from events.errors import Refusal
from events.models import Confirmation, Revision, Status, Table, Team
from events.services.common.changes import changing
from events.services.common.rate_limits import Limit
from events.services.scoresheets.recording import (
    Conflict,
    add_pictures,
    add_revision,
    holds_sheet,
    is_own,
    reload_sheet,
)
from events.services.scoresheets.signers import entered_by, opponents_of, signature
from events.wording import tidy
from scoring.sheet import Entry, Sheet

# Counted for one team at one table, so that someone guessing codes locks out nobody else.
WRONG_CODES = Limit("team-code", attempts=8, seconds=300)


def why_closed(table: Table) -> str:
    """Why the table's link no longer opens its sheet. Empty while it still does."""
    event, saved = table.game.event, table.revision
    if event.finalised:
        return "This event is over, so its sheets are closed."
    if not event.phone_entry:
        return "This event takes its sheets on paper. Please hand yours in at the desk."
    if saved is None or table.status == Status.OUT or saved.confirmation == Confirmation.WAITING:
        return ""
    if saved.confirmation == Confirmation.DISPUTED:
        return "This sheet is disputed. Please take the paper to the desk, which will settle it."
    if table.status == Status.DONE:
        return "This sheet is confirmed, and it counts. Only the desk can change it now."
    return "The desk is working on this sheet. Please ask there."


def require_code(table: Table, team: Team, code: str) -> None:
    key = f"{table.pk}:{team.pk}"
    WRONG_CODES.check(key)
    if not constant_time_compare("".join(code.replace("-", " ").split()), team.code):
        WRONG_CODES.failed(key)
        if team.goes_by_names:
            raise Refusal(f"That is not the code of {team}. Ask at the desk for yours.")
        raise Refusal(
            f"That is not the code of team {team.number}. "
            "Look on your team card, or ask at the desk."
        )


def record_round(
    table: Table,
    team: Team,
    number: int,
    sheet: Sheet,
    *,
    base: int,
    replacing: int = 0,
    pictures: Sequence[str] = (),
) -> None:
    """Save one round of `sheet`. Another phone's work on the other rounds is no conflict.

    After a conflict, `replacing` is the revision that was shown and rejected. The table's own
    `pictures` stay at the desk until the sheet is ready to confirm.
    """
    event = table.game.event
    with changing(event, by=signature(team)) as change:
        current = _open_sheet(table)
        so_far = current.sheet if current else Sheet(sheet.teams)
        merged = with_round(table, number, sheet, base=base)
        if current and holds_sheet(current, merged):
            return
        if current and _changed_by_others(table, replacing or base, lambda s: _round(s, number)):
            raise Conflict(current)
        if not _round(so_far, number) and not _round(sheet, number) and so_far == merged:
            raise Refusal("Nothing was saved, because every box is blank.")
        revision = add_revision(
            event,
            table,
            merged,
            by=signature(team),
            confirmation=Confirmation.WAITING,
            entered_by_team=team.number,
            displaces=False,
        )
        if table.status == Status.WAITING:
            add_pictures(event, revision, pictures)
        change.log(f"Entered round {number} of {table} on a phone")


def with_round(table: Table, number: int, sheet: Sheet, *, base: int) -> Sheet:
    """The table's sheet with one round taken from `sheet`, which a page opened at `base` sent.

    Every round's page has the tick for the clock, so an older page must not undo another's tick.
    """
    so_far = table.revision.sheet if table.revision else Sheet(sheet.teams)
    others = [entry for entry in so_far.entries if entry.round != number]
    theirs_stands = _changed_by_others(table, base, lambda each: each.stopped)
    stopped = so_far.stopped if theirs_stands else sheet.stopped
    return Sheet(sheet.teams, (*others, *_round(sheet, number)), so_far.forfeits, stopped)


def _changed_by_others(table: Table, base: int, part: Callable[[Sheet], object]) -> bool:
    """Whether this part of the sheet differs from revision `base` through another page's save."""
    revisions = list(table.revisions.filter(number__gte=base))
    opened = revisions.pop(0).sheet if revisions and revisions[0].number == base else Sheet(())
    latest, by_others = part(opened), False
    for revision in revisions:
        if part(revision.sheet) != latest:
            latest, by_others = part(revision.sheet), not is_own(revision)
    return by_others and latest != part(opened)


def confirm_sheet(table: Table, team: Team, *, seen: int) -> None:
    with changing(table.game.event, by=signature(team)) as change:
        _answer(table, team, seen, Confirmation.CONFIRMED, "Confirmed on a phone.")
        change.log(f"Confirmed the sheet of {table}")


def dispute_sheet(table: Table, team: Team, *, seen: int, why: str) -> None:
    why = tidy(why) or "No reason was given."
    with changing(table.game.event, by=signature(team)) as change:
        _answer(table, team, seen, Confirmation.DISPUTED, why)
        change.log(f"Disputed the sheet of {table}", why)


def _answer(table: Table, team: Team, seen: int, answer: Confirmation, why: str) -> None:
    current = _open_sheet(table)
    if current is None or current.number != seen:
        raise Refusal("The sheet changed after you opened it. Read it again, then answer.")
    if table.status != Status.WAITING:
        raise Refusal("This sheet is not ready to confirm: it is unfinished, or has findings.")
    if (writer := entered_by(table)) and team not in opponents_of(table, writer):
        other = "an opponent" if team.goes_by_names else "another team"
        raise Refusal(f"{signature(writer)} entered this sheet, so {other} must answer.")
    add_revision(
        table.game.event,
        table,
        current.sheet,
        by=signature(team),
        why=why,
        confirmation=answer,
        entered_by_team=current.entered_by_team,
    )


def _open_sheet(table: Table) -> Revision | None:
    current = reload_sheet(table)
    if reason := why_closed(table):
        raise Refusal(reason)
    return current


def _round(sheet: Sheet, number: int) -> list[Entry]:
    return sorted((e for e in sheet.entries if e.round == number), key=lambda entry: entry.team)
