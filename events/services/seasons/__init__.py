"""Seasons: their nights, members, standings and files."""
