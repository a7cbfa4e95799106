"""Where everything stands on a scoresheet. Printing and reading both take it from here.

Lengths are in mm from the top left of the sheet, which is the same on either paper.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from typing import Literal, NamedTuple, TypeVar

from rules.schema import RuleSet
from scoring.sheet import CARDS_LEFT, CARDS_PLAYED, WRITTEN_TOTAL

# Printed on every page. Raise it when a mark, a line or a box moves.
VERSION = 1

Item = TypeVar("Item")
Kind = Literal["count", "points", "tick"]
Form = Literal["boxes", "rounds", "totals"]  # the full sheet, and the two short ones


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height


class Rule(NamedTuple):
    """A printed line, from its left or top end."""

    x1: float
    y1: float
    x2: float
    y2: float
    heavy: bool = False


WIDTH, HEIGHT = 255, 191
ORIGINS = {"letter": (12, 12), "a4": (20.5, 9)}  # of the sheet on its paper, which lies sideways
# A straightened picture of the sheet has this scale, and this much paper on every side.
PIXELS_PER_MM, BORDER = 6, 4

# ArUco's 4x4 marks 0 to 3, clockwise from the top left. A 1 is a white cell in the black frame.
MARK_CELLS = (
    ("1011", "0101", "0011", "0010"),
    ("0000", "1111", "1001", "1010"),
    ("0011", "0011", "0010", "1101"),
    ("1001", "1001", "0100", "0110"),
)
MARK_SIZE = 10.2
MARKS = tuple(
    Rect(x * (WIDTH - MARK_SIZE), y * (HEIGHT - MARK_SIZE), MARK_SIZE, MARK_SIZE)
    for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))
)

GRID_TOP, GRID_LIMIT = 21, 179  # the grid ends at the limit or above it
TEAMS_BOTTOM, ROWS_TOP = 39, 50
LABELS_WIDTH = 63
CODE = Rect(2.5, GRID_TOP + 2.5, 24, 24)  # the QR code, without the white around it
GAME_TOTAL_WIDTH = 48
THIN, HEAVY = 0.3, 0.6
# With more of either, the boxes would be too small to write in, so the sheet takes another page.
MOST_COLUMNS, MOST_ROWS = 12, 13
ROW_HEIGHTS = {7: 15.0, 9: 12.0, 11: 9.8, MOST_ROWS: 8.3}  # by how many rows there is room for
LOWEST_FOOT_ROW = 10.5


class Grid(NamedTuple):
    """The ruling of one page, which is known without the rules."""

    teams: int
    columns: int  # for each team
    rows: int
    has_foot: bool  # the game totals and the signatures
    is_full: bool  # not a short sheet, so its last row is the rounds' totals

    @property
    def room_for(self) -> int:
        return next(most for most in ROW_HEIGHTS if self.rows <= most)

    @property
    def row_height(self) -> float:
        return ROW_HEIGHTS[self.room_for]

    @property
    def team_width(self) -> float:
        return (WIDTH - LABELS_WIDTH) / self.teams

    @property
    def row_edges(self) -> list[float]:
        """The top of each row, the foot's included, and then the bottom of the grid."""
        foot = [foot_row_height(self.room_for)] * 2 * self.has_foot
        return list(accumulate([self.row_height] * self.rows + foot, initial=float(ROWS_TOP)))

    def cell(self, side: int, column: int, row: int) -> Rect:
        width = self.team_width / self.columns
        left = LABELS_WIDTH + side * self.team_width + column * width
        return Rect(left, ROWS_TOP + row * self.row_height, width, self.row_height)

    def game_total(self, side: int) -> Rect:
        top, bottom = self.row_edges[self.rows : self.rows + 2]
        right = LABELS_WIDTH + (side + 1) * self.team_width
        return Rect(right - GAME_TOTAL_WIDTH, top, GAME_TOTAL_WIDTH, bottom - top)

    @property
    def rules(self) -> list[Rule]:
        edges = self.row_edges
        end, bottom = edges[self.rows], edges[-1]
        heavy = {GRID_TOP, ROWS_TOP, end, bottom}
        if self.is_full and self.has_foot:
            heavy.add(edges[self.rows - 1])
        rules = [Rule(0, y, WIDTH, y, y in heavy) for y in (GRID_TOP, *edges)]
        rules += [Rule(x, GRID_TOP, x, bottom, heavy=True) for x in (0, WIDTH)]
        if self.rows:
            rules.append(Rule(LABELS_WIDTH, TEAMS_BOTTOM, WIDTH, TEAMS_BOTTOM))
        for side in range(self.teams):
            first, *others = (self.cell(side, column, 0).x for column in range(self.columns))
            rules.append(Rule(first, GRID_TOP, first, bottom, heavy=True))
            rules += [Rule(x, TEAMS_BOTTOM, x, end) for x in others]
            if self.has_foot:
                total = self.game_total(side)
                rules.append(Rule(total.x, total.y, total.x, total.bottom))
        return rules


