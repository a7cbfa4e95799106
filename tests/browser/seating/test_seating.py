from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import make_event
from tests.events.services.seating.seating_day import seating


def test_from_check_in_to_the_players_phones_with_a_swap_and_a_late_team(open_page):
    event = make_event(4, checked_in=False)
    phone, page = open_page(PHONE), open_page(signed_in=True)
    phone.goto(f"/e/{event.slug}/seating/?by=surname")
    page.goto(f"/e/{event.slug}/run/check-in/")
    for name in ("Ada Archer", "Cora Chen", "Elsa Evans"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#count")).to_have_text("3 of 4 teams checked in", timeout=20_000)
    expect(page.get_by_role("button", pressed=True)).to_have_count(3)
    assert violations(page) == []

    page.get_by_role("button", name="Seat game 1").click()
    page.get_by_role("button", name="without them").click()
    page.wait_for_url("**/games/1/")
    drawn = seating(event, 1)
    (bye,), (moved, _) = drawn.byes, drawn.tables[1]
    page.get_by_label("Swap this team").select_option(str(bye))
    page.get_by_label("with this team").select_option(str(moved))
    page.get_by_role("button", name="Swap them").click()
    page.get_by_text("have changed places").wait_for()
    assert violations(page) == []
    expect(phone.get_by_text("No game has been seated yet")).to_be_visible()

    page.get_by_role("button", name="Publish game 1").click()
    phone.get_by_text("Archer, Ada").wait_for()
    page.goto(f"/e/{event.slug}/run/check-in/")
    page.get_by_role("button", name="Gwen Gill").click()
    page.get_by_role("link", name="Find team 4 a seat").click()
    page.get_by_role("button", name=f"Play Team {moved}").click()
    phone.get_by_role("listitem").filter(has_text="Gill, Gwen").get_by_text("Table 2").wait_for()
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)


def test_the_next_step_stays_in_reach_beside_150_players(open_page):
    event = make_event(75)
    page = open_page(PHONE, signed_in=True)
    page.goto(f"/e/{event.slug}/run/check-in/")
    for tile in (0, 40, 74):
        page.locator("#arrivals button").nth(tile).scroll_into_view_if_needed()
        expect(page.get_by_role("button", name="Seat game 1")).to_be_in_viewport()
    assert not scrolls_sideways(page)
