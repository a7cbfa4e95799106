"""Where the lines of a person's chart go: their average on each night, and the room's.

As in the standings' chart, positions across are percentages, so it fills any screen.
"""

from collections.abc import Iterable, Sequence
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from django.utils.formats import date_format

from events.services.seasons.person_nights import PersonNight
from events.views.standings.chart_layout import Point
from events.wording import figure

TOP, BOTTOM, HEIGHT = 12, 212, 250  # in pixels
LEFT, RIGHT = 6, 92
MOST_LABELS_ACROSS = 4
MOST_STEPS_UP = 5


class Line(NamedTuple):
    points: list[Point]
    segments: list[tuple[Point, Point]]


class Chart(NamedTuple):
    height: int
    dates: list[Point]
    averages: list[Point]
    lines: dict[str, Line]  # by class in the stylesheet, back to front


def lay_out(nights: Sequence[PersonNight]) -> Chart:
    own, room = [n.tally.average for n in nights], [n.room_average for n in nights]
    marks = _round_marks(min(own + room), max(own + room))
    last, every = len(nights) - 1, ceil(len(nights) / MOST_LABELS_ACROSS)

    def x_of(index: int) -> str:
        return f"{LEFT + (RIGHT - LEFT) * index / last if last else 50:.1f}%"

    def y_of(average: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (average - marks[0]) / (marks[-1] - marks[0]))

    def line(averages: Iterable[int]) -> Line:
        points = [Point(x_of(index), y_of(average)) for index, average in enumerate(averages)]
        return Line(points, list(pairwise(points)))

    return Chart(
        HEIGHT,
        dates=[
            Point(x_of(index), HEIGHT - 10, date_format(night.event.date, "M j"))
            for index, night in enumerate(nights)
            if (last - index) % every == 0
        ],
        averages=[Point("0", y_of(mark), figure(mark)) for mark in marks],
        lines={"room": line(room), "own": line(own)},
    )


def _round_marks(low: int, high: int) -> range:
    """Two round figures or more, from at most `low` to above `high`."""
    steps = (digit * 10**power for power in count(2) for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < MOST_STEPS_UP)
    return range(low // step * step, (high // step + 1) * step + 1, step)
