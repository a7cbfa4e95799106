"""Showing how a file that is not Unicode was read, and how each other encoding would read it."""

import codecs
import re
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress

from events.errors import Refusal
from events.files.grid import clean_cell, quoted
from events.wording import listed
from rules.decoding import Decoded, decode_text, is_unicode

NOT_A_TABLE = "The file is not a table that can be read. Save it as CSV, XLSX, XLS or ODS."
WINDOWS = "cp1252"
ENCODINGS = {
    WINDOWS: "Windows",
    "mac_roman": "Mac",
    "cp850": "DOS",
    "utf_8": "Unicode",
    "cp1250": "Central European",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1253": "Greek",
    "cp1251": "Cyrillic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
}
MOST_SAMPLES = 500

_CELL = re.compile(rb'[^,;\t|"\r\n]+')


class EncodingNeeded(Refusal):
    """The file's letters cannot be read until the user says which encoding they are in."""


def decode_table(data: bytes, chosen: str = "") -> Decoded:
    if data.startswith(b"%PDF"):
        raise Refusal(NOT_A_TABLE)
    if chosen:
        encoding = _encoding_named(chosen)
        try:
            return Decoded(data.decode(encoding).removeprefix("\ufeff"), encoding)
        except UnicodeError as error:
            raise EncodingNeeded(f"The file is not in the encoding {chosen}.") from error
    if decoded := decode_text(data):
        return decoded
    if b"\0" in data:
        raise Refusal(f"{NOT_A_TABLE} It may also be damaged or cut short.")
    raise EncodingNeeded("The file is not Unicode, and its accented letters can be read many ways.")


def accented_cells(data: bytes, encoding: str = WINDOWS, first: Container[str] = ()) -> list[bytes]:
    """The cells that depend on the encoding, beginning with those whose text is in `first`."""
    cells: dict[bytes, None] = {}
    for match in _CELL.finditer(data):
        if not match[0].isascii() and len(cells) < MOST_SAMPLES:
            cells[match[0][:200]] = None
    return sorted(cells, key=lambda cell: _as_read(cell, encoding) not in first)


def how_it_was_read(cells: Sequence[bytes], encoding: str) -> str:
    """A note that shows the accented cells as they were read. Empty for a Unicode file."""
    if is_unicode(encoding) or not cells:
        return ""
    names = listed(quoted(_as_read(cell, encoding)) for cell in cells)
    label = ENCODINGS.get(encoding, encoding)
    return f"The file is not Unicode, and was read as {label} text. Check these letters: {names}."


def readings(data: bytes, cells: Sequence[bytes], current: str = "") -> Iterator[tuple[str, str]]:
    """Each encoding that gives a distinct reading, with its spelling of the first cells."""
    seen = set()
    for encoding in ENCODINGS:
        with suppress(UnicodeError):
            if (text := hash(data.decode(encoding))) not in seen or encoding == current:
                seen.add(text)
                yield encoding, ", ".join(_as_read(cell, encoding)[:40] for cell in cells[:3])


def misreadings(names: Sequence[str]) -> set[tuple[str, ...]]:
    """What these names become when a file in another encoding is taken for a Windows one."""
    found = set()
    for encoding in () if all(map(str.isascii, names)) else ENCODINGS:
        with suppress(UnicodeError):
            found.add(tuple(clean_cell(name.encode(encoding).decode(WINDOWS)) for name in names))
    return found - {tuple(names)}


def _as_read(cell: bytes, encoding: str) -> str:
    return clean_cell(cell.decode(encoding, "replace"))


def _encoding_named(name: str) -> str:
    """Python's name for an encoding, from our label, such as Mac, or any of its aliases."""
    by_label = {label.lower(): encoding for encoding, label in ENCODINGS.items()}
    try:
        encoding = codecs.lookup(by_label.get(name.lower(), name)).name.replace("-", "_")
        "a".encode(encoding)  # some codecs, such as hex, are not for text
    except (LookupError, ValueError) as error:
        usual = listed(f"{encoding} ({label})" for encoding, label in ENCODINGS.items())
        raise Refusal(
            f"There is no encoding {quoted(name)}. The usual ones are {usual}."
        ) from error
    return encoding
