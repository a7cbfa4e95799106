import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.db import connection
from django.http import HttpResponse
from django.middleware.csrf import get_token

from events.models import Certified, Event
from events.models.event import new_version
from events.services.hall import announcements, ceremony, clock
from events.services.medals import medals, rulings
from events.services.scoresheets import mix_ups
from events.services.seating import no_shows, reseating
from events.services.seating import publishing as seating
from events.services.setup import events
from events.services.teams import attendance, teams
from events.services.teams.teams import NewTeam
from events.views.common import page_cache
from tests.builders import BY, make_event, play, save, seat, table_of, text_of, totals_sheet

PAGES = ["", "standings/", "standings.json", "teams/1/", "chart/", "seating/"]
STANDINGS = "/e/spring-open/standings/"


@pytest.fixture
def event(db):
    """Game 1 is in, with teams 1 and 3 level. Game 2 is seated."""
    event = make_event(4, game_count=2)
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 8000})
    seat(event, (1, 4), (3, 2))
    return event


def team(event, number):
    return event.teams.get(number=number)


def finish(event):
    save(event, 2, 1, totals_sheet({1: 7000, 4: 5000}))
    save(event, 2, 2, totals_sheet({3: 7000, 2: 5000}))


def finalise(event):
    finish(event)
    medals.finalise(event, by=BY)


def hide(event):
    ceremony.hide_standings(event, by=BY)


def rule(event):
    rulings.record_ruling(event, reason="Late.", team=team(event, 1), points=-100, by=BY)


def correct(event):
    save(event, 1, 1, totals_sheet({1: 100, 2: 8000}))


def register(event):
    teams.register_team(event, NewTeam("Una Vale", "Wyn York"), by=BY)


def withdraw(event):
    attendance.withdraw(team(event, 1), by=BY)


def start(event):
    clock.start_clock(event, 60, by=BY)


def unpublish(event):
    seating.unpublish_game(event, 2, by=BY)


def swap_sides(event):
    table = table_of(event, 1, 1)
    mix_ups.swap_sides(table, table.revision.sheet, "1", "2", base=1, by=BY)


# Each kind of change: the steps that lead up to it, then the change itself.
CHANGES = {
    "a sheet comes in": [finish],
    "a sheet is corrected": [correct],
    "sides are swapped": [swap_sides],
    "a sheet goes back": [correct, lambda e: mix_ups.go_back(table_of(e, 1, 1), 1, base=2, by=BY)],
    "a team registers": [register],
    "a team is removed": [register, lambda e: teams.remove_team(team(e, 5), by=BY)],
    "a name is corrected": [lambda e: teams.correct_team(team(e, 1), NewTeam("A", "B"), by=BY)],
    "a substitute": [lambda e: attendance.substitute(team(e, 1), 1, "Zed", Certified.BOTH, by=BY)],
    "a withdrawal": [withdraw],
    "a return": [withdraw, lambda e: attendance.come_back(team(e, 1), by=BY)],
    "a no-show": [lambda e: no_shows.mark_no_show(team(e, 4), 2, by=BY)],
    "seats are swapped": [lambda e: reseating.swap_teams(e, 2, 4, 2, by=BY)],
    "a game is unpublished": [unpublish],
    "a game is published": [unpublish, lambda e: seating.publish_game(e, 2, by=BY)],
    "a ruling": [rule],
    "a ruling is revoked": [rule, lambda e: rulings.revoke_ruling(e.rulings.get(), by=BY)],
    "a tie is settled": [lambda e: rulings.settle_tie(e, [3, 1], reason="Cut.", by=BY)],
    "a setting": [lambda e: events.change_settings(e, ranking="wins", by=BY)],
    "an announcement": [lambda e: announcements.announce(e, "Lunch", by=BY)],
    "the clock starts": [start],
    "the clock pauses": [start, lambda e: clock.pause_clock(e, by=BY)],
    "hiding": [hide],
    "showing": [hide, lambda e: ceremony.show_standings(e, by=BY)],
    "finalising": [finish, lambda e: medals.finalise(e, by=BY)],
    "a reveal": [hide, finalise, lambda e: ceremony.reveal_medal(e, "bronze", by=BY)],
    "reopening": [finalise, lambda e: medals.reopen(e, why="A slip.", by=BY)],
    "deleting": [lambda e: events.delete_event(e, by=BY)],
}


def read_pages(client):
    version = Event.with_deleted.get().version
    return [client.get(f"/e/spring-open/{page}").text.replace(version, "") for page in PAGES]


