"""Questioning a save at the desk that is probably a mistake, before it counts."""

from events.errors import Refusal
from events.models import Revision, Table
from events.services.scoresheets.likeness import is_same_paper
from events.services.scoresheets.recording import holds_sheet, is_unseen
from scoring.checker import is_blocked
from scoring.sheet import WRITTEN_TOTAL, Sheet

# No count reaches this in play, and hardly any total is below it.
LEAST_LIKELY_TOTAL = 50


class Doubtful(Refusal):
    def __init__(self, overwritten: Revision | None, counts: list[int]) -> None:
        super().__init__("Nothing is saved yet. Check this against the paper.")
        self.overwritten = overwritten  # a complete sheet from which the typing wholly differs
        self.counts = counts  # totals so small that they are probably counts of books


def require_no_doubts(table: Table, sheet: Sheet, *, base: int, why: str = "") -> None:
    """`sheet` was typed on a page opened at revision `base`, and `why` is the reason given."""
    if table.revision and holds_sheet(table.revision, sheet):
        return
    overwritten, counts = _overwritten(table, sheet, base, why), _counts_as_totals(sheet)
    if overwritten or counts:
        raise Doubtful(overwritten, counts)


def _overwritten(table: Table, sheet: Sheet, base: int, why: str) -> Revision | None:
    saved, rules = table.revision, table.game.event.rules
    if saved is None or not table.rounds_played or is_unseen(saved, base):
        return None  # no played game is at stake, or the conflict page will show both versions
    if why and not is_blocked(rules, sheet):
        return None  # with no finding to overrule, a reason can only be for changing the sheet
    return None if is_same_paper(rules, saved.sheet, sheet) else saved


def _counts_as_totals(sheet: Sheet) -> list[int]:
    """A sheet opens as the last was written, so a full paper's counts can land in total boxes."""
    if len(sheet.playing) < 2 or not all(entry.is_total_only for entry in sheet.entries):
        return []
    totals = [entry.boxes[WRITTEN_TOTAL] for entry in sheet.entries]
    return totals if all(0 <= total < LEAST_LIKELY_TOTAL for total in totals) else []
