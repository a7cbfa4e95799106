"""Seating one game of a club night. The same night always gives the same seating.

A first deal is improved two tables at a time. A small field is then dealt again as a whole, which
gives the best seating that there is.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations

from events.pairing.partners import first_deal, weights
from events.pairing.partners.costs import Costs
from events.pairing.partners.lookahead import Lookahead
from events.pairing.partners.night import Night, NightSeating
from events.pairing.partners.redeal import redeal
from events.pairing.partners.room import NO_TABLE, Deal, Kind, Place, places_for

DEALT_WHOLE = 12  # people
NEAREST = 8  # how many tables are tried, to mend anything less than a repeated partner


def draw_night(night: Night) -> NightSeating:
    places = places_for(night)
    costs, ahead = Costs(night, places), Lookahead(night, places)
    search = Search(night, costs, ahead, first_deal.by_custom(night, places, costs))
    search.improve()
    if ahead.plan and search.total() >= weights.CORNERED:
        planned = Search(night, costs, ahead, first_deal.of_pairs(night, places, ahead.plan[0]))
        planned.improve()
        search = min(search, planned, key=Search.total)
    return search.seating()


class Search:
    def __init__(self, night: Night, costs: Costs, ahead: Lookahead, deal: Deal) -> None:
        self.costs, self.ahead = costs, ahead
        self.lots = {person: n for n, person in enumerate(night.by_lot)}
        self.held = set(night.fixed.values())
        self.tables = {place.number: (place, sides) for place, sides in deal.items()}
        self.faults = {place.number: costs.of_table(place, sides) for place, sides in deal.items()}
        self.tried: set[frozenset[object]] = set()

    def total(self) -> int:
        return sum(self.faults.values()) + self._cornering({})

    def seating(self) -> NightSeating:
        tables = {number: sides for number, (_, sides) in sorted(self.tables.items())}
        out = tuple(sorted(person for (person,) in tables.pop(NO_TABLE, ())))
        return NightSeating(
            {n: tuple(tuple(sorted(side)) for side in sides) for n, sides in tables.items()}, out
        )

    def improve(self) -> None:
        numbers = list(self.tables)
        while sum(self._redeal(two) for two in self._trades(numbers)):
            pass
        if len(self.lots) <= DEALT_WHOLE:
            self._redeal(numbers)

    def _trades(self, numbers: list[int]) -> Iterator[list[int]]:
        """Each table with a fault, and the tables that it might trade with, nearest first."""
        for at, number in enumerate(numbers):
            if self.tables[number][0].kind is not Kind.TWO_PAIRS:
                yield from ([number, n] for n in numbers if n in self.held and n != number)
            for step in range(1, len(numbers)):
                if self.faults[number] < self._worth_trading(step):
                    break
                offset = -(step // 2) if step % 2 == 0 else step // 2 + 1
                yield [number, numbers[(at + offset) % len(numbers)]]

    def _worth_trading(self, step: int) -> int:
        """The least fault for which a table tries its nth nearest."""
        if step > NEAREST:
            return weights.PARTNER_AGAIN
        # On a ladder, a lesser fault is mended within the table or not at all.
        return weights.OFF_THE_LADDER if self.costs.moves and step > 1 else 1

    def _redeal(self, numbers: Sequence[int]) -> bool:
        """Seats these tables' people again, and says whether that was an improvement."""
        if (before := frozenset(self.tables[n] for n in numbers)) in self.tried:
            return False
        self.tried.add(before)
        seated = (person for n in numbers for side in self.tables[n][1] for person in side)
        people = tuple(sorted(seated, key=self.lots.__getitem__))
        improved = False
        for places in self._layouts([self.tables[n][0] for n in numbers]):
            cost = sum(self.faults[n] for n in numbers) + self._cornering({})
            if deal := redeal(places, people, self.costs, cost, self._cornering):
                improved = True
                for place, sides in deal.items():
                    self.tables[place.number] = place, sides
                    self.faults[place.number] = self.costs.of_table(place, sides)
        self.tried.add(frozenset(self.tables[n] for n in numbers))
        return improved

    def _layouts(self, places: list[Place]) -> list[tuple[Place, ...]]:
        """A fixed person's turn at an odd table brings that table to them."""
        tables = [place for place in places if place.number != NO_TABLE]
        if self.held.isdisjoint(place.number for place in tables):
            return [tuple(places)]
        out = [place for place in places if place.number == NO_TABLE]
        layouts = (
            (*out, *(p._replace(number=t.number) for t, p in zip(tables, order, strict=True)))
            for order in permutations(tables)
        )
        return list(dict.fromkeys(layouts))

    def _cornering(self, changed: Deal) -> int:
        if not self.ahead.plan:
            return 0
        tables = self.tables | {place.number: (place, sides) for place, sides in changed.items()}
        pairs = (side for _, sides in tables.values() for side in sides if len(side) == 2)
        return weights.CORNERED * self.ahead.corners(pairs)
