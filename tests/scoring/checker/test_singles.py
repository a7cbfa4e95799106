"""At a table of three singles the checker proves less, and assumes no partner."""

import random

import pytest

from rules.files import load_rules
from scoring.checker import check_sheet, is_blocked
from scoring.far_totals import far_totals
from scoring.sheet import Entry, Sheet
from scoring.simulator import simulate_sheet
from scoring.totals import score_sheet
from tests.builders import totals_sheet
from tests.scoring.checker.rows import CAUGHT, OUT
from tests.scoring.checker.test_soundness import ways_to_write
from tests.scoring.houses import SENIOR, random_house

# No rule set says how many decks singles use, so each plausible number is played.
DECKS = [("senior-games", n) for n in (4, 5, 7)] + [("six-deck", n) for n in (4, 5, 6)]


def played_by_singles(rules, decks, rng, **options):
    dealt = rules.model_copy(
        update={"decks": rules.decks.model_copy(update={"three_teams": decks})}
    )
    return simulate_sheet(dealt, "ABC", rng, singles=True, **options)


def said(*rows, singles=True):
    entries = tuple(Entry(1, team, row) for team, row in zip("ABC", rows, strict=False))
    return [f.message for f in check_sheet(SENIOR, Sheet(tuple("ABC"), entries), singles=singles)]


@pytest.mark.parametrize(("preset", "decks"), DECKS)
def test_legal_rounds_of_singles_raise_no_alarm_however_they_are_written(preset, decks):
    rules, rng = load_rules(preset), random.Random(decks)
    for turns in [None, None, range(3, 60)] * 3:
        sheet = played_by_singles(rules, decks, rng, turns=turns)
        for written in ways_to_write(rules, sheet, rng):
            assert check_sheet(rules, written, singles=True) == []


@pytest.mark.parametrize("seed", range(15))
def test_no_house_rules_block_a_legal_game_of_singles(seed):
    rng = random.Random(seed)
    rules = random_house(rng)
    sheet = played_by_singles(rules, rules.decks.two_teams, rng)
    assert not is_blocked(rules, sheet, singles=True)


@pytest.mark.parametrize(("preset", "decks"), DECKS)
def test_the_totals_of_singles_are_not_called_far_from_those_of_pairs(preset, decks):
    rules, rng = load_rules(preset), random.Random(decks)
    field = [
        n for _ in range(5) for n in score_sheet(rules, simulate_sheet(rules, "AB", rng)).values()
    ]
    for _ in range(8):
        sheet = totals_sheet(score_sheet(rules, played_by_singles(rules, decks, rng)))
        assert list(far_totals(rules, sheet, field, singles=True)) == []


def test_only_a_singles_very_high_total_is_questioned():
    sheet, field = totals_sheet({1: 51_060, 2: 2_000, 3: 9_000}), [15_000, 17_000, 16_000, 18_000]
    assert [far.team for far in far_totals(SENIOR, sheet, field, singles=True)] == ["1"]


def test_a_single_who_goes_out_has_no_partner_to_hold_cards():
    out = OUT | {"cards_left": 0}
    assert "even the partner of a player who is out" in said(out, singles=False)[0]
    assert said(out) == []


def test_a_single_holds_one_hand_and_one_foot():
    assert "both partners' hands" in said({"cards_left": 100}, singles=False)[0]
    assert said({"cards_left": 100}) == []
    assert said({"cards_left": 20}) == [
        "“Cards left” is 20, which is low: count the hand and the foot."
    ]


def test_what_holds_for_any_number_of_players_is_still_proved():
    assert said(OUT, OUT | {"cards_played": 800}) == [
        "Only one player can go out in a round, but it is marked for 2 players."
    ]
    assert "this player is short of" in said(CAUGHT | {"went_out": 1})[0]
    assert "The boxes add up to 1,495" in said(CAUGHT | {"written_total": 1_595})[0]
