"""Reading cards as people type them: "K K 2", "kk2", "10♥ 10s joker", "red 3"."""

import re
import unicodedata

from rules.cards import CARDS, NAMES, Card, plural

_SUITS = {"♥": "h", "♡": "h", "♦": "d", "♢": "d", "♠": "s", "♤": "s", "♣": "c", "♧": "c"}
_PLAIN = str.maketrans({**_SUITS, "\ufe0e": "", "\ufe0f": ""})
_RANKS: dict[str, Card] = {card.lower(): card for card in CARDS if len(card) <= 2} | {"t": "10"}
_SPELLINGS: dict[str, Card] = {
    **{rank + suit: card for rank, card in _RANKS.items() for suit in ("", *"hdsc")},
    **{name: card for card in CARDS for name in (card.lower(), NAMES[card], plural(card))},
    **dict.fromkeys(("r3", "red 3", "3h", "3d"), "red3"),
    **dict.fromkeys(("b3", "black 3", "3s", "3c"), "black3"),
    **dict.fromkeys(("jo", "*"), "joker"),
    "deuce": "2",
}
_CARD = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True))))
_WORD = re.compile(r"(?:(?:red|black) )?[^\s,.+-]+")


class CardError(Exception):
    """Something typed is not a card. The message says what to type."""


def read_melds(text: str) -> list[list[Card]]:
    """One meld a line. A slash or a semicolon also ends one."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN)
    lines = (" ".join(line.split()) for line in re.split(r"[\r\n/;]", plain))
    melds = ([card for word in _WORD.findall(line) for card in _cards_in(word)] for line in lines)
    return [meld for meld in melds if meld]


def _cards_in(word: str) -> list[Card]:
    spellings = _CARD.findall(word)
    if "".join(spellings) == word:
        return [_SPELLINGS[spelling] for spelling in spellings]
    if word in ("three", "threes") or set(_CARD.sub("", word)) == {"3"}:
        raise CardError("Say which colour each three is: type red3 or black3.")
    raise CardError(
        f"“{word[:20]}” is not a card. Type 2, 4 to 10, J, Q, K, A, joker, red3 or black3."
    )
