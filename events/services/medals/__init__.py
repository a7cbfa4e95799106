"""Rulings, finalising, and the history of the medals."""
