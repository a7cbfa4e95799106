import pytest
from django.urls import reverse

from events.services.standings.standings import standings_of
from tests.builders import make_event, play, soup, text_of


@pytest.fixture
def event(db):
    event = make_event(teams=3)
    play(event, {1: 9000, 2: 8950})
    return event


def rule(client, event, **data):
    response = client.post(reverse("rulings", args=[event.slug]), data, follow=True)
    event.refresh_from_db()
    return response


@pytest.mark.parametrize("typed", ["-1000", "−1,000", " -1 000 "])
def test_a_penalty_changes_the_standings_and_is_shown_there(coordinator, client, event, typed):
    rule(coordinator, event, reason="Looked at the foot", team=1, game=1, points=typed)
    assert [(r.team, r.record.points) for r in standings_of(event).rows[:2]] == [
        (2, 8950),
        (1, 8000),
    ]
    assert "Looked at the foot" in text_of(client.get(reverse("standings", args=[event.slug])))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"points": 100}, "Say which team"),
        ({"points": 100, "team": 9}, "There is no team 9"),
        ({"points": 100, "team": 3, "game": 1}, "did not play game 1"),
        ({"points": "lots", "team": 1}, "whole number"),
        ({"points": "9" * 30, "team": 1}, "too large"),
    ],
)
def test_a_bad_ruling_is_refused_and_keeps_what_was_typed(coordinator, event, data, message):
    response = rule(coordinator, event, reason="Misdeal", **data)
    assert message in text_of(response)
    assert soup(response).textarea.text.strip() == "Misdeal"
    assert not event.rulings.exists()


def test_a_ruling_taken_back_stays_on_the_page_and_stops_counting(coordinator, event):
    rule(coordinator, event, reason="Late", team=1, points=-100)
    path = reverse("ruling-revoke", args=[event.slug, event.rulings.get().pk])
    assert "Taken back" in text_of(coordinator.post(path, follow=True))
    event.refresh_from_db()
    assert standings_of(event).rows[0].record.points == 9000
