"""A released preset never changes its scores."""

import pytest

from rules.files import dump_rules, load_rules, parse_rules, preset_names
from tests.house import score

CAUGHT = "red_threes_caught"
# Each preset's lines by round, its opening melds, and its books to go out by round.
PINNED = {
    "senior-games": (
        {
            "clean": 500,
            "dirty": 300,
            "wild": 1500,
            "red_threes": 100,
            "went_out": 100,
            CAUGHT: -100,
        },
        [50, 90, 120, 150],
        [{"clean": 2, "dirty": 2, "wild": 1}] * 4,
    ),
    "rising-rounds": (
        {"clean": 500, "dirty": 300, "went_out": [100, 200, 300, 400], CAUGHT: -300},
        [90, 120, 150, 180],
        [{"clean": n, "dirty": n} for n in (1, 2, 3, 4)],
    ),
    "short-game": (
        {"clean": 300, "dirty": 100, "went_out": 100, CAUGHT: -500},
        [50, 90, 120, 150],
        [{"clean": 1, "dirty": 1}] * 4,
    ),
    "six-deck": (
        {"clean": 500, "dirty": 300, "went_out": 100, CAUGHT: -500},
        [50, 90, 120, 150],
        [{"clean": 3, "dirty": 4}] * 4,
    ),
}


def test_every_preset_is_pinned_and_the_default_comes_first():
    assert preset_names() == list(PINNED)


@pytest.mark.parametrize("name", PINNED)
def test_scores(name):
    rules, (lines, openings, books) = load_rules(name), PINNED[name]
    rounds = range(1, rules.rounds + 1)
    assert list(rules.lines) == list(lines)
    for key, points in lines.items():
        expected = points if isinstance(points, list) else [points] * 4
        assert [score(rules, number, **{key: 1}) for number in rounds] == expected
    assert [rules.opening_meld(number) for number in rounds] == openings
    assert [rules.books_to_go_out(number) for number in rounds] == books
    assert rules.card_values == {
        "joker": 50,
        **dict.fromkeys(["A", "2"], 20),
        **dict.fromkeys(["8", "9", "10", "J", "Q", "K"], 10),
        **dict.fromkeys(["4", "5", "6", "7", "black3"], 5),
    }
    assert rules.melds.book_cards_count and rules.melds.buried_cards_count
    assert rules.going_out.partner_loses_cards


@pytest.mark.parametrize("name", PINNED)
def test_a_preset_survives_being_written_out(name):
    assert parse_rules(dump_rules(load_rules(name))) == load_rules(name)


def test_the_books_to_go_out_at_six_deck():
    assert score(load_rules("six-deck"), clean=3, dirty=4, went_out=1) == 2800
