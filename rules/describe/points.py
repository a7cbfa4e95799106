"""The sentences about scoring, and the same facts as the rows of tables."""

from collections import defaultdict
from typing import NamedTuple

from rules.cards import NATURALS, Card, plural
from rules.describe.play import Topics
from rules.schema import Line, RuleSet
from rules.words import by_round, counted, figure, listed

_CONDITIONS = {
    "has-books": "without the books to go out",
    "went-out": "for a team that did not go out",
    "opened": "for a team that has not opened",
}


class CardRow(NamedTuple):
    cards: str
    points: int


def worth(line: Line, rounds: int) -> str:
    """Such as "500 points each", with the line's bonus, condition and limits."""
    is_count = line.kind == "count"
    points = by_round(line.points, rounds, "point")
    parts = [points + ("" if not is_count else ", each" if "rounds" in points else " each")]
    if line.bonus:
        parts.append(f"a further {figure(line.bonus.points)} for {line.bonus.at} or more")
    if line.only_if:
        otherwise = figure(line.otherwise) + " each" * is_count if line.otherwise else "nothing"
        parts.append(f"{otherwise} {_CONDITIONS[line.only_if]}")
    if line.max is not None and is_count:
        parts.append(f"{line.max} at most")
    if line.one_team and line.means != "went-out":
        parts.append("one team only")
    return "; ".join(parts)


def card_rows(rules: RuleSet) -> list[CardRow]:
    """The cards by value, dearest first. Black threes with a line of their own are left out."""
    by_value: dict[int, list[Card]] = defaultdict(list)
    scored: list[Card] = ["joker", "2", *NATURALS]
    if not rules.line_meaning("black-threes-caught"):
        scored.append("black3")
    for card in scored:
        by_value[rules.card_values[card]].append(card)
    return [CardRow(_named(by_value[value]), value) for value in sorted(by_value, reverse=True)]


def scoring(rules: RuleSet) -> Topics:
    said: Topics = {}
    said["score"] = (
        "A team scores its books and bonuses, adds the cards that it played, and takes away the "
        "cards left in both partners' hands and feet. The result can be below zero."
    )
    for key, line in rules.lines.items():
        also = f" ({line.also_called})" if line.also_called else ""
        said[f"lines.{key}"] = f"{line.label}{also}: {worth(line, rules.rounds)}."
    values = (f"{cards} {counted(points, 'point')}" for cards, points in card_rows(rules))
    said["card-values"] = f"Card values: {'; '.join(values)}."
    for key, line in rules.lines.items():
        if line.book and rules.book_line(line.book) != key:
            book = f"a {line.book} book" + (f" of {plural(line.rank)}" if line.rank else "")
            said[f"special.{key}"] = (
                f"“{line.label}” is {book}. Write it on that line alone; it still counts "
                "toward going out."
            )
    said["book-cards"] = (
        "The cards inside books count as cards played, as well as the book's own points."
        if rules.melds.book_cards_count
        else "The cards inside books are not counted again as cards played."
    )
    if rules.melds.after_closing != "nothing":
        cards = "Buried cards" if rules.melds.after_closing == "bury" else "Cards in the bank"
        counts = "count as cards played" if rules.melds.buried_cards_count else "score nothing"
        said["buried-cards"] = f"{cards} {counts}."
    both = "Red and black" if rules.line_meaning("black-threes-caught") else "Red"
    said["threes-apart"] = f"{both} threes are left out when adding up the cards."
    said["partner-cards"] = "When a player goes out, the cards that the partner still holds " + (
        "count against the team." if rules.going_out.partner_loses_cards else "cost nothing."
    )
    said["net-cards"] = (
        "A team may cancel its cards left against cards on the table, count the rest in piles of "
        "100, and write that one net figure."
    )
    return said


def _named(cards: list[Card]) -> str:
    """Neighbouring naturals are given as a range: eights to kings."""
    naturals: list[Card] = [card for card in NATURALS if card in cards]
    names = [plural(card) for card in cards]
    run = "".join(naturals) in "".join(NATURALS)
    if len(naturals) > 2 and run:
        first = cards.index(naturals[0])
        names[first : first + len(naturals)] = [f"{plural(naturals[0])} to {plural(naturals[-1])}"]
    return listed(names)
