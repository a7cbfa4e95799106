"""Putting right the usual mix-ups with a sheet. Each adds revisions, so each can be undone."""

from collections.abc import Sequence

from events.errors import Refusal
from events.models import Confirmation, Revision, Table
from events.services.common.changes import changing
from events.services.scoresheets.board import sides_of
from events.services.scoresheets.likeness import is_same_paper
from events.services.scoresheets.move_options import MoveOption, MoveQuestion, move_options
from events.services.scoresheets.names import names_at
from events.services.scoresheets.recording import (
    add_pictures,
    add_revision,
    holds_sheet,
    pictures_of_paper,
    reload_sheet,
    require_base,
)
from scoring.sheet import Sheet


def swap_sides(
    table: Table,
    sheet: Sheet,
    one: str,
    other: str,
    *,
    base: int,
    by: str,
    why: str = "",
    replacing: int = 0,
    pictures: Sequence[str] = (),
) -> None:
    """Save the sheet with two teams' figures exchanged.

    After a conflict, `replacing` is the revision that was shown and rejected.
    """
    swapped = sheet.swapped(one, other)
    with changing(table.game.event, by=by) as change:
        current = reload_sheet(table)
        if current and holds_sheet(current, swapped):
            if add_pictures(table.game.event, current, pictures):
                change.log(f"Kept a picture with the sheet of {table}")
            return
        require_base(current, replacing or base)
        done = f"Swapped the sides of {names_at(table).listed([one, other])}."
        source = _source_of(table, sheet, base)
        _rewrite(table, swapped, source, by=by, why=f"{done} {why}", pictures=pictures)
        change.log(f"Swapped the sides on the sheet of {table}", why)


def move_sheet(
    table: Table,
    sheet: Sheet,
    target: Table,
    *,
    base: int,
    by: str,
    why: str = "",
    answer: str = "",
    pictures: Sequence[str] = (),
) -> MoveOption:
    """Save the typed sheet at another table, side for side, and return what was done.

    If that could cost either table a sheet, nothing changes and `MoveQuestion` lists the options.
    Call again with the `answer` of one.
    """
    with changing(table.game.event, by=by) as change:
        reload_sheet(table)
        reload_sheet(target)
        options = move_options(table, sheet, target, base=base)
        option = _choose(options, answer)
        if option is None:
            raise MoveQuestion(options, base)
        source, theirs = _source_of(table, sheet, base), target.revision
        pictures = [*pictures_of_paper(table.game.event, table.revision, sheet), *pictures]
        if option.here == "exchange":
            done = f"Exchanged with {target}."
            _rewrite(table, option.left, theirs, by=by, why=done, displaces=False)
        elif option.here == "remove":
            done = f"Moved to {target}."
            if option.restored:
                done += f" Revision {option.restored.number} is back."
            _rewrite(table, option.left, option.restored, by=by, why=done, displaces=False)
        if option.there != "keep":
            done, displaces = f"Moved from {table}. {why}", option.there == "replace"
            _rewrite(target, option.arrived, source, by=by, why=done, displaces=displaces)
            change.log(f"Moved the sheet of {table} to {target}", why)
        elif option.here == "remove":
            change.log(f"Cleared from {table} a copy of the sheet of {target}", why)
        assert target.revision
        if add_pictures(table.game.event, target.revision, pictures) and not change.what:
            change.log(f"Kept a picture with the sheet of {target}")
    return option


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
                f"Revision {number} is from before this table's {names_at(table).noun}s changed. "
                "Type its figures on the sheet instead."
            )
        why = f"Went back to revision {number}." if earlier else "Cleared the sheet."
        if current.why.startswith(why) and holds_sheet(current, sheet):
            return
        require_base(current, base)
        _rewrite(table, sheet, earlier, by=by, why=why, displaces=False)
        what = f"Went back to revision {number} of" if earlier else "Cleared"
        change.log(f"{what} the sheet of {table}")


def _choose(options: list[MoveOption], answer: str) -> MoveOption | None:
    """The option that was asked for, or the only one if it is safe."""
    for option in options:
        theirs = option.target.revision  # its number alone also asks for an exchange
        is_exchange = option.here == "exchange" and theirs and answer == str(theirs.number)
        if answer == option.answer or is_exchange:
            return option
    return options[0] if len(options) == 1 and options[0].is_safe else None


def _source_of(table: Table, sheet: Sheet, base: int) -> Revision | None:
    """The revision that the typing came from. A disputed one counts even if it was corrected."""
    rules = table.game.event.rules
    for revision in (table.revision, table.revisions.filter(number=base).first()):
        if revision and (
            holds_sheet(revision, sheet)
            or (revision.dispute and is_same_paper(rules, revision.sheet, sheet))
        ):
            return revision
    return None


def _rewrite(
    table: Table,
    sheet: Sheet,
    source: Revision | None,
    *,
    by: str,
    why: str,
    displaces: bool = True,
    pictures: Sequence[str] = (),
) -> None:
    """Store the sheet with the confirmation, dispute, overrule and pictures that `source` had."""
    source = source or Revision()  # new typing: confirmed, with no dispute or overrule
    is_from_here = source.table_id == table.pk
    revision = add_revision(
        table.game.event,
        table,
        sheet,
        by=by,
        why=f"{why.strip()} {source.why}" if source.overruled else why,
        overrule=bool(source.overruled),
        confirmation=Confirmation(source.confirmation),
        entered_by_team=source.entered_by_team if is_from_here else None,
        dispute=source.dispute,
        displaces=displaces,
        pictures=[*source.pictures, *pictures],
    )
    if is_from_here and source.displaced and not revision.displaced:
        revision.displaced = source.displaced
        revision.save(update_fields=["displaced"])
