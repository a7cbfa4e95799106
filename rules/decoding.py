"""Decodes a text file of unknown encoding, for rule files and tables alike."""

from itertools import chain
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

# Mac and DOS are left to the user's choice: with either listed, some Windows files are misread.
GUESSED_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
MOST_CHAOS = 0.2  # the library's own limit for an implausible reading


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes) -> Decoded | None:
    """None when the bytes make sense in none of the encodings."""
    matches = from_bytes(data, cp_isolation=GUESSED_ENCODINGS, threshold=inf)
    # The library ranks by how much a reading looks like prose, which a short table does not.
    utf_8 = (m for m in matches if "utf_8" in m.could_be_from_charset and "\0" not in str(m))
    likely = (m for m in matches if m.bom or m.chaos < MOST_CHAOS)
    match = next(chain(utf_8, likely), None)
    return None if match is None else Decoded(str(match), match.encoding)


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf")
