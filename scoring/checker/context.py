"""What is known about a round before its boxes are read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.schema import Meaning, RuleSet
from scoring.checker import words
from scoring.checker.supply import Supply
from scoring.sheet import Finding

Boxes = Mapping[str, int]


@dataclass(frozen=True)
class Context:
    rules: RuleSet
    supply: Supply
    number: int
    openings: Mapping[str, int]  # by team: the lowest opening meld that it may have needed
    teams: int  # how many may have played
    singles: bool = False  # whether each team is one player

    @property
    def who(self) -> str:
        return words.who(self.singles)

    def count(self, boxes: Boxes, meaning: Meaning) -> int:
        return boxes.get(self.rules.line_meaning(meaning) or "", 0)

    def is_spared(self, boxes: Boxes) -> bool:
        """Whether the team went out under rules that ignore the cards its partner still holds."""
        return not self.rules.going_out.partner_loses_cards and self.count(boxes, "went-out") > 0

    def holds_nothing(self, boxes: Boxes) -> bool:
        """Whether the team went out, and has no partner whose cards count against it."""
        return self.is_spared(boxes) or (self.singles and self.count(boxes, "went-out") > 0)

    def impossible(self, team: str | None, fields: Iterable[str], message: str) -> Finding:
        return Finding("impossible", self.number, team, tuple(fields), message)
