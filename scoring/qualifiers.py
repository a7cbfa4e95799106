"""Which teams go on to a next event."""

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

# "level": the team shares a place that lies across the line.
Mark = Literal["qualifies", "level", "alternate"]


def mark_qualifiers(
    places: Iterable[tuple[int, int]], count: int, alternates: int
) -> dict[int, Mark]:
    """Marks by team, best first. `places` is (team, place) for each team that may qualify.

    Teams that share a place share a mark. Level teams beyond the line use up alternates' places.
    """
    marks: dict[int, Mark] = {}
    for _, sharing in groupby(places, key=lambda each: each[1]):
        ahead = len(marks)
        if not count or ahead >= count + alternates:
            break
        teams = [team for team, _ in sharing]
        fits = ahead + len(teams) <= count
        mark: Mark = "qualifies" if fits else "level" if ahead < count else "alternate"
        marks.update(dict.fromkeys(teams, mark))
    return marks
