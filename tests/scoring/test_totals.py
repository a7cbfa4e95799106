from dataclasses import replace

import pytest

from scoring.sheet import Entry, Sheet
from scoring.totals import rounds_played, score_entry, score_sheet
from tests.scoring.checker.rows import CAUGHT, OUT
from tests.scoring.houses import SENIOR, SIX_DECK, house


def score(boxes, rules=SENIOR, number=1):
    return score_entry(rules, Entry(number, "A", boxes))


def bare(rounds, teams="AB", **marks):
    entries = [Entry(n, team, {"written_total": 100}) for n in rounds for team in teams]
    return Sheet(("A", "B"), tuple(entries), **marks)


def test_a_round_is_its_lines_plus_the_cards_played_less_those_left():
    assert (score(OUT), score(CAUGHT)) == (4235, 1495)
    assert score({"red_threes_caught": 2, "cards_left": 300}, SIX_DECK) == -1300


def test_a_minus_before_the_cards_left_changes_nothing():
    assert score(OUT | {"cards_left": -45}) == 4235


def test_a_net_figure_stands_for_both_card_boxes():
    assert score({"clean": 3, "dirty": 4, "went_out": 1, "cards_net": -50}, SIX_DECK) == 2750


def test_a_written_total_counts_only_when_it_stands_alone():
    assert score({"written_total": 4000}) == 4000
    assert score(OUT | {"written_total": 4000}) == 4235


def test_points_can_rise_by_round():
    rules = house(lines={"went_out": {"points": [100, 200, 300]}})

    assert [score({"went_out": 1}, rules, n) for n in (1, 2, 3, 4)] == [100, 200, 300, 300]


def test_a_bonus_is_given_once_at_its_threshold():
    rules = house(lines={"red_threes": {"bonus": {"at": 7, "points": 300}}})

    assert [score({"red_threes": n}, rules) for n in (6, 7, 8)] == [600, 1000, 1100]


@pytest.mark.parametrize(
    ("condition", "met", "unmet"),
    [
        ("has-books", OUT | {"went_out": 0}, CAUGHT),
        ("went-out", OUT, OUT | {"went_out": 0}),
        ("opened", {"cards_played": 50}, {"cards_left": 300}),
        ("opened", {"clean": 1, "cards_net": -20}, {"cards_net": -20}),
    ],
)
def test_a_line_can_depend_on_a_condition(condition, met, unmet):
    rules = house(lines={"red_threes": {"only_if": condition, "otherwise": -100}})

    def two_threes(boxes):
        return score(boxes | {"red_threes": 2}, rules) - score(boxes | {"red_threes": 0}, rules)

    assert (two_threes(met), two_threes(unmet)) == (200, -200)


def test_a_game_total_counts_only_without_rounds_and_a_forfeit_scores_nothing():
    assert score_sheet(SENIOR, bare([None])) == {"A": 100, "B": 100}
    assert score_sheet(SENIOR, bare([None, 1, 2])) == {"A": 200, "B": 200}
    assert score_sheet(SENIOR, bare([1], forfeits=frozenset("B"))) == {"A": 100, "B": 0}


@pytest.mark.parametrize(
    ("sheet", "played"),
    [
        (bare([1, 2, 3, 4]), 4),
        (bare([None]), 4),
        (bare([1, 2], stopped=True), 2),
        (bare([], forfeits=frozenset("B")), 0),
        (bare([]), None),
        (bare([], stopped=True), None),
        (bare([1, 2, 3]), None),
        (bare([1, 3], stopped=True), None),
        (bare([1, 2, 3, 4, 5], stopped=True), None),
        (bare([1, 2, 3, 4], teams="A"), None),
    ],
)
def test_how_many_rounds_a_complete_sheet_covers(sheet, played):
    assert rounds_played(SENIOR, sheet) == played


def test_zeros_in_the_last_rounds_of_a_stopped_game_were_not_played():
    zeros = tuple(Entry(n, team, {"written_total": 0}) for n in (3, 4) for team in "AB")
    sheet = Sheet(("A", "B"), bare([1, 2]).entries + zeros)
    assert rounds_played(SENIOR, sheet) == 4
    assert rounds_played(SENIOR, replace(sheet, stopped=True)) == 2


def test_each_team_is_complete_by_its_own_rows():
    entries = bare([1, 2, 3, 4], teams="A").entries + bare([None], teams="B").entries
    assert rounds_played(SENIOR, Sheet(("A", "B"), entries)) == 4
    entries = bare([1, 2]).entries + bare([1, 2, 3, 4], teams="C").entries
    assert rounds_played(SENIOR, Sheet(tuple("ABC"), entries, frozenset("C"), stopped=True)) == 2
