"""The public rules page, the referee and the card counter."""

import json

import pytest

from tests.builders import make_event, soup, text_of
from tests.club import make_night

pytestmark = pytest.mark.django_db


def get(client, page, query=None, **settings):
    return client.get(f"/e/{make_event(teams=0, **settings).slug}/{page}/", query)


def test_the_rules_page_gives_the_rules_and_marks_the_readings(client):
    response = get(client, "rules")
    assert "To go out, a team needs 2 clean, 2 dirty and 1 wild book." in text_of(response)
    marked = [chip.parent.get_text() for chip in soup(response).select("li .reading")]
    assert "A pile of fewer than 7 cards cannot be taken. reading" in marked


def test_the_rules_page_follows_the_events_settings(client):
    usual = text_of(get(client, "rules"))
    assert "3,000 points in 3 rounds count as 4,000" in usual
    assert "ranked by most points over 3 games" in usual
    assert "separated by most wins, then head-to-head" in usual
    assert "A final" not in usual
    settings = {"scale_stopped": False, "ranking": "wins", "tie_breaks": ["best-game"]}
    other = text_of(get(client, "rules", has_final=True, **settings))
    assert "are not scaled" in other
    assert "ranked by most wins" in other
    assert "separated by most points, then best single game." in other
    assert "A final then decides" in other


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"meld": "kk2"}, "Yes. This is a dirty meld of kings, 4 cards short of a book."),
        ({"meld": "kkz"}, "“kkz” is not a card"),
        ({"meld": "KKKKKKK2"}, "No. The first 7 cards close the book"),
        ({"meld": "k" * 2000}, "more cards than one team can have"),
        ({"question": "opening", "round_number": 2, "melds": "AAA"}, "No. The cards make 60"),
        ({"question": "opening", "round_number": 9, "melds": "AAA"}, "Round: Select a valid"),
        (
            {"question": "pile", "top": "K", "pile_size": 12, "opened": "on", "from_hand": "KK"},
            "Yes. Take 7 cards",
        ),
        (
            {"question": "pile", "top": "K", "pile_size": 3, "opened": "on", "from_hand": "KK"},
            "This answer rests on a reading",
        ),
        ({"question": "pile", "top": "K"}, "Fill in the question"),
        (
            {"question": "going-out", "clean": 2, "dirty": 2, "in_foot": "on",
             "last_card": "melded", "partner": "yes"},
            "No. The team is 1 wild book short.",
        ),
        ({"question": "foot", "last_card": "discarded"}, "No. The discard ended this turn."),
        ({"question": "foot", "last_card": "discarded-earlier"}, "Yes."),
        ({"question": "what\0"}, "Fill in the question"),
    ],
)  # fmt: skip
def test_the_referee_answers(client, query, answer):
    shown = soup(get(client, "referee", query)).select_one("#answer").get_text(" ")
    assert answer in " ".join(shown.split())


CARDS = {"counter-melds": "KKKKKKK\n555", "counter-buried": "K", "counter-left": "A red3"}


def test_the_counter_adds_up_a_round(client):
    page = text_of(get(client, "counter", CARDS | {"counter-line-red_threes": 2}))
    assert "Clean books 1 500" in page
    assert "Cards played 95 95 Cards left 20 −20 Round total 675" in page


def test_the_counter_says_when_a_round_cannot_be(client):
    assert "Going out needs" in text_of(
        get(client, "counter", CARDS | {"counter-line-went_out": "on"})
    )


def test_inside_a_scoresheet_the_counter_offers_only_what_the_cards_decide(client):
    button = soup(get(client, "counter", CARDS | {"part": 1})).select_one("[data-boxes]")
    assert not button.has_attr("disabled")
    assert json.loads(button["data-boxes"]) == {
        "clean": 1, "dirty": 0, "wild": 0, "red_threes_caught": 1,
        "cards_played": 95, "cards_left": 20,
    }  # fmt: skip


def test_a_faulty_count_cannot_go_into_a_scoresheet(client):
    response = get(client, "counter", {"counter-melds": "KKQ", "part": 1})
    assert "This mixes queens and kings" in text_of(response)
    assert soup(response).select_one("[data-boxes]").has_attr("disabled")


def test_a_club_nights_rules_rank_people(client):
    said = text_of(client.get(f"/e/{make_night().slug}/rules/"))
    assert "People are ranked by most points" in said and "A turn sitting out counts" in said
    assert "Teams are ranked" not in said and "withdraws" not in said
