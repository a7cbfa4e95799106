"""Names, lists and figures, as people write and sort them."""

import unicodedata
from collections.abc import Iterable

from events.surnames import around_surname
from rules import words
from rules.words import counted as counted
from rules.words import figure as figure

listed_in_full = words.listed

# Letters with a stroke are not letter-plus-accent in Unicode, so decomposing misses them.
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


def tidy(text: str) -> str:
    """One line with single spaces, composed accents and no control characters."""
    visible = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return unicodedata.normalize("NFC", " ".join("".join(visible).split()))


def folded(text: str) -> str:
    """For searching and sorting: case and accents make no difference."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split_name(name: str) -> tuple[str, str]:
    """(surname, the rest). Reads "Lee, Ann" as well as "Ann Lee" and "Bob Ray Jr."."""
    before, surname, after = around_surname(name)
    return surname, " ".join(f"{before} {after.lstrip(',')}".split())


def surname_key(name: str) -> tuple[str, str]:
    surname, given = split_name(name)
    return folded(surname).replace("'", ""), folded(given)


def listed(items: Iterable[object], most: int = 12) -> str:
    """3, 7 and 11. A long list ends with how many more there are."""
    shown = list(items)
    if len(shown) > most:
        shown[most - 1 :] = [f"{len(shown) - most + 1:,} more"]
    return listed_in_full(shown)


def numbered(noun: str, numbers: Iterable[int]) -> str:
    """table 4, or tables 3, 7 and 11."""
    numbers = list(numbers)
    return f"{noun}{'' if len(numbers) == 1 else 's'} {listed(numbers)}"


def ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
