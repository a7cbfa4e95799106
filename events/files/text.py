"""Splitting CSV, TSV and pasted text into rows."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from events.errors import Refusal
from events.files.grid import Grid, Row, clean_cell
from events.files.limits import MOST_COLUMNS, MOST_ROWS, TOO_MANY_COLUMNS, TOO_MANY_ROWS

SEPARATORS = ",\t;|"

_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@])")  # see `spreadsheets.as_csv`
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_DECORATION = re.compile(r"```\w*|[-=:]{3,}")  # a code fence, or the rule under a header


def split_text(text: str, header_score: Callable[[Sequence[str]], int], *, pasted: bool) -> Grid:
    """The separator is the one that reveals the best header, or else the most even rows."""
    if max(text.count("\n"), text.count("\r")) > MOST_ROWS + 1:
        raise Refusal(TOO_MANY_ROWS)
    if re.match(r"\s*(<[?!a-zA-Z]|\{\s*[\"\\])", text):
        raise Refusal(
            "The file is a web page or a data file, not a table. "
            "Open it in a spreadsheet and save it as CSV or XLSX."
        )
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
        if separator not in SEPARATORS + ": ":
            raise Refusal("The first line names an unusual separator. Save the file as plain CSV.")
    else:
        choices = "\t,;|" if pasted else SEPARATORS
        separator = max(choices, key=lambda choice: _fit(text[:50_000], choice, header_score))
    spaced = separator == "," and not re.search(r",\S", text)
    return Grid(list(_rows(text, separator)), separator=separator, spaced=spaced)


def _fit(text: str, separator: str, score: Callable[[Sequence[str]], int]) -> tuple[int, int]:
    """How well the separator splits the text: higher is better."""
    rows: list[Row] = []
    with suppress(Refusal):
        rows.extend(islice(_rows(text, separator), 40))
    header = max(rows, key=lambda row: score(row.cells), default=None)
    if header and score(header.cells):
        return score(header.cells), len(header.cells)
    # Names hold commas but never tabs, so a tab in any row settles it.
    split = sum(len(row.cells) > 1 for row in rows)
    return 0, split * (100 if separator == "\t" else 1)


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text.replace("\0", ""), newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = read = 0
    try:
        for number, record in enumerate(reader, start=1):
            if number > MOST_ROWS + 1:
                raise Refusal(TOO_MANY_ROWS)
            if len(record) > MOST_COLUMNS and any(record[MOST_COLUMNS:]):
                raise Refusal(TOO_MANY_COLUMNS)
            if reader.line_num > read + 1:
                # A stray quotation mark swallows the rows after it, unless reading is strict.
                _check_quotes(lines[read : reader.line_num], separator, number)
            read = reader.line_num
            cells = tuple(
                _FORMULA_GUARD.sub("", clean_cell(cell)) for cell in record[:MOST_COLUMNS]
            )
            if any(cell and not _DECORATION.fullmatch(cell) for cell in cells):
                yield Row(number, cells)
    except csv.Error as error:
        raise Refusal(
            f"Row {number + 1} has a cell far too long to be a name or a number. "
            "Look for a quotation mark that is never closed."
        ) from error


def _check_quotes(lines: list[str], separator: str, number: int) -> None:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise Refusal(
            f"Row {number} opens a quotation mark and does not close it. Close it or remove it."
        ) from error
