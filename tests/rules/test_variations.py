"""What other clubs play, each written as a rule file and shown to take effect."""

import pytest

from rules.referee.melds import judge_meld, judge_opening
from rules.referee.turns import judge_going_out
from rules.typed_cards import read_melds
from scoring.checker import check_sheet
from scoring.counter import Position, count_cards
from scoring.sheet import Entry, Sheet
from scoring.totals import rounds_played
from tests.cards import read_cards
from tests.house import score, variant


def boxes(rules, melds="", buried="", left="", **said):
    position = Position(read_melds(melds), read_cards(buried), read_cards(left))
    return count_cards(rules, position, said).boxes


def impossible(rules, *teams):
    """The boxes named by the impossible findings of one round."""
    names = tuple(map(str, range(len(teams))))
    entries = tuple(Entry(1, name, team) for name, team in zip(names, teams, strict=True))
    findings = check_sheet(rules, Sheet(names, entries))
    return {key for each in findings if each.level == "impossible" for key in each.fields}


def test_other_values_for_books_and_bonuses():
    rules = variant("lines.wild.points = 2000", "lines.went_out.points = 500")
    assert score(rules, wild=1, went_out=1) == 2500


@pytest.mark.parametrize(("keys", "left"), [("", 30), ("8 = 5", 25), ("8 = 5\n9 = 5", 20)])
def test_the_ten_point_band_starts_at_eight_nine_or_ten(keys, left):
    assert boxes(variant("[card_values]", keys), left="8 9 10")["cards_left"] == left


def test_black_threes_on_a_line_of_their_own():
    rules = variant(
        'lines.black = { label = "Black", points = -100, means = "black-threes-caught" }'
    )
    assert score(rules, **boxes(rules, left="black3 black3 K")) == -210


@pytest.mark.parametrize(("rank", "points"), [("7", 5000), ("5", 3000)])
def test_a_special_book(rank, points):
    rules = variant(
        f'lines.special = {{ label = "Ours", points = {points}, book = "clean", rank = "{rank}" }}'
    )
    counted = boxes(rules, f"{rank * 7} / KKKKKKK / {rank * 6}2")
    assert (counted["special"], counted["clean"], counted["dirty"]) == (1, 1, 1)
    assert score(rules, special=1) == points
    out = {"special": 1, "clean": 1, "dirty": 2, "wild": 1, "went_out": 1, "cards_played": 600}
    assert impossible(rules, out) == set()


def test_a_yes_or_no_for_one_team_and_a_count_with_a_maximum():
    rules = variant(
        'lines.cut = { label = "Exact cut", points = 100, kind = "yes-no", one_team = true }',
        'lines.slips = { label = "Misdeals", points = -50, max = 2 }',
    )
    assert score(rules, cut=1, slips=2) == 0
    assert impossible(rules, {"cut": 1, "slips": 2}, {"cut": 0}) == set()
    assert impossible(rules, {"cut": 1}, {"cut": 1}) == {"cut"}
    assert impossible(rules, {"cut": 2}, {"slips": 3}) == {"cut", "slips"}


def test_a_bonus_at_a_threshold():
    rules = variant("lines.red_threes.bonus = { at = 7, points = 300 }")
    assert [score(rules, red_threes=count) for count in (6, 7, 8)] == [600, 1000, 1100]


def test_red_threes_turn_negative_without_the_books():
    rules = variant('lines.red_threes = { only_if = "has-books", otherwise = -100 }')
    assert score(rules, red_threes=2, clean=2, dirty=2, wild=1) == 3300
    assert score(rules, red_threes=2, clean=2, dirty=2) == 1400


def test_books_and_bonus_rising_by_round():
    rules = variant(
        "going_out.books = { clean = [1, 2, 3, 4], dirty = [1, 2, 3, 4], wild = 0 }",
        "lines.went_out.points = [100, 200, 300, 400]",
    )
    facts = {"books": {"clean": 2, "dirty": 2}, "last_card": "melded", "partner": "yes"}
    allowed = [judge_going_out(rules, round_number=n, **facts).allowed for n in (1, 2, 3)]
    assert allowed == [True, True, False]
    assert score(rules, 3, went_out=1) == 300


def test_other_opening_melds_by_round_or_by_running_score():
    aces = read_melds("AAA")
    assert not judge_opening(variant("opening.points = [90, 120]"), aces, round_number=1).allowed
    rules = variant("opening = { points = 50, by_score = [{ score = 1500, points = 90 }] }")
    assert judge_opening(rules, aces, round_number=4, running_score=1495).allowed
    assert not judge_opening(rules, aces, round_number=2, running_score=1500).allowed


@pytest.mark.parametrize("rounds", [1, 3, 6])
def test_more_or_fewer_rounds(rounds):
    rules = variant(f"rounds = {rounds}")
    entries = (Entry(n + 1, team, {"written_total": 5}) for n in range(rounds) for team in "12")
    assert rounds_played(rules, Sheet(("1", "2"), tuple(entries))) == rounds
    assert rules.opening_meld(6) == 150


def test_other_decks_and_deals():
    rules = variant(
        "decks = { two_teams = 6, three_teams = 9 }", "deal = { hand = [11, 13], knee = 11 }"
    )
    assert (rules.decks_for(2), rules.decks_for(3), rules.deal.knee) == (6, 9, 11)
    assert impossible(rules, {"red_threes": 6}, {"red_threes": 6}) == set()
    assert "red_threes" in impossible(rules, {"red_threes": 6}, {"red_threes": 7})


def test_other_book_sizes_and_limits_on_wild_cards():
    rules = variant("melds = { book_size = 8, most_wilds = 2 }")
    assert boxes(rules, "KKKKKKK / QQQQQQQQ")["clean"] == 1
    assert not judge_meld(rules, read_cards("KKKKK222")).allowed


@pytest.mark.parametrize(
    ("key", "played", "left"),
    [
        ("", 95, 20),
        ("melds.book_cards_count = false", 25, 20),
        ("melds.buried_cards_count = false", 85, 20),
        ("going_out.partner_loses_cards = false", 95, 0),
    ],
)
def test_which_cards_are_counted(key, played, left):
    counted = boxes(variant(key), "KKKKKKK / 444", buried="K", left="A", went_out=1)
    assert (counted["cards_played"], counted["cards_left"]) == (played, left)
