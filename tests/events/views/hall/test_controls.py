"""The coordinator's clock, announcement and ceremony, through their page."""

from datetime import timedelta

import pytest
from django.utils import timezone

from events.services.hall.clock import read_clock
from events.services.medals.medals import finalise
from tests.builders import BY, make_event, play, soup, text_of
from tests.forms import Form

HALL = "/e/spring-open/run/hall/"


@pytest.fixture
def event(db):
    return make_event(4, game_count=1)


@pytest.fixture
def press(coordinator, event):
    def press(button, **fields):
        fields = {"do": button, **fields}
        response = coordinator.post(HALL, fields, follow=True, headers={"Referer": HALL})
        event.refresh_from_db()
        return response

    return press


@pytest.fixture
def wait(monkeypatch):
    """Stops time, which then moves only when asked."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])
    return lambda minutes: now.insert(0, now[0] + timedelta(minutes=minutes))


def test_the_clock_runs_pauses_and_is_extended(event, press, wait):
    press("start", minutes="60")
    wait(20)
    press("pause")
    wait(30)
    assert read_clock(event) == ("paused", 40 * 60)
    press("extend")
    press("resume")
    wait(5)
    press("shorten")
    assert read_clock(event) == ("running", 35 * 60)
    wait(50)
    assert read_clock(event) == ("over", 0)
    press("extend")
    assert read_clock(event) == ("running", 5 * 60)
    assert "fewer than 5 minutes left" in text_of(press("shorten"))
    press("clear")
    assert read_clock(event) == ("off", 0)


def test_a_double_click_or_a_stale_button_changes_the_clock_once(coordinator, event, press, wait):
    press("start", minutes="60")
    wait(10)
    press("start", minutes="60")
    form, old_tab = (Form.on(coordinator, HALL, "Add 5") for _ in range(2))
    form.send()
    assert "already done" in text_of(form.send())
    assert "Added 5 minutes to the clock" in text_of(old_tab.send())
    press("resume")
    assert read_clock(event) == ("running", 55 * 60)


@pytest.mark.parametrize("typed", ["", "0", "601", "soon", "1.5", "9" * 5000])
def test_bad_minutes_are_refused_and_kept(event, press, typed):
    page = press("start", minutes=typed)
    assert "in minutes, from 1 to 600" in text_of(page)
    assert soup(page).select_one("[name=minutes]").get("value", "") == typed
    assert read_clock(event).state == "off"


def test_an_announcement_reaches_the_screens_and_is_taken_down(client, press):
    press("announce", message=" Lunch\r\nat noon ")
    for page in ("", "tv/", "standings/", "teams/1/"):
        assert "Lunch at noon" in text_of(client.get(f"/e/spring-open/{page}"))
    press("take-down")
    assert "Lunch" not in text_of(client.get("/e/spring-open/tv/"))


def test_a_long_announcement_is_refused_and_kept(event, press):
    page = press("announce", message="x" * 241)
    assert "room for 240 letters, and this has 241" in text_of(page)
    assert soup(page).textarea.text.strip() == "x" * 241
    assert event.announcement == ""


def test_the_clock_and_announcement_work_in_a_final_event(event, press):
    play(event, {1: 400, 2: 300}, {3: 200, 4: 100})
    finalise(event, by=BY)
    press("start", minutes="15")
    press("announce", message="Medals soon")
    assert (read_clock(event).state, event.announcement) == ("running", "Medals soon")


def offered(page):
    return [button.text for button in soup(page).select(".reveal button:not([disabled])")]


@pytest.mark.parametrize(
    ("totals", "order"),
    [
        ((90, 70, 50, 30), ["bronze", "silver", "gold"]),
        ((90, 30, 90, 30), ["bronze", "gold"]),
        ((50, 50, 50, 50), ["gold"]),
    ],
)
def test_medals_are_revealed_in_order_passing_over_any_not_won(client, event, press, totals, order):
    play(event, {1: totals[0], 2: totals[1]}, {3: totals[2], 4: totals[3]})
    finalise(event, by=BY)
    page = press("hide")
    for medal in order:
        assert offered(page) == [f"Reveal {medal}"]
        press(medal)
        page = press(medal)  # a double click
    assert offered(page) == []
    tv = text_of(client.get("/e/spring-open/tv/"))
    assert tv.count("medal this time") == 3 - len(order)
    assert ("Shared by" in tv) == (len(order) < 3)
    assert offered(press("hide")) == [f"Reveal {order[0]}"]


def test_a_medal_cannot_be_revealed_early(event, press):
    play(event, {1: 400, 2: 300}, {3: 200, 4: 100})
    press("hide")
    assert "Finalise the event on the Medals page first" in text_of(press("bronze"))
    finalise(event, by=BY)
    assert "Reveal bronze next." in text_of(press("gold"))
    assert "Nothing was changed" in text_of(press("platinum"))
    assert event.medals_revealed == 0
