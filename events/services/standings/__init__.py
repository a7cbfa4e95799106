"""The standings, derived from the sheets that count and the rulings."""
