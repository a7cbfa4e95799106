"""Turning a text file's bytes into its letters."""

import codecs
import re
import unicodedata

from events.errors import Refusal

NOT_A_TABLE = "The file is not a table that can be read. Save it as CSV, XLSX, XLS or ODS."

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Excel's plain "CSV" on Windows, then its "Macintosh" and "MS-DOS" kinds.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_PUNCTUATION = "‘’“”´…«»®™©°\xa0"
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4}|(?:[\x81-\x9f][\x40-\xfc]){3}")
_NOT_ASCII = re.compile(r"(?=(.)([^\0-\x7f])(.))", re.DOTALL)


def decode(data: bytes) -> str:
    """By the byte-order mark, then as UTF-8, then in the old encoding that spells words."""
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError as error:
            raise Refusal("The file is damaged or cut short. Save it again.") from error
    if data.startswith(b"%PDF") or len(re.findall(rb"[\0-\x08\x0e-\x19]", data[:1000])) > 50:
        raise Refusal(NOT_A_TABLE)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _decode_by_line(data.splitlines(keepends=True))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:40:2], data[1:40:2]
    if odd and odd.count(0) > 0.8 * len(odd) and 0 not in even:
        return "utf-16-le"
    if odd and even.count(0) > 0.8 * len(even) and 0 not in odd:
        return "utf-16-be"
    return None


def _decode_by_line(lines: list[bytes]) -> str:
    """Two files joined together may be in two encodings, so lines of UTF-8 are left as they are."""
    old = {index: line for index, line in enumerate(lines) if not _is_utf8(line)}
    sample = dict(list(old.items())[:500])
    for encoding in _OLD_ENCODINGS:
        if all(_spells_words(line, encoding) for line in sample.values()):
            return "".join(
                line.decode(encoding if index in old else "utf-8", "replace")
                for index, line in enumerate(lines)
            )
    first = next(i for i, line in sample.items() if not _spells_words(line, _OLD_ENCODINGS[0]))
    raise Refusal(
        f"Row {first + 1} has letters in an encoding that cannot be told for certain. "
        "Save the file as “CSV UTF-8” or as an Excel workbook."
    )


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def _spells_words(line: bytes, encoding: str) -> bool:
    """The wrong encoding puts capitals and symbols inside words: JosŽ Mu–oz, £ukasz."""
    line = line[:2000]
    if _FOREIGN_WORD.search(line):
        return False
    for before, sign, after in _NOT_ASCII.findall(f" {line.decode(encoding, 'replace')} "):
        if sign.isalpha():
            odd = (sign.isupper() and before.islower()) or (sign in "ƒˆµªºﬁﬂ" and after.isalpha())
        elif sign in "–—":
            odd = before.isalpha() and after.islower()
        elif sign in _PUNCTUATION:
            odd = sign not in "’´\xa0" and before.islower() and after.islower()
        else:
            odd = before.isalpha() or after.isalpha()
        if odd or sign == "\ufffd" or unicodedata.category(sign) == "Co":
            return False
    return True
