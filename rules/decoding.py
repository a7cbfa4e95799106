"""From a text file's bytes to its letters, for rule files and tables alike."""

from typing import NamedTuple

from charset_normalizer import from_bytes

# Mac and DOS are left to the user's choice: with either listed, some Windows files are misread.
GUESSED_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes) -> Decoded | None:
    """None when the bytes make sense in none of the encodings."""
    match = from_bytes(data, cp_isolation=GUESSED_ENCODINGS).best()
    return None if match is None else Decoded(str(match), match.encoding)


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf")