@pytest.mark.parametrize("kind", CHANGES)
def test_no_kind_of_change_leaves_an_outdated_page(client, event, kind):
    *earlier, change = CHANGES[kind]
    for step in earlier:
        step(event)
    before = read_pages(client)
    poll = {"version": Event.objects.get().version}

    change(event)

    assert client.get(STANDINGS, poll).status_code != 204
    served = read_pages(client)
    Event.with_deleted.update(version=new_version())  # nothing is kept under this one
    assert served == read_pages(client)
    assert served != before


def test_a_command_in_another_process_shows_at_once(client, transactional_db, tmp_path):
    play(make_event(2, game_count=1), {1: 9000, 2: 8000})
    assert client.get("/e/spring-open/standings.json").json()["final"] is False
    Path(tmp_path, "same_database.py").write_text(
        f"from handfoot.settings import *\nDATABASES = {{'default': {connection.settings_dict!r}}}"
    )
    settings = {"DJANGO_SETTINGS_MODULE": "same_database", "PYTHONPATH": str(tmp_path)}

    subprocess.run(
        [sys.executable, Path(__file__).parents[4] / "manage.py", "finalize", "spring-open"],
        env=os.environ | settings,
        check=True,
    )

    assert client.get("/e/spring-open/standings.json").json()["standings"][0]["medal"] == "gold"


def test_a_kept_page_and_an_unchanged_poll_take_one_query(client, event, django_assert_num_queries):
    first = client.get(STANDINGS)
    with django_assert_num_queries(1):
        assert client.get(STANDINGS, {"version": "an-older-one"}).content == first.content
    with django_assert_num_queries(1):
        assert client.get(STANDINGS, {"version": event.version}).status_code == 204


def test_the_compressed_page_is_the_same_page_and_no_browser_may_reuse_it(client, event):
    zipped = client.get(STANDINGS, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(zipped.content) == client.get(STANDINGS).content
    assert (zipped["Content-Encoding"], zipped["Cache-Control"]) == ("gzip", "no-cache")


def test_the_way_back_for_staff_is_not_kept_for_players(client, coordinator, event):
    assert "Back to running the event" in text_of(coordinator.get(STANDINGS))
    assert "Back to running the event" not in text_of(client.get(STANDINGS))


def test_searches_cannot_fill_the_memory(client, event, monkeypatch):
    monkeypatch.setattr(page_cache, "MOST_BYTES", 10_000)
    for number in range(10):
        assert f"“name{number}”" in client.get("/e/spring-open/", {"q": f"name{number}"}).text
    assert sum(len(page.body) for _, page in page_cache.kept_pages.pages.values()) < 20_000


def test_a_kept_page_and_a_poll_have_the_security_headers_of_a_fresh_page(client, event):
    fresh, kept = client.get(STANDINGS), client.get(STANDINGS)
    poll = client.get(STANDINGS, {"version": event.version})
    assert dict(kept.headers) == dict(fresh.headers)
    for header in ("Content-Security-Policy", "X-Frame-Options", "X-Content-Type-Options"):
        assert poll[header] == fresh[header]


def test_a_kept_page_is_not_given_to_another_host(client, event):
    client.get(STANDINGS)
    for query in ({}, {"version": event.version}):
        assert client.get(STANDINGS, query, HTTP_HOST="other.example").status_code == 400


@pytest.mark.parametrize("page", PAGES)
def test_every_players_page_is_kept_and_holds_no_token(
    client, event, page, django_assert_num_queries
):
    client.get(f"/e/spring-open/{page}")
    with django_assert_num_queries(1):
        kept = client.get(f"/e/spring-open/{page}").text
    assert "form_token" not in kept and "csrfmiddlewaretoken" not in kept


def test_a_page_that_gains_a_form_is_no_longer_kept(client, event, monkeypatch):
    def with_a_token(request, *_):
        return HttpResponse(get_token(request))

    monkeypatch.setattr("events.views.standings.standings.render", with_a_token)
    assert client.get(STANDINGS).text != client.get(STANDINGS).text


def test_a_poll_is_answered_by_a_server_that_has_just_started(
    client, event, monkeypatch, django_assert_num_queries
):
    monkeypatch.setattr(page_cache, "kept_pages", page_cache.KeptPages())
    for _ in ("by the view's policy", "from what was kept"):
        with django_assert_num_queries(1):
            assert client.get(STANDINGS, {"version": event.version}).status_code == 204
    assert "9,000" in client.get(STANDINGS, {"version": "an-older-one"}).text
