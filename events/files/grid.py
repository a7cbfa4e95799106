"""Rows of text, whatever kind of file they came from."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from events.errors import Refusal
from events.figures import read_figure
from events.wording import listed, numbered, tidy

MOST_FAULTS_TOLD = 5

# What copying leaves behind unseen: terminal colours, zero-width spaces and direction marks.
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\xad]")
_SCIENTIFIC = re.compile(r"-?\d([.,](?P<decimals>\d{1,17}))?[eE]\+0?(?P<power>[0-8])", re.ASCII)


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: tuple[str, ...]
    worksheet: str = ""  # given only when the rows of several worksheets are read together

    def __str__(self) -> str:
        return f"row {self.number}" + (f" of {quoted(self.worksheet)}" if self.worksheet else "")

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    """A worksheet or a text file, without its empty rows."""

    rows: Sequence[Row]
    name: str = ""
    separator: str = ""
    spaced: bool = False  # a space follows every comma, as in typed lines and no saved table


def clean_cell(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    return tidy(_INVISIBLE.sub("", text))


def cell_figure(text: str) -> int:
    """As `read_figure`, and also in the scientific notation that only a spreadsheet writes."""
    if not (match := _SCIENTIFIC.fullmatch(text)):
        return read_figure(text)
    # Excel's own format keeps two decimals, so its 4.79E+03 may have been 4,785.
    if len(match["decimals"] or "") == 2 < int(match["power"]):
        raise ValueError("may be rounded, as its cell is not formatted as a plain number")
    value = Decimal(text.replace(",", "."))
    if value != int(value):
        raise ValueError("is not a whole number")
    return int(value)


def team_number(text: str) -> int | None:
    """7 from "7", "7.0", "#7", "7)" or "Team 7"."""
    try:
        return cell_figure(re.sub(r"(?i)^(team ?)?(#|no\.?)? ?\(?|\.?\)$|[.:]$", "", text))
    except ValueError:
        return None


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def rows_named(rows: Sequence[Row]) -> str:
    """The rows in words, such as "rows 3 and 7"."""
    if any(row.worksheet for row in rows):
        return listed(rows)
    return numbered("row", (row.number for row in rows))


def refuse_faults(faults: Iterable[str]) -> None:
    """Refuses with the first few faults, if there are any, so that they can be fixed together."""
    sentences = [fault[0].upper() + fault[1:] for fault in dict.fromkeys(faults)]
    if more := sentences[MOST_FAULTS_TOLD:]:
        sentences[MOST_FAULTS_TOLD:] = [f"And {len(more):,} more after these."]
    if sentences:
        raise Refusal("\n".join(sentences))
