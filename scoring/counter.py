"""The card counter: from the cards in front of a team to the boxes of its round."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from rules import words
from rules.cards import ONE_DECK, WILDS, Card, plural
from rules.referee.melds import Meld, judge_meld, kind_of, rank_of, split_book
from rules.schema import Meaning, RuleSet
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED

_CAUGHT: dict[Card, Meaning] = {"red3": "red-threes-caught", "black3": "black-threes-caught"}


@dataclass(frozen=True)
class Position:
    """One team's cards when a round ends."""

    melds: Sequence[Meld] = ()  # closed books and unfinished melds alike
    buried: Sequence[Card] = ()
    left: Sequence[Card] = ()  # in both partners' hands and feet


class Count(NamedTuple):
    boxes: dict[str, int]
    faults: list[str]  # why these cards cannot be right; the boxes then leave some of them out


def lines_from_cards(rules: RuleSet) -> list[str]:
    """The lines that the cards decide. Players must say the others, such as who went out."""
    return [
        key
        for key, line in rules.lines.items()
        if line.means in _CAUGHT.values()
        or (line.book and rules.book_line(line.book, line.rank) == key)
    ]


def count_cards(rules: RuleSet, position: Position, said: Mapping[str, int] | None = None) -> Count:
    """`said` holds the boxes that the cards do not decide, which are copied to the result."""
    boxes = {**(said or {}), **dict.fromkeys(lines_from_cards(rules), 0)}
    faults = list(_too_many(rules, position))
    played: list[Card] = []
    buried = list(position.buried)
    closed: set[Card | None] = set()
    for meld in sorted(position.melds, key=len, reverse=True):
        verdict = judge_meld(rules, meld, has_book=rank_of(meld) in closed)
        if not verdict.allowed:
            faults.append(f"{' '.join(meld)} is not a meld. {verdict.reason} {verdict.deciding[0]}")
        elif len(meld) < rules.melds.book_size:
            played += meld
        else:
            book, extra = split_book(rules, meld)
            played += book if rules.melds.book_cards_count else []
            buried += extra
            closed.add(rank_of(book))
            if key := _line_for(rules, book, boxes):
                boxes[key] += 1

    for card, count in Counter(buried).items():
        if rules.melds.after_closing == "nothing" or rank_of([card]) not in closed:
            book_name = "wild book" if card in WILDS else f"book of {plural(card)}"
            faults.append(f"There is no {book_name} to take more {plural(card)}.")
        elif rules.melds.buried_cards_count:
            played += [card] * count

    went_out = boxes.get(rules.line_meaning("went-out") or "", 0) > 0
    left = Counter(() if went_out and not rules.going_out.partner_loses_cards else position.left)
    for card, meaning in _CAUGHT.items():
        if key := rules.line_meaning(meaning):
            boxes[key] = left.pop(card, 0)
    boxes[CARDS_PLAYED] = sum(rules.card_values[card] for card in played)
    boxes[CARDS_LEFT] = sum(rules.card_values.get(card, 0) for card in left.elements())
    return Count(boxes, faults)


def _line_for(rules: RuleSet, book: Meld, boxes: Mapping[str, int]) -> str | None:
    """The line that scores a book. If its rank's own line is full, that is the general line."""
    for rank in (rank_of(book), None):
        key = rules.book_line(kind_of(book), rank)
        if key and boxes[key] != rules.lines[key].limit:
            return key
    return None


def _too_many(rules: RuleSet, position: Position) -> Iterator[str]:
    decks = max(rules.decks.two_teams, rules.decks.three_teams)
    for card, count in Counter(chain(*position.melds, position.buried, position.left)).items():
        if count > (exist := ONE_DECK[card] * decks):
            have = f"{words.counted(decks, 'deck')} can give only {exist}"
            yield f"That makes {count} {plural(card)}, and {have}."
