"""The paper scoresheet's grid, for any rule set. It follows the entry screen's order."""

import math
from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from events.printing.content import Values
from events.wording import figure
from rules.describe import card_rows, worth
from rules.schema import RuleSet, in_round
from scoring.sheet import CARD_LABELS, CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL

Item = TypeVar("Item")

# With more of either, the boxes would be too small to write in, so the sheet takes another page.
MOST_COLUMNS = 12
MOST_ROWS = 13
LONGEST_HINT = 50  # letters; more would have to be set too small to read
# In mm, as scoresheet.css has them.
WIDTH, LABELS_WIDTH = 255, 63
TEAMS_HEIGHT, HEAD_HEIGHT, FOOT_ROW_HEIGHT = 18, 28, 12
ROW_HEIGHTS = {7: 15.0, 9: 12.0, 11: 9.8, MOST_ROWS: 8.3}  # by how many rows there is room for


def grids(rules: RuleSet, teams: int) -> list[Values]:
    """One for each page of a table's sheet. Both presets need only one."""
    rounds = [
        {"number": number, "meld": in_round(rules.opening.points, number)}
        for number in range(1, rules.rounds + 1)
    ]
    pages = list(
        product(_shared_out(rounds, MOST_COLUMNS // teams), _shared_out(_rows(rules), MOST_ROWS))
    )
    return [
        {
            "grid": f"grid-{teams}-{len(columns)}-{len(rows)}-{int(number == len(pages))}",
            "rounds": columns,
            "rows": rows,
            "room_for": _room_for(len(rows)),
            "text_height": min(ROW_HEIGHTS[_room_for(len(rows))] * 0.47, 5.5),
            "team_width": (WIDTH - LABELS_WIDTH) // teams - 4,
            "page": number,
            "pages": len(pages),
            "footnote": _footnote(rules),
        }
        for number, (columns, rows) in enumerate(pages, start=1)
    ]


def grid_lines(teams: int, rounds: int, rows: int, has_foot: int) -> dict[str, str]:
    """The thin lines and the heavy ones, as SVG paths."""
    row_height = ROW_HEIGHTS[_room_for(rows)]
    column_width = (WIDTH - LABELS_WIDTH) / (teams * rounds)
    end = HEAD_HEIGHT + rows * row_height
    bottom = end + 2 * FOOT_ROW_HEIGHT * has_foot
    thin = [f"M{LABELS_WIDTH} {TEAMS_HEIGHT}H{WIDTH}"]
    thin += [f"M0 {HEAD_HEIGHT + row * row_height:.1f}H{WIDTH}" for row in range(1, rows)]
    heavy = [f"M0 0H{WIDTH}V{bottom:.1f}H0ZM0 {HEAD_HEIGHT}H{WIDTH}"]
    if has_foot:
        thin.append(f"M0 {end + FOOT_ROW_HEIGHT:.1f}H{WIDTH}")
        heavy.append(f"M0 {end - row_height:.1f}H{WIDTH}M0 {end:.1f}H{WIDTH}")
    for column in range(teams * rounds):
        left = LABELS_WIDTH + column * column_width
        if column % rounds:
            thin.append(f"M{left:.1f} {TEAMS_HEIGHT}V{end:.1f}")
        else:
            heavy.append(f"M{left:.1f} 0V{bottom:.1f}")
    return {"thin": "".join(thin), "heavy": "".join(heavy)}


def _room_for(rows: int) -> int:
    return next((most for most in ROW_HEIGHTS if rows <= most), MOST_ROWS)


def _rows(rules: RuleSet) -> list[tuple[str, str]]:
    """Each row's label, and what it is worth."""
    rows = []
    for line in rules.lines.values():
        hint = worth(line, rules.rounds)
        if len(hint) > LONGEST_HINT and ";" in hint:
            hint = hint.partition(";")[0] + "; see the rules"
        if line.kind == "yes-no":
            hint = f"Tick the box: {hint}"
        if also_called := line.also_called.partition(",")[0]:
            hint += f" ({also_called})"
        rows.append((line.label, hint))
    inside = "Count the cards inside books too"
    if not rules.melds.book_cards_count:
        inside = "Leave out the cards inside books"
    return [
        *rows,
        (CARD_LABELS[CARDS_PLAYED], inside),
        (CARD_LABELS[CARDS_LEFT], "In both hands and feet: subtract"),
        (CARD_LABELS[WRITTEN_TOTAL], "The round’s score"),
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
