"""Rounds that nothing disproves, but that are worth a second look."""

from collections.abc import Iterator
from functools import lru_cache

from rules.schema import Line
from scoring.checker import typical, words
from scoring.checker.books import Books
from scoring.checker.boxes import LOOKS_LIKE_POINTS
from scoring.checker.setting import Boxes, Setting
from scoring.checker.unwritten import books_lacking, likely_house_books, may_hide_books
from scoring.sheet import CARDS_LEFT, CARDS_NET, CARDS_PLAYED, Finding
from scoring.totals import books_of

RARE = 0.0005  # a count this unlikely in a fair deal
Doubts = Iterator[tuple[str, str]]  # a box, and the rest of a sentence that starts with its name


def unusual_findings(setting: Setting, team: str, boxes: Boxes) -> Iterator[Finding]:
    doubts = [*_counts(setting, boxes), *_books(setting, boxes), *_out(setting, boxes)]
    for check in (_net,) if CARDS_NET in boxes else (_played, _left):
        doubts += check(setting, boxes)
    for key, doubt in dict(doubts).items():
        message = f"{words.box(setting.rules, key)} {doubt}."
        yield Finding("unusual", setting.number, team, (key,), message)


def _counts(setting: Setting, boxes: Boxes) -> Doubts:
    for key, line in setting.rules.lines.items():
        count = boxes.get(key, 0)
        if abs(line.points_in(setting.number)) >= LOOKS_LIKE_POINTS and count >= LOOKS_LIKE_POINTS:
            yield key, f"takes how many, and {words.figure(count)} looks more like points"
        elif count and (chance := _chance_of_each(setting, line)):
            threes = setting.supply.count("red3")
            if _chance_of_at_least(count, threes, chance) < RARE:
                yield key, f"is {count}, which is a lot for one team when there are {threes} in all"


@lru_cache(maxsize=256)
def _chance_of_at_least(count: int, tries: int, chance: float) -> float:
    return sum(typical.binomial(hits, tries, chance) for hits in range(count, tries + 1))


def _chance_of_each(setting: Setting, line: Line) -> float | None:
    """The most that a red three's chance of ending in this box can be, where luck decides it."""
    if line.means == "red-threes-laid":
        return 1 / 2
    if line.means == "red-threes-caught" and setting.rules.line_meaning("red-threes-laid"):
        return min(1, typical.cards_dealt(setting) / setting.supply.cards)
    return None


def _books(setting: Setting, boxes: Boxes) -> Doubts:
    supply, lines = setting.supply, setting.rules.lines
    books = Books.written(setting.rules, boxes)
    if books.total * supply.melds.book_size > len(supply.playable) / 2:
        key = max((key for key in lines if lines[key].book), key=lambda key: boxes.get(key, 0))
        yield key, f"is {boxes[key]}, which puts over half of all the cards in this team's books"
    elif books.wild > 1 and books.wilds_needed(supply) > len(supply.wilds) * 2 / 3:
        key = next(key for key in lines if lines[key].book == "wild" and boxes.get(key))
        yield key, f"is {boxes[key]}, which gives this team most of the wild cards in the decks"


def _out(setting: Setting, boxes: Boxes) -> Doubts:
    out = setting.rules.line_meaning("went-out") or ""
    if boxes.get(out) and (short := books_lacking(setting, boxes)):
        names = [words.box(setting.rules, key) for key in likely_house_books(setting, boxes)]
        unless = f"unless your house lets {words.listed(names)} count toward going out"
        yield out, f"is marked, but this team is short of {words.books(short)}, {unless}"


def _played(setting: Setting, boxes: Boxes) -> Doubts:
    played = boxes.get(CARDS_PLAYED, 0)
    supply, books = setting.supply, Books.written(setting.rules, boxes)
    in_books = typical.points_in_books(setting, boxes)
    counted = supply.melds.book_cards_count
    if played > _high_played(setting, boxes):
        yield CARDS_PLAYED, f"is {words.figure(played)}, which is high for {_named(books)}"
    elif counted and books.total > 2 and played < in_books * 0.8:
        low = f"is {words.figure(played)}, which is low for {_named(books)}"
        yield CARDS_PLAYED, f"{low}, as the cards inside books count too"


def _left(setting: Setting, boxes: Boxes) -> Doubts:
    if setting.is_spared(boxes):
        return
    supply, played, left = setting.supply, boxes.get(CARDS_PLAYED, 0), abs(boxes.get(CARDS_LEFT, 0))
    # Draws never fall behind discards, so a team ends with as many cards as it was dealt, or more.
    held = max(
        0, typical.cards_dealt(setting) - supply.count("red3") - _black_threes(setting, boxes)
    )
    all_count = supply.melds.book_cards_count and not supply.hides_buried
    all_shown = all_count or not (
        books_of(setting.rules, boxes).total() or may_hide_books(setting, boxes)
    )
    caught = setting.count(boxes, "red-threes-caught") + _black_threes(setting, boxes)
    shown = "is blank" if CARDS_LEFT not in boxes else f"is {words.figure(left)}"
    if all_shown and played + left < sum(supply.holdable[:held]):
        yield CARDS_LEFT, f"{shown}, which is low: count both partners' hands and feet"
    elif not left and not caught and supply.holdable[0]:
        yield CARDS_LEFT, f"{shown}, though even the partner of a player who is out holds a card"
    elif left > _high_left(setting, boxes):
        yield CARDS_LEFT, f"{shown}, which is far more than a team is usually caught with"


def _net(setting: Setting, boxes: Boxes) -> Doubts:
    net, books = boxes[CARDS_NET], Books.written(setting.rules, boxes)
    if net > _high_played(setting, boxes):
        yield CARDS_NET, f"is {words.figure(net)}, which is high for {_named(books)}"
    elif -net > _high_left(setting, boxes):
        yield CARDS_NET, f"is {words.figure(net)}, which is far more than a team usually loses"


def _named(books: Books) -> str:
    return words.books(books.by_kind)


def _black_threes(setting: Setting, boxes: Boxes) -> int:
    return setting.count(boxes, "black-threes-caught")


def _high_played(setting: Setting, boxes: Boxes) -> float:
    """Every rank one card short of a book, and each book half as large again by burying."""
    in_books = typical.points_in_books(setting, boxes)
    share = 1.5 if setting.rules.melds.book_cards_count else 0.5
    return 2 * typical.points_in_melds(setting) + in_books * share


def _high_left(setting: Setting, boxes: Boxes) -> float:
    """Half as much again as the deal, or a quarter of the decks; half that if one player is out."""
    cards = max(1.5 * typical.cards_dealt(setting), setting.supply.cards / 4)
    return cards * typical.card_worth(setting) * (2 - setting.count(boxes, "went-out")) / 2
