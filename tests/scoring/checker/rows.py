"""Short ways to write a round and read what the checker says of it."""

from scoring.checker import check_sheet
from scoring.sheet import Entry, Sheet
from tests.scoring.houses import SENIOR

# Ordinary rows under the default rules. They score 4,235 and 1,495.
OUT = {
    "clean": 2,
    "dirty": 2,
    "wild": 1,
    "red_threes": 3,
    "went_out": 1,
    "cards_played": 780,
    "cards_left": 45,
}
CAUGHT = {
    "clean": 1,
    "dirty": 2,
    "red_threes": 2,
    "red_threes_caught": 1,
    "cards_played": 455,
    "cards_left": 160,
}


def findings(*rows, rules=SENIOR, number=1, level=None):
    """One round of teams A, B and C in turn. A lone row sits at a table of two."""
    entries = tuple(Entry(number, team, row) for team, row in zip("ABC", rows, strict=False))
    found = check_sheet(rules, Sheet(tuple("ABC"[: max(2, len(rows))]), entries))
    return [finding for finding in found if level in (None, finding.level)]


def said(*rows, **options):
    return [finding.message for finding in findings(*rows, **options)]


def proofs(*rows, **options):
    return said(*rows, level="impossible", **options)
