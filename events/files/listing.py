"""The one table reader: from a file's bytes to its header, its rows and what each column holds."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple, Protocol

from events.errors import Refusal
from events.files.encoding_choices import accented_cells, decode_table
from events.files.error_cells import error_in
from events.files.grid import Grid, Row, quoted, refuse_faults
from events.files.text import split_text
from events.files.workbooks import is_workbook, read_workbook
from events.wording import folded, listed
from rules.decoding import is_unicode

HEADER_WITHIN = 40  # filled rows from the top
NO_HEADER = 0

_UNIT = re.compile(r"-*|\(\D*\)|\[\D*\]")


class Columns(Protocol):
    """What one kind of file may hold. A role is a column's meaning, and "" leaves it out."""

    labels: dict[str, str]  # by role
    joins_worksheets: bool  # worksheets with the same columns are one table
    repeatable: Container[str]  # the roles that several columns may have

    def header_score(self, cells: Sequence[str]) -> int:
        """How much this row looks like the header: 0 for not at all."""

    def assign(self, headings: Sequence[str], rows: Sequence[Row]) -> list[str]:
        """Each column's role. With no header, the headings are blank."""

    def fault(self, listing: "Listing") -> str:
        """Why the listing's columns are not enough to import, or an empty string."""


class Choices(NamedTuple):
    """What the user has settled. Anything left open is worked out from the file."""

    worksheet: str = ""
    header_row: int | None = None
    roles: Sequence[str] | None = None
    encoding: str = ""


@dataclass(frozen=True)
class Listing:
    grid: Grid
    header_row: int
    headings: Sequence[str]
    roles: Sequence[str]
    rows: Sequence[Row]
    worksheets: Sequence[str] = ()  # all that the workbook offers
    rivals: Sequence[str] = ()  # worksheets that would do equally well, until one is chosen
    encoding: str = "utf_8"
    accented: Sequence[bytes] = ()  # cells that another encoding would read differently

    @cached_property
    def places(self) -> dict[str, int]:
        return {role: column for column, role in enumerate(self.roles) if role}

    def value(self, row: Row, role: str) -> str:
        return row.cell(self.places[role]) if role in self.places else ""

    @property
    def unread(self) -> list[str]:
        pairs = zip(self.headings, self.roles, strict=True)
        return [quoted(heading) for heading, role in pairs if heading and not role]


def read_listing(
    data: bytes, columns: Columns, choices: Choices | None = None, *, pasted: bool = False
) -> Listing:
    """Refuses only a file that cannot be previewed. `check_columns` says whether it can be used."""
    choices = choices or Choices()
    if is_workbook(data):
        grids, encoding = read_workbook(data), "utf_8"
    else:
        text, encoding = decode_table(data, "utf_8" if pasted else choices.encoding)
        grids = [split_text(text, columns.header_score, pasted=pasted)]
    if not (grids := [grid for grid in grids if grid.rows]):
        raise Refusal("The file is empty. Check that it was saved, and that it is the right file.")
    names = [grid.name for grid in grids if grid.name]
    if choices.worksheet:
        grids = [grid for grid in grids if folded(grid.name) == folded(choices.worksheet)]
        if not grids:
            others = f"Choose from {listed(map(quoted, names))}." if names else "It has none."
            raise Refusal(f"The file has no worksheet {quoted(choices.worksheet)}. {others}")

    found = [_listing(grid, columns, choices.header_row) for grid in grids]
    found = [listing for listing in found if listing.rows] or found
    found = [listing for listing in found if listing.header_row] or found
    usable = [listing for listing in found if not columns.fault(listing)]
    best = usable[0] if usable else max(found, key=lambda each: len(each.places))
    if len(usable) > 1 and columns.joins_worksheets and len({str(u.places) for u in usable}) == 1:
        rows = [row._replace(worksheet=each.grid.name) for each in usable for row in each.rows]
        best = replace(best, rows=rows)
    elif len(usable) > 1:
        best = replace(best, rivals=[listing.grid.name for listing in usable])
    if choices.roles is not None and len(choices.roles) == len(best.roles):
        best = replace(best, roles=choices.roles)
    if not is_unicode(encoding):
        used = {row.cell(column) for row in best.rows for column in best.places.values()}
        best = replace(best, accented=accented_cells(data, encoding, first=used))
    return replace(best, worksheets=names, encoding=encoding)


