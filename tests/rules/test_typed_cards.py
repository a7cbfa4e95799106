import pytest

from rules.typed_cards import CardError, read_melds
from tests.cards import read_cards


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("K K 2", "K K 2"),
        ("kk2", "K K 2"),
        ("K, k,Joker.", "K K joker"),
        ("10♥️ 10s T 1010", "10 10 10 10 10"),
        ("JJjoker*", "J J joker joker"),
        ("king queen jack ace two", "K Q J A 2"),
        ("red 3 Black three r3 3♣ 3D", "red3 black3 red3 black3 red3"),
        ("ＫＫ２", "K K 2"),
        (" \n", ""),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert read_cards(typed) == cards.split()


def test_a_line_a_slash_or_a_semicolon_ends_a_meld():
    assert read_melds("KK\r\n\nQ / J; 4") == [["K", "K"], ["Q"], ["J"], ["4"]]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("K 3", "which colour"), ("kk3", "which colour"), ("K 11", "“11” is not"), ("K\0", "is not")],
)
def test_what_is_no_card_is_never_skipped(typed, message):
    with pytest.raises(CardError, match=message):
        read_cards(typed)
