"""Decodes a text file of unknown encoding, for rule files and tables alike."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from math import inf
from typing import NamedTuple

from charset_normalizer import CharsetMatch, from_bytes

# Mac and DOS are left to the user's choice: with either listed, some Windows files are misread.
NARROW_ENCODINGS = ["utf_8", "cp1252"]
WIDE_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes) -> Decoded | None:
    """The text and its encoding, or None when the bytes make sense in none of the encodings."""
    # Nearly any bytes are valid UTF-16, but real UTF-16 has a mark or many zero bytes.
    has_zeros = 10 * data[:200].count(0) > len(data[:200])
    is_wide = has_zeros or data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    encodings = WIDE_ENCODINGS if is_wide else NARROW_ENCODINGS
    # The library ranks by how much a reading looks like prose, which a short table does not.
    matches = from_bytes(data, cp_isolation=encodings, threshold=inf)
    match = max(matches, key=_likelihood, default=None)
    if match is None or (is_wide and not match.bom and _likelihood(match)[-1] < 0.1):
        return None
    return Decoded(str(match), match.encoding)


def _likelihood(match: CharsetMatch) -> tuple[bool, bool, float]:
    """A byte-order mark decides first, then valid UTF-8, then the share of plain letters."""
    text = str(match)[:100]
    plain = sum(" " <= letter <= "~" for letter in text) / (len(text) or 1)
    return match.bom, "utf_8" in match.could_be_from_charset, plain


def is_unicode(encoding: str) -> bool:
    return encoding.startswith("utf")
