"""Setting a very long table as lines of text, for its PDF.

WeasyPrint takes about 2 ms and 25 kB for each cell. So five rows share one cell, in columns that
are lined up with spaces. A row is unchanged if it has a word wider than its column, or a letter
that our font lacks.
"""

import re
from html import escape, unescape
from itertools import chain, groupby, repeat, zip_longest

from django.utils.safestring import SafeString, mark_safe

from events.printing.lettering import POINTS_PER_MM, Face, width_in_ems

MOST_ELEMENTS = 4_000  # in an ordinary table: the standings of some 250 teams
ROWS_A_CELL = 5
# In mm, between the margins that lists.css sets: an upright page, then one of class "across".
PAGE_WIDTHS = {"letter": (185.9, 251.4), "a4": (180, 269)}
SIZES = (10, 9, 8)  # in points: the largest at which nearly every row fits
BLANK = "_" * 9  # for a cell that is filled in by hand
STYLE = (
    "<style>.long th, .long td, .long td * { font-size: inherit }"
    ".long th, .long td { padding: 1.3mm 1em 1.3mm 0; border-right: 0; font-kerning: none }"
    ".long [colspan] { white-space: pre; line-height: 1.4; padding: 0.7mm 0 }</style>"
)


def set_as_lines(body: str, paper: str) -> SafeString:
    """Rewrite the long tables in `body`. Patterns suffice: it is our own, escaped markup."""
    room = PAGE_WIDTHS[paper]['class="list across"' in body] * POINTS_PER_MM

    def replace(table: re.Match[str]) -> str:
        is_long = table[2].count("</") > MOST_ELEMENTS
        return _table(table[1], table[2], room) if is_long else table[0]

    pattern = r"(?s)<table[^>]*>\s*<thead>(.*?)</thead>\s*<tbody>(.*?)</table>"
    return mark_safe(re.sub(pattern, replace, body))


def _table(head: str, body: str, room: float) -> str:
    headings = re.findall(r"<th\b([^>]*)>(.*?)</th>", head, re.DOTALL)
    to_right = ["number" in attributes for attributes, _ in headings]
    rows = re.findall(r"<tr\b.*?</tr>", body, re.DOTALL)
    cells = [list(map(_lines, re.findall(r"<td[^>]*>(.*?)</td>", row, re.DOTALL))) for row in rows]
    titles = [_lines(text) for _, text in headings]
    columns = _text_widths(titles, cells)
    usual = sum(column[len(column) * 99 // 100] + 1.1 for column in columns)
    size = next((size for size in SIZES if usual * size <= room), SIZES[-1])
    widths = _column_widths([column[-1] for column in columns], room / size)

    def as_text(row: list[list[str]], face: Face = "plain") -> str:
        try:
            return "\n".join(
                "".join(map(_padded, line, widths, to_right, repeat(face))).rstrip()
                for line in zip_longest(*map(_wrapped, row, widths, repeat(face)), fillvalue="")
            )
        except ValueError:
            return ""

    texts, body = list(map(as_text, cells)), ""
    for (_, fits), group in groupby(range(len(rows)), lambda n: (n // ROWS_A_CELL, bool(texts[n]))):
        if fits:
            text = escape("\n".join(texts[n] for n in group))
            body += f'<tr><td colspan="{len(widths)}">{text}</td></tr>'
        else:
            body += "".join(rows[n] for n in group)
    # The headings come again on every page, so they share one cell too.
    head = f'<th colspan="{len(widths)}">{escape(as_text(titles, "bold"))}</th>'
    column_tags = "".join(f'<col style="width: {width + 1:.2f}em">' for width in widths)
    style = f"font-size: {size}pt; width: {sum(widths) + len(widths):.2f}em"
    table = f'<table class="long" style="{style}">'
    return f"{STYLE}{table}{column_tags}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _lines(cell: str) -> list[str]:
    texts = (re.sub(r"<[^>]*>", "", block) for block in re.split(r"<(?:div|p|br)\b[^>]*>", cell))
    return [" ".join(unescape(text).split()) for text in texts if text.strip()] or [BLANK]


def _text_widths(titles: list[list[str]], rows: list[list[list[str]]]) -> list[list[float]]:
    """For each column, the ems that each of its lines needs under its title, the least first."""
    widths = []
    for title, *cells in zip_longest(titles, *rows, fillvalue=[]):
        least = max(width_in_ems(line, "bold") or len(line) for line in title)
        needed = (width_in_ems(line, "plain") or len(line) for line in chain(*cells))
        widths.append(sorted(max(least, each) for each in needed))
    return widths


def _column_widths(needed: list[float], room: float) -> list[float]:
    """In ems. A narrow column gets what its longest text needs, and the others share the rest."""
    room -= len(needed)  # an em after each column
    widths = needed.copy()
    for left, column in enumerate(sorted(range(len(needed)), key=needed.__getitem__)):
        widths[column] = min(needed[column] + 0.1, room / (len(needed) - left))
        room -= widths[column]
    return widths


def _wrapped(lines: list[str], width: float, face: Face) -> list[str]:
    """Breaks between two players' names if that is enough, and otherwise between words."""

    def fits(text: str) -> bool:
        return (width_in_ems(text, face) or 0) <= width

    wrapped = []
    for line in lines:
        names = [line] if fits(line) else re.split(r"(?<= &) ", line)
        first, *others = names if all(map(fits, names)) else line.split()
        wrapped.append(first)
        for piece in others:
            if fits(longer := f"{wrapped[-1]} {piece}"):
                wrapped[-1] = longer
            else:
                wrapped.append(piece)
    return wrapped


def _padded(text: str, width: float, to_right: bool, face: Face) -> str:
    used = width_in_ems(text, face)
    if used is None or used > width:
        raise ValueError(text)
    ems, tenths = divmod(round(10 * (width - used)), 10)
    spaces = "\N{EM SPACE}" * ems + "\N{EN SPACE}" * (tenths // 5) + "\N{HAIR SPACE}" * (tenths % 5)
    return (spaces + text if to_right else text + spaces) + "\N{EM SPACE}"
