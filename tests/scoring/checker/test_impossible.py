import pytest

from scoring.checker import check_sheet
from scoring.sheet import Entry, Finding, Sheet
from tests.scoring.checker.rows import CAUGHT, OUT, findings, proofs, said
from tests.scoring.houses import SENIOR, SIX_DECK, house

SEVENS = house(lines={"sevens": {"label": "Book of sevens", "points": 1500}})


def test_an_ordinary_round_has_no_findings():
    assert findings(OUT, CAUGHT) == []


def test_two_teams_out_concerns_the_whole_table():
    message = "Only one team can go out in a round, but it is marked for 2 teams."
    assert findings(OUT, OUT | {"cards_left": 50}) == [
        Finding("impossible", 1, None, ("went_out",), message)
    ]


def test_going_out_names_the_books_that_are_missing():
    [finding] = findings(OUT | {"wild": 0, "clean": 1})

    assert (finding.team, finding.fields) == ("A", ("went_out", "clean", "wild"))
    assert finding.message == (
        "Going out needs 2 clean, 2 dirty and 1 wild book, "
        "but this team is short of 1 clean and 1 wild book."
    )


@pytest.mark.parametrize(
    ("boxes", "message"),
    [
        (
            {"cards_played": 457},
            "“Cards played” cannot be 457, as the cards always add up to a multiple of 5.",
        ),
        ({"cards_played": -455}, "“Cards played” cannot be below zero, but −455 is written."),
        (
            {"cards_left": 2955},
            "“Cards left” cannot be 2,955, as all the cards in 5 decks are worth only 2,950.",
        ),
        ({"cards_left": 10**5000}, "“Cards left” is far too large to be true."),
        ({"clean": -1}, "“Clean books” takes how many, with no minus sign, but −1 is written."),
        (
            {"clean": 1000},
            "“Clean books” takes how many, not their points: 1,000 points would be 2.",
        ),
        ({"wild": 5}, "“Wild books” can be 4 at most with 5 decks, but 5 is written."),
        (
            {"went_out": 100},
            "“Went out” takes a yes (1) or a no (0), not its points, but 100 is written.",
        ),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_a_box_that_is_wrong_by_itself(boxes, message):
    assert findings(CAUGHT | boxes) == [Finding("impossible", 1, "A", tuple(boxes), message)]


def test_a_figure_that_no_cards_add_up_to():
    rules = house(card_values=dict.fromkeys(SENIOR.card_values, 10) | {"joker": 25})

    assert proofs({"cards_left": 15}, rules=rules) == [
        "“Cards left” cannot be 15, as no cards add up to that."
    ]
    assert proofs({"cards_left": 35}, rules=rules) == []


def test_the_opening_meld_rises_by_round_and_a_team_may_never_open():
    assert proofs({"cards_played": 85}) == []
    assert proofs({"cards_played": 0, "cards_left": 500}, number=2) == []
    assert proofs({"cards_played": 85}, number=2) == [
        "This team had to lay 90 points to open, but “Cards played” is 85."
    ]


def test_an_opening_set_by_the_running_score_needs_the_earlier_rounds():
    rules = house(opening={"points": 50, "by_score": [{"score": 3000, "points": 120}]})
    second = Entry(2, "A", {"cards_played": 60, "cards_left": 500})

    def after(*earlier):
        return [f.fields for f in check_sheet(rules, Sheet(("A", "B"), (*earlier, second)))]

    assert after(Entry(1, "A", OUT)) == [("cards_played",)]
    assert after(Entry(1, "A", CAUGHT)) == []
    assert after() == []


def test_red_threes_are_counted_over_the_whole_table():
    assert proofs(OUT | {"red_threes": 7}, CAUGHT) == []
    assert proofs(OUT | {"red_threes": 8}, CAUGHT) == [
        "The red threes in this round add up to 11, but there are only 10 in 5 decks."
    ]


def test_three_teams_have_more_decks_and_a_lone_team_may_have_been_one_of_them():
    row = CAUGHT | {"red_threes": 13}

    assert proofs(row, {"cards_left": 500}, {"cards_left": 600}) == []
    assert not any(f.blocks for f in check_sheet(SENIOR, Sheet(("A",), (Entry(1, "A", row),))))
    assert proofs(row) == ["“Red threes laid” can be 10 at most with 5 decks, but 13 is written."]


def test_books_hold_some_points():
    row = {"clean": 3, "dirty": 2, "cards_left": 300}

    assert proofs(row | {"cards_played": 205}) == []
    assert proofs(row | {"cards_played": 120}) == [
        "3 clean and 2 dirty books hold at least 205 points of cards, but 120 is written."
    ]
    assert proofs(row) == [
        "3 clean and 2 dirty books hold at least 205 points of cards, but the box is blank."
    ]


def test_the_teams_cannot_both_have_the_cheap_cards():
    # Five decks make two clean books of a rank, so eight of fives. The other two are of tens.
    row = {"clean": 5, "cards_left": 300}

    assert proofs(row | {"cards_played": 175}, row | {"cards_played": 245}) == []
    assert proofs(row | {"cards_played": 175}, row | {"cards_played": 240}) == [
        "For the teams together, 10 clean books hold at least 420 points of cards, "
        "but 415 is written."
    ]


def test_a_last_digit_can_take_a_card_that_the_books_need():
    row = {"clean": 12, "dirty": 4, "cards_played": 780}

    assert proofs(row, {"cards_played": 300}) == []
    assert proofs(row, {"cards_played": 305}) == [
        "With 12 clean and 4 dirty books, the cards played cannot come to exactly 780 "
        "beside the other cards on the table."
    ]


def test_wild_cards_are_shared():
    row = {"wild": 2, "dirty": 1, "cards_played": 900}

    assert proofs(row, row) == []
    assert proofs(row, row | {"dirty": 2}) == [
        "For the teams together, 3 dirty and 4 wild books need at least 31 wild cards, "
        "but there are only 30 in 5 decks."
    ]


def test_the_cards_of_all_teams_fit_in_the_decks():
    assert proofs(OUT, CAUGHT | {"cards_left": 1670}) == []
    assert proofs(OUT, CAUGHT | {"cards_left": 1675}) == [
        "For the teams together, the cards played and left come to 2,955, "
        "but all the cards in 5 decks are worth only 2,950."
    ]


def test_few_books_leave_room_for_only_so_many_cards():
    [finding] = findings({"cards_played": 2000, "cards_left": 100})

    assert finding.level == "impossible"
    assert finding.message.startswith("With no books, the cards played can be worth")


def test_one_book_of_a_rank_limits_the_books():
    rules, row = house(melds={"second_book": False}), {"clean": 12, "cards_played": 1200}

    assert proofs(row) == []
    assert proofs(row, rules=rules) == [
        "12 clean books cannot be made from the cards in 5 decks, with no second book of a rank."
    ]


def test_a_special_book_is_made_of_its_own_rank():
    rules = house(lines={"aces": {"label": "Aces", "points": 900, "book": "clean", "rank": "A"}})

    assert proofs({"aces": 1, "cards_played": 140}, rules=rules) == []
    assert proofs({"aces": 1, "cards_played": 135}, rules=rules) == [
        "1 clean book holds at least 140 points of cards, but 135 is written."
    ]
    assert findings(OUT | {"clean": 1, "aces": 1}, rules=rules) == []


def test_a_house_line_may_be_a_book_that_cards_are_buried_in():
    row = {"cards_played": 2000, "cards_left": 100}

    assert proofs(row, rules=SEVENS) != []
    assert proofs(row | {"sevens": 2}, rules=SEVENS) == []


def test_a_house_line_may_stand_for_a_book_at_going_out():
    [finding] = findings(OUT | {"clean": 1, "sevens": 1}, rules=SEVENS)

    assert finding.level == "unusual"
    assert finding.message == (
        "“Went out” is marked, but this team is short of 1 clean book, "
        "unless your house lets “Book of sevens” count toward going out."
    )
    assert proofs(OUT | {"clean": 0, "sevens": 1}, rules=SEVENS) != []


def test_a_small_bonus_does_not_stand_for_a_book():
    rules = house(lines={"cut": {"label": "Perfect cut", "points": 100, "one_team": True}})

    assert proofs(OUT | {"clean": 1, "cut": 1}, rules=rules) != []
    assert proofs(OUT | {"cut": 1}, CAUGHT | {"cut": 1}, rules=rules) == [
        "Only one team can score “Perfect cut” in a round, but it is marked for 2 teams."
    ]


@pytest.mark.parametrize(
    ("key", "played"), [("book_cards_count", 0), ("buried_cards_count", 70)], ids=str
)
def test_an_opening_may_lie_in_cards_that_are_not_counted(key, played):
    row = {"clean": 1, "cards_played": played, "cards_left": 400}

    assert proofs(row, number=2) != []
    assert proofs(row, number=2, rules=house(melds={key: False})) == []


def test_a_house_whose_cards_score_nothing():
    rules = house(card_values=dict.fromkeys(SENIOR.card_values, 0))

    assert findings(OUT | {"cards_played": 0, "cards_left": 0}, rules=rules) == []
    assert proofs({"cards_left": 5}, rules=rules) != []


def test_a_house_that_spares_the_partner():
    rules = house(going_out={"partner_loses_cards": False})

    assert findings(OUT | {"cards_left": 0}, CAUGHT, rules=rules) == []
    assert said(OUT, CAUGHT, rules=rules) == [
        "Under these rules a team that goes out loses nothing for cards in hand, "
        "but “Cards left” is 45."
    ]


def test_a_net_figure_keeps_the_checks_that_still_hold():
    def net(points, **counts):
        return proofs({"clean": 3, "dirty": 4, "cards_net": points, **counts}, rules=SIX_DECK)

    assert net(0, went_out=1) == net(-400) == net(700) == []
    assert "multiple of 5" in net(703)[0]
    assert "short of 1 clean book" in net(500, went_out=1, clean=2)[0]
    assert "come to at least 3,660" in net(-3050)[0]
    assert "make 600, but “Net cards” is 500" in net(500, cards_played=700, cards_left=100)[0]


@pytest.mark.parametrize(
    ("number", "total", "reason"),
    [
        (1, 0, None),
        (1, -1500, None),
        (1, 12_000, None),
        (None, 40_000, None),
        (1, 40_000, "no team can score that much in one round"),
        (None, -40_000, "no team can lose that much in one game"),
        (1, 4237, "every score under these rules is a multiple of 5"),
    ],
)
def test_a_bare_total_is_wrong_only_if_no_play_gives_it(number, total, reason):
    messages = said({"written_total": total}, number=number)

    assert [text.partition(", as ")[2] for text in messages] == ([f"{reason}."] if reason else [])
