"""The TV and the players' phones."""

import re
import time
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from events.services.common.changes import changing
from events.services.hall.announcements import announce
from events.services.hall.clock import extend_clock, start_clock
from events.services.medals.medals import finalise
from events.services.teams.teams import NewTeam, add_teams
from tests.browser.checks import PHONE, TV, ZOOMED, scrolls_sideways, violations
from tests.builders import BY, make_event, play, save, seat, totals_sheet

expect.set_options(timeout=20_000)

FRONT = "/e/spring-open/"
FULL_HD = {"width": 1920, "height": 1080}

# Steps through a number of pages. For each row: its slide, its words, whether all of it is in
# view, and its type size as a share of the screen's height.
READ_PAGES = """turns => {
  const seen = [];
  while (turns--) {
    for (const row of document.querySelectorAll(".slide:not([hidden]) [data-rows] > *")) {
      const box = row.getBoundingClientRect(), flow = row.closest("[data-flow]");
      const frame = flow.getBoundingClientRect();
      const whole = box.top >= frame.top && box.bottom <= frame.bottom + 0.5
        && frame.bottom <= innerHeight && frame.right <= innerWidth
        && flow.scrollWidth <= flow.clientWidth;
      const size = parseFloat(getComputedStyle(row).fontSize) / innerHeight;
      seen.push([document.body.dataset.showing, row.innerText, whole, size]);
    }
    document.getElementById("on").click();
  }
  return seen;
}"""


def field_of(teams):
    """Game 2 is seated. Every fifth team has the longest names allowed."""
    event = make_event(0)
    with changing(event, by=BY) as change:
        names = [("Maximiliana " * 6 if n % 5 == 0 else "Al ", n) for n in range(1, teams + 1)]
        new = [NewTeam(f"{first}A{n:03}", f"{first}B{n:03}") for first, n in names]
        add_teams(event, new, checked_in=True)
        change.log("Added teams")
    pairs = [(n, n + 1) for n in range(1, teams, 2)]
    seat(event, *pairs)
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    seat(event, *pairs)
    return event


@pytest.mark.parametrize(("teams", "size"), [(40, TV), (200, FULL_HD)])
def test_every_team_appears_in_turn_and_nothing_is_cut_off(open_page, teams, size):
    announce(field_of(teams), "Wide WWW words " * 16, by=BY)
    tv = open_page(size)
    tv.goto(FRONT + "tv/")
    expect(tv.get_by_text(re.compile(r"Page 1 of \d+"))).to_be_visible()

    rows = tv.evaluate(READ_PAGES, teams * 2 // 3)

    def named_on(slide):
        text = " ".join(words for name, words, *_ in rows if name.startswith(slide))
        return set(re.findall(r"[AB]\d{3}", text))

    assert len(named_on("standings")) == len(named_on("seating")) == 2 * teams
    assert "announcement" in {name for name, *_ in rows}
    assert [words for _, words, whole, _ in rows if not whole] == []
    assert min(share for name, *_, share in rows if name != "announcement") > 0.04


def test_the_tv_turns_its_pages_and_keeps_its_place_through_an_update(open_page):
    event = field_of(40)
    tv = open_page(TV)
    tv.clock.install()
    tv.goto(FRONT + "tv/")
    tv.clock.fast_forward(10_000)
    expect(tv.get_by_text("Page 2 of")).to_be_visible()
    tv.get_by_role("button", name="Hold this page").click()
    save(event, 2, 1, totals_sheet({1: 9000, 2: 8000}))
    expect(tv.get_by_text("1 of 20 sheets in")).to_be_visible()
    tv.clock.fast_forward(10_000)
    expect(tv.get_by_text("Page 2 of")).to_be_visible()
    assert violations(tv) == []


def test_the_tv_says_when_it_is_stale_and_recovers_by_itself(open_page):
    event = make_event(4)
    tv = open_page(TV)
    tv.clock.install()
    tv.goto(FRONT + "tv/")
    wifi_page = {"body": "<p>Sign in to the Wi-Fi", "content_type": "text/html"}
    for outage in (lambda route: route.abort(), lambda route: route.fulfill(**wifi_page)):
        tv.route("**/tv/**", outage)
        tv.wait_for_timeout(1200)
        tv.clock.fast_forward(7000)
        expect(tv.get_by_role("alert")).to_contain_text("Out of date")
        expect(tv.get_by_role("heading", name="Welcome")).to_be_visible()
    tv.unroute_all()
    expect(tv.get_by_role("alert")).to_be_hidden()
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    expect(tv.get_by_text("9,000")).to_be_visible()


def test_screens_with_wrong_clocks_agree_and_warn_at_ten_minutes(open_page):
    event = make_event(4)
    start_clock(event, 15, by=BY)
    tv, phone = open_page(TV), open_page(PHONE)
    tv.clock.set_system_time(timezone.now() + timedelta(hours=3))
    phone.clock.set_system_time(timezone.now() - timedelta(minutes=7))
    tv.goto(FRONT + "tv/")
    phone.goto(FRONT + "teams/1/")

    for screen in (tv, phone):
        clock = screen.get_by_role("timer")
        expect(clock).to_contain_text("left to play")
        most = event.clock_ends.timestamp() - time.time()
        minutes, seconds = clock.locator(".clock-time").inner_text().split(":")
        least = event.clock_ends.timestamp() - time.time()
        assert least - 3 < 60 * int(minutes) + int(seconds) < most + 4

    extend_clock(event, -5, by=BY)
    expect(tv.locator("[data-slide=clock]").get_by_text("Last ten minutes")).to_be_visible()
    expect(phone.get_by_role("timer")).to_contain_text("Last ten minutes")


def test_the_ceremony_reveals_one_medal_at_a_time(open_page):
    event = make_event(4, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 8000})
    laptop, tv = open_page(signed_in=True), open_page(TV)
    laptop.goto(FRONT + "run/hall/")
    laptop.get_by_role("button", name="Hide the standings").click()
    expect(laptop.get_by_text("finalise the event")).to_be_visible()
    finalise(event, by=BY)
    tv.goto(FRONT + "tv/")

    laptop.get_by_role("button", name="Reveal bronze").click()
    expect(tv.locator(".bronze")).to_contain_text("Cora Chen")
    expect(tv.locator(".gold")).to_have_text("Gold")
    assert violations(laptop) == []
    laptop.get_by_role("button", name="Reveal gold").click()
    expect(tv.locator(".gold")).to_contain_text("Shared by 2 teams")
    expect(tv.locator(".silver")).to_contain_text("No silver medal")
    expect(tv.locator(".confetti").first).to_be_attached()
    expect(tv.locator(".turning")).to_have_count(0)
    assert [whole for _, _, whole, _ in tv.evaluate(READ_PAGES, 1)] == [True] * 4
    assert violations(tv) == []


