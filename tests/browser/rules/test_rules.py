"""The referee and the counter on a phone, and the house rules on a laptop."""

from playwright.sync_api import expect

from events.models import Event
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import make_event, play


def tap(page, field, *keys):
    pad = page.get_by_role("group", name=f"Tap cards for: {field}")
    for key in keys:
        pad.get_by_role("button", name=key, exact=True).click()


def test_a_player_asks_the_referee_and_counts_a_round(open_page):
    make_event(teams=0)
    page = open_page(PHONE)
    page.goto("/e/spring-open/referee/")
    tap(page, "The cards of the meld", "K", "K", "2", "Joker")
    expect(page.locator(".verdict")).to_have_text("No. This has 2 wild cards with 2 naturals.")
    expect(page.get_by_role("link", name="No. See why")).to_be_in_viewport(ratio=1)
    tap(page, "The cards of the meld", "Undo")
    expect(page.locator(".verdict")).to_contain_text("Yes.")

    page.get_by_role("link", name="Card counter").click()
    tap(page, "Books and melds", "K", "2", "Fill book", "5", "5", "5", "A", "A", "A")
    expect(page.get_by_role("textbox", name="Books and melds")).to_have_value(
        "K 2 K K K K K\n5 5 5\nA A A"
    )
    expect(page.get_by_role("link", name="See your round")).to_be_in_viewport(ratio=1)
    tap(page, "Cards left", "red three", "Q")
    page.get_by_label("Red threes laid").fill("2")
    expect(page.locator(".round-total td")).to_have_text("545")
    assert violations(page) == []
    assert not scrolls_sideways(page)


def test_a_volunteer_adds_a_line_and_confirms(open_page):
    play(make_event(teams=2), {1: 9000, 2: 8000})
    page = open_page(signed_in=True)
    page.goto("/e/spring-open/run/rules/")
    page.get_by_role("button", name="Add a line").click()
    line = page.get_by_role("group", name="New line")
    line.get_by_role("textbox", name="Line").fill("Book of sevens")
    line.locator("[name$='-points']").fill("1,500")
    page.keyboard.press("Enter")
    expect(page.locator("#rule-changes")).to_contain_text("Book of sevens: 1,500 points each.")
    assert "book_of_sevens" not in Event.objects.get().rules.lines
    page.get_by_role("button", name="Change the rules and rescore").click()
    expect(page.locator(".note-success")).to_contain_text("Senior Games (house variant)")
    assert Event.objects.get().rules.lines["book_of_sevens"].points == 1500
