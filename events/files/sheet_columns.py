"""Which column of a sheet file holds what. The scoring columns follow the rule set."""

import re
from collections.abc import Container, Sequence

from events.files.grid import Row
from events.files.listing import Listing
from events.wording import folded, listed
from rules.schema import RuleSet
from scoring.sheet import CARD_LABELS, CARDS_LEFT, CARDS_NET, CARDS_PLAYED, WRITTEN_TOTAL

GAME, TABLE, ROUND, TEAM, STATUS = "game", "table", "round", "team", "status"
PLACE = (GAME, TABLE, ROUND, TEAM)
PLAYS_FOR = "plays_for"  # in a final, the medal that the table decides


def _plain(heading: str) -> str:
    """Only its letters and digits: "Red 3s" and "red_threes" are the same heading."""
    words = re.sub(r"\(.*\)|\[.*\]", "", folded(heading[:120])).replace("3", "three")
    return re.sub(r"[\W_]", "", words)


class SheetColumns:
    joins_worksheets = True
    repeatable: Container[str] = ()

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        boxes = {key: line.label for key, line in rules.lines.items()} | CARD_LABELS
        self.boxes = boxes.keys()
        self.labels = {key: key.capitalize() for key in PLACE} | boxes
        self.labels |= {STATUS: "Status", PLAYS_FOR: "Plays for, in a final"}
        other_names = [
            *((key, f"{key} {word}") for key in PLACE for word in ("number", "no", "nr", "num")),
            (TEAM, "team name"),
            *((key, label) for key, label in boxes.items()),
            *(
                (key, name)
                for key, line in rules.lines.items()
                for name in line.also_called.split(",")
            ),
        ]
        self._others = {_plain(name): key for key, name in reversed(other_names) if _plain(name)}
        self._keys = {_plain(key): key for key in self.labels}

    def header_score(self, cells: Sequence[str]) -> int:
        known = {self._keys.get(plain := _plain(cell)) or self._others.get(plain) for cell in cells}
        return len(known - {None})

    def assign(self, headings: Sequence[str], rows: Sequence[Row]) -> list[str]:
        """A column's own key comes first, so "Team name" beside "team" is left out."""
        plain = [_plain(heading) for heading in headings]
        exact = {heading.lower() for heading in headings} & self.labels.keys()
        roles = [
            heading.lower() if heading.lower() in exact else "" if key in exact else key
            for heading, key in zip(headings, (self._keys.get(p, "") for p in plain), strict=True)
        ]
        for name, key in self._others.items():
            if key not in roles:
                roles = [
                    key if p == name and not r else r for p, r in zip(plain, roles, strict=True)
                ]
        if self.boxes.isdisjoint(roles):
            # With nothing else to score by, a plain "Total" can only be the written one.
            totals = ("total", "score", "points")
            roles = [WRITTEN_TOTAL if p in totals else r for p, r in zip(plain, roles, strict=True)]
        return roles

    def fault(self, listing: Listing) -> str:
        has = listing.places.keys()
        if not listing.header_row and not has:
            return (
                "The file has no header. Put a row above the scores that names the columns: "
                f"{listed([*PLACE, *self.rules.lines, CARDS_PLAYED, CARDS_LEFT], most=99)}."
            )
        needed = [GAME, TABLE, TEAM]
        if has & {*self.rules.lines, CARDS_PLAYED, CARDS_LEFT, CARDS_NET}:
            net_only = CARDS_NET in has and not has & {CARDS_PLAYED, CARDS_LEFT}
            needed += [ROUND, *self.rules.lines, *([] if net_only else [CARDS_PLAYED, CARDS_LEFT])]
        elif STATUS not in has or listing.unread:  # a file of forfeits alone has no scores
            needed.append(WRITTEN_TOTAL)
        if not (missing := [key for key in needed if key not in has]):
            return ""
        unread = f" Not recognised: {listed(listing.unread)}." if listing.unread else ""
        return (
            f"The header has no column for {listed(missing)}.{unread} Check the spelling, "
            f"and that the file is for the rules “{self.rules.name}”."
        )
