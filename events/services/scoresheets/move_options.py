"""The ways to move a typed sheet to another table, and what each leaves at both tables."""

from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from events.errors import Refusal
from events.models import Revision, Table
from events.services.scoresheets.board import sides_of
from events.services.scoresheets.likeness import is_same_paper
from events.services.scoresheets.names import names_at
from events.services.scoresheets.recording import holds_sheet, is_blank, is_unseen
from events.wording import counted
from scoring.sheet import Sheet

# What becomes of the sheet saved at the table where it was typed, and of that at the target.
Here = Literal["keep", "remove", "exchange"]
There = Literal["fill", "replace", "keep"]


@dataclass(frozen=True)
class MoveOption:
    table: Table
    target: Table
    here: Here
    there: There
    left: Sheet  # what `table` will hold
    arrived: Sheet  # what `target` will hold
    restored: Revision | None = None  # the earlier sheet that `table` gets back

    @property
    def is_safe(self) -> bool:
        """Whether it can be done unasked, if it is the only option."""
        if self.there == "fill":
            return self.here != "exchange"
        return self.here == self.there == "keep"

    @property
    def label(self) -> str:
        """The words on its button."""
        here, there = f"table {self.table.number}", f"table {self.target.number}"
        if self.here == "exchange":
            return "Exchange the two sheets"
        if self.there == "keep" and self.here == "remove":
            return f"Clear the copy at {here}"
        action = {
            "fill": "Move it",
            "replace": f"Replace {there}’s sheet",
            "keep": "Drop my typing",
        }
        if self.here == "remove":
            return f"{action[self.there]}, and take it off {here}"
        return action[self.there] + f", and keep {here}’s" * (not is_blank(self.left))

    @property
    def answer(self) -> str:
        """The button's value. It changes with the option's effect, so an old page asks again."""
        revisions = [(each.pk, each.revision_id) for each in (self.table, self.target)]
        shown = (revisions, self.left.as_json(), self.arrived.as_json())
        return f"{self.here}-{self.there}-{sha256(ascii(shown).encode()).hexdigest()[:12]}"


class MoveQuestion(Refusal):
    """A move could cost a table its sheet, so the person moving must choose."""

    def __init__(self, options: list[MoveOption], base: int) -> None:
        first = options[0]
        saved = _held_by(first.table)
        if first.there == "keep":
            reason = f"{first.target} already has this sheet"
        elif _held_by(first.target):
            reason = f"{first.target} already has a sheet"
        elif saved and is_unseen(saved, base):
            reason = f"{saved.who} saved this sheet while you had it open"
        else:
            reason = f"the sheet saved at {first.table} is much like what you typed"
        super().__init__(f"Nothing was moved yet, because {reason}.")
        self.options = options


def move_options(table: Table, sheet: Sheet, target: Table, *, base: int) -> list[MoveOption]:
    """The ways to move `sheet`, likeliest first. It was typed on a page opened at `base`."""
    _check_target(table, sheet, target)
    moved, theirs = sheet.reseated(sides_of(target)), _held_by(target)
    options = [_option(table, target, here, moved) for here in _ways_to_leave(table, sheet, base)]
    if theirs is None:
        return options
    replacing = [replace(option, there="replace") for option in options]
    keeping = replace(options[0], there="keep", arrived=theirs.sheet)
    if holds_sheet(theirs, moved):
        return [keeping]
    if moved.entries and is_same_paper(table.game.event.rules, theirs.sheet, moved):
        return [keeping, *replacing]
    if not is_blank(options[0].left):  # an exchange would cost this table its own sheet
        return replacing
    back = theirs.sheet.reseated(sides_of(table))
    return [replace(options[0], here="exchange", left=back), *replacing]


def _check_target(table: Table, sheet: Sheet, target: Table) -> None:
    there = sides_of(target)
    if target == table:
        raise Refusal("That is this table. Give the number of the table on the paper sheet.")
    if len(there) != len(sheet.teams):
        here = counted(len(sheet.teams), names_at(table).noun)
        raise Refusal(
            f"This sheet has {here}, but {target} has {len(there)}. "
            "Check the table number on the paper sheet."
        )


def _ways_to_leave(table: Table, sheet: Sheet, base: int) -> list[Here]:
    """What may happen to the sheet saved here. It is removed unasked only if it is `sheet`."""
    saved = _held_by(table)
    if saved is None or not is_same_paper(table.game.event.rules, saved.sheet, sheet):
        return ["keep"]
    is_as_shown = holds_sheet(saved, sheet) and not is_unseen(saved, base)
    return ["remove"] if is_as_shown else ["remove", "keep"]


def _option(table: Table, target: Table, here: Here, moved: Sheet) -> MoveOption:
    saved, blank = _held_by(table), Sheet(sides_of(table))
    if here == "keep" or saved is None:
        return MoveOption(table, target, here, "fill", saved.sheet if saved else blank, moved)
    earlier = table.revisions.filter(number=saved.displaced or 0).first()
    if earlier is None or set(earlier.sheet.teams) != set(blank.teams):
        return MoveOption(table, target, here, "fill", blank, moved)
    return MoveOption(table, target, here, "fill", earlier.sheet, moved, earlier)


def _held_by(table: Table) -> Revision | None:
    return table.revision if table.revision and not is_blank(table.revision.sheet) else None
