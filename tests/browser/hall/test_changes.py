"""Screens that stay open while things change around them."""

import pytest
from playwright.sync_api import expect

from events.models import Role
from events.services.access.scorers import invite, revoke
from events.services.access.sign_in_links import guest_link
from events.services.hall.clock import start_clock
from events.services.medals.medals import finalise
from tests.browser.checks import PHONE, TV, violations
from tests.builders import BY, make_event, play, seat

expect.set_options(timeout=20_000)
FRONT = "/e/spring-open/"


def test_after_the_ceremony_the_tv_shows_as_many_rows_as_a_fresh_one(open_page):
    event = make_event(20, game_count=1)
    play(event, *({n: 9000 - 10 * n, n + 1: 5000 - 10 * n} for n in range(1, 20, 2)))
    laptop, tv = open_page(signed_in=True), open_page(TV)
    laptop.goto(FRONT + "run/hall/")
    laptop.get_by_role("button", name="Hide the standings").click()
    expect(laptop.get_by_text("finalise the event")).to_be_visible()
    finalise(event, by=BY)
    tv.goto(FRONT + "tv/")
    for medal in ("bronze", "silver", "gold"):
        laptop.get_by_role("button", name=f"Reveal {medal}").click()
        expect(tv.locator(f".{medal}.revealed")).to_be_attached()

    laptop.get_by_role("button", name="Show the full standings").click()

    rows = tv.locator("[data-slide=standings]:visible tbody tr")
    expect(rows).to_have_count(10)
    assert rows.evaluate_all("rows => rows.map(row => row.style.fontSize)") == [""] * 10


def test_an_open_tv_follows_the_laptops_new_address(open_page, monkeypatch):
    make_event(4)
    site = ["http://192.0.2.5:8000"]
    monkeypatch.setattr("events.views.hall.tv.players_site", lambda request: site[0])
    tv = open_page(TV)
    tv.goto(FRONT + "tv/")
    expect(tv.locator(".address")).to_have_text("192.0.2.5:8000")
    old_code = tv.locator(".invite img").get_attribute("src")
    with tv.expect_response(lambda response: response.status == 204):
        pass

    site[0] = "http://198.51.100.7:8000"

    expect(tv.locator(".address")).to_have_text("198.51.100.7:8000")
    assert tv.locator(".invite img").get_attribute("src") != old_code


@pytest.mark.parametrize("minutes", [99, 600])
def test_the_clocks_hold_their_figures(open_page, minutes):
    start_clock(make_event(4), minutes, by=BY)
    tv = open_page(TV)
    for page, clock in (("tv/", ".rail .clock"), ("tv/?only=clock", ".centre .clock")):
        tv.goto(FRONT + page)
        expect(tv.locator(clock)).to_contain_text("left to play")
        assert tv.locator(f"{clock} .clock-time").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_a_right_to_left_name_keeps_its_order_beside_another(open_page):
    event = make_event(4)
    event.teams.filter(number=1).update(player_1="דוד לוי", player_2="רות לוי")
    event.teams.filter(number=2).update(name="הקלפים 7")
    seat(event, (1, 2), (3, 4))
    phone = open_page(PHONE)
    phone.goto(FRONT + "teams/1/")
    names = phone.locator("h1 bdi, .answers strong bdi")
    assert names.evaluate_all("all => all.map(e => getComputedStyle(e).direction)") == ["rtl"] * 3


def test_a_scorer_whose_access_is_taken_away_is_told_on_the_open_board(open_page):
    event = make_event(4)
    seat(event, (1, 2), (3, 4))
    membership = invite(event, name="Sam", role=Role.SCORER, by=BY)
    scorer = open_page()
    scorer.goto(guest_link(membership))
    expect(scorer.get_by_text("0 of 2 sheets in")).to_be_visible()

    revoke(membership, by=BY)

    expect(scorer.get_by_text("Your access to this event has been taken away")).to_be_visible()
    expect(scorer.get_by_text("0 of 2 sheets in")).to_be_hidden()
    assert violations(scorer) == []


def test_the_card_counter_survives_a_reload_until_it_is_started_again(open_page):
    make_event(4)
    phone = open_page(PHONE)
    phone.goto(FRONT + "counter/")
    melds, total = phone.get_by_label("Books and melds", exact=True), phone.locator(".round-total")
    melds.fill("K K K K K K K\n")
    phone.get_by_label("Round").select_option("2")
    expect(total).to_contain_text("570")

    phone.reload()

    expect(total).to_contain_text("570")
    expect(melds).to_have_value("K K K K K K K\n")
    expect(phone.get_by_label("Round")).to_have_value("2")
    phone.get_by_role("link", name="Start again").click()
    phone.reload()
    expect(melds).to_have_value("")


def test_the_counter_in_phone_entry_survives_a_reload_with_whose_cards_they_are(open_page):
    event = make_event(4, phone_entry=True)
    table = seat(event, (1, 2), (3, 4)).tables.first()
    phone = open_page(PHONE)
    phone.goto(f"{FRONT}t/{table.token}/")
    phone.get_by_label("Team 1").check()
    phone.get_by_label("Your team's code").fill(event.teams.get(number=1).code)
    phone.get_by_role("button", name="Open the sheet").click()
    phone.get_by_role("link", name="Enter round 1").click()
    phone.get_by_text("Count the cards for me").click()
    phone.get_by_label("Books and melds", exact=True).fill("K K K K K K K")
    expect(phone.get_by_role("button", name="Fill in the boxes")).to_be_enabled()
    phone.get_by_label("Whose cards?").select_option(index=1)

    phone.reload()

    phone.get_by_role("button", name="Fill in the boxes").click()
    expect(phone.locator("[name=r1-s2-clean]")).to_have_value("1")
    phone.reload()
    expect(phone.get_by_label("Books and melds", exact=True)).to_have_value("")
