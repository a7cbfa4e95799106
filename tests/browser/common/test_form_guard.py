"""Second presses and old tabs, as a browser sends them."""

import time

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from events.models import Event
from events.services.setup.practice import add_made_up_teams
from events.views.medals import rulings
from tests.builders import BY, make_event

RUN = "/e/spring-open/run/"


def test_a_ruling_pressed_again_on_a_slow_answer_counts_once(open_page, monkeypatch):
    event, redirect = make_event(), rulings.redirect
    monkeypatch.setattr(rulings, "redirect", lambda *to: time.sleep(2.5) or redirect(*to))
    page, posts = open_page(signed_in=True), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    page.goto(RUN + "rulings/")
    page.locator("[name=reason]").fill("Late to the table")
    page.get_by_role("button", name="Record the ruling").evaluate(
        "button => { button.click(); setTimeout(() => button.click(), 1400); }"
    )
    expect(page.locator("main")).to_contain_text("That was already done", timeout=20_000)
    assert (len(posts), event.rulings.count()) == (2, 1)


def test_an_old_settings_tab_keeps_its_typing_and_the_added_game(open_page):
    make_event()
    old = open_page(signed_in=True)
    old.goto(RUN + "settings/")
    new = old.context.new_page()
    new.goto(RUN + "seating-options/")
    new.get_by_role("button", name="Add game 4").click()
    expect(new.locator("main")).to_contain_text("now has 4 games")

    old.get_by_label("Place").fill("Town Hall")
    old.get_by_role("button", name="Save the settings").click()
    expect(old.locator("main")).to_contain_text("after the page was opened: Added game 4")
    expect(old.get_by_label("Place")).to_have_value("Town Hall")
    expect(old.get_by_label("Number of games")).to_have_value("4")
    old.get_by_role("button", name="Save the settings").click()
    expect(old.locator("main")).to_contain_text("The settings are saved")
    assert Event.objects.values_list("place", "game_count").get() == ("Town Hall", 4)


@pytest.mark.parametrize("route", ["check-in", "who-came"])
def test_a_refused_tap_brings_the_page_back_with_the_reason(open_page, route):
    event = make_event(0, partners="rotating" if route == "who-came" else "fixed", practice=True)
    add_made_up_teams(event, by=BY)
    page = open_page(signed_in=True)
    page.goto(reverse(route, args=[event.slug]))
    Event.objects.update(finalised=True)
    page.locator("#arrivals button").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Spring Open is finalised")
    expect(page.locator("#arrivals button").first).to_be_disabled()
    assert not event.teams.filter(checked_in=False).exists()
