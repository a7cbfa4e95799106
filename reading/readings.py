"""What was read from a sheet, as plain values."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal, Self

from scoring.sheet import Entry, Sheet

Doubt = Literal["unclear", "crossed-out", "unreadable", "by-sum", "points", "mismatch"]

REASONS: dict[Doubt, str] = {
    "unclear": "The writing is unclear.",
    "crossed-out": "Something here is crossed out.",
    "unreadable": "This could not be read.",
    "by-sum": "It looks like another figure, but this one fits the rest of the sheet.",
    "points": "This looks like points, so it has been turned into a count.",
    "mismatch": "The sheet does not add up, and this box may have been misread.",
}


@dataclass(frozen=True)
class BoxReading:
    side: int  # as in the layout
    round: int | None  # None for a total of the whole game
    field: str
    value: int | None  # None for a blank box, 0 for a dash and 1 for a tick
    doubt: Doubt | None = None
    alternatives: tuple[int | None, ...] = ()  # other values of a doubtful box, likeliest first

    @property
    def sure(self) -> bool:
        return self.doubt is None

    @property
    def reason(self) -> str:
        """Why a person is asked about the box."""
        return REASONS[self.doubt] if self.doubt else ""


@dataclass(frozen=True)
class SheetReading:
    """Every box of the pages that were read."""

    boxes: tuple[BoxReading, ...]

    @property
    def doubts(self) -> list[BoxReading]:
        return [box for box in self.boxes if not box.sure]

    def as_sheet(self, teams: Sequence[str]) -> Sheet:
        """The sheet as if it had been typed. `teams` are in seat order."""
        written: dict[tuple[int | None, str], dict[str, int]] = {}
        for box in self.boxes:
            if box.value is not None:
                written.setdefault((box.round, teams[box.side]), {})[box.field] = box.value
        entries = (Entry(number, team, boxes) for (number, team), boxes in written.items())
        return Sheet(tuple(teams), tuple(entries))

    def as_json(self) -> list[dict[str, Any]]:
        return [asdict(box) | {"alternatives": list(box.alternatives)} for box in self.boxes]

    @classmethod
    def from_json(cls, stored: Sequence[Mapping[str, Any]]) -> Self:
        boxes = ({**box, "alternatives": tuple(box["alternatives"])} for box in stored)
        return cls(tuple(BoxReading(**box) for box in boxes))
