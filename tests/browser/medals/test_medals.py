"""Correcting a result after the ceremony, with the TV on."""

from playwright.sync_api import expect

from events.services.hall.ceremony import hide_standings, reveal_medal
from events.services.medals.medals import finalise
from tests.browser.checks import TV, violations
from tests.builders import BY, make_event, play, save, totals_sheet

FRONT = "/e/spring-open/"


def test_new_winners_are_face_down_and_their_certificates_are_named(open_page):
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    finalise(event, by=BY)
    hide_standings(event, by=BY)
    for medal in ("bronze", "silver", "gold"):
        reveal_medal(event, medal, by=BY)
    laptop, tv = open_page(signed_in=True), open_page(TV)
    tv.goto(FRONT + "tv/")
    expect(tv.locator(".gold")).to_contain_text("Ada Archer")

    laptop.goto(FRONT + "run/medals/reopen/")
    laptop.get_by_label("Why are you reopening it?").fill("Table 2 was misread")
    laptop.get_by_role("button", name="Reopen it").click()
    expect(laptop.get_by_text("No medal has moved")).to_be_visible()
    save(event, 1, 2, totals_sheet({3: 7000, 4: 9600}))
    laptop.get_by_role("button", name="Finalise with the new medals").click()

    expect(laptop.locator("#to-replace")).to_contain_text("(team 3) are wrong")
    expect(laptop.get_by_role("link", name="Print the certificates")).to_be_in_viewport()
    assert violations(laptop) == []
    expect(tv.get_by_role("heading", name="The medals, as amended")).to_be_visible()
    expect(tv.locator(".gold")).to_have_text("Gold")

    laptop.get_by_role("link", name="Reveal them on the TV").click()
    for medal in ("bronze", "silver", "gold"):
        laptop.get_by_role("button", name=f"Reveal {medal}").click()
    expect(tv.locator(".gold")).to_contain_text("Gwen Gill")
