"""How large a file may be, and reading one no further than that."""

from pathlib import Path
from typing import IO

from events.errors import Refusal

MEGABYTE = 1024 * 1024
MOST_BYTES = 10 * MEGABYTE
MOST_UNPACKED = 100 * MEGABYTE
MOST_ROWS = 200_000
MOST_COLUMNS = 500
MOST_CELLS = 10_000_000  # in the rectangle that a worksheet's filled cells span
LONGEST_CELL = 32_767  # letters, as in Excel
MOST_LETTERS = 20_000_000  # in all of a workbook's cells

TOO_MANY_ROWS = (
    f"The file has more than {MOST_ROWS:,} rows, which is the limit. "
    "Delete anything far below the table, or split the file."
)
TOO_MANY_COLUMNS = (
    f"The file has more than {MOST_COLUMNS:,} columns, which is the limit. "
    "Delete anything far to the right of the table."
)
_COPY = "Copy the table alone into a new workbook."
TOO_MANY_CELLS = (
    f"The workbook is too large: the limit is {MOST_ROWS:,} rows and {MOST_CELLS:,} cells, "
    f"counting the empty ones in between. {_COPY}"
)
TOO_LONG_A_CELL = f"A cell holds more than {LONGEST_CELL:,} letters, which is the limit. {_COPY}"
TOO_MANY_LETTERS = f"The cells hold more than {MOST_LETTERS:,} letters, which is the limit. {_COPY}"
TOO_LARGE_UNPACKED = (
    f"The workbook unpacks to more than {MOST_UNPACKED // MEGABYTE} MB, which is the limit. {_COPY}"
)


def read_at_most(file: IO[bytes], size: int, most: int = MOST_BYTES) -> bytes:
    """Reads a file of the stated `size`. A pipe states none, so the reading is bounded too."""
    if size > most or len(data := file.read(most + 1)) > most:
        raise Refusal(
            f"The file is larger than {most // MEGABYTE} MB, which is the limit. "
            "Check that it is the right file."
        )
    return data


def read_path(path: Path, most: int = MOST_BYTES) -> bytes:
    if path.is_dir():
        raise Refusal(f"{path} is a folder. Name the file inside it.")
    try:
        with path.open("rb") as file:
            return read_at_most(file, path.stat().st_size, most)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}. Check its name.") from error
