"""One team's side of the table: its melds and books, and what the rules let it add to them."""

from collections import Counter
from dataclasses import dataclass, field

from rules.cards import WILDS, Card
from rules.schema import BookKind, RuleSet


@dataclass
class Meld:
    """Cards of one rank, or of wild cards alone when `rank` is None."""

    rank: Card | None
    cards: list[Card] = field(default_factory=list)
    wilds: int = 0

    @property
    def kind(self) -> BookKind:
        return "wild" if self.rank is None else "dirty" if self.wilds else "clean"


@dataclass
class Player:
    hand: Counter[Card]
    packets: list[list[Card]]  # the knee and the foot, while they are face down
    opened: bool = False

    @property
    def cards(self) -> list[Card]:
        return [*self.hand.elements(), *(card for packet in self.packets for card in packet)]


class Side:
    def __init__(self, rules: RuleSet, round_number: int, running_score: int) -> None:
        self.rules = rules
        self.opening = rules.opening_meld(round_number, running_score)
        self.needed = rules.books_to_go_out(round_number)
        self.kinds = {line.book for line in rules.lines.values() if line.book}
        self.players: list[Player] = []
        self.melds: dict[Card | None, Meld] = {}
        self.books: list[Meld] = []
        self.made: Counter[BookKind] = Counter()
        self.closed: set[Card | None] = set()
        self.buried: list[Card] = []
        self.red_threes = 0
        self.went_out = False

    def lacks(self, kind: BookKind) -> bool:
        return self.made[kind] < self.needed.get(kind, 0)

    @property
    def has_books(self) -> bool:
        return not any(self.lacks(kind) for kind in self.needed)

    @property
    def cards_caught(self) -> list[Card]:
        if self.went_out and not self.rules.going_out.partner_loses_cards:
            return []
        return [card for player in self.players for card in player.cards]

    def may_start(self, rank: Card | None) -> bool:
        if rank in self.melds or (rank is None and "wild" not in self.kinds):
            return False
        return rank not in self.closed or self.rules.melds.second_book

    def may_bury(self, rank: Card) -> bool:
        return rank in self.closed and self.rules.melds.after_closing != "nothing"

    def may_mix(self, naturals: int, wilds: int) -> bool:
        """Whether one meld may hold this many naturals and wild cards."""
        melds = self.rules.melds
        fits = naturals + wilds <= melds.book_size
        return "dirty" in self.kinds and fits and melds.may_mix(naturals, wilds)

    def room(self, rank: Card | None) -> int:
        """How many more cards close this rank's meld."""
        meld = self.melds.get(rank)
        return self.rules.melds.book_size - (len(meld.cards) if meld else 0)

    def lay(self, player: Player, rank: Card | None, cards: list[Card]) -> None:
        meld = self.melds.setdefault(rank, Meld(rank))
        for card in cards:
            player.hand[card] -= 1
            meld.cards.append(card)
            meld.wilds += card in WILDS
        if not self.room(rank):
            self.books.append(self.melds.pop(rank))
            self.made[meld.kind] += 1
            self.closed.add(rank)

    def bury(self, player: Player, rank: Card, count: int) -> None:
        player.hand[rank] -= count
        self.buried += [rank] * count
