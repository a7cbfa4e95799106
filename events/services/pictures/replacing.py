"""Whether a picture's figures would undo those that a table has saved."""

from rules.schema import RuleSet
from scoring.sheet import WRITTEN_TOTAL, Entry, Sheet
from scoring.totals import score_entry, score_sheet


def replaces_figures(rules: RuleSet, saved: Sheet, sheet: Sheet) -> bool:
    """False if `sheet` only adds rounds, or adds the boxes behind totals that it agrees with."""
    if saved.forfeits - sheet.forfeits or (saved.stopped and not sheet.stopped):
        return True
    totals = score_sheet(rules, sheet)

    def stands(entry: Entry) -> bool:
        new = sheet.entry(entry.round, entry.team)
        if entry.round is None:
            return new == entry or totals.get(entry.team) == entry.boxes[WRITTEN_TOTAL]
        if new and entry.is_total_only:
            return score_entry(rules, new) == score_entry(rules, entry)
        return new is not None and _scoring(new) == _scoring(entry)

    return not all(map(stands, saved.entries))


def _scoring(entry: Entry) -> dict[str, int]:
    return {key: value for key, value in entry.boxes.items() if value and key != WRITTEN_TOTAL}
