"""No public route gives away a result while the standings are secret."""

import re

import pytest
from django.urls import reverse

from events.models import Event, Role
from events.services.access.scorers import invite
from events.services.hall.ceremony import hide_standings, reveal_medal, show_standings
from events.services.medals.medals import finalise, reopen
from events.services.medals.rulings import record_ruling
from events.services.setup.events import change_settings
from events.urls import urlpatterns
from tests.builders import BY, make_event, play, save, text_of, totals_sheet

SECRETS = re.compile(r"91,?235|82,?345|73,?455|64,?565|Peeked|\b(1st|2nd|3rd|4th)\b")


@pytest.fixture
def event(db):
    event = make_event(4, game_count=1)
    play(event, {1: 91235, 2: 82345}, {3: 73455, 4: 64565})
    record_ruling(event, reason="Peeked at the foot.", team=event.teams.first(), by=BY)
    return event


def public_addresses(event):
    """Every public route that needs no token, so that a new one is tested without being listed."""
    known = {"slug": event.slug, "number": 1}
    return [
        reverse(route.name, kwargs={name: known[name] for name in route.pattern.converters})
        for route in urlpatterns
        if route.callback.policy == "public" and route.pattern.converters.keys() <= known.keys()
    ]


def telling(client, event):
    version = Event.objects.get().version
    return {
        address.removeprefix(f"/e/{event.slug}/")
        for address in public_addresses(event)
        if SECRETS.search(client.get(address).text.replace(version, ""))
    }


def test_hiding_silences_every_page_that_told_and_showing_brings_them_back(client, event):
    told = telling(client, event)
    assert told >= {
        "standings/",
        "standings.json",
        "teams/1/",
        "teams/1/standing/",
        "chart/",
        "tv/",
    }
    hide_standings(event, by=BY)
    assert telling(client, event) == set()
    finalise(event, by=BY)
    assert telling(client, event) == set()
    show_standings(event, by=BY)
    assert telling(client, event) >= told


def test_hidden_pages_are_the_same_whoever_is_winning(client, event):
    def pages():
        version = Event.objects.get().version
        addresses = [a for a in public_addresses(event) if a.startswith("/e/")]
        return [client.get(address).text.replace(version, "") for address in addresses]

    hide_standings(event, by=BY)
    before = pages()
    save(event, 1, 1, totals_sheet({1: 8000, 2: 9000}))
    assert pages() == before


def test_a_reopened_event_is_secret_even_after_its_medals_were_revealed(client, event):
    hide_standings(event, by=BY)
    finalise(event, by=BY)
    reveal_medal(event, "bronze", by=BY)
    reopen(event, why="A slip.", by=BY)
    assert telling(client, event) == set()
    show_standings(event, by=BY)
    assert telling(client, event) == set()


def test_the_tv_keeps_the_secret_on_the_coordinators_own_laptop(coordinator, event):
    hide_standings(event, by=BY)
    assert telling(coordinator, event) == set()


def test_only_the_revealed_medal_is_told(client, event):
    hide_standings(event, by=BY)
    finalise(event, by=BY)
    reveal_medal(event, "bronze", by=BY)

    answer = client.get("/e/spring-open/standings.json").json()
    assert (answer["hidden"], answer["standings"], answer["rulings"]) == (True, [], [])
    assert [(each["medal"], each["team"]) for each in answer["revealed"]] == [("bronze", 3)]
    gold, silver, bronze, _ = (team.player_1 for team in event.teams.all())
    for page in ("tv/", "standings/"):
        words = text_of(client.get(f"/e/spring-open/{page}"))
        assert (gold in words, silver in words, bronze in words) == (False, False, True)
    assert "Bronze medal" in text_of(client.get("/e/spring-open/teams/3/"))
    assert "Gold" not in text_of(client.get("/e/spring-open/teams/1/"))


def test_the_private_view_is_for_coordinators_only(client, coordinator, event):
    hide_standings(event, by=BY)
    address = reverse("staff-standings", args=[event.slug])
    words = text_of(coordinator.get(address))
    assert "91,235" in words and "Only coordinators can see this" in words
    client.force_login(invite(event, name="Sam", role=Role.SCORER, by=BY).user)
    words = text_of(client.get(address))
    assert "hidden until the medal ceremony" in words and not SECRETS.search(words)


def test_sorting_searching_and_qualifying_tell_nothing(client, event):
    change_settings(event, by=BY, qualifier_count=1)
    hide_standings(event, by=BY)
    for page in ("standings/?sort=-game_1", "standings/?q=1", "teams/1/", "teams/1/standing/"):
        words = text_of(client.get(f"/e/spring-open/{page}"))
        assert not SECRETS.search(words) and "Qualifies" not in words
