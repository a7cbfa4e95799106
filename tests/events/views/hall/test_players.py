"""What a team's page and the TV say on a messy day."""

import pytest

from events.network import Listening
from events.services.common.changes import changing
from events.services.hall.ceremony import hide_standings
from events.services.medals.medals import finalise, reopen
from events.services.medals.rulings import settle_tie
from events.services.seating.no_shows import mark_no_show
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet

pytestmark = pytest.mark.django_db
FRONT = "/e/spring-open/"


def page_of(client, team):
    return text_of(client.get(f"{FRONT}teams/{team}/"))


def tables_on_tv(client):
    rows = soup(client.get(FRONT + "tv/")).select("[data-slide^=seating] tbody tr")
    return {row.td.text: row.select_one(".seat").text for row in rows}


def test_a_no_show_is_seated_nowhere_and_its_opponent_has_no_sheet_in(client):
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    seat(event, (1, 3), (2, 4))
    mark_no_show(event.teams.get(number=2), 1, by=BY)

    assert tables_on_tv(client).items() >= {"Chen, Cora": "No-show", "Archer, Ada": "1"}.items()
    assert "Game 1: 0 of 1 sheets in." in text_of(client.get(FRONT + "tv/"))
    absent, opponent = page_of(client, 2), page_of(client, 1)
    assert "marked as a no-show in game 1" in absent and "Table" not in absent
    assert "The other team at table 1 is a no-show in game 1" in opponent
    assert "sheet is in" not in opponent and "Game 2" not in opponent

    save(event, 1, 2, totals_sheet({3: 200, 4: 100}))
    absent, opponent = page_of(client, 2), page_of(client, 1)
    assert "Table 2 Game 2, against" in absent and "Game 1 No-show 0 points" in absent
    assert "Table 1 Game 2, against" in opponent and "was a no-show, so this scores" in opponent


def test_only_a_team_that_played_is_told_that_its_sheet_is_in(client):
    event = make_event(5)
    seat(event, (1, 2), (3, 4), byes=[5])
    mark_no_show(event.teams.get(number=2), 1, by=BY)
    save(event, 1, 2, totals_sheet({3: 200, 4: 100}))
    pages = {team: page_of(client, team) for team in (1, 3, 5)}
    assert [team for team, words in pages.items() if "Your sheet is in" in words] == [3]
    assert all("as soon as the next game is seated" in words for words in pages.values())


def test_the_first_team_to_finish_is_told_its_next_table_and_no_other(client):
    event = make_event(6)
    for _ in range(3):
        seat(event, (1, 2), (3, 4), (5, 6))
    save(event, 1, 1, totals_sheet({1: 200, 2: 100}))
    assert "Table 1 Game 2, against" in page_of(client, 1) and "Game 3" not in page_of(client, 1)
    assert "Table 2 Game 1, against" in page_of(client, 3)


def test_the_laptops_own_tv_leaves_the_address_that_a_new_network_would_end(client, monkeypatch):
    make_event(2)
    monkeypatch.setattr("events.views.hall.tv.last_listening", Listening)
    monkeypatch.setattr("events.network.own_addresses", lambda: ["192.0.2.5"])
    monkeypatch.setattr("handfoot.middleware.is_own_name", lambda domain: True)
    tv, host = FRONT + "tv/?only=clock", {"Host": "192.0.2.5:8000"}
    own = client.get(tv, headers=host, REMOTE_ADDR="192.0.2.5")
    assert own.url.startswith("http://127.0.0.1:") and own.url.endswith(tv)
    assert "192.0.2.5:8000" in text_of(client.get(tv, headers=host, REMOTE_ADDR="192.0.2.9"))


def test_the_finals_score_explains_the_finalists_places(client):
    event = make_event(4, game_count=1, has_final=True)
    play(event, {1: 31_000, 3: 100}, {2: 27_000, 4: 200})
    seat(event, (1, 2)).tables.update(plays_for="gold")
    save(event, 2, 1, totals_sheet({1: 10_000, 2: 15_000}))
    finalise(event, by=BY)
    assert "Gold medal 1st of 4 Won the final 15,000 to 10,000." in page_of(client, 2)
    assert "2nd of 4 Lost the final 10,000 to 15,000. 31,000 points" in page_of(client, 1)


def test_a_team_that_played_no_game_is_told_why_it_has_no_medal(client):
    event = make_event(4, game_count=1)
    seat(event, (1, 2), (3, 4))
    mark_no_show(event.teams.get(number=2), 1, by=BY)
    save(event, 1, 2, totals_sheet({3: 200, 4: 100}))
    finalise(event, by=BY)
    assert all("Played no game, so wins no medal." in page_of(client, team) for team in (1, 2))


def test_a_team_is_told_why_it_leads_without_a_medal_and_what_was_ruled(client):
    event = make_event(4, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    finalise(event, by=BY)
    reopen(event, why="A slip", by=BY)
    save(event, 1, 2, totals_sheet({3: 7000, 4: 9500}), why="A slip")
    finalise(event, by=BY, medals_stand_because="Found too late")
    words = page_of(client, 4)
    assert "1st of 4 Has no medal: a correction put it 1st, but the coordinator ruled" in words
    assert "Found too late" in words.partition("Rulings")[2]


def test_a_ruling_that_no_longer_decides_anything_is_marked(client):
    event = make_event(4, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 8000})
    settle_tie(event, [3, 1], reason="Cut the deck", by=BY)
    assert "Cut the deck" in page_of(client, 1) and "Lapsed" not in page_of(client, 1)
    save(event, 1, 1, totals_sheet({1: 9100, 2: 8000}), why="A slip")
    assert "Lapsed, because" in page_of(client, 1)


def test_a_poll_gets_the_list_of_games_only_when_it_differs(client):
    event = make_event(4, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    page = soup(client.get(f"{FRONT}teams/1/"))

    def poll():
        """The words of the list that the next poll brings, or None if the phone keeps its own."""
        nonlocal page
        held = page.select_one("[hx-preserve]")["id"]
        page = soup(client.get(page.select_one("#live")["hx-get"]))
        games = page.select_one("[hx-preserve]")
        assert (games["id"] == held) == (not games.text.strip())
        return " ".join(games.text.split()) or None

    save(event, 1, 2, totals_sheet({3: 9500, 4: 6000}), why="A slip")
    assert poll() is None and "2nd" in page.select(".answer")[-1].text
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8100}), why="A slip")
    assert "8,100" in poll()
    with changing(event, by=BY) as change:
        event.teams.filter(number=2).update(name="Wild Deuces")
        change.log("Renamed a team")
    assert "against Wild Deuces" in poll()
    hide_standings(event, by=BY)
    assert "Wild Deuces" in poll() and "9,000" not in page.text and "8,100" not in page.text
