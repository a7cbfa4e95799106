"""The cards in a table's decks, and the limits on melding them."""

from functools import lru_cache
from math import gcd
from statistics import fmean

from rules.cards import DECK_SIZE, NATURALS, ONE_DECK, WILDS, Card
from rules.schema import Line, Melds, RuleSet

# Sums are listed one by one up to this many steps. Past it, only the step itself is checked.
LISTED_SUMS = 1 << 14


class Supply:
    """Hashed by identity. `supply_of` reuses instances, so that caches keyed on one are hit."""

    def __init__(
        self, decks: int, values: tuple[tuple[Card, int], ...], melds: Melds, has_wild_melds: bool
    ) -> None:
        self.decks, self.melds, self.has_wild_melds = decks, melds, has_wild_melds
        self.cards = DECK_SIZE * decks
        self.per_rank = self.count(NATURALS[0])
        # The natural ranks with their values, cheapest first.
        self.ranks = sorted((pair for pair in values if pair[0] in NATURALS), key=lambda p: p[1])

        def value_of_each(*kinds: Card) -> list[int]:
            wanted = (pair for pair in values if pair[0] in kinds)
            return sorted(value for card, value in wanted for _ in range(self.count(card)))

        self.naturals = value_of_each(*NATURALS)
        self.wilds = value_of_each(*WILDS)
        self.playable = value_of_each(*NATURALS, *WILDS)
        self.holdable = value_of_each(*NATURALS, *WILDS, "black3")
        self.points = sum(self.holdable)
        self.playable_points = sum(self.playable)
        self.mean_natural = fmean(self.naturals)
        self.mean_wild = fmean(self.wilds)

        # Every card's value is a multiple of `step`, which is 0 when no card is worth anything.
        self.step = gcd(*self.holdable)
        # The same for the cards that can be played, other than the cheapest naturals.
        self.dearer_step = gcd(*self.wilds, *set(self.naturals) - {self.naturals[0]})

        # The most wild cards in a dirty book, and so in any shorter mixed meld.
        most = (melds.book_size - (melds.wilds == "fewer-than-naturals")) // 2
        self.wilds_in_book = most if melds.most_wilds is None else min(most, melds.most_wilds)

        # Whether the cards played include buried cards, and whether they include every card laid.
        buries = melds.after_closing != "nothing"
        self.counts_buried = buries and melds.buried_cards_count
        self.counts_every_card = melds.book_cards_count and (self.counts_buried or not buries)

    def count(self, card: Card) -> int:
        return ONE_DECK[card] * self.decks

    def is_multiple(self, points: int) -> bool:
        return points % self.step == 0 if self.step else points == 0

    def adds_up_to(self, points: int, *, played: bool) -> bool:
        """False if no cards have this sum, which must be a multiple of `step`."""
        if not 0 < points <= min(self.points, self.step * LISTED_SUMS):
            return True
        return bool(_possible_sums(self, played) >> (points // self.step) & 1)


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
