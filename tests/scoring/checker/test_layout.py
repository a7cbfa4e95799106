from scoring.checker import check_sheet
from scoring.sheet import Entry, Sheet
from tests.scoring.checker.rows import CAUGHT, OUT
from tests.scoring.houses import SENIOR, house


def check(*entries, teams="AB", rules=SENIOR, **marks):
    sheet = Sheet(tuple(teams), tuple(Entry(*entry) for entry in entries), **marks)
    return [(finding.level, finding.message) for finding in check_sheet(rules, sheet)]


def total(points):
    return {"written_total": points}


def test_a_blank_sheet_has_no_findings():
    assert check() == check((1, "A", {})) == []


def test_a_round_that_the_game_does_not_have():
    assert check((5, "A", OUT)) == [("impossible", "A game has 4 rounds, so there is no round 5.")]


def test_a_round_written_twice():
    assert check((1, "A", OUT), (1, "A", CAUGHT)) == [
        ("impossible", "This team's round 1 is written 2 times.")
    ]


def test_boxes_with_no_round():
    assert check((None, "A", CAUGHT)) == [
        ("impossible", "These boxes need a round, as only a total can stand for the whole game.")
    ]


def test_more_teams_than_the_rules_seat():
    assert check(teams="ABC", rules=house(decks={"three_teams": 0})) == [
        ("impossible", "These rules seat 2 teams at most, but this sheet has 3.")
    ]


def test_a_game_total_is_compared_once_all_its_rounds_are_there():
    rounds = [(number, "A", total(1000)) for number in (1, 2, 3, 4)]
    wrong = [("mismatch", "The rounds add up to 4,000, but the game total written is 4,100.")]

    assert check(*rounds, (None, "A", total(4000))) == []
    assert check(*rounds, (None, "A", total(4100))) == wrong
    assert check(*rounds[:3], (None, "A", total(4100))) == []
    assert check(*rounds[:3], (None, "A", total(4100)), stopped=True) != []


def test_a_forfeits_scores_are_pointed_out_but_not_checked():
    assert check((1, "A", OUT), (1, "B", OUT), forfeits=frozenset("B")) == [
        ("unusual", "This team is marked as a no-show, so the scores written for it do not count.")
    ]


def test_a_row_copied_twice():
    assert check((1, "A", CAUGHT), (2, "A", CAUGHT)) == [
        ("unusual", "Every box of this team is the same as in its round 1: was it copied twice?")
    ]


def test_findings_come_by_round_and_the_gravest_first():
    found = check(
        (2, "A", CAUGHT | {"cards_left": 161}),
        (1, "A", OUT | {"cards_left": 0}),
        (1, "B", CAUGHT | total(1995)),
    )

    assert [level for level, _ in found] == ["mismatch", "unusual", "impossible"]
