"""A rough picture of ordinary play, worked out from the rule set.

It orders the guesses at a slip and decides what is worth a second look. It proves nothing.
"""

from collections.abc import Sequence
from math import comb, exp, factorial

from rules.schema import Line
from scoring.checker.context import Boxes, Context
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED
from scoring.totals import books_of

NOBODY_OUT = 0.15  # the share of rounds that the clock or the stock ends
HOUSE_LINE_MEAN = 0.2  # special books and lines that the cards do not explain are rare
FLOOR = 1e-6  # the lowest odds, so that no possible round is ruled out


def cards_dealt(context: Context) -> int:
    """How many cards one team is dealt."""
    return 2 * sum(context.rules.deal.sizes(context.number))


def fewest_dealt(context: Context) -> int:
    """A single has one deal. Clubs may deal them more, so `cards_dealt` is still the most."""
    return cards_dealt(context) // 2 if context.singles else cards_dealt(context)


def card_worth(context: Context) -> float:
    """The value of an average card, kept above zero because it is used as a divisor."""
    return max(context.supply.points / context.supply.cards, FLOOR)


def points_in_books(context: Context, boxes: Boxes) -> float:
    supply, books = context.supply, books_of(context.rules, boxes)
    wilds = books["wild"] * supply.melds.book_size + books["dirty"] * (1 + supply.wilds_in_book) / 2
    naturals = books.total() * supply.melds.book_size - wilds
    return wilds * supply.mean_wild + naturals * supply.mean_natural


def points_in_melds(context: Context) -> float:
    """Outside its books, a team has each rank about half way to a book."""
    supply = context.supply
    return len(supply.ranks) * (supply.melds.book_size - 1) / 2 * supply.mean_natural


def binomial(count: int, tries: int, chance: float) -> float:
    if count > tries:
        return 0
    return comb(tries, count) * chance**count * (1 - chance) ** (tries - count)


def plausibility(context: Context, boxes: Boxes, others: Sequence[Boxes]) -> float:
    """How ordinary a possible row is beside the other teams' rows. Only ratios mean anything."""
    odds = _cards_odds(context, boxes)
    for key, line in context.rules.lines.items():
        odds *= max(FLOOR, _count_odds(context, line, boxes.get(key, 0), boxes, others))
    return odds


def _expected_left(context: Context, boxes: Boxes) -> float:
    """A third of the deal, and half of that when one player is out or has no partner."""
    players_holding = 1 if context.singles else 2 - context.count(boxes, "went-out")
    return max(cards_dealt(context), 1) * card_worth(context) * players_holding / 6


def _played_and_left(context: Context, boxes: Boxes) -> tuple[float, float]:
    if CARDS_NET in boxes:
        left = max(_expected_left(context, boxes), -boxes[CARDS_NET])
        return boxes[CARDS_NET] + left, left
    return boxes.get(CARDS_PLAYED, 0), abs(boxes.get(CARDS_LEFT, 0))


def _cards_odds(context: Context, boxes: Boxes) -> float:
    played, left = _played_and_left(context, boxes)
    in_books = points_in_books(context, boxes) if context.rules.melds.book_cards_count else 0
    expected = in_books + points_in_melds(context)
    spread = max(points_in_melds(context) / 2.5, FLOOR)
    # Student's t, whose long tails allow for teams that never open or that take a huge pile.
    odds = (1 + ((played - expected) / spread) ** 2 / 5) ** -3
    mean_left = _expected_left(context, boxes)
    if context.is_spared(boxes) or (context.holds_nothing(boxes) and not left):
        return odds / mean_left
    return odds * max(FLOOR, exp(-left / mean_left) if left else 0.01) / mean_left


def _count_odds(
    context: Context, line: Line, count: int, boxes: Boxes, others: Sequence[Boxes]
) -> float:
    supply = context.supply
    if line.means == "went-out":
        unseen_team = len(others) < context.teams - 1
        somebody = count or unseen_team or any(context.count(row, "went-out") for row in others)
        return 1 if somebody else NOBODY_OUT
    if line.means == "red-threes-laid":
        # The red threes that no other team has fall evenly among the cards that no other team has.
        free = supply.count("red3") - sum(
            context.count(row, "red-threes-laid") + context.count(row, "red-threes-caught")
            for row in others
        )
        unseen = supply.points - sum(sum(_played_and_left(context, row)) for row in others)
        share = _played_and_left(context, boxes)[0] / max(unseen, 1)
        return binomial(count, max(free, 0), min(max(share, 0.05), 0.9))
    if line.means:
        held = _played_and_left(context, boxes)[1] / card_worth(context)
        mean = (held + 1) * supply.count("red3") / supply.cards
        if line.means == "black-threes-caught" or not context.rules.line_meaning("red-threes-laid"):
            mean += 0.5  # threes that can only be discarded come back with the pile
        return _geometric(count, mean)
    if line.book and not line.rank:
        mean = context.rules.books_to_go_out(context.number).get(line.book, 0)
        mean += 0 if line.book == "wild" else 1
        if mean:
            return exp(-mean) * mean**count / factorial(count) if count < 100 else 0
    return _geometric(count, HOUSE_LINE_MEAN)


def _geometric(count: int, mean: float) -> float:
    return (mean / (1 + mean)) ** count / (1 + mean)
