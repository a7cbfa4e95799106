import random

import pytest

from rules.files import load_rules, preset_names
from tests.scoring.checker.cases import legal_cases, share_named, with_slip
from tests.scoring.checker.rows import CAUGHT, OUT, findings
from tests.scoring.houses import SIX_DECK, house

TRUE = OUT | {"clean": 3, "cards_played": 840, "cards_left": 135, "written_total": 4705}


def mismatch(*rows, **options):
    [finding] = findings(*rows, level="mismatch", **options)
    return finding


def test_a_right_total_has_no_findings():
    assert findings(TRUE, CAUGHT | {"written_total": 1495}) == []


def test_the_sentence_gives_both_totals_and_asks_about_the_box():
    finding = mismatch(TRUE | {"cards_played": 480}, CAUGHT)

    assert (finding.round, finding.team) == (1, "A")
    assert finding.message == (
        "The boxes add up to 4,345, but the total written is 4,705: should “Cards played” be 840?"
    )


@pytest.mark.parametrize(
    ("typed", "first", "question"),
    [
        ({"clean": 2}, ("clean",), "should “Clean books” be 3"),
        ({"dirty": 5}, ("dirty",), "should “Dirty books” be 2"),
        ({"clean": 1500}, ("clean",), "should “Clean books” be 3"),
        ({"clean": 2, "dirty": 3}, ("clean", "dirty"), "“Clean books” and “Dirty books” swapped"),
        ({"went_out": 0}, ("went_out",), "should “Went out” be yes"),
        ({"cards_played": 0}, ("cards_played",), "should “Cards played” be 840"),
        ({"cards_played": 8440}, ("cards_played",), "should “Cards played” be 840"),
        ({"cards_left": 15}, ("cards_left",), "should “Cards left” be 135"),
        ({"cards_left": 185}, ("cards_left",), "should “Cards left” be 135"),
        ({"cards_played": 135, "cards_left": 840}, ("cards_played", "cards_left"), "swapped"),
        ({"written_total": 4975}, ("cards_left",), "add “Cards left” instead of subtracting"),
        ({"written_total": 4605}, ("went_out",), "forget “Went out” in their sum"),
        ({"written_total": 3865}, ("cards_played",), "forget “Cards played” in their sum"),
        ({"written_total": 4750}, ("written_total",), "check the players' sum"),
    ],
)
def test_each_kind_of_slip_is_named_first(typed, first, question):
    finding = mismatch(TRUE | typed, CAUGHT)

    assert finding.fields[: len(first)] == first
    assert question in finding.message


def test_a_book_that_the_team_needed_was_miscounted_in_the_sum_and_not_in_its_box():
    finding = mismatch(OUT | {"written_total": 3735}, CAUGHT)

    assert "did the players miscount “Clean books” by one in their sum" in finding.message
    assert "“Clean books” be 1" not in finding.message


def test_no_guess_makes_the_round_impossible():
    row = TRUE | {"went_out": 0}

    assert "went_out" in mismatch(row, CAUGHT).fields
    assert "went_out" not in mismatch(row, OUT).fields


def test_a_slip_in_a_net_figure():
    row = {"clean": 3, "dirty": 4, "went_out": 1, "cards_net": 460, "written_total": 3440}

    assert mismatch(row, rules=SIX_DECK).message.endswith("should “Net cards” be 640?")


def test_a_slip_that_also_loses_a_bonus():
    rules = house(lines={"red_threes": {"bonus": {"at": 7, "points": 1000}}})
    finding = mismatch(TRUE | {"red_threes": 6, "written_total": 6105}, CAUGHT, rules=rules)

    assert finding.message.endswith("should “Red threes laid” be 7?")


@pytest.mark.parametrize("preset", preset_names())
def test_simulated_slips_are_named(preset):
    rules, rng = load_rules(preset), random.Random(7)
    cases = [
        with_slip(rules, case, number, rng)
        for case in list(legal_cases(rules, 25, rng))
        for number in case.sheet.rounds
    ]

    assert share_named(rules, cases, among=1) >= 0.80
    assert share_named(rules, cases, among=3) >= 0.97
