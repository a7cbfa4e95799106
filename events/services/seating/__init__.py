"""Seating a game, and changing its seating as the day goes on."""
