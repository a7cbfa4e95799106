"""Prizes and qualifiers from set-up to the wall, and the page that is sent."""

import time

from playwright.sync_api import expect

from events.services.medals.medals import finalise
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import BY, make_event, play
from tests.prize_day import prize_day

FRONT = "/e/spring-open/"
FULL_HD = {"width": 1920, "height": 1080}

# For each winner on the wall: its type size in pixels, and whether all of it is on its card.
WINNERS = """() => [...document.querySelectorAll(".slide:not([hidden]) .winner")].map((row) => {
  const card = row.closest(".flow").getBoundingClientRect();
  const parts = [...row.querySelectorAll("p, p > span")].map((el) => el.getBoundingClientRect());
  const whole = parts.every((box) => box.top >= card.top - 1 && box.bottom <= card.bottom + 1
    && box.left >= card.left - 1 && box.right <= card.right + 1);
  return [parseFloat(getComputedStyle(row).fontSize), whole && card.bottom <= innerHeight];
})"""
TURN_TO_PRIZES = """() => {
  for (let turns = 0; turns < 5 && document.body.dataset.showing !== "prizes"; turns++) {
    document.getElementById("on").click();
  }
  document.getElementById("hold").click();
}"""


def test_a_prize_is_awarded_revealed_and_sent(open_page, tmp_path):
    prize_day([("high-round", "")], qualifier_count=2, standings_hidden=True)
    laptop, tv = open_page(signed_in=True), open_page(FULL_HD, reduced_motion="reduce")
    laptop.goto(FRONT + "run/medals/prizes/")
    laptop.get_by_label("What is it for?").select_option("by-hand")
    laptop.get_by_label("Its name").fill("Best dressed")
    laptop.get_by_role("button", name="Add the prize").click()
    laptop.get_by_role("link", name="Name a winner").click()
    laptop.get_by_label("Who wins it?").select_option(label="Joel Jost (team 5)")
    laptop.get_by_role("button", name="Award the prize").click()
    laptop.get_by_role("link", name="Go to Medals").click()
    expect(laptop.locator("#prizes")).to_contain_text("Joel Jost")
    laptop.get_by_role("button", name="Finalise the event").click()
    laptop.get_by_role("link", name="Reveal them on the TV").click()
    tv.goto(FRONT + "tv/")

    laptop.get_by_role("button", name="Reveal prize 1").click()
    expect(tv.locator(".prize")).to_contain_text("Highest round")
    assert [(size > 100, whole) for size, whole in tv.evaluate(WINNERS)] == [(True, True)] * 2
    assert violations(tv) == violations(laptop) == []
    for step in ("prize 2", "bronze", "silver", "gold"):
        laptop.get_by_role("button", name=f"Reveal {step}").click()
    expect(tv.locator(".leading.gold")).to_contain_text("Elsa Evans")
    gold, *others = tv.evaluate(WINNERS)
    assert gold[0] > 150 and gold[1]
    assert [(size > 60, whole) for size, whole in others] == [(True, True)] * 2

    laptop.get_by_role("button", name="Show the full standings").click()
    expect(laptop.get_by_role("button", name="Hide the standings")).to_be_visible()
    expect(tv.locator("[data-slide=prizes]")).to_be_attached()
    tv.evaluate(TURN_TO_PRIZES)
    assert [whole for _, whole in tv.evaluate(WINNERS)] == [True] * 3
    tv.close()
    laptop.set_viewport_size(PHONE)
    for page in ("prizes/", "qualifiers/", ""):
        laptop.goto(f"{FRONT}run/medals/{page}")
        assert (page, violations(laptop), scrolls_sideways(laptop)) == (page, [], False)
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Save a web page").click()
    download.value.save_as(saved := tmp_path / "results.html")
    laptop.goto(saved.as_uri())
    expect(laptop.locator(".gold").first).to_contain_text("Elsa Evans")
    assert (violations(laptop), scrolls_sideways(laptop)) == ([], False)


def test_long_names_and_a_shared_bronze_are_all_on_the_wall_at_once(open_page):
    event = make_event(6, game_count=1)
    event.teams.filter(number=1).update(player_1="Maximiliana " * 6, player_2="W" * 40)
    event.teams.filter(number=4).update(player_1="Constance Merriweather", name="Last to Discard")
    play(event, {1: 9000, 2: 8000}, {3: 7000, 5: 10}, {4: 7000, 6: 10})
    finalise(event, by=BY)
    tv = open_page(FULL_HD)
    tv.clock.install()
    tv.clock.pause_at(time.time() + 60)  # so that the page does not turn
    tv.goto(FRONT + "tv/")
    tv.evaluate("document.fonts.ready")
    assert [whole for _, whole in tv.evaluate(WINNERS)] == [True] * 4
