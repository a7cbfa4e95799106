"""Score a round, check a sheet, rank teams and award medals. Pure Python."""
