"""A quick seating for the search to start from. It pays no heed to who has met whom."""

from collections.abc import Iterable, Sequence
from itertools import islice

from events.pairing.partners.costs import Costs
from events.pairing.partners.lookahead import Game
from events.pairing.partners.night import Night
from events.pairing.partners.room import Deal, Kind, Place, ways_to_sit


def by_custom(night: Night, places: Sequence[Place], costs: Costs) -> Deal:
    """Turns out first, then fixed tables, odd tables and the ladder. The rest are drawn by lot."""
    seated: dict[Place, list[int]] = {place: [] for place in places}
    waiting = dict.fromkeys(night.by_lot)

    def seat(place: Place, queue: Iterable[int]) -> None:
        for person in list(islice((p for p in queue if p in waiting), room(place))):
            seated[place].append(person)
            del waiting[person]

    def room(place: Place) -> int:
        return place.size - len(seated[place])

    def take_turns(*kinds: Kind) -> None:
        for place in reversed(places):
            if place.kind in kinds:
                seat(
                    place,
                    sorted(
                        waiting,
                        key=lambda person: (
                            costs.turns[place.kind][person] - costs.turns[Kind.TWO_PAIRS][person]
                        ),
                    ),
                )

    take_turns(Kind.OUT)
    fixed = [person for person in waiting if person in night.fixed]
    for place in places:
        seat(place, (person for person in fixed if night.fixed[person] == place.number))
    take_turns(Kind.SINGLES, Kind.THREE_PAIRS)

    heading_for: dict[int, list[int]] = {}
    for person in waiting:
        if person in costs.moves:
            heading_for.setdefault(costs.moves[person].goal, []).append(person)
    held: list[int] = []  # found no room at the table above
    for rung, place in enumerate(places):
        arriving = sorted(heading_for.get(rung, []), key=lambda person: costs.moves[person].start)
        seat(place, held + arriving)
        held = [person for person in held + arriving if person in waiting]

    rest = iter(list(waiting))
    for place in places:
        seat(place, rest)
    return {place: next(ways_to_sit(place.kind, people)) for place, people in seated.items()}


def of_pairs(night: Night, places: Sequence[Place], game: Game) -> Deal:
    """The given pairs, at the tables in order."""
    pairs = iter(game)
    alone = [(person,) for person in night.by_lot if all(person not in pair for pair in game)]
    return {
        place: tuple(islice(pairs, place.size // 2) if place.kind.has_partners else alone)
        for place in places
    }
