"""The cards in a table's decks, and the limits on melding them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from math import gcd
from statistics import fmean

from rules.cards import NATURALS, ONE_DECK, WILDS, Card
from rules.schema import Line, Melds, RuleSet

# Sums are listed one by one up to this many steps. Past it, only the step itself is checked.
LISTED_SUMS = 1 << 14


@dataclass(frozen=True, eq=False)
class Supply:
    """Hashed by identity. `supply_of` reuses instances, so that caches keyed on one are hit."""

    decks: int
    values: tuple[tuple[Card, int], ...]
    melds: Melds
    has_wild_melds: bool

    def count(self, card: Card) -> int:
        return ONE_DECK[card] * self.decks

    @cached_property
    def cards(self) -> int:
        return sum(ONE_DECK.values()) * self.decks

    @cached_property
    def per_rank(self) -> int:
        return self.count(NATURALS[0])

    @cached_property
    def ranks(self) -> list[tuple[Card, int]]:
        """The natural ranks with their values, cheapest first."""
        return sorted((pair for pair in self.values if pair[0] in NATURALS), key=lambda p: p[1])

    @cached_property
    def naturals(self) -> list[int]:
        """The value of each natural card, cheapest first; likewise the three lists below."""
        return self._each(NATURALS)

    @cached_property
    def wilds(self) -> list[int]:
        return self._each(WILDS)

    @cached_property
    def playable(self) -> list[int]:
        return self._each((*NATURALS, *WILDS))

    @cached_property
    def holdable(self) -> list[int]:
        return self._each((*NATURALS, *WILDS, "black3"))

    @cached_property
    def points(self) -> int:
        return sum(self.holdable)

    @cached_property
    def playable_points(self) -> int:
        return sum(self.playable)

    @cached_property
    def step(self) -> int:
        """What every card's value is a multiple of; 0 when no card is worth anything."""
        return gcd(*self.holdable)

    @cached_property
    def wilds_in_book(self) -> int:
        """The most wild cards in a dirty book, and so in any shorter mixed meld."""
        most = (self.melds.book_size - (self.melds.wilds == "fewer-than-naturals")) // 2
        return most if self.melds.most_wilds is None else min(most, self.melds.most_wilds)

    @cached_property
    def counts_buried(self) -> bool:
        """Whether cards can be added to a closed book, and then count as played."""
        return self.melds.after_closing != "nothing" and self.melds.buried_cards_count

    @cached_property
    def counts_every_card(self) -> bool:
        """Whether the cards played include every card in a book, buried ones too."""
        buried_count = self.melds.after_closing == "nothing" or self.melds.buried_cards_count
        return self.melds.book_cards_count and buried_count

    @cached_property
    def mean_natural(self) -> float:
        return fmean(self.naturals)

    @cached_property
    def mean_wild(self) -> float:
        return fmean(self.wilds)

    @cached_property
    def dearer_step(self) -> int:
        """Like `step`, for the cards that can be played other than the cheapest naturals."""
        return gcd(*self.wilds, *(value for _, value in self.ranks if value > self.naturals[0]))

    def is_multiple(self, points: int) -> bool:
        return points % self.step == 0 if self.step else points == 0

    def adds_up_to(self, points: int, *, played: bool) -> bool:
        """False if no cards have this sum, which must be a multiple of `step`."""
        if not 0 < points <= min(self.points, self.step * LISTED_SUMS):
            return True
        return bool(_possible_sums(self, played) >> (points // self.step) & 1)

    def _each(self, cards: tuple[Card, ...]) -> list[int]:
        values = dict(self.values)
        return sorted(chain.from_iterable([values[card]] * self.count(card) for card in cards))


@lru_cache(maxsize=64)
def _possible_sums(supply: Supply, played: bool) -> int:
    """A bit set, in which bit n is on if some cards add up to n times `supply.step`."""
    sums, listed = 1, (2 << LISTED_SUMS) - 1
    for value in supply.playable if played else supply.holdable:
        sums |= (sums << value // supply.step) & listed
    return sums


def is_house_line(line: Line) -> bool:
    """Whether the rules leave open what this line counts. It may be a book of any kind."""
    return not line.book and not line.means


def supply_of(rules: RuleSet, decks: int) -> Supply:
    wild_melds = any(line.book == "wild" or is_house_line(line) for line in rules.lines.values())
    values = tuple((card, rules.card_values.get(card, 0)) for card in ONE_DECK)
    return _shared_supply(decks, values, rules.melds, wild_melds)


_shared_supply = lru_cache(maxsize=32)(Supply)
