"""Cards for a test, typed as a player would."""

from rules.typed_cards import read_melds


def read_cards(text):
    return [card for meld in read_melds(text) for card in meld]