def test_a_player_finds_her_table_and_the_page_keeps_up(open_page):
    event = make_event(4)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    phone = open_page(PHONE)
    phone.clock.install()
    phone.goto(FRONT)
    phone.get_by_role("searchbox").press_sequentially("gwe")
    expect(phone.locator(".found a")).to_have_count(1)
    phone.get_by_role("link", name="Gwen Gill").click()
    expect(phone.get_by_text("4th of 4")).to_be_in_viewport()
    seat(event, (1, 3), (2, 4))
    phone.clock.fast_forward(5000)
    expect(phone.locator(".answer").first).to_have_text("Table 2")
    expect(phone.get_by_role("row", name="Total")).to_contain_text("6,000")
    save(event, 1, 2, totals_sheet({3: 7000, 4: 6500}))
    phone.clock.fast_forward(5000)
    expect(phone.get_by_role("row", name="Total")).to_contain_text("6,500")


def test_the_players_pages_are_accessible_and_fit_a_phone(open_page):
    event = field_of(6)
    announce(event, "Lunch is at noon.", by=BY)
    start_clock(event, 5, by=BY)
    phone = open_page(PHONE)
    for page in ("", "standings/", "teams/1/", "teams/5/", "chart/", "tv/"):
        phone.set_viewport_size(PHONE)
        phone.goto(FRONT + page)
        assert (page, violations(phone), scrolls_sideways(phone)) == (page, [], False)
        phone.set_viewport_size(ZOOMED)
        assert not scrolls_sideways(phone), page


def test_the_first_load_of_the_standings_is_within_150_kb(open_page, client):
    field_of(200)
    phone = open_page(PHONE)
    phone.goto(FRONT + "standings/")
    phone.evaluate("document.fonts.ready")
    fetched = phone.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    # The live server hands out static files by itself, so they are weighed through our middleware.
    addresses = {FRONT + "standings/", *fetched}
    answers = [client.get(address, headers={"Accept-Encoding": "gzip"}) for address in addresses]
    assert any(".woff2" in address for address in fetched)
    assert all(answer.status_code in (200, 204) for answer in answers)
    assert sum(len(each.getvalue() + each.serialize_headers()) for each in answers) <= 150_000
