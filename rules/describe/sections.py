"""The sentences gathered under headings, and marked where they rest on a reading."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, Self

from rules.describe import play, points
from rules.schema import RuleSet

_SECTIONS = {
    "The game": play.game,
    "The deal and a turn": play.deal,
    "Melds": play.melds,
    "Opening": play.opening,
    "Books": play.closing,
    "Threes": play.threes,
    "The discard pile": play.pile,
    "The foot": play.foot,
    "Going out": play.going_out,
    "Scoring": points.scoring,
}
# What a player who knows the game can do without, so that the rest fits one page.
_FINE_PRINT = {
    "deck", "dealing", "first-discard", "opening-cards", "red-threes-opening", "red-three-caught",
    "wild-on-pile", "book-and-pile", "foot", "going-out", "nobody-out", "threes-apart",
    "net-cards", "wild-book",
}  # fmt: skip


@dataclass(frozen=True)
class Sentence:
    topic: str
    text: str
    is_reading: bool = False  # the printed rule sheet is unclear on this point

    def __str__(self) -> str:
        return self.text


class Section(NamedTuple):
    title: str
    sentences: list[Sentence]

    @classmethod
    def of(cls, title: str, said: play.Topics, readings: Collection[str] = ()) -> Self:
        return cls(title, [Sentence(topic, said[topic], topic in readings) for topic in said])


def describe_rules(rules: RuleSet) -> list[Section]:
    return [Section.of(title, write(rules), rules.readings) for title, write in _SECTIONS.items()]


def summarise_rules(rules: RuleSet) -> list[Section]:
    """The same sections without their fine print, for one printed page."""
    return [
        Section(title, [each for each in sentences if each.topic not in _FINE_PRINT])
        for title, sentences in describe_rules(rules)
    ]


def differences(old: RuleSet, new: RuleSet) -> list[tuple[str, str]]:
    """What each changed rule was and is now. One of the two is blank if a rule came or went."""
    was, now = (
        {topic: sentence.text for topic, sentence in _by_topic(rules).items()}
        | {"name": f"The rules are called {rules.name}."}
        for rules in (old, new)
    )
    pairs = ((was.get(topic, ""), now.get(topic, "")) for topic in now | was)
    return [(before, after) for before, after in pairs if before != after]


def quote(rules: RuleSet, *topics: str) -> list[Sentence]:
    """The sentence on each topic. Topics on which these rules say nothing are skipped."""
    said = _by_topic(rules)
    return [said[topic] for topic in dict.fromkeys(topics) if topic in said]


def _by_topic(rules: RuleSet) -> dict[str, Sentence]:
    return {each.topic: each for section in describe_rules(rules) for each in section.sentences}
