"""Putting right the usual mix-ups with a sheet. Each adds revisions, so each can be undone."""

from collections.abc import Mapping
from dataclasses import replace

from events.errors import Refusal
from events.models import Confirmation, Event, Revision, Table
from events.services.changes import changing
from events.services.sheets.board import sides_of
from events.services.sheets.recording import (
    add_revision,
    is_blank,
    reload_sheet,
    require_base,
    says,
)
from events.wording import counted
from scoring.checker import check_sheet
from scoring.sheet import Sheet


class Occupied(Refusal):
    """The table that a sheet should move to has a sheet of its own."""

    def __init__(self, current: Revision) -> None:
        super().__init__(f"Nothing was moved, because {current.table} already has a sheet.")
        self.current = current


def swap_sides(table: Table, sheet: Sheet, one: str, other: str, *, base: int, by: str) -> None:
    """Save the sheet with two teams' figures exchanged."""
    event = table.game.event
    swapped = _renamed(sheet, {one: other, other: one}, sheet.teams)
    with changing(event, by=by) as change:
        current = reload_sheet(table)
        if current and says(current, swapped):
            return
        require_base(current, base)
        why = f"Swapped the sides of teams {one} and {other}."
        _rewrite(event, table, swapped, _holding(current, sheet), by=by, why=why)
        change.log(f"Swapped the sides on the sheet of {table}")


def move_sheet(
    table: Table, sheet: Sheet, target: Table, *, base: int, by: str, exchange_with: int = 0
) -> None:
    """Save the sheet at another table, side for side, and leave this one without.

    A sheet that is already there comes here in exchange, but only if `exchange_with` names its
    revision: the person moving must have been told of it.
    """
    event = table.game.event
    there = sides_of(target)
    if target == table:
        raise Refusal("That is this table. Give the number of the table on the paper sheet.")
    if len(there) != len(sheet.teams):
        raise Refusal(
            f"This sheet has {counted(len(sheet.teams), 'team')}, but {target} has {len(there)}. "
            "Check the table number on the paper sheet."
        )
    moved = _reseated(sheet, there)
    with changing(event, by=by) as change:
        current, theirs = reload_sheet(table), reload_sheet(target)
        if theirs and says(theirs, moved) and not _holding(current, sheet):
            return
        require_base(current, base)
        if theirs and not is_blank(theirs.sheet):
            if theirs.number != exchange_with:
                raise Occupied(theirs)
            back = _reseated(theirs.sheet, sheet.teams)
            _rewrite(event, table, back, theirs, by=by, why=f"Exchanged with {target}.")
        elif current:
            add_revision(event, table, Sheet(sheet.teams), by=by, why=f"Moved to {target}.")
        _rewrite(event, target, moved, _holding(current, sheet), by=by, why=f"Moved from {table}.")
        change.log(f"Moved the sheet of {table} to {target}")


def go_back(table: Table, number: int, *, base: int, by: str) -> None:
    """Save an earlier revision again, as the newest. Revision 0 is the blank sheet."""
    event = table.game.event
    with changing(event, by=by) as change:
        current = reload_sheet(table)
        earlier = table.revisions.filter(number=number).first()
        if current is None or (number and earlier is None):
            raise Refusal(f"This sheet has no revision {number}. Choose one from its history.")
        sheet = earlier.sheet if earlier else Sheet(sides_of(table))
        if set(sheet.teams) != set(sides_of(table)):
            raise Refusal(
                f"Revision {number} is from before this table's teams changed. "
                "Type its figures on the sheet instead."
            )
        why = f"Went back to revision {number}." if earlier else "Cleared the sheet."
        if current.why.startswith(why) and says(current, sheet):
            return
        require_base(current, base)
        _rewrite(event, table, sheet, earlier, by=by, why=why)
        what = f"Went back to revision {number} of" if earlier else "Cleared"
        change.log(f"{what} the sheet of {table}")


def _rewrite(
    event: Event, table: Table, sheet: Sheet, source: Revision | None, *, by: str, why: str
) -> None:
    """Store figures that came from `source`. They stay as confirmed and overruled as they were."""
    if source is None:
        add_revision(event, table, sheet, by=by, why=why)
        return
    found = [finding.message for finding in check_sheet(event.rules, sheet) if finding.blocks]
    overruled = bool(found) and all(any(m in old for old in source.overruled) for m in found)
    add_revision(
        event,
        table,
        sheet,
        by=by,
        why=f"{why} {source.why}" if overruled else why,
        overrule=overruled,
        confirmation=Confirmation(source.confirmation),
        entered_by_team=source.entered_by_team if source.table_id == table.pk else None,
    )


def _holding(revision: Revision | None, sheet: Sheet) -> Revision | None:
    return revision if revision and says(revision, sheet) else None


def _reseated(sheet: Sheet, teams: tuple[str, ...]) -> Sheet:
    return _renamed(sheet, dict(zip(sheet.teams, teams, strict=True)), teams)


def _renamed(sheet: Sheet, names: Mapping[str, str], teams: tuple[str, ...]) -> Sheet:
    return Sheet(
        teams,
        tuple(replace(entry, team=names.get(entry.team, entry.team)) for entry in sheet.entries),
        frozenset(names.get(team, team) for team in sheet.forfeits),
        sheet.stopped,
    )
