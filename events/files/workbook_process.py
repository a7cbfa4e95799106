"""Reads a workbook from standard input, and prints its worksheets' rows, or a refusal, as JSON.

It runs as a process of its own, because calamine ends the whole process when a damaged or sparse
workbook asks for more memory than there is.
"""

import json
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from events.files import limits

MOST_MEMORY = 600 * limits.MEGABYTE


def read(data: bytes) -> dict[str, list[tuple[int, list[str]]]] | str:
    """Each visible worksheet's filled rows with their numbers, or the reason for refusing it."""
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError:
        return "The workbook has a password. Save a copy without one, and import that."
    worksheets, area, letters = {}, 0, 0
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if not (sheet.start and sheet.end):
            continue
        if sheet.end[0] > limits.MOST_ROWS:
            return limits.TOO_MANY_ROWS
        if sheet.end[1] >= limits.MOST_COLUMNS:
            return limits.TOO_MANY_COLUMNS
        if (area := area + sheet.height * sheet.width) > limits.MOST_CELLS:
            return limits.TOO_MANY_CELLS
        rows = []
        for number, row in enumerate(sheet.to_python(), start=sheet.start[0] + 1):
            if row.count("") == len(row):
                continue
            cells = [as_text(cell) for cell in row]
            if max(map(len, cells)) > limits.LONGEST_CELL:
                return limits.TOO_LONG_A_CELL
            if (letters := letters + sum(map(len, cells))) > limits.MOST_LETTERS:
                return limits.TOO_MANY_LETTERS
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
    sys.stdout.write(json.dumps(read(sys.stdin.buffer.read())))
