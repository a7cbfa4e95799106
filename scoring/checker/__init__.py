"""Checking a scoresheet against the rules of play and the cards in the decks."""

from scoring.checker.check import check_sheet, is_blocked

__all__ = ["check_sheet", "is_blocked"]
