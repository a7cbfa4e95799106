from playwright.sync_api import expect

from tests.browser.checks import violations
from tests.builders import make_event, seat
from tests.sheets import points, sheet_address


def test_a_far_total_is_questioned_and_typed_over(open_page):
    event = make_event(teams=2, entry="totals")
    seat(event, (1, 2))
    page = open_page(signed_in=True)
    page.goto(sheet_address(event))
    page.locator("#style").select_option("game")
    page.locator("#game-s1-written_total").focus()
    page.keyboard.type("51060\n14200\n")
    expect(page.locator("#doubts")).to_contain_text("Did team 1 really score 51,060?")
    assert violations(page) == []
    page.get_by_role("link", name="No, correct it").click()
    page.keyboard.type("15060\n\n")
    expect(page.get_by_text("Table 1 is saved")).to_be_visible()
    assert points(event) == {1: 15_060, 2: 14_200}
