"""The best way to seat the people of a few tables again, among those same tables."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

from events.pairing.partners.costs import Costs
from events.pairing.partners.night import Side
from events.pairing.partners.room import Deal, Place, ways_to_sit

People = tuple[int, ...]


def redeal(
    places: Sequence[Place], people: People, costs: Costs, under: int, extra: Callable[[Deal], int]
) -> Deal | None:
    """The cheapest deal that costs less than `under`, or None. `extra` is a whole deal's cost.

    The least cost of the tables still to fill is worked out once for each set of people left,
    so the search follows only branches that can win.
    """
    best = None
    seats = [{person: costs.of_seat(place, person) for person in people} for place in places]
    of_side = cache(costs.of_side)

    @cache
    def ways(n: int, group: People) -> list[tuple[int, tuple[Side, ...]]]:
        cost = sum(seats[n][person] for person in group)
        cost += sum(costs.of_company(places[n], *two) for two in combinations(group, 2))
        sittings = ways_to_sit(places[n].kind, group)
        return sorted(((cost + sum(map(of_side, s)), s) for s in sittings), key=lambda w: w[0])

    def splits(n: int, left: People) -> Iterator[tuple[People, People]]:
        for group in combinations([p for p in left if seats[n][p] < under], places[n].size):
            if ways(n, group)[0][0] < under:
                yield group, tuple(person for person in left if person not in group)

    @cache
    def least(n: int, left: People) -> int:
        if not left:
            return 0
        totals = (ways(n, group)[0][0] + least(n + 1, rest) for group, rest in splits(n, left))
        return min(totals, default=under)

    def fill(deal: Deal, left: People, spent: int) -> None:
        nonlocal best, under
        if not left:
            if (total := spent + extra(deal)) < under:
                best, under = deal, total
            return
        n = len(deal)
        options = [
            (spent + cost + least(n + 1, rest), cost, sides, rest)
            for group, rest in splits(n, left)
            for cost, sides in ways(n, group)
        ]
        for total, cost, sides, rest in sorted(options, key=lambda option: option[0]):
            if total < under:
                fill(deal | {places[n]: sides}, rest, spent + cost)

    fill({}, people, 0)
    return best
