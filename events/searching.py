"""Matching names against a search the way people type it: "Smith, Ann", "vandyke", "o brien"."""

import re
from collections.abc import Iterable

from events.wording import folded

_BETWEEN_WORDS = re.compile(r"[\s,;:&+/\\#()\[\]\"“”!?.\-‐‑–—]+")
_APOSTROPHES = re.compile(r"['‘’ʼ`´]")
_FILLERS = {"and", "with", "the", "team", "mr", "mrs", "ms", "dr"}


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return [word for word in _BETWEEN_WORDS.split(_APOSTROPHES.sub("", folded(text))) if word]


def without_fillers(words: list[str]) -> list[str]:
    # A filler alone may be the start of a name, such as Andrea or Theo.
    return [word for word in words if word not in _FILLERS] or words


def has_all(names: Iterable[str], words: Iterable[str]) -> bool:
    """Whether each of the words is part of one of the names."""
    split = [words_of(name) for name in names]
    # Two words are also tried as one, so that "vandyke" finds Van Dyke.
    starts = ["".join(name[index:]) for name in split for index in range(len(name))]
    text = " ".join(word for name in split for word in name)
    return all(word in text or any(start.startswith(word) for start in starts) for word in words)
