"""A scoresheet as plain values: what the players wrote, and nothing derived."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

# The boxes that every rule set has. The others are its lines, by key.
CARDS_PLAYED = "cards_played"
CARDS_LEFT = "cards_left"
CARDS_NET = "cards_net"
WRITTEN_TOTAL = "written_total"
CARD_LABELS = {
    CARDS_PLAYED: "Cards played",
    CARDS_LEFT: "Cards left",
    CARDS_NET: "Net cards",
    WRITTEN_TOTAL: "Written total",
}

Level = Literal["impossible", "mismatch", "unusual"]


@dataclass(frozen=True)
class Entry:
    """One team's boxes in one round. A blank box is absent, and a blank round has no entry."""

    round: int | None  # None for a total of the whole game
    team: str
    boxes: Mapping[str, int]

    @property
    def is_total_only(self) -> bool:
        return self.boxes.keys() == {WRITTEN_TOTAL}


@dataclass(frozen=True)
class Sheet:
    """A table's record of its game, whole or in part."""

    teams: tuple[str, ...]  # in seat order
    entries: tuple[Entry, ...] = ()
    forfeits: frozenset[str] = frozenset()  # the no-shows
    stopped: bool = False  # ended by the clock

    @property
    def playing(self) -> tuple[str, ...]:
        return tuple(team for team in self.teams if team not in self.forfeits)

    @property
    def rounds(self) -> list[int]:
        """The numbered rounds in which anything is written."""
        return sorted({entry.round for entry in self.entries if entry.round is not None})

    def entry(self, round_number: int | None, team: str) -> Entry | None:
        return next((e for e in self.entries if (e.round, e.team) == (round_number, team)), None)

    def has_unchecked_total(self, team: str) -> bool:
        """Whether any of the team's score comes from a total with no books or cards behind it."""
        entries = [entry for entry in self.entries if entry.team == team]
        return any(e.is_total_only for e in [e for e in entries if e.round] or entries)

    def swapped(self, one: str, other: str) -> Self:
        """A copy in which two teams have each other's figures."""
        return self._renamed({one: other, other: one}, self.teams)

    def reseated(self, teams: tuple[str, ...]) -> Self:
        """A copy in which each seat's figures belong to the given team in that seat."""
        return self._renamed(dict(zip(self.teams, teams, strict=True)), teams)

    def _renamed(self, names: Mapping[str, str], teams: tuple[str, ...]) -> Self:
        return replace(
            self,
            teams=teams,
            entries=tuple(replace(e, team=names.get(e.team, e.team)) for e in self.entries),
            forfeits=frozenset(names.get(team, team) for team in self.forfeits),
        )

    def as_json(self) -> dict[str, Any]:
        """The stored form. Entries are sorted, so that equal sheets give equal JSON."""
        entries = sorted(self.entries, key=lambda e: (e.round or 0, self.teams.index(e.team)))
        return {
            "teams": list(self.teams),
            "entries": [{"round": e.round, "team": e.team, "boxes": {**e.boxes}} for e in entries],
            "forfeits": sorted(self.forfeits),
            "stopped": self.stopped,
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        entries = tuple(Entry(**entry) for entry in stored["entries"])
        return cls(
            tuple(stored["teams"]), entries, frozenset(stored["forfeits"]), stored["stopped"]
        )


@dataclass(frozen=True)
class Finding:
    """What the checker says of a sheet."""

    level: Level
    round: int | None
    team: str | None  # None if it concerns the whole table
    fields: tuple[str, ...]  # the boxes concerned, likeliest first
    message: str

    @property
    def blocks(self) -> bool:
        """Whether the sheet must wait for a correction or an overruling before it counts."""
        return self.level != "unusual"
