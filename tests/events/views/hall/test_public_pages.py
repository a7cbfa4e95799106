"""The standings, the team finder, the team page, the chart and the TV, as the server sends them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from events.services.hall.announcements import announce
from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling
from events.services.seating.no_shows import fill_in, mark_no_show
from events.services.seating.publishing import unpublish_game
from events.services.teams.teams import NewTeam, correct_team, register_team
from events.views.standings import standings
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet

pytestmark = pytest.mark.django_db
FRONT = "/e/spring-open/"


def cells(response, rows):
    return [
        [" ".join(cell.text.split()) for cell in row.select("th, td")]
        for row in soup(response).select(rows)
    ]


def test_standings_name_the_tables_out_the_tie_break_and_the_rulings(client):
    event = make_event(6)
    seat(event, (1, 2), (3, 4), (5, 6))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 2, totals_sheet({3: 9000, 4: -500}))
    record_ruling(event, reason="Table talk.", team=event.teams.get(number=2), points=-50, by=BY)

    page = client.get(FRONT + "standings/")

    first = cells(page, ".standings tbody tr")[0]
    assert first[0] == "1"
    assert first[2:] == ["9,000 1 win", "9,000 won", "1", "0", "0", "+9,500", "9,000"]
    assert "Level with team 1 on points; ahead on spread" in first[1]
    assert "Game 1 is still waiting for table 3." in text_of(page)
    assert "−50 points: Table talk." in text_of(page)


def test_before_play_the_standings_say_how_medals_and_ties_are_decided(client):
    make_event(4, ranking="wins", tie_breaks=["spread", "best-game"])
    page = client.get(FRONT + "standings/")
    assert "the most wins after 3 games" in text_of(page)
    assert "separated by points, then spread, then best game." in text_of(page)
    assert {row[0] for row in cells(page, ".standings tbody tr")} == {"–"}


def test_the_json_follows_the_contract(client):
    event = make_event(2, game_count=1)
    play(event, {1: 8000, 2: 9000})
    finalise(event, by=BY)
    answer = client.get(FRONT + "standings.json").json()
    assert (answer["event"], answer["final"], answer["missing"]) == ("spring-open", True, [])
    assert answer["standings"][0].items() >= {
        "place": 1, "team": 2, "name": "", "players": ["Cora Chen", "Dev Dale"], "points": 9000,
        "wins": 1, "ties": 0, "losses": 0, "spread": 1000, "best_game": 9000, "medal": "gold",
    }.items()  # fmt: skip


def test_long_standings_are_paged(client, monkeypatch):
    monkeypatch.setattr(standings, "TEAMS_A_PAGE", 3)
    play(make_event(4), {1: 400, 2: 300}, {3: 200, 4: 100})
    later = soup(client.get(FRONT + "standings/?version=old")).select_one("#later")["href"]
    assert later == "?page=2"
    assert [r[0] for r in cells(client.get(FRONT + "standings/" + later), "tbody tr")] == ["4"]


@pytest.mark.parametrize("typed", ["MUNO", "josé", "wild th", "5", "  ray  jose "])
def test_a_team_is_found_by_any_part_of_a_name(client, typed):
    register_team(make_event(4), NewTeam("José Muñoz", "Bob Ray", "Wild Things"), by=BY)
    links = soup(client.get(FRONT, {"q": typed})).select(".found a")
    assert [link["href"] for link in links] == [FRONT + "teams/5/"]


def test_a_team_page_says_where_to_sit_its_place_and_its_sheets(client):
    event = make_event(5)
    play(event, {1: 9000, 2: 8000}, {3: 9500, 4: 100}, byes=[5])
    seat(event, (5, 2), (3, 1), byes=[4])
    words = text_of(client.get(FRONT + "teams/1/"))
    assert "Table 2 Game 2, against Elsa Evans & Finn Frost (team 3)" in words
    assert "2nd of 5" in words and "Won 9,000 points" in words and "Total 9,000 8,000" in words
    assert "You rest during game 2" in text_of(client.get(FRONT + "teams/4/"))


def test_screens_follow_the_game_being_played_when_later_ones_are_published(client):
    def seating_on_tv():
        return [h.text for h in soup(client.get(FRONT + "tv/")).select("[data-slide^=seating] h2")]

    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    seat(event, (2, 3), (1, 4))
    seat(event, (1, 3), (2, 4))
    assert seating_on_tv() == ["Game 1: find your table"]
    assert "Game 3 is still waiting" not in text_of(client.get(FRONT + "standings/"))
    words = text_of(client.get(FRONT + "teams/1/"))
    assert "Table 1 Game 1, against" in words and "Game 2" not in words

    save(event, 1, 2, totals_sheet({3: 200, 4: 100}))
    assert seating_on_tv() == ["Game 2: find your table"]
    assert "Table 2 Game 2, against" in text_of(client.get(FRONT + "teams/1/"))
    assert "Game 1: 1 of 2 sheets in. Waiting for table 1." in text_of(client.get(FRONT + "tv/"))


def test_only_finalists_are_sent_to_a_table_for_the_final(client):
    event = make_event(4, game_count=1, has_final=True)
    play(event, {1: 400, 2: 300}, {3: 200, 4: 100})
    seat(event, (1, 2))
    assert "Table 1 The final, against" in text_of(client.get(FRONT + "teams/2/"))
    assert "not in the final" in text_of(client.get(FRONT + "teams/3/"))


def test_a_no_show_is_told_so_and_is_nobodys_opponent(client):
    event = make_event(3)
    seat(event, (1, 2), byes=[3])
    mark_no_show(event.teams.get(number=2), 1, by=BY)
    fill_in(event, 1, 1, 3, by=BY)
    assert "Game 1, against Elsa Evans & Finn Frost (team 3)." in text_of(
        client.get(FRONT + "teams/1/")
    )
    assert "marked as a no-show in game 1" in text_of(client.get(FRONT + "teams/2/"))


def test_a_preview_of_the_seating_is_on_no_screen(client):
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    unpublish_game(event, 1, by=BY)
    assert "as soon as the first game is seated" in text_of(client.get(FRONT + "teams/1/"))
    assert not soup(client.get(FRONT + "tv/")).select("[data-slide^=seating]")


def test_the_chart_draws_and_tabulates_each_place(client):
    event = make_event(4)
    play(event, {1: 400, 2: 300}, {3: 200, 4: 100})
    play(event, {4: 900, 1: 0}, {2: 200, 3: 0})
    page = client.get(FRONT + "chart/?team=4")
    assert [row[1:] for row in cells(page, "#places tbody tr")] == [
        ["4th", "1st"], ["2nd", "2nd"], ["1st", "3rd"], ["3rd", "4th"],
    ]  # fmt: skip
    was, now = soup(page).select("svg .chosen text")
    assert (was.text, now.text) == ("4", "1") and int(was["y"]) > int(now["y"])


def test_the_chart_of_a_large_field_opens_at_the_team_asked_for(client):
    play(make_event(30), *({n: 1000 - 5 * n, n + 1: 995 - 5 * n} for n in range(1, 30, 2)))
    page = soup(client.get(FRONT + "chart/?team=29"))
    assert page.select_one(".chart [aria-current=true]").text.startswith("29th")
    assert [line["class"][0] for line in page.select("svg g")] == [
        *["other"] * 5, *["leader"] * 3, "chosen",
    ]  # fmt: skip
    assert [name.text[:3] for name in page.select("li.leader")] == ["1st", "2nd", "3rd"]


def test_the_tv_seats_by_surname_and_tells_namesakes_apart(client):
    event = make_event(0)
    for players in [("Al Zane", "Eve Álvarez"), ("Al Zane", "Bo amos"), ("Cy Young", "Di Bell")]:
        register_team(event, NewTeam(*players), by=BY)
    seat(event, (1, 2), byes=[3])
    assert cells(client.get(FRONT + "tv/"), "[data-slide^=seating] tbody tr") == [
        ["Álvarez, Eve", "1"], ["amos, Bo", "1"], ["Bell, Di", "Bye"], ["Young, Cy", "Bye"],
        ["Zane, Al with Eve Álvarez", "1"], ["Zane, Al with Bo amos", "1"],
    ]  # fmt: skip
    save(event, 1, 1, totals_sheet({1: 100, 2: 200}))
    assert [s["data-slide"] for s in soup(client.get(FRONT + "tv/")).select(".slide")] == [
        "standings"
    ]


PAGES = ["", "standings/", "standings.json", "teams/1/", "chart/", "tv/"]


def test_what_people_typed_stays_text(client):
    event = make_event(2, name="<i>Open</i>", slug="spring-open", game_count=1)
    play(event, {1: 200, 2: 100})
    correct_team(event.teams.first(), NewTeam("<i>A</i>", '"><i>B', "<i>C</i>"), by=BY)
    announce(event, '"><i>Lunch', by=BY)
    finalise(event, by=BY)
    for page in set(PAGES) - {"standings.json"}:
        response = client.get(FRONT + page)
        assert "<i>A</i>" in text_of(response) or "<i>C</i>" in text_of(response)
        assert not soup(response).select("i")


def test_odd_addresses_get_a_page_or_not_found(client):
    play(make_event(2), {1: 200, 2: 100})
    for page in PAGES:
        for odd in ("\0", "9" * 5000, "-1", "²", "\u202e"):
            query = dict.fromkeys(("q", "page", "team", "only", "version"), odd)
            assert client.get(FRONT + page, query).status_code == 200
        assert client.get(f"/e/nowhere/{page}").status_code == 404
    for number in (0, 3, 10**30):
        assert client.get(f"{FRONT}teams/{number}/").status_code == 404


def test_a_larger_field_takes_no_more_queries(client):
    def queries(teams):
        event = make_event(teams, slug=f"field-{teams}")
        play(event, *({n: 5 * n, n + 1: 0} for n in range(1, teams, 2)))
        seat(event, *((n, n + 1) for n in range(1, teams, 2)))
        with CaptureQueriesContext(connection) as made:
            for page in PAGES:
                assert client.get(f"/e/{event.slug}/{page}").status_code == 200
        return len(made)

    assert queries(4) == queries(16)


def test_the_list_of_teams_marks_one_that_withdrew(client):
    event = make_event(teams=2)
    event.teams.filter(number=2).update(withdrawn=True)
    found = soup(client.get(f"/e/{event.slug}/")).select(".found li")
    assert ["Withdrawn" in team.text for team in found] == [False, True]
