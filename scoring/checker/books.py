"""Whether the decks can make some books, and the fewest points that those books then hold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate, product
from typing import Self

from rules import words
from rules.cards import Card
from rules.schema import BookKind, RuleSet
from scoring.checker.supply import Supply
from scoring.totals import books_of

# A search that runs past this gives the bound it has proved so far, which keeps typing quick.
MOST_STEPS = 2000


@dataclass(frozen=True)
class Books:
    """The books of one team, or of several teams together."""

    clean: int = 0
    dirty: int = 0
    wild: int = 0
    special: tuple[tuple[Card, BookKind], ...] = ()  # those among them whose rank is known
    teams: int = 1
    withheld: tuple[int, ...] = ()  # cards that they cannot use, in each rank from the cheapest

    @classmethod
    def written(cls, rules: RuleSet, boxes: Mapping[str, int]) -> Self:
        books = books_of(rules, boxes)
        special: list[tuple[Card, BookKind]] = []
        for key, line in rules.lines.items():
            if line.rank and line.book:
                special += [(line.rank, line.book)] * boxes.get(key, 0)
        return cls(books["clean"], books["dirty"], books["wild"], tuple(special))

    def __add__(self, other: "Books") -> "Books":
        return Books(
            self.clean + other.clean,
            self.dirty + other.dirty,
            self.wild + other.wild,
            self.special + other.special,
            self.teams + other.teams,
        )

    def __str__(self) -> str:
        return words.books({"clean": self.clean, "dirty": self.dirty, "wild": self.wild})

    @property
    def total(self) -> int:
        return self.clean + self.dirty + self.wild

    def cards_of(self, supply: Supply, rank: int) -> int:
        """How many cards they can draw on in one rank, by its place from the cheapest."""
        return supply.per_rank - (self.withheld[rank] if rank < len(self.withheld) else 0)

    def wilds_needed(self, supply: Supply) -> int:
        return self.dirty + self.wild * supply.melds.book_size


def can_make(supply: Supply, books: Books, points: int) -> bool:
    """False if these books cannot be made from cards worth `points` or less."""
    greedy = _greedy_points(supply, books)
    if greedy is not None and greedy <= points:
        return True
    fewest = fewest_points(supply, books)
    return fewest is not None and fewest <= points


@lru_cache(maxsize=4096)
def fewest_points(supply: Supply, books: Books) -> int | None:
    """The value of the cheapest cards that make these books, or None if no cards do.

    An A* search that fills the ranks from the cheapest up. Its estimate of the books still to
    be placed is the value of as many of the cheapest cards as they need, whatever their ranks.
    """
    size, wilds, last = supply.melds.book_size, supply.wilds, len(supply.ranks)
    special = _special_by_rank(supply, books)
    special_after = [
        (sum(c for c, _ in special[rank + 1 :]), sum(d for _, d in special[rank + 1 :]))
        for rank in range(last)
    ]

    def estimate(rank: int, clean: int, dirty: int, wilds_used: int) -> int | None:
        if wilds_used + dirty > len(wilds) or clean > (last - rank) * (supply.per_rank // size):
            return None
        sums = _cheapest_sums(supply, rank, wilds_used + dirty)
        cards = (clean + dirty) * size - dirty
        return sums[cards] if cards < len(sums) else None

    start = (0, books.clean, books.dirty, books.wild * size)
    first = estimate(*start)
    # Among equal bounds, the state with the most ranks filled goes first.
    queue = [] if first is None else [(first, 0, start, 0)]
    seen, steps = set(), 0
    while queue:
        bound, _, state, points = heappop(queue)
        rank, clean, dirty, wilds_used = state
        if clean == dirty == 0:
            return bound
        if state in seen or rank == last:
            continue
        seen.add(state)
        value = supply.ranks[rank][1]
        most = (clean - special_after[rank][0], dirty - special_after[rank][1])
        for placed in _fillings(supply, books, rank, special[rank], most):
            if (steps := steps + 1) > MOST_STEPS:
                return bound
            after = (rank + 1, clean - placed[0], dirty - placed[1], wilds_used + placed[2])
            if after not in seen and (rest := estimate(*after)) is not None:
                spent = points + value * ((placed[0] + placed[1]) * size - placed[2])
                heappush(queue, (spent + rest, -rank, after, spent))
    return None


@lru_cache(maxsize=1024)
def _cheapest_sums(supply: Supply, rank: int, wilds_used: int) -> list[int]:
    """Item n is the value of the wild cards used plus the n cheapest cards from this rank up."""
    rest = sorted(supply.naturals[rank * supply.per_rank :] + supply.wilds[wilds_used:])
    return list(accumulate(rest, initial=sum(supply.wilds[:wilds_used])))


def _special_by_rank(supply: Supply, books: Books) -> list[tuple[int, int]]:
    count = books.special.count
    return [(count((rank, "clean")), count((rank, "dirty"))) for rank, _ in supply.ranks]


def _fillings(
    supply: Supply, books: Books, rank: int, fewest: tuple[int, int], most: tuple[int, int]
) -> Iterator[tuple[int, int, int]]:
    """The ways worth trying to fill one rank: clean books, dirty books and their wild cards."""
    size, cards, value = supply.melds.book_size, books.cards_of(supply, rank), supply.ranks[rank][1]
    most_books = cards if supply.melds.second_book else books.teams
    cleans = range(fewest[0], min(most[0], cards // size) + 1)
    dirties = range(fewest[1], min(most[1], cards // (size - supply.wilds_in_book)) + 1)
    for clean, dirty in product(cleans, dirties):
        spare = cards - (clean + dirty) * size
        fewest_wilds, most_wilds = max(dirty, -spare), dirty * supply.wilds_in_book
        if clean + dirty > most_books or fewest_wilds > most_wilds:
            continue
        # Wild cards that the rank can do without help only if they are cheaper than its own.
        for wilds in range(fewest_wilds, most_wilds + 1):
            # A book never gains by moving to a dearer rank while this one has room for it.
            if spare + wilds < size or (clean, dirty) == most or clean + dirty == most_books:
                yield clean, dirty, wilds
            if value <= supply.wilds[0]:
                break


@lru_cache(maxsize=4096)
def _greedy_points(supply: Supply, books: Books) -> int | None:
    """The value of the books when ranks are filled greedily. Most rounds then need no search."""
    size, wilds = supply.melds.book_size, books.wilds_needed(supply)
    special = _special_by_rank(supply, books)
    clean = books.clean - sum(c for c, _ in special)
    dirty = books.dirty - sum(d for _, d in special)
    points = 0
    for rank, (special_clean, special_dirty) in enumerate(special):
        if not (clean or dirty or books.special):
            break
        cards = books.cards_of(supply, rank)
        spare = cards - special_clean * size - special_dirty * (size - 1)
        room = spare if supply.melds.second_book else books.teams - special_clean - special_dirty
        if spare < 0 or room < 0:
            return None
        more_clean = min(clean, room, spare // size)
        spare -= more_clean * size
        more_dirty = min(dirty, room - more_clean, spare // (size - 1))
        spare -= more_dirty * (size - 1)
        clean, dirty = clean - more_clean, dirty - more_dirty
        points += supply.ranks[rank][1] * (cards - spare)
    if clean or dirty or wilds > len(supply.wilds):
        return None
    return points + sum(supply.wilds[:wilds])
