"""Answers to the disputes that come up in play, each with the rules that decide it."""
