from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations

# Both teams' boxes, which add up to 4,235 and 1,495. The second team writes no total.
ROUND = "2,2,1,3,1,,780,45,4235,1,2,,2,,1,455,160,,".replace(",", "\n")


def test_four_names_then_the_sheet_round_by_round(open_page):
    page = open_page(signed_in=True)
    page.get_by_role("link", name="A game at home").click()
    expect(page.get_by_label("First player")).to_be_focused()
    page.wait_for_load_state()
    page.keyboard.type("Ann\nBob\nCy\nDi\n")
    for number, lead in ((1, "2,740"), (2, "5,480")):
        page.wait_for_url("**/sheets/1/1/")
        expect(page.locator(f"#r{number}-s1-clean")).to_be_focused()
        page.keyboard.type(ROUND)
        page.get_by_role("heading", name=f"Ann & Bob lead by {lead}").wait_for()
        if number == 1:
            page.get_by_role("link", name="Score round 2").click()
    page.wait_for_load_state()
    assert "draft" not in page.evaluate("Object.keys(localStorage).join()")
    page.set_viewport_size(PHONE)
    assert (violations(page), scrolls_sideways(page)) == ([], False)
