from django.urls import reverse
from playwright.sync_api import expect

from events.services.medals.medals import finalise
from events.services.medals.rulings import record_ruling
from events.services.teams.teams import remove_team
from tests.browser.checks import LAPTOP, PHONE, ZOOMED, scrolls_sideways, violations
from tests.builders import BY, make_event, play


def faults_on(page):
    page.set_viewport_size(LAPTOP)
    found = violations(page)
    for size in (PHONE, ZOOMED):
        page.set_viewport_size(size)
        found += [f"scrolls sideways at {size['width']}"] * scrolls_sideways(page)
    return [f"{page.url}: {fault}" for fault in found]


def test_the_coordinators_pages_are_accessible_at_every_size(open_page):
    event = make_event(teams=5, game_count=1, practice=True)
    remove_team(event.teams.last(), by=BY)
    play(event, {1: 9000, 2: 9000}, {3: 7000, 4: 6000})
    record_ruling(event, reason="A misdeal was dealt again.", by=BY)
    page, faults = open_page(signed_in=True), []
    page.goto(reverse("event-settings", args=[event.slug]))
    expect(page.get_by_role("button", name="Save the settings")).to_be_in_viewport(ratio=1)
    routes = ("today", "more", "log", "event-settings", "event-copy", "teams", "rulings", "medals")
    for path in (
        *map(reverse, ("events", "event-new", "sign-in", "sign-out")),
        *(reverse(route, args=[event.slug]) for route in (*routes, "reopen")),
        *(reverse(route, args=[event.slug, 1]) for route in ("team-edit", "settle-tie")),
        "/no-such-page/",
        reverse("scorers", args=[event.slug]),
    ):
        page.goto(path)
        faults += faults_on(page)

    for name in ("", "Sam"):  # a form with an error, then the scorer's link
        page.get_by_label("Their name").fill(name)
        with page.expect_navigation():
            page.get_by_role("button", name="Make their link").click()
        faults += faults_on(page)
    finalise(event, by=BY)
    page.goto(reverse("medals", args=[event.slug]))
    assert faults + faults_on(page) == []


def test_a_double_click_adds_one_team(open_page):
    event = make_event(teams=0)
    page = open_page(signed_in=True)
    page.goto(reverse("teams", args=[event.slug]))
    page.get_by_label("First player").fill("Ann Lee")
    page.get_by_label("Second player").fill("Bob Ray")
    sent = page.evaluate(
        """() => {
            const sent = [], form = document.querySelector("form[method=post]");
            addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
            form.requestSubmit();
            form.requestSubmit();
            return sent;
        }"""
    )
    page.get_by_text("Added team 1:").wait_for()
    assert (sent, event.teams.count()) == ([True, False], 1)


def test_a_phone_shows_the_teams_before_the_form_and_the_next_step_before_the_day(open_page):
    event = make_event(teams=20)
    page = open_page(PHONE, signed_in=True)
    page.goto(reverse("today", args=[event.slug]))
    expect(page.get_by_role("button", name="Seat game 1")).to_be_in_viewport(ratio=1)
    page.goto(reverse("teams", args=[event.slug]))
    expect(page.locator("tbody tr").nth(3)).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Add one").click()
    page.keyboard.type("Ann Lee\nBob Ray\n")
    expect(page.get_by_text("Added team 21")).to_be_in_viewport()
    expect(page.get_by_label("First player")).to_be_focused()
