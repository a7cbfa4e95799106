"""Reads a rule file's TOML, allowing for word processors and explaining syntax errors."""

import re
import tomllib
from typing import Any

from rules.decoding import decode_text
from rules.problems import RuleError

MOST_BYTES = 64_000
MOST_DEPTH = 8
TOO_LARGE = (
    f"A rule file can be {MOST_BYTES // 1000} kB at most. Check that this is the right file."
)

_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
# Text that TOML takes as it stands. An unclosed quote runs to the end, so matching stays linear.
_TEXT = "|".join(
    [
        r'"{3}(?:\\[\s\S]?|[^\\])*?(?:"{3,5}|\Z)',
        r"'{3}[\s\S]*?(?:'{3,5}|\Z)",
        r'"(?:\\.|[^"\\\n])*"?',
        r"'[^'\n]*'?",
        r"#.*",
    ]
)
_CURLY = r"""[“”„](?P<double>[^“”"\n]{0,500})[“”"]|[‘’](?P<single>[^\n‘]{0,500})’"""
_PIECES = re.compile(rf"{_CURLY}|{_TEXT}|(?P<space>[^\S\n\t ]|[\ufeff\u200b])|(?P<dash>[−–—])")
# A word processor may have curled only the closing quote.
_HALF_CURLED = re.compile(r'^([^"\n#=]*=[ \t]*"[^"“”\n]*)”[ \t]*$', re.MULTILINE)
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)  # copied along with an example


def decode(content: bytes) -> str:
    """A rule file's text. Refuses what is too large, or is not text."""
    if len(content) > MOST_BYTES:
        raise RuleError(TOO_LARGE)
    if content.startswith(_DOCUMENTS):
        raise RuleError("This is a document, not a rule file. Save it as plain text and try again.")
    decoded = decode_text(content)
    if not decoded or "\0" in decoded.text:
        raise RuleError(
            "This is not a text file that can be read. Save the rules as plain text, in UTF-8."
        )
    return decoded.text


def read_keys(text: str) -> dict[str, Any]:
    if len(text) > MOST_BYTES:
        raise RuleError(TOO_LARGE)
    text = _HALF_CURLED.sub(r'\1"', re.sub(r"\r+\n?", "\n", text).rstrip("\x1a"))
    text = _PIECES.sub(_straightened, _FENCE.sub("", text))
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise RuleError(_syntax_message(text, str(error))) from error
    except ValueError as error:  # Python refuses to read a number of thousands of digits
        line = next(line for line in text.split("\n") if re.search(r"[\d_]{99}", line))
        raise RuleError(f"The number in “{line[:40]}…” is far too large.") from error


def _straightened(piece: re.Match[str]) -> str:
    """Undo a word processor's quotes, spaces and dashes, except inside text and comments."""
    if piece.lastgroup in ("double", "single"):
        return f'"{piece[piece.lastgroup]}"'
    return {"space": " ", "dash": "-"}.get(piece.lastgroup or "", piece[0])


def _check_depth(text: str) -> None:
    """tomllib recurses into brackets, and takes quadratic memory over a long dotted key."""
    bare, depth = _PIECES.sub("", text), 0
    for line in bare.split("\n"):
        deepest = max(part.count(".") for part in re.split("[=,]", line))
        for bracket in re.findall(r"[][{}]", line):
            depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
            deepest = max(deepest, depth)
        if deepest > MOST_DEPTH:
            raise RuleError(f"“{line.strip()[:40]}…” is nested more deeply than any rule is.")


def _syntax_message(text: str, complaint: str) -> str:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+),", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = "".join(filter(str.isprintable, lines[number - 1].expandtabs(1))).strip()[:80]
    value = line.partition("=")[2].strip()
    if re.search("twice|overwrite|redefine|Duplicate|immutable", complaint):
        advice = "That key is given twice. Keep one of them."
    elif re.fullmatch(r"-?\d{1,3}([, ]\d{3})+", value):
        advice = "Write a number with no comma or space, or a list in brackets: [50, 90]."
    elif value.lower() in ("yes", "no", "true", "false"):
        advice = "Write true or false, in small letters."
    elif "Illegal character" in complaint or "Unterminated" in complaint:
        advice = 'Text needs a quote at each end, on one line: "like this".'
    elif value[:1].isalpha():
        advice = 'Text goes in quotes: "like this".'
    elif "Unclosed" in complaint:
        advice = "A bracket is not closed, or a comma is missing, on or before this line."
    else:
        advice = "A line is either key = value or a [heading], and keys have no spaces."
    return f"Line {number} cannot be read: “{line}”. {advice}"