def check_columns(listing: Listing, columns: Columns) -> None:
    if listing.rivals:
        raise Refusal(
            f"The worksheets {listed(map(quoted, listing.rivals))} could each be the one to read. "
            "Choose one; on the command line, with --worksheet."
        )
    if not listing.rows:
        raise Refusal("The file has no rows below its header. Check that it is the right file.")
    for role, label in columns.labels.items():
        twins = [n for n, given in enumerate(listing.roles) if given == role]
        if len(twins) > 1 and role not in columns.repeatable:
            named = listed(f"{n + 1} ({quoted(listing.headings[n])})" for n in twins)
            raise Refusal(f"Columns {named} each hold “{label}”. Keep one and leave out the rest.")
    if fault := columns.fault(listing):
        raise Refusal(fault)
    refuse_faults([*_overflows(listing), *_error_cells(listing)])


def _listing(grid: Grid, columns: Columns, header_row: int | None) -> Listing:
    top = grid.rows[:HEADER_WITHIN]
    if header_row is None:
        best = max(top, key=lambda row: columns.header_score(row.cells))
        header_row = best.number if columns.header_score(best.cells) else NO_HEADER
    at = next((n for n, row in enumerate(top) if row.number == header_row), None)
    headings: list[str] = []
    if at is None:
        header_row, rows = NO_HEADER, list(grid.rows)
    else:
        headings, rows = _split_at_header(grid.rows, at, columns)
    width = max([len(headings), *(len(row.cells) for row in rows)])
    headings += [""] * (width - len(headings))
    return Listing(grid, header_row, headings, columns.assign(headings, rows), rows)


def _split_at_header(rows: Sequence[Row], at: int, columns: Columns) -> tuple[list[str], list[Row]]:
    """A header may take two rows, have units beneath it, and be repeated on each printed page."""
    headings, header = list(rows[at].cells), rows[at : at + 1]
    for first in range(max(at - 1, 0), min(at + 1, len(rows) - 1)):
        upper, lower = pair = rows[first : first + 2]
        joined = _stacked(upper.cells, lower.cells)
        in_both = columns.header_score(upper.cells) and columns.header_score(lower.cells)
        merged = _has_merged_cells(upper.cells, lower.cells)
        if in_both and merged and columns.header_score(joined) >= columns.header_score(headings):
            headings, header, at = joined, pair, first + 1
            break
    repeats = {row.cells for row in header}
    below = [row for row in rows[at + 1 :] if row.cells not in repeats]
    if below and all(map(_UNIT.fullmatch, below[0].cells)):
        del below[0]
    return headings, below


def _has_merged_cells(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """Whether the two rows are one header: merged group names above, and headings below."""
    groups = [cell for cell in upper if cell]
    spans = len(set(groups)) < len(groups) or any(b and not a for a, b in zip_longest(upper, lower))
    return len(groups) > 1 and spans and not any(cell.isdecimal() for cell in lower)


def _stacked(upper: Sequence[str], lower: Sequence[str]) -> list[str]:
    """A merged "Player 1" above "First" and "Last" gives "Player 1 First", "Player 1 Last"."""
    headings, group = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or (group if below else "")
        headings.append(f"{group} {below}".strip())
    return headings


def _error_cells(listing: Listing) -> Iterator[str]:
    used = [column for column, role in enumerate(listing.roles) if role]
    for row in listing.rows:
        for column in used:
            if error := error_in(row.cell(column)):
                heading = listing.headings[column]
                yield f"{row}, column {quoted(heading) if heading else column + 1}, {error}"


def _overflows(listing: Listing) -> Iterator[str]:
    """An unquoted comma inside a cell moves every later cell of its row into the wrong column."""
    header = next((row for row in listing.grid.rows if row.number == listing.header_row), None)
    if header and listing.grid.separator in (",", ";"):
        for row in listing.rows:
            if any(row.cells[len(header.cells) :]):
                yield (
                    f"{row} has more cells than the header has columns. Put quotation marks "
                    f"round any cell that holds “{listing.grid.separator}”, or name every column."
                )
