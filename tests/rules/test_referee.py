import pytest

from rules import load_rules
from rules.referee.melds import judge_meld, judge_meld_as_laid, judge_opening
from rules.referee.pile import judge_pile
from rules.referee.turns import judge_foot, judge_going_out
from rules.typed_cards import read_melds
from tests.cards import read_cards
from tests.house import variant

SENIOR, SIX = load_rules("senior-games"), load_rules("six-deck")


def decided(verdict):
    """The answer and the rule that leads."""
    return verdict.allowed, verdict.topics[0]


@pytest.mark.parametrize(
    ("rules", "cards", "allowed", "rule"),
    [
        (SENIOR, "KKK", True, "one-rank"),
        (SENIOR, "KK", False, "smallest-meld"),
        (SENIOR, "", False, "smallest-meld"),
        (SENIOR, "KKQ", False, "one-rank"),
        (SENIOR, "KK2", True, "mixed-meld"),
        (SENIOR, "KK22", False, "mixed-meld"),
        (SIX, "KK22", True, "mixed-meld"),
        (SIX, "KKK2222", False, "mixed-meld"),
        (SENIOR, "22 joker", True, "wild-meld"),
        (SIX, "22 joker", False, "wild-meld"),
        (SENIOR, "b3 b3 b3", False, "black-three"),
        (SIX, "K K r3", False, "red-three"),
        (SENIOR, "KKKKKK222", True, "mixed-meld"),
        (SENIOR, "KKKKK2222", False, "mixed-meld"),
        (variant('melds.after_closing = "nothing"'), "KKKKKKKK", False, "book"),
    ],
)
def test_melds(rules, cards, allowed, rule):
    assert decided(judge_meld(rules, read_cards(cards))) == (allowed, rule)


@pytest.mark.parametrize("rules", [SENIOR, SIX])
def test_a_closed_book_takes_only_its_own_rank(rules):
    late, early = (judge_meld_as_laid(rules, read_cards(c)) for c in ("KKKKKKK2", "KKKKKK2K"))
    assert (late.allowed, early.allowed) == (False, True)
    assert all("closed book takes only its own rank" in each.reason for each in (late, early))
    assert judge_meld_as_laid(rules, read_cards("KKKKKKKK")).allowed


def test_a_verdict_gives_its_reason_and_quotes_the_rule():
    verdict = judge_meld(SENIOR, read_cards("KK22"))
    assert verdict.reason == "This has 2 wild cards with 2 naturals."
    assert str(*verdict.deciding) == "A mixed meld must have fewer wild cards than naturals."
    assert not verdict.rests_on_reading


def test_a_second_book_of_a_rank():
    kings = read_cards("KKKK")
    assert judge_meld(SIX, kings, has_book=True).allowed
    assert "second-book" in judge_meld(SIX, kings, has_book=True).topics
    assert not judge_meld(variant("melds.second_book = false"), kings, has_book=True).allowed


@pytest.mark.parametrize(
    ("melds", "round_number", "allowed", "reason"),
    [
        ("KKKKK", 1, True, "make 50 points"),
        ("KKK / 444", 1, False, "5 short of the 50"),
        ("AAA / KKK", 2, True, "round 2 needs 90"),
        ("AAA / KKK", 3, False, "30 short of the 120"),
        ("4444444", 1, False, "make 35 points"),
        ("KKK / r3", 1, False, "make 30 points"),
        ("AAAA / K joker joker", 1, False, "K joker joker is not a meld"),
        ("r3", 1, False, "No meld"),
    ],
)
def test_opening(melds, round_number, allowed, reason):
    verdict = judge_opening(SENIOR, read_melds(melds), round_number=round_number)
    assert verdict.allowed == allowed
    assert reason in verdict.reason
    assert verdict.rests_on_reading == ("r3" in melds)


def pile(rules, top="K", size=9, hand="", table="", opened=True, **more):
    cards = {"from_hand": read_melds(hand), "on_table": read_melds(table)}
    return judge_pile(rules, top=top, pile_size=size, opened=opened, **cards, **more)


