"""Rounds that nothing disproves, but that are worth a second look."""

from collections.abc import Iterator
from functools import lru_cache

from rules.schema import Line
from scoring.checker import typical, words
from scoring.checker.books import Books
from scoring.checker.boxes import LOOKS_LIKE_POINTS
from scoring.checker.context import Boxes, Context
from scoring.checker.unwritten_books import books_lacking, likely_house_books, shows_every_card
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, Finding

RARE = 0.0005  # a count this unlikely in a fair deal
Doubts = Iterator[tuple[str, str]]  # a box, and the rest of a sentence that starts with its name


def unusual_findings(context: Context, team: str, boxes: Boxes) -> Iterator[Finding]:
    doubts = [*_counts(context, boxes), *_books(context, boxes), *_out(context, boxes)]
    for check in (_net,) if CARDS_NET in boxes else (_played, _left):
        doubts += check(context, boxes)
    for key, doubt in dict(doubts).items():
        message = f"{words.box(context.rules, key)} {doubt}."
        yield Finding("unusual", context.number, team, (key,), message)


def _counts(context: Context, boxes: Boxes) -> Doubts:
    for key, line in context.rules.lines.items():
        count = boxes.get(key, 0)
        if abs(line.points_in(context.number)) >= LOOKS_LIKE_POINTS and count >= LOOKS_LIKE_POINTS:
            yield key, f"takes how many, and {words.figure(count)} looks more like points"
        elif count and (chance := _chance_of_each(context, line)):
            threes = context.supply.count("red3")
            if _chance_of_at_least(count, threes, chance) < RARE:
                among = "" if context.singles else f" when there are {threes} in all"
                yield key, f"is {count}, which is a lot for one {context.who}{among}"


@lru_cache(maxsize=256)
def _chance_of_at_least(count: int, tries: int, chance: float) -> float:
    return sum(typical.binomial(hits, tries, chance) for hits in range(count, tries + 1))


def _chance_of_each(context: Context, line: Line) -> float | None:
    """An upper bound on one red three's chance of ending on this line, if luck decides that."""
    if line.means == "red-threes-laid":
        return 1 / 2
    if line.means == "red-threes-caught" and context.rules.line_meaning("red-threes-laid"):
        return min(1, typical.cards_dealt(context) / context.supply.cards)
    return None


def _books(context: Context, boxes: Boxes) -> Doubts:
    supply, lines, who = context.supply, context.rules.lines, context.who
    books = Books.written(context.rules, boxes)
    if books.total * supply.melds.book_size > len(supply.playable) / 2:
        key = max((key for key in lines if lines[key].book), key=lambda key: boxes.get(key, 0))
        yield key, f"is {boxes[key]}, which puts over half of all the cards in this {who}'s books"
    elif books.wild > 1 and books.wilds_needed(supply) > len(supply.wilds) * 2 / 3:
        key = next(key for key in lines if lines[key].book == "wild" and boxes.get(key))
        yield key, f"is {boxes[key]}, which gives this {who} most of the wild cards in the decks"


def _out(context: Context, boxes: Boxes) -> Doubts:
    out = context.rules.line_meaning("went-out") or ""
    if boxes.get(out) and (short := books_lacking(context, boxes)):
        names = [words.box(context.rules, key) for key in likely_house_books(context, boxes)]
        unless = f"unless your house lets {words.listed(names)} count toward going out"
        yield out, f"is marked, but this {context.who} is short of {words.books(short)}, {unless}"


def _played(context: Context, boxes: Boxes) -> Doubts:
    played = boxes.get(CARDS_PLAYED, 0)
    supply, books = context.supply, Books.written(context.rules, boxes)
    in_books = typical.points_in_books(context, boxes)
    counted = supply.melds.book_cards_count
    if played > _high_played(context, boxes):
        yield CARDS_PLAYED, f"is {words.figure(played)}, which is high for {books}"
    elif counted and books.total > 2 and played < in_books * 0.8:
        low = f"is {words.figure(played)}, which is low for {books}"
        yield CARDS_PLAYED, f"{low}, as the cards inside books count too"


def _left(context: Context, boxes: Boxes) -> Doubts:
    if context.holds_nothing(boxes):
        return
    supply, played, left = context.supply, boxes.get(CARDS_PLAYED, 0), abs(boxes.get(CARDS_LEFT, 0))
    black_threes = context.count(boxes, "black-threes-caught")
    # A turn draws at least as many cards as it discards, so a team never has fewer than its deal.
    held = max(0, typical.fewest_dealt(context) - supply.count("red3") - black_threes)
    caught = context.count(boxes, "red-threes-caught") + black_threes
    shown = "is blank" if CARDS_LEFT not in boxes else f"is {words.figure(left)}"
    if shows_every_card(context, boxes) and played + left < sum(supply.holdable[:held]):
        cards = "the hand and the foot" if context.singles else "both partners' hands and feet"
        yield CARDS_LEFT, f"{shown}, which is low: count {cards}"
    elif not left and not caught and supply.holdable[0] and not context.singles:
        yield CARDS_LEFT, f"{shown}, though even the partner of a player who is out holds a card"
    elif left > _high_left(context, boxes):
        yield CARDS_LEFT, f"{shown}, which is far more than a {context.who} is usually caught with"


def _net(context: Context, boxes: Boxes) -> Doubts:
    net, books = boxes[CARDS_NET], Books.written(context.rules, boxes)
    if net > _high_played(context, boxes):
        yield CARDS_NET, f"is {words.figure(net)}, which is high for {books}"
    elif -net > _high_left(context, boxes):
        usual = f"a {context.who} usually loses"
        yield CARDS_NET, f"is {words.figure(net)}, which is far more than {usual}"


def _high_played(context: Context, boxes: Boxes) -> float:
    """The value of every rank one card short of a book, plus each book grown by half."""
    in_books = typical.points_in_books(context, boxes)
    share = 1.5 if context.rules.melds.book_cards_count else 0.5
    return 2 * typical.points_in_melds(context) + in_books * share


def _high_left(context: Context, boxes: Boxes) -> float:
    """The value of 1.5 deals or a quarter of the decks, halved if one player went out."""
    cards = max(1.5 * typical.cards_dealt(context), context.supply.cards / 4)
    return cards * typical.card_worth(context) * (2 - context.count(boxes, "went-out")) / 2
