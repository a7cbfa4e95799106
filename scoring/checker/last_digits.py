"""The last digit of a figure tells how many of the cheapest cards are in it.

Where the other cards come in tens, 645 holds an odd number of fives and 780 an even one. So if one
team has 645, a team with 780 has to do without two of the fives, and its books may need them all.
"""

from collections.abc import Iterable
from dataclasses import replace

from scoring.checker.books import Books, can_make
from scoring.checker.supply import Supply

# The ways in which one, two or three cards can be missing from ranks of equal value.
SPREADS: dict[int, list[tuple[int, ...]]] = {
    1: [(1,)],
    2: [(2,), (1, 1)],
    3: [(3,), (2, 1), (1, 1, 1)],
}
MOST_WITHHELD = max(SPREADS)  # stopping short only weakens the proof


def can_make_exactly(supply: Supply, books: Books, played: int, elsewhere: Iterable[int]) -> bool:
    """Given that `can_make` holds: False if the last digits leave the books too few cards."""
    if books.special:
        return True  # ranks of equal value are then no longer alike
    cheapest, step = supply.naturals[0], supply.dearer_step

    def fits(cards: int, points: int) -> bool:
        rest = points - cards * cheapest
        return rest % step == 0 if step else rest == 0

    taken = sum(
        next((cards for cards in range(MOST_WITHHELD) if fits(cards, points)), MOST_WITHHELD)
        for points in elsewhere
    )
    exist = supply.naturals.count(cheapest)
    withheld = next(
        (cards for cards in range(taken, MOST_WITHHELD) if fits(exist - cards, played)),
        MOST_WITHHELD,
    )
    if not withheld:
        return True
    return any(can_make(supply, replace(books, withheld=way), played) for way in SPREADS[withheld])