@pytest.mark.parametrize(
    ("rules", "facts", "taken", "rule", "is_reading"),
    [
        (SENIOR, {"hand": "KK"}, 7, "pile-match", False),
        (SENIOR, {"hand": "KK", "size": 7}, 7, "pile-cards", False),
        (SIX, {"hand": "KK", "size": 20}, 20, "pile-cards", False),
        (SIX, {"hand": "KK", "size": 1}, 1, "pile-cards", False),
        (SENIOR, {"hand": "K2"}, 0, "pile-match", False),
        (SENIOR, {"table": "KK2"}, 7, "pile-match", False),
        (SENIOR, {"table": "QQQ"}, 0, "pile-match", False),
        (SIX, {"table": "KKK", "hand": "K"}, 0, "pile-match", False),
        (SENIOR, {"table": "KKKKKKK"}, 0, "book-and-pile", True),
        (SENIOR, {"table": "KKKKKKK", "hand": "KK"}, 7, "pile-match", False),
        (SENIOR, {"hand": "KK", "size": 6}, 0, "short-pile", True),
        (variant("pile.short_pile = true"), {"hand": "KK", "size": 6}, 6, "short-pile", False),
        (SENIOR, {"hand": "KK", "size": 0}, 0, "pile-cards", False),
        (SENIOR, {"top": "black3", "hand": "b3 b3"}, 0, "black-three-blocks", False),
        (SIX, {"top": "black3", "hand": "b3 b3"}, 0, "top-card", False),
        (SIX, {"top": "red3", "hand": "r3 r3"}, 0, "top-card", False),
        (SENIOR, {"top": "2", "table": "KKK"}, 7, "wild-on-pile", True),
        (SENIOR, {"top": "2", "table": "KK2"}, 0, "wild-on-pile", True),
        (SIX, {"top": "2", "hand": "22"}, 0, "wild-on-pile", True),
        (SIX, {"hand": "KK / AAAA", "opened": False}, 0, "pile-opening", False),
        (SENIOR, {"hand": "KK", "opened": False}, 0, "pile-opening", True),
        (SENIOR, {"hand": "4444 / KK", "opened": False}, 7, "pile-opening", True),
        (SENIOR, {"hand": "KK2", "opened": False, "round_number": 2}, 0, "opening", True),
        (variant("melds.smallest = 4"), {"hand": "KK"}, 0, "smallest-meld", False),
        (variant("melds.smallest = 4"), {"hand": "KK2"}, 7, "top-card", False),
    ],
)
def test_the_pile(rules, facts, taken, rule, is_reading):
    verdict = pile(rules, **facts)
    assert verdict.allowed == verdict.reason.startswith(f"Take {taken} card") == (taken > 0)
    assert rule in verdict.topics
    assert verdict.rests_on_reading == is_reading


def out(rules, **facts):
    books = {"clean": 3, "dirty": 4, "wild": 1}
    usual = {"round_number": 1, "books": books, "last_card": "melded", "partner": "yes"}
    return judge_going_out(rules, **usual | facts)


@pytest.mark.parametrize(
    ("rules", "facts", "allowed", "rule"),
    [
        (SENIOR, {}, True, "books-to-go-out"),
        (SENIOR, {"last_card": "discarded"}, True, "books-to-go-out"),
        (SENIOR, {"books": {"clean": 5, "dirty": 1, "wild": 1}}, False, "books-to-go-out"),
        (SENIOR, {"partner": "no"}, False, "permission"),
        (SENIOR, {"partner": "not-asked"}, False, "permission"),
        (SIX, {"partner": "no"}, True, "books-to-go-out"),
        (SIX, {"last_card": "held"}, False, "going-out"),
        (SIX, {"in_foot": False}, False, "going-out"),
        (variant('going_out.last_card = "discarded"'), {}, False, "last-card"),
    ],
)
def test_going_out(rules, facts, allowed, rule):
    assert decided(out(rules, **facts)) == (allowed, rule)


def test_everything_in_the_way_of_going_out_is_named():
    verdict = out(SENIOR, books={"clean": 1, "dirty": 2}, partner="no")
    assert verdict.reason == "The team is 1 clean and 1 wild book short. The partner said no."


def test_the_foot():
    assert decided(judge_foot(SENIOR, last_card="melded")) == (True, "foot-after-meld")
    assert decided(judge_foot(SENIOR, last_card="held")) == (False, "foot")
    assert decided(judge_foot(SENIOR, last_card="discarded")) == (False, "foot-after-discard")
    assert judge_foot(SENIOR, last_card="discarded", same_turn=False).allowed
    assert judge_foot(variant("foot_waits_after_discard = false"), last_card="discarded").allowed


def test_a_point_can_be_a_rule_on_one_sheet_and_a_reading_on_another():
    assert not judge_foot(SENIOR, last_card="discarded").rests_on_reading
    assert judge_foot(SIX, last_card="discarded").rests_on_reading
