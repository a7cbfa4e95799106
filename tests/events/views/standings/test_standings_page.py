"""The standings table as the server sends it."""

import pytest

from events.services.medals.medals import finalise
from events.views.standings import standings
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet
from tests.eventful_day import eventful_day

pytestmark = pytest.mark.django_db
PAGE = "/e/spring-open/standings/"


def table(response):
    """Each row's cells by their headings."""
    headings, *rows = (
        [" ".join(cell.text.split()) for cell in row.select("th, td")]
        for row in soup(response).select(".standings tr")
    )
    return [dict(zip(headings, row, strict=True)) for row in rows]


def teams(response):
    return [int(link["id"][5:]) for link in soup(response).select(".standings tbody a")]


def test_each_game_the_final_and_the_medals(client):
    finalise(eventful_day(), by=BY)
    rows = table(client.get(PAGE))
    assert [[row[key] for key in ("Points", "Game 1", "Game 2", "Final")] for row in rows] == [
        ["15,800 1 win", "7,900 lost", "7,900 bye", "5,500 won"],
        ["18,000 2 wins", "9,000 won", "9,000 walkover", "5,000 lost"],
        ["11,950 2 wins", "6,000 bye", "6,000 won", "–"],
        ["7,000 ½ win", "7,000 tied", "0 no-show", "–"],
        ["6,500 ½ win", "7,000 tied", "−500 lost", "–"],
    ]
    assert "Gold" in rows[0]["Team"] and "Won the final 5,500 to 5,000" in rows[0]["Team"]
    assert "Includes −50 points by ruling" in rows[2]["Team"]


def test_the_whole_field_is_searched_and_sorted_before_it_is_paged(client, monkeypatch):
    monkeypatch.setattr(standings, "TEAMS_A_PAGE", 2)
    event = eventful_day()
    event.teams.filter(number__gt=2).update(name="Aces")
    first = client.get(PAGE, {"sort": "game_2", "q": "ace"})
    assert teams(first) == [4, 3]
    assert teams(client.get(PAGE + soup(first).select_one("#later")["href"])) == [5]
    assert [row["Place"] for row in table(first)] == ["5", "4"]
    assert "No team matches “zz”" in text_of(client.get(PAGE, {"q": "zz"}))


@pytest.mark.parametrize("sort", ["-game_9", "--points", "record", "-", "\0"])
def test_an_unknown_sort_gives_the_order_of_place(client, sort):
    play(make_event(2), {1: 100, 2: 200})
    assert teams(client.get(PAGE, {"sort": sort})) == [2, 1]


def test_the_heading_says_how_far_the_day_has_got(client):
    def progress():
        return soup(client.get(PAGE)).select_one("#standings-heading p").text

    event = make_event(4)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    seat(event, (1, 3), (2, 4))
    assert progress() == "After game 1 of 3"
    save(event, 2, 1, totals_sheet({1: 9000, 3: 8000}))
    assert progress() == "Game 2: 1 of 2 in"


def test_qualifiers_are_marked_and_a_tie_across_the_line_is_pointed_out(client):
    event = make_event(4, game_count=1, qualifier_count=2, qualify_for="<i>State</i>")
    play(event, {1: 9000, 2: 1000}, {3: 5000, 4: 5000})
    page = client.get(PAGE)
    assert [chip.text for chip in soup(page).select(".standings .chip")] == [
        "Qualifies", "Level on the line", "Level on the line", "Alternate",
    ]  # fmt: skip
    assert "The top 2 teams qualify for <i>State</i>." in text_of(page)
    assert "Teams 3 and 4 are level for the last qualifying place." in text_of(page)
    assert "Qualifies as things stand" in text_of(client.get("/e/spring-open/teams/1/"))
