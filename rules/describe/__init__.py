"""A rule set in plain sentences: for the rules page, for paper, and for the referee to quote."""

from rules.describe.play import Topics
from rules.describe.points import card_rows, score_rows, worth
from rules.describe.sections import (
    Section,
    Sentence,
    describe_rules,
    differences,
    quote,
    summarise_rules,
)

__all__ = [
    "Section",
    "Sentence",
    "Topics",
    "card_rows",
    "describe_rules",
    "differences",
    "quote",
    "score_rows",
    "summarise_rules",
    "worth",
]
