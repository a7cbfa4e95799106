"""Where the lines of the place-by-game chart go.

Across, positions are percentages, so the chart fills any screen without shrinking its text. Down,
they are pixels, so each line ends level with its team's row in the list beside it.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, log
from typing import NamedTuple

from events.services.standings.place_history import Stage

ROW = 48  # the height of a row of that list, in chart.css
FEWEST_ROWS = 4
MOST_LABELS_ACROSS = 6
MOST_EVEN_PLACES = 30  # beyond this the scale is logarithmic, so that the leaders stay apart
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
    rows = max(len(teams), FEWEST_ROWS)
    worst = max(*places, rows)
    even = worst <= MOST_EVEN_PLACES
    last = len(stages) - 1
    every = ceil(len(stages) / MOST_LABELS_ACROSS)

    def y_of(place: int) -> int:
        share = (place - 1) / (worst - 1) if even else log(place, worst)
        return round(ROW / 2 + share * (rows - 1) * ROW)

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

    round_places = [digit * 10**power for power in range(4) for digit in (1, 2, 5)]
    steps = range(1, worst + 1) if worst <= 15 else range(5, worst + 1, 5) if even else round_places
    marked = sorted({1, *(place for place in steps if place <= worst)})
    return Chart(
        height=ROW * (rows + 1),
        games=[at(index, ROW * rows + ROW // 2, stage.tick) for index, stage in enumerate(stages)],
        places=[Point("0", y_of(place), str(place)) for place in marked],
        lines=[line(row, team) for row, team in enumerate(teams)],
    )
