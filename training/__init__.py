"""Trains the handwriting network. docs/reader.md says how to run it."""
