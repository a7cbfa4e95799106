"""Reading XLSX, XLS and ODS workbooks, after checking their size."""

import json
import re
import subprocess
import sys
import zipfile
import zlib
from io import BytesIO
from pathlib import Path
from xml.parsers.expat import ExpatError

from events.errors import Refusal
from events.files import limits
from events.files.error_cells import (
    ANY_ERROR,
    may_hide_errors,
    with_errors_as_text,
    with_xls_errors_as,
)
from events.files.grid import Grid, Row, clean_cell
from events.files.shared_strings import referenced_length, shared_lengths

SECONDS = 60
DAMAGED = (
    "The file is damaged, or is not a spreadsheet. "
    "Open it in a spreadsheet and save it again as XLSX or CSV."
)

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ExpatError,
    EOFError,
    LookupError,
    OSError,
    RuntimeError,
    ValueError,
)
# A filled XLSX cell whose row has six digits or more, or whose column has three letters.
_FAR_CELL = re.compile(rb'c r="(?:[A-Z]{1,2}(\d{6,9})|[A-Z]{3}\d+)"[^<>]{0,80}(?<!/)><(?!/)')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def read_workbook(data: bytes) -> list[Grid]:
    if data.startswith(_OLD_EXCEL):
        return _read_xls(data)
    return _read_grids(with_errors_as_text(data) if _check_zipped(data) else data)


def _read_xls(data: bytes) -> list[Grid]:
    """Reads its errors once as true and once as false. The cells that differ are the errors."""
    as_true, as_false = (with_xls_errors_as(value, data) for value in (True, False))
    grids = _read_grids(as_true)
    if as_true == as_false:
        return grids
    return [
        grid._replace(rows=list(map(_with_differences_as_errors, grid.rows, other.rows)))
        for grid, other in zip(grids, _read_grids(as_false), strict=False)
    ]


def _with_differences_as_errors(row: Row, other: Row) -> Row:
    pairs = zip(row.cells, other.cells, strict=False)
    return row._replace(cells=tuple(a if a == b else ANY_ERROR for a, b in pairs))


def _check_zipped(data: bytes) -> bool:
    """Refuses a workbook past the limits, and returns whether any cell may show an error.

    It is unpacked piece by piece. A part larger than it claims fails its checksum.
    """
    has_errors = False
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.MOST_UNPACKED:
                raise Refusal(limits.TOO_LARGE_UNPACKED)
            lengths, letters = shared_lengths(archive), 0
            for part in archive.infolist():
                with archive.open(part) as stream:
                    piece = b""
                    while more := stream.read(limits.MEGABYTE):
                        piece = piece[-200:] + more  # a tag may straddle two pieces
                        _refuse_far_cells(piece)
                        letters += referenced_length(more, lengths)
                        if letters > limits.MOST_LETTERS:
                            raise Refusal(limits.TOO_MANY_LETTERS)
                        has_errors = has_errors or may_hide_errors(piece)
    except _DAMAGE as error:
        raise Refusal(DAMAGED) from error
    return has_errors


def _refuse_far_cells(xml: bytes) -> None:
    """Quickly refuses the usual oversized workbook. The reading process catches any other."""
    for row in _FAR_CELL.findall(xml):
        if not row:
            raise Refusal(limits.TOO_MANY_COLUMNS)
        if int(row) > limits.MOST_ROWS + 1:
            raise Refusal(limits.TOO_MANY_ROWS)


def _read_grids(data: bytes) -> list[Grid]:
    """Reads the workbook in a process of its own."""
    command = [sys.executable, "-m", "events.files.workbook_process"]
    root = Path(__file__).parents[2]  # where Python finds that module
    try:
        done = subprocess.run(command, input=data, capture_output=True, cwd=root, timeout=SECONDS)
    except subprocess.TimeoutExpired as error:
        raise Refusal(limits.TOO_MANY_CELLS) from error
    if done.returncode:
        too_large = re.search(rb"(?i)memory|limit|too many", done.stderr)
        raise Refusal(limits.TOO_MANY_CELLS if too_large else DAMAGED)
    answer = json.loads(done.stdout)
    if isinstance(answer, str):
        raise Refusal(answer)
    grids = []
    for name, records in answer.items():
        rows = (Row(number, tuple(map(clean_cell, cells))) for number, cells in records)
        grids.append(Grid([row for row in rows if any(row.cells)], clean_cell(name)))
    return grids
