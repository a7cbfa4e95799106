"""The cards of one deck, by the ranks that matter in play. Suits matter only for threes."""

from typing import Literal, get_args

Natural = Literal["4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
Card = Literal[Natural, "2", "joker", "black3", "red3"]

NATURALS: tuple[Natural, ...] = get_args(Natural)
WILDS: tuple[Card, ...] = ("2", "joker")
THREES: tuple[Card, ...] = ("black3", "red3")
CARDS: tuple[Card, ...] = get_args(Card)

ONE_DECK: dict[Card, int] = dict.fromkeys(CARDS, 4) | {"joker": 2, "black3": 2, "red3": 2}
DECK_SIZE = sum(ONE_DECK.values())

NAMES: dict[Card, str] = {
    "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight", "9": "nine", "10": "ten",
    "J": "jack", "Q": "queen", "K": "king", "A": "ace", "2": "two", "joker": "joker",
    "black3": "black three", "red3": "red three",
}  # fmt: skip


def plural(card: Card) -> str:
    return "sixes" if card == "6" else f"{NAMES[card]}s"
