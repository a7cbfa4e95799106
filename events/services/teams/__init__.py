"""Registering teams, finding them, and who is here."""
