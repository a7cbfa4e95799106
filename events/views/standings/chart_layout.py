"""Where the lines of the place-by-game chart go.

Across, positions are percentages, so the chart fills any screen without shrinking its text. Down,
they are pixels, so each line ends level with its team's row in the list beside it.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from events.services.standings.place_history import Stage

ROW = 48  # the height of a row of that list, in hall.css
FEWEST_ROWS = 4
MOST_LABELS_ACROSS = 6
LEFT, RIGHT = 7, 88  # beyond the last game, a thread leads to the team's row


class Point(NamedTuple):
    x: str
    y: int
    label: str = ""


class Line(NamedTuple):
    team: int
    points: list[Point]
    segments: list[tuple[Point, Point]]
    thread: tuple[Point, Point]


class Chart(NamedTuple):
    height: int
    games: list[Point]
    places: list[Point]
    lines: list[Line]


def lay_out(stages: Sequence[Stage], teams: Sequence[int]) -> Chart:
    """`teams` are in the order of their list, and all have a place at the last stage."""
    places = [stage.places[team] for stage in stages for team in teams if team in stage.places]
    best, worst = min(places), max(places)
    rows = max(len(teams), FEWEST_ROWS)
    span = max(worst - best, rows - 1)
    last = len(stages) - 1
    every = ceil(len(stages) / MOST_LABELS_ACROSS)

    def y_of(place: int) -> int:
        return round(ROW / 2 + (place - best) * (rows - 1) * ROW / span)

    def at(index: int, y: int, label: str) -> Point:
        x = LEFT + (RIGHT - LEFT) * index / last if last else 50
        return Point(f"{x:.1f}%", y, label if (last - index) % every == 0 else "")

    def line(row: int, team: int) -> Line:
        points = [
            at(index, y_of(place), str(place))
            for index, stage in enumerate(stages)
            if (place := stage.places.get(team))
        ]
        end = Point("100%", ROW * row + ROW // 2)
        return Line(team, points, list(pairwise(points)), (points[-1], end))

    step = next(n for n in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, span) if n * rows > span)
    marked = [p for p in range(best, worst + 1) if p % step == 0]
    if not marked or y_of(marked[0]) > ROW:
        marked.insert(0, best)
    return Chart(
        height=ROW * (rows + 1),
        games=[at(index, ROW * rows + ROW // 2, stage.tick) for index, stage in enumerate(stages)],
        places=[Point("0", y_of(place), str(place)) for place in marked],
        lines=[line(row, team) for row, team in enumerate(teams)],
    )
