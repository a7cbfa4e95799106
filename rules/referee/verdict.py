"""What the referee answers."""

from dataclasses import dataclass

from rules.describe.sections import Sentence, quote
from rules.schema import RuleSet


@dataclass(frozen=True)
class Verdict:
    allowed: bool
    reason: str
    deciding: list[Sentence]  # as the rules page words them

    @property
    def rests_on_reading(self) -> bool:
        return any(sentence.is_reading for sentence in self.deciding)

    @property
    def topics(self) -> list[str]:
        return [sentence.topic for sentence in self.deciding]


def yes(rules: RuleSet, reason: str, *topics: str) -> Verdict:
    return Verdict(True, reason, quote(rules, *topics))


def no(rules: RuleSet, reason: str, *topics: str) -> Verdict:
    return Verdict(False, reason, quote(rules, *topics))
