"""Running every check on a sheet."""

from collections.abc import Iterator

from rules.schema import RuleSet
from scoring.sheet import WRITTEN_TOTAL, Entry, Finding, Sheet
from scoring.totals import has_books_to_go_out, score_entry


def check_sheet(rules: RuleSet, sheet: Sheet) -> list[Finding]:
    """Every finding on a sheet, or on any part of one, in the order of its rounds."""
    findings: list[Finding] = []
    out = rules.line_meaning("went-out") or ""
    for number in sheet.rounds:
        entries = [e for e in sheet.entries if e.round == number and e.team in sheet.playing]
        if sum(entry.boxes.get(out, 0) > 0 for entry in entries) > 1:
            message = "Only one team can go out in a round."
            findings.append(Finding("impossible", number, None, (out,), message))
        for entry in entries:
            findings += _check_entry(rules, number, entry, out)
    return findings


def _check_entry(rules: RuleSet, number: int, entry: Entry, out: str) -> Iterator[Finding]:
    if not 1 <= number <= rules.rounds:
        message = f"A game has {rules.rounds} rounds, so there is no round {number}."
        yield Finding("impossible", number, entry.team, (), message)
        return
    if entry.boxes.get(out) and not has_books_to_go_out(rules, number, entry.boxes):
        message = "This team is marked as going out without the books that it needs."
        yield Finding("impossible", number, entry.team, (out,), message)
    score = score_entry(rules, entry)
    if (written := entry.boxes.get(WRITTEN_TOTAL, score)) != score:
        message = f"The boxes add up to {score:,}, but {written:,} is written."
        yield Finding("mismatch", number, entry.team, (WRITTEN_TOTAL,), message)
