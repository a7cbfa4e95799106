"""A written total that was right until the rules changed."""

from collections.abc import Iterable
from dataclasses import replace

from rules.schema import RuleSet
from scoring.checker import words
from scoring.sheet import WRITTEN_TOTAL, Entry, Finding, Sheet
from scoring.totals import score_entry, score_sheet


def explain_by_earlier_rules(
    finding: Finding, sheet: Sheet, rules: RuleSet, earlier: Iterable[RuleSet]
) -> Finding:
    """A mismatch that earlier rules explain blames no box. Any other finding is returned as is."""
    entry = sheet.entry(finding.round, finding.team or "")
    if finding.level != "mismatch" or entry is None:
        return finding
    written = entry.boxes[WRITTEN_TOTAL]
    if all(_score(old, sheet, entry) != written for old in earlier):
        return finding
    message = (
        f"The rules changed since this total was written: {words.figure(written)} was right then, "
        f"and the same boxes now make {words.figure(_score(rules, sheet, entry))}."
    )
    return replace(finding, fields=(WRITTEN_TOTAL,), message=message)


def _score(rules: RuleSet, sheet: Sheet, entry: Entry) -> int:
    return score_entry(rules, entry) if entry.round else score_sheet(rules, sheet)[entry.team]
