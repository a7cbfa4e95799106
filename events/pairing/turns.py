"""Who makes up an odd field: one team for a bye or the stand-in, or three for one table."""

from collections.abc import Callable, Mapping
from itertools import combinations

from events.pairing.field import Group, Past
from events.pairing.matching import rematch_floor


def take_turn(
    queue: Mapping[int, tuple[int, int]],
    size: int,
    past: Past,
    pair_the_rest: Callable[[Group], list[Group]],
) -> tuple[Group, list[Group]]:
    """Choose `size` teams, and pair the rest.

    `queue` gives each team a rank, and a lower rank is always chosen before a higher one. Between
    equal ranks, the choice leaves the fewest rematches, and then goes to the front of the queue.
    """
    cutoff = sorted(queue.values())[size - 1]
    due = [team for team, rank in queue.items() if rank < cutoff]
    level = [team for team, rank in queue.items() if rank == cutoff]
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
