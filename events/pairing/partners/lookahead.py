"""Keeping later games free of repeated partners.

Eight people can play seven games with no repeat, but not after any four that come to hand. So a
small field's pairs are accepted only with a plan for the games after them, if the same people stay.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from events.pairing.partners.night import Night, Side
from events.pairing.partners.room import Place
from events.pairing.partners.turns import turns_taken

Game = tuple[Side, ...]  # its pairs
Free = dict[int, frozenset[int]]  # whom each person could still partner
# Searches are limited by steps and not by time, so that every machine gives the same seating.
STEPS_FOR_A_PLAN, STEPS_FOR_A_CHECK, STEPS_IN_ALL = 20_000, 2_000, 80_000


class Lookahead:
    def __init__(self, night: Night, places: Sequence[Place]) -> None:
        self.plan: list[Game] = []  # the longest run with no repeat that was found, this game first
        count, played = len(night.people), len(night.history)
        if count >= 2 * played + 8:  # everybody will have over half the room left to choose from
            return
        alone = [place for place in places if not place.kind.has_partners]
        self.spare = sum(place.size for place in alone)
        taken = turns_taken(night.history, *(place.kind for place in alone))
        self.turns = {person: taken[person] for person in night.by_lot}
        everyone = {
            one: frozenset(other for other in night.people if _could_meet(night, one, other))
            for one in night.by_lot
        }
        self.free = _without(everyone, (pair for game in night.history for pair in game.pairs))
        self.steps = 0
        self.plan = self._longest(self.free, self.turns, max(count - played, 4), STEPS_FOR_A_PLAN)
        self.verdicts = {_key(game): False for game in self.plan[:1]}

    def corners(self, pairs: Iterable[Side]) -> bool:
        """Whether these pairs, new themselves, are not known to last as long as the plan does."""
        if len(self.plan) < 2:
            return False
        game = tuple(pairs)
        if any(other not in self.free[one] for one, other in game):
            return False
        if (key := _key(game)) not in self.verdicts:
            wanted = len(self.plan) - 1
            after = _without(self.free, game), _turns_after(self.turns, game)
            self.verdicts[key] = len(self._longest(*after, wanted, STEPS_FOR_A_CHECK)) < wanted
        return self.verdicts[key]

    def _longest(self, free: Free, turns: dict[int, int], wanted: int, steps: int) -> list[Game]:
        self.limit = min(self.steps + steps, STEPS_IN_ALL)
        best: list[Game] = []
        seen: set[frozenset[frozenset[int]]] = set()

        def extend(run: list[Game], free: Free, turns: dict[int, int]) -> None:
            nonlocal best
            best = max(best, run, key=len)
            most = min(wanted, len(run) + self._most_games(free, turns))
            games = self._games(free, turns)
            while len(best) < most and (game := next(games, None)):
                if (key := _key(pair for each in (*run, game) for pair in each)) not in seen:
                    seen.add(key)
                    extend([*run, game], _without(free, game), _turns_after(turns, game))

        extend([], free, turns)
        return best

    def _most_games(self, free: Free, turns: dict[int, int]) -> int:
        """An upper bound, from how many partners each person has left."""
        if not self.spare:
            return min(map(len, free.values()))
        return sum(map(len, free.values())) // (len(free) - self.spare)

    def _games(self, free: Free, turns: dict[int, int]) -> Iterator[Game]:
        """Each game with no repeat, in which those with no partner are the ones due a turn."""
        cutoff = sorted(turns.values())[max(self.spare - 1, 0)]
        level = [person for person in turns if turns[person] == cutoff]
        level.sort(key=lambda person: len(free[person]))
        due = sum(count < cutoff for count in turns.values())
        for alone in combinations(level, self.spare - due):
            playing = [p for p in turns if turns[p] >= cutoff and p not in alone]
            yield from self._pairings(free, playing)
            if self.steps >= self.limit:
                return

    def _pairings(self, free: Free, people: list[int]) -> Iterator[Game]:
        if not people:
            yield ()
        elif self.steps < self.limit:
            self.steps += 1
            one = min(people, key=lambda person: len(free[person].intersection(people)))
            for other in (person for person in people if person in free[one]):
                rest = [person for person in people if person not in (one, other)]
                yield from (((one, other), *game) for game in self._pairings(free, rest))


def _could_meet(night: Night, one: int, other: int) -> bool:
    return one != other and len({night.fixed[p] for p in (one, other) if p in night.fixed}) < 2


def _without(free: Free, pairs: Iterable[Side]) -> Free:
    left = dict(free)
    for one, other in pairs:
        if one in left and other in left:
            left[one] -= {other}
            left[other] -= {one}
    return left


def _turns_after(turns: dict[int, int], game: Game) -> dict[int, int]:
    playing = {person for pair in game for person in pair}
    return {person: count + (person not in playing) for person, count in turns.items()}


def _key(pairs: Iterable[Side]) -> frozenset[frozenset[int]]:
    return frozenset(map(frozenset, pairs))
