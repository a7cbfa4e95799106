"""The pieces of the checker's sentences."""

from collections.abc import Mapping

from rules import words
from rules.schema import RuleSet
from rules.words import books, counted, listed
from scoring.sheet import CARD_LABELS

__all__ = [
    "LARGEST_FIGURE",
    "books",
    "box",
    "box_is",
    "counted",
    "figure",
    "listed",
    "who",
    "written",
]

# No game scores more. Messages do not quote a larger figure, which may be too long to print.
LARGEST_FIGURE = 10**15


def figure(number: int) -> str:
    return words.figure(number) if abs(number) <= LARGEST_FIGURE else "a huge number"


def who(singles: bool) -> str:
    """What one column of a sheet stands for."""
    return "player" if singles else "team"


def box(rules: RuleSet, key: str) -> str:
    return f"“{rules.lines[key].label if key in rules.lines else CARD_LABELS[key]}”"


def written(boxes: Mapping[str, int], key: str) -> str:
    return f"{figure(boxes[key])} is written" if key in boxes else "the box is blank"


def box_is(rules: RuleSet, boxes: Mapping[str, int], key: str) -> str:
    return f"{box(rules, key)} is {figure(boxes[key]) if key in boxes else 'blank'}"
