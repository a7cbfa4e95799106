"""The books that a team may have without its book lines showing them."""

from rules.schema import BookKind
from scoring.checker.setting import Boxes, Setting
from scoring.checker.supply import is_house_line
from scoring.totals import books_of


def may_hide_books(setting: Setting, boxes: Boxes) -> bool:
    lines = setting.rules.lines
    has_house_line = any(boxes.get(key) and is_house_line(line) for key, line in lines.items())
    return has_house_line or bool(_kinds_with_no_room(setting, boxes))


def books_lacking(setting: Setting, boxes: Boxes) -> dict[BookKind, int]:
    """The books needed to go out that are not written, though their lines had room for them."""
    made, excused = books_of(setting.rules, boxes), _kinds_with_no_room(setting, boxes)
    return {
        kind: count - made[kind]
        for kind, count in setting.rules.books_to_go_out(setting.number).items()
        if count > made[kind] and kind not in excused
    }


def likely_house_books(setting: Setting, boxes: Boxes) -> dict[str, int]:
    """The counts on house lines that players might take in place of a book to go out.

    Nobody would move a book to a line that pays less than every line for books.
    """
    lines, number = setting.rules.lines, setting.number
    least = min((line.points_in(number) for line in lines.values() if line.book), default=0)
    return {
        key: boxes[key]
        for key, line in lines.items()
        if boxes.get(key) and is_house_line(line) and (line.rank or line.points_in(number) >= least)
    }


def _kinds_with_no_room(setting: Setting, boxes: Boxes) -> set[BookKind]:
    """A book past its line's limit, or of a kind with no line, is written nowhere."""
    kinds: set[BookKind] = {"clean", "dirty"} if setting.supply.wilds_in_book else {"clean"}
    with_room = set()
    for key, line in setting.rules.lines.items():
        if line.book:
            kinds.add(line.book)
            count = boxes.get(key, 0)
            is_full = count == line.max or (count and line.kind == "yes-no")
            if not (line.rank or is_full or (line.one_team and not count)):
                with_room.add(line.book)
    return kinds - with_room
