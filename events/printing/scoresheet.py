"""The paper scoresheet's words and drawing. `reading.layout` says where everything stands."""

import re
from functools import cache

from django.template.loader import render_to_string

from events.printing.content import Values
from events.wording import figure, listed
from reading import layout
from reading.layout import Grid, Page, Rect
from rules.describe import card_rows, worth
from rules.schema import Line, RuleSet, in_round
from scoring.sheet import CARD_LABELS, CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL

LONGEST_HINT = 50  # letters; more would have to be set too small to read
BESIDE_MARK = layout.MARK_SIZE + 4  # words keep clear of the corner marks
PADDING = 2


def page_values(rules: RuleSet, page: Page) -> Values:
    """What a page shows whichever table it is for."""
    grid = page.grid
    melds = [(number, in_round(rules.opening.points, number)) for number in page.rounds]
    if page.form == "boxes":
        columns = [(f"Round {number}", f"meld {meld}") for number, meld in melds]
        rows = [_row(rules, field) for field, _ in page.fields]
    else:
        columns = [("This round", "its score"), ("So far", "if you wish")] if melds else []
        rows = [(f"Round {number}", f"Opening meld {meld}") for number, meld in melds]
    return {
        "form": page.form,
        "grid": "grid-" + "-".join(str(int(size)) for size in grid),
        "columns": columns,
        "rows": rows,
        "room_for": grid.room_for,
        "text_height": min(grid.row_height * 0.47, 5.5),
        "label_width": layout.LABELS_WIDTH - 2 * PADDING,
        "team_width": int(grid.team_width) - 2 * PADDING,
        "line_width": layout.WIDTH - 2 * BESIDE_MARK,
        "page": page.number,
        "pages": page.of,
        "version": layout.VERSION,
        "footnote": _footnote(rules, page),
    }


def grid_named(name: str) -> Grid | None:
    if not (sizes := re.fullmatch(r"grid-([23])-([1-6])-(1[0-3]|[0-9])-([01])-([01])", name)):
        return None
    teams, columns, rows, has_foot, is_full = map(int, sizes.groups())
    return Grid(teams, columns, rows, bool(has_foot), bool(is_full))


def grid_drawing(grid: Grid) -> Values:
    """The lines, the corner marks and the arrows to the game totals, as SVG paths."""
    thin, heavy = (
        "".join(
            f"M{rule.x1:.2f} {rule.y1:.2f}L{rule.x2:.2f} {rule.y2:.2f}"
            for rule in grid.rules
            if rule.heavy == weight
        )
        for weight in (False, True)
    )
    totals = [grid.game_total(side) for side in range(grid.teams)] if grid.has_foot else []
    return {
        "layout": layout,
        "thin": thin + "".join(map(_arrow_to, totals)),
        "heavy": heavy,
        "marks": "".join(map(_mark, layout.MARKS, layout.MARK_CELLS)),
    }


@cache
def sizes_stylesheet(paper: str) -> str:
    """The layout's lengths as CSS, because a page may carry no styles of its own."""
    left, top = layout.ORIGINS[paper]
    return render_to_string(
        "printing/documents/scoresheet_sizes.css",
        {
            "layout": layout,
            "paper": paper,
            "left": left,
            "top": top,
            "beside_mark": BESIDE_MARK,
            "teams_height": layout.TEAMS_BOTTOM - layout.GRID_TOP,
            "columns_height": layout.ROWS_TOP - layout.TEAMS_BOTTOM,
            "row_heights": [
                (room_for, height, layout.foot_row_height(room_for))
                for room_for, height in layout.ROW_HEIGHTS.items()
            ],
        },
    )


def _mark(place: Rect, cells: tuple[str, ...]) -> str:
    """A black square with its white cells as holes."""
    step = place.width / 6
    holes = (
        Rect(place.x + (run.start() + 1) * step, place.y + row * step, len(run[0]) * step, step)
        for row, line in enumerate(cells, start=1)
        for run in re.finditer("1+", line)
    )
    return "".join(
        f"M{square.x:.2f} {square.y:.2f}H{square.right:.2f}V{square.bottom:.2f}H{square.x:.2f}Z"
        for square in (place, *holes)
    )


def _arrow_to(box: Rect) -> str:
    return f"M{box.x - 12:.2f} {box.y + box.height / 2:.2f}h8m-2 -1.5l2 1.5l-2 1.5"


def _row(rules: RuleSet, field: str) -> tuple[str, str]:
    """Its label, and what it is worth."""
    if line := rules.lines.get(field):
        return line.label, _worth(line, rules.rounds)
    inside = "Count the cards inside books too"
    if not rules.melds.book_cards_count:
        inside = "Leave out the cards inside books"
    hints = {
        CARDS_PLAYED: inside,
        CARDS_LEFT: "In both hands and feet: subtract",
        WRITTEN_TOTAL: "The round’s score",
    }
    return CARD_LABELS[field], hints[field]


def _worth(line: Line, rounds: int) -> str:
    hint = worth(line, rounds)
    if len(hint) > LONGEST_HINT and ";" in hint:
        hint = hint.partition(";")[0] + "; see the rules"
    if line.kind == "yes-no":
        hint = f"Tick the box: {hint}"
    if also_called := line.also_called.partition(",")[0]:
        hint += f" ({also_called})"
    return hint


def _footnote(rules: RuleSet, page: Page) -> str:
    melds = (in_round(rules.opening.points, number + 1) for number in range(rules.rounds))
    advice = {
        "boxes": "Write how many books, not their points. Keep each figure inside its box.",
        "rounds": "Write each round’s score, and then the game total.",
        "totals": f"Opening melds, round by round: {listed(melds)}.",
    }
    values = "; ".join(f"{cards} {figure(points)}" for cards, points in card_rows(rules))
    steps = "".join(
        f" From a running score of {figure(step.score)}, the opening meld is {figure(step.points)}."
        for step in sorted(rules.opening.by_score, key=lambda step: step.score)
    )
    return f"{advice[page.form]}\nCard values: {values}.{steps}"