def foot_row_height(room_for: int) -> float:
    """As high as the other rows, if the page has room."""
    height = ROW_HEIGHTS[room_for]
    return max(LOWEST_FOOT_ROW, min(height, (GRID_LIMIT - ROWS_TOP - room_for * height) / 2))


@dataclass(frozen=True)
class Box:
    side: int  # the team's place on the paper, from 0 at the left
    round: int | None  # None for a game total
    field: str  # its column in a sheet file
    kind: Kind
    rect: Rect


@dataclass(frozen=True)
class Page:
    form: Form
    teams: int
    number: int  # from 1
    of: int
    rounds: tuple[int, ...]
    fields: tuple[tuple[str, Kind], ...]

    @property
    def grid(self) -> Grid:
        """The full sheet has a column for each round. The short one has a row, and a spare
        column for the players' running score."""
        has_foot = self.number == self.of
        if self.form == "boxes":
            return Grid(self.teams, len(self.rounds), len(self.fields), has_foot, is_full=True)
        return Grid(self.teams, 2 if self.rounds else 1, len(self.rounds), has_foot, is_full=False)

    @property
    def boxes(self) -> list[Box]:
        """Round by round and then side by side, with the game totals last."""
        grid, sides = self.grid, range(self.teams)
        boxes = [
            Box(side, number, field, kind, grid.cell(side, *self._column_and_row(turn, line)))
            for turn, number in enumerate(self.rounds)
            for side in sides
            for line, (field, kind) in enumerate(self.fields)
        ]
        if grid.has_foot:
            boxes += [
                Box(side, None, WRITTEN_TOTAL, "points", grid.game_total(side)) for side in sides
            ]
        return boxes

    def _column_and_row(self, turn: int, line: int) -> tuple[int, int]:
        return (turn, line) if self.form == "boxes" else (0, turn)


def pages(rules: RuleSet, teams: int, form: Form = "boxes") -> list[Page]:
    """The pages of one table's sheet. Every preset needs only one."""
    rounds = tuple(range(1, rules.rounds + 1))
    if form != "boxes":
        total: tuple[str, Kind] = (WRITTEN_TOTAL, "points")
        return [Page(form, teams, 1, 1, rounds if form == "rounds" else (), (total,))]
    shares = list(
        product(_shared_out(rounds, MOST_COLUMNS // teams), _shared_out(fields(rules), MOST_ROWS))
    )
    return [
        Page(form, teams, number, len(shares), *share) for number, share in enumerate(shares, 1)
    ]


def fields(rules: RuleSet) -> list[tuple[str, Kind]]:
    """The full sheet's rows, in the order of the entry screen."""
    rows: list[tuple[str, Kind]] = [
        (key, "tick" if line.kind == "yes-no" else "count") for key, line in rules.lines.items()
    ]
    return [*rows, (CARDS_PLAYED, "points"), (CARDS_LEFT, "points"), (WRITTEN_TOTAL, "points")]


def _shared_out(items: Sequence[Item], most: int) -> list[tuple[Item, ...]]:
    """In as few groups as will do, of nearly equal size."""
    size = math.ceil(len(items) / math.ceil(len(items) / most))
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]
