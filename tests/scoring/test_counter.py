import pytest

from rules import load_rules
from rules.typed_cards import read_melds
from scoring.counter import Position, count_cards, lines_from_cards
from tests.cards import read_cards
from tests.house import score, variant

SENIOR, SIX = load_rules("senior-games"), load_rules("six-deck")


def count(rules, melds="", buried="", left="", **said):
    return count_cards(
        rules, Position(read_melds(melds), read_cards(buried), read_cards(left)), said
    )


def test_a_whole_position():
    melds = "KKKKKKK / 55555 2 joker / 22222 joker joker / AAA / 4444"
    boxes, faults = count(SENIOR, melds, buried="K 5", left="Q b3 r3 r3 joker", red_threes=1)
    assert faults == []
    assert boxes == {
        "clean": 1, "dirty": 1, "wild": 1, "red_threes": 1, "red_threes_caught": 2,
        "cards_played": 460, "cards_left": 65,
    }  # fmt: skip
    assert score(SENIOR, **boxes) == 2595


def test_cards_past_a_book_are_buried_in_it():
    assert count(SENIOR, "KKKKKKKK2") == count(SENIOR, "KKKKKK2", buried="KK")


def test_a_special_book_past_its_limit_is_an_ordinary_one():
    rules = variant('lines.s = { label = "7s", points = 1, book = "clean", rank = "7", max = 1 }')
    boxes = count(rules, "7777777 / 7777777").boxes
    assert (boxes["s"], boxes["clean"]) == (1, 1)


def test_lines_that_the_cards_cannot_decide_are_left_to_the_players():
    rules = variant('lines.sevens = { label = "Book of sevens", points = 1500 }')
    assert lines_from_cards(rules) == ["clean", "dirty", "wild", "red_threes_caught"]


@pytest.mark.parametrize(
    ("rules", "cards", "fault"),
    [
        (SENIOR, {"melds": "KKK2222"}, "fewer wild cards than naturals"),
        (SIX, {"melds": "2222222"}, "no wild books"),
        (SENIOR, {"melds": "KKKKKKK", "buried": "Q"}, "no book of queens"),
        (SENIOR, {"melds": "KKKKKKK", "buried": "r3"}, "no book of red threes"),
        (SENIOR, {"left": "joker " * 15}, "15 jokers, and 7 decks can give only 14"),
        (variant("melds.second_book = false"), {"melds": "KKK / KKKKKKK"}, "K K K is not a meld"),
    ],
)
def test_cards_that_cannot_be_right(rules, cards, fault):
    (found,) = count(rules, **cards).faults
    assert fault in found
