"""Short ways to write a house variant and to score a round under it."""

from rules.files import parse_rules
from scoring.sheet import Entry
from scoring.totals import score_entry


def variant(*keys, preset="senior-games"):
    """variant("rounds = 3", "lines.clean.points = 300")"""
    return parse_rules("\n".join([f'extends = "{preset}"', *keys]))


def score(rules, round_number=1, **boxes):
    return score_entry(rules, Entry(round_number, "1", boxes))
