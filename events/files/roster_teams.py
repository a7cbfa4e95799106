"""A team, or a player with no partner, as a roster lists them."""

from events.files.grid import Row, quoted
from events.files.roster_names import name_key
from events.files.roster_rows import Entry


class ListedTeam:
    """A team as the file lists it, in one row or several. With one player, they wait."""

    def __init__(self, entries: list[Entry], players: list[str] | None = None) -> None:
        self.entries = entries
        self.number = next((entry.number for entry in entries if entry.number), None)
        self.name = next((entry.name for entry in entries if entry.name), "")
        self.players = players or [player for entry in entries for player in entry.players]
        self.couple = entries[0].couple
        self.status = next((entry.status for entry in entries if entry.status), "")
        self.asked_for = ""  # the partner whom a waiting player named, and did not get
        self.unregistered = ""  # a partner who has no row, where the other players have

    @property
    def rows(self) -> list[Row]:
        return [entry.row for entry in self.entries]

    @property
    def line(self) -> int:
        """Its place in the file, by which the preview knows it."""
        return min(row.number for row in self.rows)

    @property
    def pair(self) -> tuple[str, ...]:
        return pair_of(*self.players)

    @property
    def wrote(self) -> str:
        """What stands in the place of a waiting player's partner."""
        phrases = (phrase for entry in self.entries for phrase in entry.phrases)
        return self.asked_for or next(phrases, "")

    @property
    def status_said(self) -> str:
        """Where its status comes from, as in: row 3 says “Cancelled”."""
        entry = next(entry for entry in self.entries if entry.status)
        return f"{entry.row} says {quoted(entry.status_text)}"


def pair_of(*players: str) -> tuple[str, ...]:
    """A key for two players that ignores their order, capitals and punctuation."""
    return tuple(sorted(map(name_key, players)))
