"""Telling the notes on a roster that need a decision from those that only inform."""

from collections.abc import Iterable


class Settled(str):
    """A note on something that the file made plain. Any other note is a warning."""


def warnings_among(notes: Iterable[str]) -> list[str]:
    return [note for note in notes if not isinstance(note, Settled)]
