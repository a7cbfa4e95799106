"""A rule set in plain sentences: for the rules page, for paper, and for the referee to quote."""

from rules.describe.points import card_rows, worth
from rules.describe.sections import Sentence, describe_rules, differences, summarise_rules

__all__ = ["Sentence", "card_rows", "describe_rules", "differences", "summarise_rules", "worth"]
