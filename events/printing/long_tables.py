"""Setting a very long table as lines of text, for its PDF.

WeasyPrint takes about 2 ms and 25 kB for each cell. So five rows share one cell, in columns that
are lined up with spaces. A row that would wrap, or has a letter that our font lacks, is unchanged.
"""

import re
from html import escape, unescape
from itertools import chain, groupby, zip_longest

from django.utils.safestring import SafeString, mark_safe

from events.printing.lettering import POINTS_PER_MM, Face, width_in_ems

MOST_ELEMENTS = 4_000  # in an ordinary table: the standings of some 400 teams
ROWS_A_CELL = 5
# In mm, between the margins that lists.css sets: an upright page, then one of class "across".
PAGE_WIDTHS = {"letter": (185.9, 251.4), "a4": (180, 269)}
SIZE = 10  # points
FACES: tuple[Face, ...] = ("plain", "bold")
BLANK = "_" * 9  # for a cell that is filled in by hand
STYLE = (
    f"<style>.long th, .long td, .long td * {{ font-size: {SIZE}pt }}"
    ".long th, .long td { padding: 1.3mm 1em 1.3mm 0; border-right: 0; font-kerning: none }"
    ".long td[colspan] { white-space: pre; line-height: 1.6; padding: 0.5mm 0 }</style>"
)


def set_as_lines(body: str, paper: str) -> SafeString:
    """Rewrite the long tables in `body`. Patterns suffice: it is our own, escaped markup."""
    room = PAGE_WIDTHS[paper]['class="list across"' in body] * POINTS_PER_MM / SIZE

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
    widths = _column_widths([[_lines(text) for _, text in headings], *cells], room)

    def as_text(columns: list[list[str]]) -> str:
        try:
            return "\n".join(
                "".join(map(_padded, line, widths, to_right)).rstrip()
                for line in zip_longest(*columns, fillvalue="")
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
    head = "".join(
        f'<th{attributes} style="width: {width:.2f}em">{text}</th>'
        for (attributes, text), width in zip(headings, widths, strict=True)
    )
    table = f'<table class="long" style="width: {SIZE * (sum(widths) + len(widths)):.2f}pt">'
    return f"{STYLE}{table}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _lines(cell: str) -> list[str]:
    texts = (re.sub(r"<[^>]*>", "", block) for block in re.split(r"<(?:div|p|br)\b[^>]*>", cell))
    return [" ".join(unescape(text).split()) for text in texts if text.strip()] or [BLANK]


def _column_widths(rows: list[list[list[str]]], room: float) -> list[float]:
    """In ems. A narrow column gets what its longest text needs, and the others share the rest."""
    needed = [
        max(width_in_ems(line, face) or len(line) for line in chain(*column) for face in FACES)
        for column in zip_longest(*rows, fillvalue=[])
    ]
    room -= len(needed)  # an em after each column
    widths = needed.copy()
    for left, column in enumerate(sorted(range(len(needed)), key=needed.__getitem__)):
        widths[column] = min(needed[column] + 0.1, room / (len(needed) - left))
        room -= widths[column]
    return widths


def _padded(text: str, width: float, to_right: bool) -> str:
    used = width_in_ems(text, "plain")
    if used is None or used > width:
        raise ValueError(text)
    ems, tenths = divmod(round(10 * (width - used)), 10)
    spaces = "\N{EM SPACE}" * ems + "\N{EN SPACE}" * (tenths // 5) + "\N{HAIR SPACE}" * (tenths % 5)
    return (spaces + text if to_right else text + spaces) + "\N{EM SPACE}"
