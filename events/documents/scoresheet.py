"""The paper scoresheet's grid, for any rule set. It follows the entry screen's order."""

import math
from collections.abc import Sequence
from typing import TypeVar

from events.documents.content import Values
from events.wording import figure
from rules.describe import card_rows, worth
from rules.schema import RuleSet, in_round
from scoring.sheet import CARD_LABELS, CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL

Item = TypeVar("Item")

# With more of either, the boxes would be too small to write in, so the sheet takes another page.
MOST_COLUMNS = 12
MOST_ROWS = 13
# In mm, as scoresheet.css has them.
BOXES_WIDTH = 191
ROW_HEIGHTS = {7: 15, 9: 12, 11: 10, MOST_ROWS: 8}


def grids(rules: RuleSet, teams: int) -> list[Values]:
    """One for each page of a table's sheet. Both presets need only one."""
    rounds = [
        {"number": number, "meld": in_round(rules.opening.points, number)}
        for number in range(1, rules.rounds + 1)
    ]
    pages = [
        (some_rounds, some_rows)
        for some_rounds in _shared_out(rounds, MOST_COLUMNS // teams)
        for some_rows in _shared_out(_rows(rules), MOST_ROWS)
    ]
    return [
        {
            "rounds": some_rounds,
            "rows": some_rows,
            **_heights(len(some_rows)),
            "team_width": BOXES_WIDTH // teams - 4,
            "page": number,
            "pages": len(pages),
            "footnote": _footnote(rules),
        }
        for number, (some_rounds, some_rows) in enumerate(pages, start=1)
    ]


def _heights(rows: int) -> Values:
    height = next(mm for most, mm in ROW_HEIGHTS.items() if rows <= most)
    return {"row_height": height, "label_height": height * 0.47, "hint_height": height * 0.46}


def _rows(rules: RuleSet) -> list[Values]:
    rows = []
    for line in rules.lines.values():
        hint = worth(line, rules.rounds)
        if line.kind == "yes-no":
            hint = f"Tick the box: {hint}"
        if also_called := line.also_called.partition(",")[0]:
            hint += f" ({also_called})"
        rows.append((line.label, hint))
    inside = "Count the cards inside books too"
    if not rules.melds.book_cards_count:
        inside = "Leave out the cards inside books"
    rows += [
        (CARD_LABELS[CARDS_PLAYED], inside),
        (CARD_LABELS[CARDS_LEFT], "In both hands and feet: subtract"),
        (CARD_LABELS[WRITTEN_TOTAL], "The round’s score"),
    ]
    return [
        {"label": label, "hint": hint, "is_total": number == len(rows)}
        for number, (label, hint) in enumerate(rows, start=1)
    ]


def _footnote(rules: RuleSet) -> str:
    values = "; ".join(f"{cards} {figure(points)}" for cards, points in card_rows(rules))
    steps = "".join(
        f" From a running score of {figure(step.score)}, the opening meld is {figure(step.points)}."
        for step in sorted(rules.opening.by_score, key=lambda step: step.score)
    )
    return f"Write how many books, not their points. Card values: {values}.{steps}"


def _shared_out(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """In as few groups as will do, of nearly equal size."""
    size = math.ceil(len(items) / math.ceil(len(items) / most))
    return [items[start : start + size] for start in range(0, len(items), size)]
