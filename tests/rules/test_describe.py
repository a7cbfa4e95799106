from typing import get_args

import pytest

from rules.describe import card_rows, describe_rules, differences, summarise_rules, worth
from rules.files import load_rules
from rules.readings import Reading
from tests.house import variant

SENIOR = load_rules("senior-games")


def sentences(sections):
    return [sentence for section in sections for sentence in section.sentences]


def text(sections):
    return " ".join(map(str, sentences(sections)))


@pytest.mark.parametrize(
    ("preset", "phrases"),
    [
        (
            "senior-games",
            ["5 decks", "a hand of 13 cards", "50, 90, 120 and 150 points in rounds 1 to 4",
             "canasta", "red book", "black book", "buried", "top 7 cards", "fewer wild cards",
             "2 clean, 2 dirty and 1 wild book", "stops the next player", "1,500 points each"],
        ),
        (
            "six-deck",
            ["6 decks", "all of it", "no more wild cards", "no wild books", "in the bank",
             "3 clean and 4 dirty books", "−500 points", "must have opened", "No card is turned"],
        ),
        ("rising-rounds", ["4 clean and 4 dirty books in round 4", "100, 200, 300 and 400 points"]),
    ],
)  # fmt: skip
def test_the_sentences_follow_the_rule_set(preset, phrases):
    said = text(describe_rules(load_rules(preset)))
    assert [phrase for phrase in phrases if phrase not in said] == []


def test_every_reading_marks_a_sentence():
    rules = SENIOR.model_copy(update={"readings": list(get_args(Reading))})
    marked = {each.topic for each in sentences(describe_rules(rules)) if each.is_reading}
    assert marked == set(get_args(Reading))


@pytest.mark.parametrize(
    "key",
    [
        "rounds = 5", "draw = 3", "foot_waits_after_discard = false", "decks.three_teams = 0",
        "deal.knee = 11", "deal.turn_up_discard = false", "opening.serves_partner = false",
        "opening.by_score = [{ score = 1, points = 1 }]", "melds.smallest = 4",
        "melds.book_size = 8", "melds.most_wilds = 2", "melds.second_book = false",
        "melds.book_cards_count = false", "melds.buried_cards_count = false",
        'melds.after_closing = "nothing"', "pile.short_pile = true", "pile.or_fits_meld = false",
        "pile.matching_naturals = 0", "pile.black_three_blocks = false", "card_values.9 = 5",
        'going_out.last_card = "melded"', 'going_out.permission = "none"',
        "going_out.partner_loses_cards = false", "lines.wild.max = 1", 'lines.clean.rank = "7"',
    ],
)  # fmt: skip
def test_every_key_shows_in_the_sentences(key):
    assert text(describe_rules(variant(key))) != text(describe_rules(SENIOR))


def test_the_summary_is_shorter_and_keeps_the_figures():
    summary = text(summarise_rules(SENIOR))
    assert len(summary) < 0.8 * len(text(describe_rules(SENIOR)))
    assert "Wild books (wild canastas): 1,500 points each." in summary


def test_what_a_line_is_worth():
    keys = 'max = 8, bonus = { at = 7, points = 300 }, only_if = "has-books", otherwise = -100'
    assert worth(variant(f"lines.red_threes = {{ {keys} }}").lines["red_threes"], 4) == (
        "100 points each; a further 300 for 7 or more; −100 each without the books to go out; "
        "8 at most"
    )


def test_cards_are_grouped_by_value():
    assert card_rows(variant("card_values.9 = 5")) == [
        ("jokers", 50),
        ("twos and aces", 20),
        ("eights, tens, jacks, queens and kings", 10),
        ("fours, fives, sixes, sevens, nines and black threes", 5),
    ]
    assert ("eights to kings", 10) in card_rows(SENIOR)


def test_differences():
    old, new = (variant('name = "Ours"', f"melds.smallest = {n}") for n in (3, 4))
    changed = ("A new meld needs at least 3 cards.", "A new meld needs at least 4 cards.")
    assert changed in differences(old, new)
    assert differences(new, new) == []
