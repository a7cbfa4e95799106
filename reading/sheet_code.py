"""What a scoresheet's QR code says. It is not an address, so a phone opens nothing with it.

The text is "HF" and the layout's version, a space, and 18 fixed places: the event, two digests of
the rules, and the page with its ruling. A sheet that is filled in goes on with a digest of the
names, and its game, table and teams. Numbers are in base 36, which keeps the code 25 squares wide.
"""

import hashlib
import json
import re
import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self, get_args

from reading import layout
from reading.layout import Form, Grid, Page
from rules.schema import RuleSet

DIGITS = string.digits + string.ascii_uppercase
EVENT_LENGTH = 6
FORMS: tuple[Form, ...] = get_args(Form)
_VERSION = re.compile(r"HF([0-9]+) ")
_TEXT = re.compile(
    rf"HF{layout.VERSION} (?P<event>\w{{{EVENT_LENGTH}}})(?P<rules>\w{{3}})(?P<boxes>\w{{3}})"
    r"(?P<form>[0-2])(?P<page>[1-9])(?P<pages>[1-9])"
    r"(?P<sides>[23])(?P<columns>[1-6])(?P<rows>[0-9A-D])"
    r"(?:(?P<names>\w{3})(?P<game>\w)(?P<seating>(?: \w{1,4}){3,4}))?",
    re.ASCII,
)


class OtherLayoutError(ValueError):
    """The code is a scoresheet's, but from a release with another layout."""


@dataclass(frozen=True)
class SheetCode:
    event: str  # the event's `sheet_mark`
    rules: str  # `rules_digest`
    boxes: str  # `boxes_digest`
    form: Form
    page: int
    pages: int
    grid: Grid
    # A spare sheet has none of these.
    game: int | None = None
    table: int | None = None
    teams: tuple[int, ...] = ()  # their numbers, from the left
    names: str = ""  # `names_digest`

    @classmethod
    def of_spare(cls, event: str, rules: RuleSet, page: Page) -> Self:
        digests = rules_digest(rules), boxes_digest(rules, page.form)
        return cls(event, *digests, page.form, page.number, page.of, page.grid)

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None if the text is not a scoresheet's code."""
        if (version := _VERSION.match(text)) and version[1] != str(layout.VERSION):
            raise OtherLayoutError(text)
        if "_" in text or not (found := _TEXT.fullmatch(text)):
            return None
        form, page, pages, sides, columns, rows = (
            int(found[name], 36) for name in ("form", "page", "pages", "sides", "columns", "rows")
        )
        table, *teams = [int(part, 36) for part in (found["seating"] or "").split()] or [0]
        if page > pages or (teams and len(teams) != sides):
            return None
        return cls(
            found["event"],
            found["rules"],
            found["boxes"],
            FORMS[form],
            page,
            pages,
            Grid(sides, columns, rows, has_foot=page == pages, is_full=FORMS[form] == "boxes"),
            game=int(found["game"], 36) if teams else None,
            table=table if teams else None,
            teams=tuple(teams),
            names=found["names"] or "",
        )

    def __str__(self) -> str:
        shape = (FORMS.index(self.form), self.page, self.pages, *self.grid[:3])
        text = f"HF{layout.VERSION} {self.event}{self.rules}{self.boxes}"
        text += "".join(map(_base_36, shape))
        if self.game is None or self.table is None:
            return text
        return text + self.names + " ".join(map(_base_36, (self.game, self.table, *self.teams)))

    def page_under(self, rules: RuleSet) -> Page | None:
        """This page's boxes. None if the rules have other boxes than the paper does."""
        pages = layout.pages(rules, self.grid.teams, self.form)
        if self.boxes != boxes_digest(rules, self.form) or len(pages) != self.pages:
            return None
        page = pages[self.page - 1]
        return page if page.grid == self.grid else None


def rules_digest(rules: RuleSet) -> str:
    """Defaults are left out, so that a release that adds a rule makes no paper stale."""
    return digest(rules.model_dump(exclude_defaults=True, exclude={"name", "about", "readings"}), 3)


def boxes_digest(rules: RuleSet, form: Form) -> str:
    """Changes only when a box comes, goes or moves, and not with what it is worth."""
    return digest([[page.rounds, page.fields] for page in layout.pages(rules, 2, form)], 3)


def names_digest(players: Iterable[Sequence[str]]) -> str:
    """Of each team's players, from the left. A team's number can pass to other people."""
    return digest([sorted(pair) for pair in players], 3)


def digest(value: object, length: int) -> str:
    hashed = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).digest()
    return _base_36(int.from_bytes(hashed) % 36**length).zfill(length)


def _base_36(number: int) -> str:
    more, digit = divmod(number, 36)
    return (_base_36(more) if more else "") + DIGITS[digit]
