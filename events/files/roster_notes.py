"""Telling the notes on a roster that need a decision from those that only inform."""

from collections.abc import Iterable

from events.files.roster_names import without_contacts


class Settled(str):
    """A note on something that the file made plain. Any other note is a warning."""


def warnings_among(notes: Iterable[str]) -> list[str]:
    return [note for note in notes if not isinstance(note, Settled)]


def without_contacts_in(notes: Iterable[str]) -> list[str]:
    """A note may quote a row, and its phone number is not for a message or a terminal's log."""
    return [type(note)(without_contacts(note, "…")) for note in notes]
