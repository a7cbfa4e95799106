"""Seeded bad input for every form, the file readers and the rule loader."""
