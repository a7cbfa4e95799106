"""What a single box can hold, whatever the others say."""

from collections.abc import Iterator

from rules.schema import Line
from scoring.checker import words
from scoring.checker.context import Boxes, Context
from scoring.checker.supply import Supply
from scoring.sheet import CARD_LABELS, CARDS_LEFT, CARDS_NET, CARDS_PLAYED, Finding

# A count this high, in a box that cannot hold it, is taken for points.
LOOKS_LIKE_POINTS = 50


def box_findings(context: Context, team: str, boxes: Boxes) -> Iterator[Finding]:
    for key in (*context.rules.lines, *CARD_LABELS):
        if fault := box_fault(context, key, boxes.get(key, 0)):
            yield context.impossible(team, [key], f"{words.box(context.rules, key)} {fault}.")


def limit_by_cards(supply: Supply, line: Line) -> int | None:
    """The highest count that the decks allow, if the line is known to count cards."""
    size = supply.melds.book_size
    if line.means == "went-out":
        return 1
    if line.means:
        return supply.count("black3" if line.means == "black-threes-caught" else "red3")
    if line.book == "wild":
        return len(supply.wilds) // size
    if not line.book:
        return None
    naturals = size if line.book == "clean" else size - supply.wilds_in_book
    of_a_rank = supply.per_rank // naturals
    most = of_a_rank * (1 if line.rank else len(supply.ranks))
    if line.book == "dirty":
        return min(most, len(supply.wilds)) if supply.wilds_in_book else 0
    return most


def box_fault(context: Context, key: str, value: int) -> str | None:
    """Why the box cannot hold this, as the rest of a sentence that starts with its name."""
    if not value:
        return None
    if abs(value) > words.LARGEST_FIGURE:
        return "is far too large to be true"
    if line := context.rules.lines.get(key):
        return _count_fault(context, line, value)
    is_cards = key in (CARDS_PLAYED, CARDS_LEFT, CARDS_NET)
    return _cards_fault(context.supply, key, value) if is_cards else None


def _count_fault(context: Context, line: Line, count: int) -> str | None:
    by_rule, by_cards = line.limit, limit_by_cards(context.supply, line)
    over_rule = by_rule is not None and count > by_rule
    if count >= 0 and not over_rule and (by_cards is None or count <= by_cards):
        return None
    written, each = words.figure(count), line.points_in(context.number)
    if line.kind == "yes-no" and by_rule:
        points = ", not its points" if abs(count) >= LOOKS_LIKE_POINTS else ""
        return f"takes a yes (1) or a no (0){points}, but {written} is written"
    if abs(count) >= LOOKS_LIKE_POINTS:
        if each and count % each == 0:
            return (
                f"takes how many, not their points: {written} points would be {abs(count // each)}"
            )
        return f"takes how many, not their points, but {written} is written"
    if count < 0:
        return f"takes how many, with no minus sign, but {written} is written"
    if over_rule:
        return f"can be {by_rule} at most under these rules, but {written} is written"
    decks = words.counted(context.supply.decks, "deck")
    return f"can be {by_cards} at most with {decks}, but {written} is written"


def _cards_fault(supply: Supply, key: str, points: int) -> str | None:
    if key == CARDS_PLAYED and points < 0:
        return f"cannot be below zero, but {words.figure(points)} is written"
    if abs(points) > supply.points:
        decks, worth = words.counted(supply.decks, "deck"), words.figure(supply.points)
        reason = f"all the cards in {decks} are worth only {worth}"
    elif not supply.is_multiple(points):
        reason = f"the cards always add up to a multiple of {supply.step}"
    elif key != CARDS_NET and not supply.adds_up_to(abs(points), played=key == CARDS_PLAYED):
        reason = "no cards add up to that"
    else:
        return None
    return f"cannot be {words.figure(points)}, as {reason}"
