"""The lines of a roster that are not teams: titles, totals and footers."""

import re
from collections.abc import Sequence
from itertools import pairwise

from events.files.grid import Row, team_number
from events.files.roster_names import (
    is_full_name,
    is_pair,
    split_names,
    without_list_mark,
    without_team_name,
)
from events.files.roster_statuses import is_not_playing_title

_DATE = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?)\.? \d{1,2}(st|nd|rd|th)?\b"
)
# Only words that are nobody's name. Hand, Foot, Page, Friday and March are surnames.
_CAPTION = re.compile(
    r"\bhand ?(and|&|\+|/|'?n'?) ?foot\b"
    r"|\b(tournaments?|tourney|championships?|canasta|sign[ -]?ups?|registrations?|teams|players"
    r"|entries|pairs|totals?|subtotal|updated|printed|questions|as of|page \d+|(team|player) list"
    r"|(card|senior|community) (club|cent(er|re)|games|party|night))\b"
    rf"|(^|day,? ){_DATE}|\b{_DATE},? 20\d\d",
    re.IGNORECASE,
)


def words_in(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell and team_number(cell) is None]


def captions(rows: Sequence[Row], *, has_header: bool) -> set[Row]:
    found = {row for row in rows if _is_caption(words_in(row), has_header)}
    return found if has_header else found | _set_apart([row for row in rows if row not in found])


def is_plain_caption(row: Row, *, above_headings: bool = False) -> bool:
    """Whether a row that is left out can hardly be an entry, so that nobody need look at it."""
    cells = words_in(row)
    rest = tuple(_CAPTION.sub(";", cell[:200]).rpartition(";")[2].strip() for cell in cells)
    is_worded_so = above_headings or _is_caption(cells, has_header=False)
    return is_worded_so and not _names_two_people(row._replace(cells=rest))


def _is_caption(cells: Sequence[str], has_header: bool) -> bool:
    # With no header, a title's commas split it into cells. Under one, more cells mean a team.
    if not cells or (has_header and len(cells) > 1):
        return False
    if sum(map(is_full_name, cells[1:])) > 1 or any(map(_is_two_people, cells[1:])):
        return False
    _, players = without_team_name(", ".join(cells)[:200])
    return is_not_playing_title(players) or bool(_CAPTION.search(players.partition(" (")[0]))


def _set_apart(rows: Sequence[Row]) -> set[Row]:
    """A few lines above or below the list, beyond an empty row, that look like no team."""
    gaps = [n for n, (a, b) in enumerate(pairwise(rows), start=1) if b.number > a.number + 1]
    found: set[Row] = set()
    if gaps and any(map(_names_two_people, rows)):
        for block in (rows[: gaps[0]], rows[gaps[-1] :]):
            if len(block) <= 4 and not any(map(_may_be_a_team, block)):
                found.update(block)
    return found


def _may_be_a_team(row: Row) -> bool:
    cells = words_in(row)
    numbered = len(cells) < sum(map(bool, row.cells)) or without_list_mark(cells[0])[1] != cells[0]
    couple = any(is_pair(cell) and any(map(is_full_name, split_names(cell))) for cell in cells)
    return numbered or couple or _names_two_people(row)


def _names_two_people(row: Row) -> bool:
    cells = [without_list_mark(cell)[1] for cell in words_in(row)]
    return sum(map(is_full_name, cells)) > 1 or any(map(_is_two_people, cells))


def _is_two_people(cell: str) -> bool:
    return is_pair(cell) and all(map(is_full_name, split_names(cell)))
