"""Simulated games: the decks are dealt and played, card by card, under any rule set."""

from scoring.simulator.game import simulate_sheet

__all__ = ["simulate_sheet"]
