"""Books that a team may have made although no book line shows them."""

from rules.schema import BookKind
from scoring.checker.context import Boxes, Context
from scoring.checker.supply import is_house_line
from scoring.totals import books_of


def may_hide_books(context: Context, boxes: Boxes) -> bool:
    lines = context.rules.lines
    has_house_line = any(boxes.get(key) and is_house_line(line) for key, line in lines.items())
    return has_house_line or bool(_kinds_with_no_room(context, boxes))


def shows_every_card(context: Context, boxes: Boxes) -> bool:
    """Whether the figure for cards played must include every card that the team laid."""
    if context.supply.counts_every_card:
        return True
    return not (books_of(context.rules, boxes).total() or may_hide_books(context, boxes))


def books_lacking(context: Context, boxes: Boxes) -> dict[BookKind, int]:
    """The books needed to go out that are not written, though their lines had room for them."""
    made, excused = books_of(context.rules, boxes), _kinds_with_no_room(context, boxes)
    return {
        kind: count - made[kind]
        for kind, count in context.rules.books_to_go_out(context.number).items()
        if count > made[kind] and kind not in excused
    }


def likely_house_books(context: Context, boxes: Boxes) -> dict[str, int]:
    """The counts on house lines that players might take in place of a book to go out.

    Nobody would move a book to a line that pays less than every line for books.
    """
    lines, number = context.rules.lines, context.number
    least = min((line.points_in(number) for line in lines.values() if line.book), default=0)
    return {
        key: boxes[key]
        for key, line in lines.items()
        if boxes.get(key) and is_house_line(line) and line.points_in(number) >= least
    }


def _kinds_with_no_room(context: Context, boxes: Boxes) -> set[BookKind]:
    """The kinds of book that cannot be written, because their line is full or missing."""
    kinds: set[BookKind] = {"clean", "dirty"} if context.supply.wilds_in_book else {"clean"}
    with_room = set()
    for key, line in context.rules.lines.items():
        if line.book:
            kinds.add(line.book)
            count = boxes.get(key, 0)
            is_full = count == line.max or (count and line.kind == "yes-no")
            if not (line.rank or is_full or (line.one_team and not count)):
                with_room.add(line.book)
    return kinds - with_room
