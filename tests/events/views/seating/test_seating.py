"""The players' seating page."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from events.services.seating.publishing import (
    preview_game,
    publish_game,
    seat_next_game,
    unpublish_game,
)
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event, play, seat, soup, text_of

pytestmark = pytest.mark.django_db
PAGE = "/e/spring-open/seating/"


def test_it_shows_the_current_game_by_table_and_the_others_on_request(client):
    event = make_event(3)
    play(event, {1: 9000, 2: 8000}, byes=[3])
    seat(event, (3, 1), byes=[2])
    seat(event, (2, 3), byes=[1])
    current = "Table 1 Team 3 Elsa Evans & Finn Frost Team 1 Ada Archer & Ben Brook Bye Team 2"
    assert current in text_of(client.get(PAGE))
    assert "Bye Team 3" in text_of(client.get(PAGE, {"game": 1}))
    assert "Bye Team 1" in text_of(client.get(PAGE, {"game": 3}))
    for odd in ("9" * 5000, "x\0", "-1"):
        assert current in text_of(client.get(PAGE, {"game": odd, "page": odd}))


def test_an_unpublished_game_is_never_shown(client):
    event = make_event(2)
    preview_game(event, 1, by=BY)

    def shows_a_seat():
        queries = ({}, {"game": 1}, {"game": 1, "by": "surname"})
        return {"Archer" in client.get(PAGE, query).text for query in queries}

    assert shows_a_seat() == {False}
    publish_game(event, 1, by=BY)
    assert shows_a_seat() == {True}
    unpublish_game(event, 1, by=BY)
    assert shows_a_seat() == {False}


def test_150_players_are_listed_by_surname_whatever_their_case_and_accents(client):
    event = make_event(72)
    for players in [("Zoe Ábel", "al abbot"), ("Ed ÉVANS", "Jo Ørn"), ("Ann O'Neil", "<i>Bo Zed")]:
        register_team(event, NewTeam(*players), by=BY, checked_in=True)
    seat_next_game(event, by=BY)
    rows = soup(client.get(PAGE, {"by": "surname"})).select(".surnames li")
    names = [row.bdi.text for row in rows]
    assert len(names) == 150
    assert names[:2] == ["abbot, al", "Ábel, Zoe"]
    assert names[names.index("ÉVANS, Ed") + 1] == "Evans, Elsa"
    assert names[-3:] == ["O'Neil, Ann", "Ørn, Jo", "Zed, <i>Bo"]
    seat_of_zoe = event.teams.get(number=73).seats.get()
    assert rows[1].b.text == f"Table {seat_of_zoe.table.number}"


def test_a_large_field_takes_no_more_queries_on_any_seating_page(coordinator):
    def queries(teams):
        event = make_event(teams, name=f"Field {teams}", movement="swiss")
        seat_next_game(event, by=BY)
        preview_game(event, 2, by=BY, anyway=True)
        pages = ["seating/?by=surname", "run/check-in/", "run/games/1/", "run/games/2/"]
        with CaptureQueriesContext(connection) as made:
            for page in (*pages, "run/teams/1/changes/"):
                assert coordinator.get(f"/e/{event.slug}/{page}").status_code == 200
        return len(made)

    assert queries(7) == queries(207)
