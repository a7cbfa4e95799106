"""Playing whole nights, and counting what happened in them without the draw's own code."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, product

from events.pairing.partners import Night, NightSeating, draw_night


def night_of(count: int, **options) -> Night:
    return Night(tuple(range(1, count + 1)), **options)


def play(night: Night, games: int) -> Iterator[tuple[Night, NightSeating]]:
    for _ in range(games):
        seating = draw_night(night)
        yield night, seating
        night = replace(night, history=(*night.history, seating))


def games_of(night: Night, games: int) -> tuple[NightSeating, ...]:
    return tuple(seating for _, seating in play(night, games))


def at_table(game: NightSeating, number: int) -> set[int]:
    return {person for side in game.tables[number] for person in side}


def at_tables_of(size: int, game: NightSeating) -> set[int]:
    return {p for n in game.tables if len(at_table(game, n)) == size for p in at_table(game, n)}


def partners(games: Iterable[NightSeating]) -> Counter:
    return Counter(frozenset(pair) for game in games for pair in game.pairs)


def opponents(games: Iterable[NightSeating]) -> Counter:
    tables = (sides for game in games for sides in game.tables.values())
    facing = (two for sides in tables for two in combinations(sides, 2))
    return Counter(frozenset(people) for two in facing for people in product(*two))


def spread(people: Iterable[int], turns: Iterable[Iterable[int]]) -> int:
    """How many more turns one person has had than another, at most."""
    taken = Counter(person for takers in turns for person in takers)
    counts = [taken[person] for person in people]
    return max(counts) - min(counts)
