"""Telling a corrected sheet from another table's paper typed over it."""

from collections import Counter

from rules.schema import RuleSet
from scoring.sheet import CARD_LABELS, WRITTEN_TOTAL, Sheet
from scoring.totals import score_entry, score_sheet


def is_same_paper(rules: RuleSet, one: Sheet, other: Sheet) -> bool:
    """Whether over a third of the shorter sheet's figures are on the other, on either side."""
    ours, theirs = _figures(rules, one), _figures(rules, other)
    if not (ours and theirs):
        return ours == theirs
    return 3 * (ours & theirs).total() > min(ours.total(), theirs.total())


def _figures(rules: RuleSet, sheet: Sheet) -> Counter[tuple[int | None, int]]:
    """Card values and totals, by round. Counts are left out: any two papers share many."""
    figures: list[tuple[int | None, int]] = [
        (None, total) for total in score_sheet(rules, sheet).values()
    ]
    for entry in sheet.entries:
        if entry.round is not None:
            cards = (entry.boxes.get(key, 0) for key in CARD_LABELS if key != WRITTEN_TOTAL)
            figures += [(entry.round, value) for value in (*cards, score_entry(rules, entry))]
    return Counter(figure for figure in figures if figure[1])
