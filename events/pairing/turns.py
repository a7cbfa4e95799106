"""Who makes up an odd field: one team for a bye or the stand-in, or three for one table."""

from collections.abc import Callable, Sequence
from itertools import combinations

from events.pairing.field import Group, Past
from events.pairing.matching import rematch_floor


def take_turn(
    queue: Sequence[int], size: int, past: Past, pair_the_rest: Callable[[Group], list[Group]]
) -> tuple[Group, list[Group]]:
    """Choose `size` teams, and pair the rest.

    Only teams with the fewest turns so far can be chosen. Among them, the choice leaves the fewest
    rematches in the whole game, and after that goes to the front of the queue.
    """
    due, level = _due(queue, size, past)
    spare = size - len(due)
    best: tuple[int, Group, list[Group]] | None = None
    floor = None  # of the rematches among the rest; needed only once a choice has had some
    for inside in range(size * (size - 1) // 2 + 1):  # rematches among the chosen themselves
        for others in combinations(level, spare):
            if best and best[0] <= inside + (floor or 0):
                return best[1:]
            chosen = (*due, *others)
            if len(past.rematches([chosen])) != inside:
                continue
            pairs = pair_the_rest(chosen)
            outside = len(past.rematches(pairs))
            if outside and floor is None:
                floor = rematch_floor([t for t in queue if t not in due], past, spare, set(level))
            if best is None or inside + outside < best[0]:
                best = inside + outside, chosen, pairs
    assert best is not None
    return best[1:]


def _due(queue: Sequence[int], size: int, past: Past) -> tuple[list[int], list[int]]:
    """The teams that must be chosen, and those level on turns who fill the remaining places."""
    turns = sorted(past.turns[team] for team in queue)[size - 1]
    return (
        [team for team in queue if past.turns[team] < turns],
        [team for team in queue if past.turns[team] == turns],
    )
