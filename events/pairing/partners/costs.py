"""What is wrong with a table, as one number. A table with no fault costs nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations, product

from events.pairing.partners import ladder, turns, weights
from events.pairing.partners.night import Night, Side
from events.pairing.partners.room import Kind, Place

EARLIER_PARTNER = 2  # in opponents: people notice a partner more


class Costs:
    def __init__(self, night: Night, places: Sequence[Place]) -> None:
        self.fixed = night.fixed
        self.moves = ladder.moves(night, places)
        self.rungs = {place.number: rung for rung, place in enumerate(places)}
        self.turns = _turn_costs(night, places)
        self.partnered = _both_ways(pair for game in night.history for pair in game.pairs)
        self.just_partnered = _both_ways(pair for game in night.history[-1:] for pair in game.pairs)
        self.partnered_earlier = _both_ways(pair for game in night.earlier for pair in game.pairs)
        self.opposed: Counter[Side] = Counter(
            opponents
            for game in night.history
            for sides in game.tables.values()
            for facing in permutations(sides, 2)
            for opponents in product(*facing)
        )

    def of_table(self, place: Place, sides: Sequence[Side]) -> int:
        people = [person for side in sides for person in side]
        return (
            sum(self.of_seat(place, person) for person in people)
            + sum(self.of_company(place, *two) for two in combinations(people, 2))
            + sum(self.of_side(side) for side in sides)
        )

    def of_seat(self, place: Place, person: int) -> int:
        cost = self.turns[place.kind][person]
        if place.kind is Kind.OUT:
            return cost
        if person in self.fixed:
            return cost + weights.OFF_FIXED_TABLE * (self.fixed[person] != place.number)
        if person in self.moves:
            cost += weights.OFF_THE_LADDER * self.moves[person].miss(self.rungs[place.number])
        return cost

    def of_company(self, place: Place, one: int, other: int) -> int:
        """For two people at one table, taken to be opponents. `of_side` corrects for partners."""
        return 0 if place.kind is Kind.OUT else self.opposed.get((one, other), 0)

    def of_side(self, side: Side) -> int:
        return (
            weights.PARTNER_AGAIN * self.partnered.get(side, 0)
            + weights.PARTNER_TWICE_RUNNING * self.just_partnered.get(side, 0)
            + EARLIER_PARTNER * self.partnered_earlier.get(side, 0)
            - self.opposed.get(side, 0)
        )


def _both_ways(pairs: Iterable[Side]) -> Counter[Side]:
    return Counter(way for pair in pairs for way in (pair, pair[::-1]))


def _turn_costs(night: Night, places: Sequence[Place]) -> dict[Kind, dict[int, int]]:
    """Ranks, shifted so that it is free to take a turn that is due and to skip one that is not.

    The shifts add the same to every seating, so they change no choice.
    """
    shifted = {Kind.TWO_PAIRS: dict.fromkeys(night.people, 0)}
    waiting = night.by_lot
    for place in reversed(places):
        if place.kind is not Kind.TWO_PAIRS:
            ranks = turns.ranks(night, place.kind)
            queue = sorted(waiting, key=ranks.__getitem__)
            cutoff, waiting = ranks[queue[place.size - 1]], queue[place.size :]
            shifted[place.kind] = {person: rank - cutoff for person, rank in ranks.items()}
    least = {person: min(costs[person] for costs in shifted.values()) for person in night.people}
    return {
        kind: {person: cost - least[person] for person, cost in costs.items()}
        for kind, costs in shifted.items()
    }
