"""Reads a workbook from standard input, and prints its worksheets' rows as JSON.

It runs as a process of its own, and imports nothing of ours, because calamine ends the whole
process when a damaged or sparse workbook asks for more memory than there is.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 600 * 1024 * 1024


def read(
    data: bytes,
    most_rows: int,
    most_columns: int,
    most_cells: int,
    longest_cell: int,
    most_letters: int,
) -> object:
    """Each visible worksheet's filled rows by number, or one word for why not."""
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError:
        return "password"
    worksheets = {}
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if not (sheet.start and sheet.end):
            continue
        if sheet.end[0] > most_rows:
            return "rows"
        if sheet.end[1] >= most_columns:
            return "columns"
        if (most_cells := most_cells - sheet.height * sheet.width) < 0:
            return "cells"
        rows = []
        for number, row in enumerate(sheet.to_python(), start=sheet.start[0] + 1):
            if row.count("") == len(row):
                continue
            cells = [as_text(cell) for cell in row]
            if max(map(len, cells)) > longest_cell:
                return "long cell"
            if (most_letters := most_letters - sum(map(len, cells))) < 0:
                return "letters"
            rows.append((number, cells))
        worksheets[about.name] = rows
    return worksheets


def as_text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"  # as a spreadsheet shows it: 7, not 7.0 or 7.000000000000001
    return str(cell)


if __name__ == "__main__":
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS does not allow it
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    sys.stdout.write(json.dumps(read(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))))
