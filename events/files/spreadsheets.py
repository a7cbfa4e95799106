"""Writing rows as CSV and XLSX that Excel opens rightly, with text kept as text."""

import csv
import io
import re
from collections.abc import Sequence

from xlsxwriter import Workbook

Rows = Sequence[Sequence[str | int | None]]  # the first is the header

_FORMULA = re.compile(r"'*[=+\-@]")


def as_spreadsheet(rows: Rows, worksheet: str, file_name: str) -> bytes:
    return as_csv(rows) if file_name.lower().endswith(".csv") else as_xlsx(rows, worksheet)


def as_csv(rows: Rows) -> bytes:
    """An apostrophe goes before whatever Excel would calculate. Our reader takes it off again."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def as_xlsx(rows: Rows, worksheet: str) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet(worksheet)
        heading = workbook.add_format({"bold": True, "bottom": 1})
        text = workbook.add_format({"num_format": "@"})  # still text after it is edited
        for r, row in enumerate(rows):
            for c, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(r, c, cell)
                elif cell and cell.startswith("<r>"):  # else XlsxWriter takes it for its own markup
                    sheet.write_rich_string(r, c, "<", "r", cell[2:], text)
                elif cell:
                    sheet.write_string(r, c, cell, text if r else heading)
        for c, column in enumerate(zip(*rows, strict=True)):
            sheet.set_column(c, c, min(max(len(str(cell or "")) for cell in column), 50) + 3)
        sheet.freeze_panes(1, 0)
    return file.getvalue()
