"""Reading a whole number as people type it, at the desk or in a spreadsheet."""

import re
import unicodedata

MOST_DIGITS = 9

_DASHES = str.maketrans(dict.fromkeys("−‐‑‒–—", "-") | {"’": "'"})
_FIGURE = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?P<digits>\d+|[1-9]\d{0,2}(?P<gap>[,. '])\d{3}(?:(?P=gap)\d{3})*)"
    r"(?:(?!(?P=gap))[.,](?:0{0,2}|0{4,}))?",  # three zeros would be thousands
    re.ASCII,
)


def read_figure(text: str) -> int:
    """1500 from "1,500", "1 500", "1.500" or "1500.0"; -45 from "−45", "45-" or "(45)".

    Scores are whole, so a mark before exactly three digits can only separate thousands.
    Raises ValueError with the end of a sentence about the text, such as "is too large".
    """
    shown = "".join(c for c in text[:100] if unicodedata.category(c) != "Cf")
    plain = " ".join(unicodedata.normalize("NFKC", shown).translate(_DASHES).split())
    if plain.startswith("(") and plain.endswith(")"):
        plain = f"-{plain[1:-1].strip()}"
    elif plain.endswith("-"):
        plain = f"-{plain[:-1].strip()}"
    match = _FIGURE.fullmatch(plain)
    if not match or len(text) > 100:
        raise ValueError("is not a whole number")
    digits = re.sub(r"\D", "", match["digits"])
    if len(digits.lstrip("0")) > MOST_DIGITS:
        raise ValueError("is too large")
    return int(match["sign"] + digits)
