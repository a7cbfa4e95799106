"""Changing an event's rules, and stating those that come from its settings."""
