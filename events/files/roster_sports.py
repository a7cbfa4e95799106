"""Telling our game from the other sports in a registration export."""

import re
from collections.abc import Sequence
from functools import lru_cache

from events.files.grid import Row
from events.wording import folded

OUR_GAME = re.compile(r"\bhand ?(?:and|&|&amp;|\+|/|-|['’]?n['’]?)? ?foot\b", re.IGNORECASE)

_SPORT_HEADING = re.compile(r"\b(sport|event|activit(y|ie)|game|competition|discipline)s?\b")
_NOT_THE_SPORT = re.compile(r"\b(id|date|time|fee|partner|notes?|comments?|number)\b")
_BETWEEN_VALUES = re.compile(r"[;,|]| / |(?<=[^\W\d]{3})(?<!hand)/", re.IGNORECASE)


def values_in(cell: str) -> list[str]:
    """A cell may list several, as in "Bocce; Hand & Foot"."""
    return [value.strip() for value in _BETWEEN_VALUES.split(cell) if value.strip()] or [""]


@lru_cache(maxsize=4096)
def value_key(value: str) -> str:
    """Ignores case, accents, spacing, and how the game's "and" is written."""
    return "".join(folded(OUR_GAME.sub("hand&foot", value)).replace(" and ", "&").split())


def sport_column(headings: Sequence[str], rows: Sequence[Row]) -> int | None:
    """The column that says which sport each row is for, preferring one that names our game."""
    headed = [
        column
        for column, heading in enumerate(headings)
        if _SPORT_HEADING.search(words := folded(heading).replace("_", " "))
        and not _NOT_THE_SPORT.search(words)
    ]
    ours = (n for n in headed if any(OUR_GAME.search(row.cell(n)) for row in rows))
    return next(ours, headed[0] if headed else None)


def has_other_sports(headings: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether some rows are for our game, and some are not."""
    if (column := sport_column(headings, rows)) is None:
        return False
    return len({bool(OUR_GAME.search(cell)) for row in rows if (cell := row.cell(column))}) > 1
