"""From a registration export to a field of teams."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import make_event

EXPORT = """Name,Sport,Partner
Ann Lee,Hand & Foot,Bob Ray
Ann Lee,Bocce,Hal Jay
Robert Ray,Hand & Foot,Ann Lee
Cy Fox,Hand & Foot,Di Poe
Ed Gee,Hand & Foot,TBD
Flo Hay,Hand & Foot,
Gus Ito,Hand & Foot,
"""


def test_choosing_rows_accepting_a_near_match_and_drawing_the_rest(open_page):
    event, page = make_event(teams=0), open_page(signed_in=True)
    page.goto(f"/e/{event.slug}/run/import/teams/")
    page.get_by_label("paste them here").fill(EXPORT)
    page.get_by_role("button", name="Show the preview").click()
    page.get_by_label("Bocce (1 row)").check()
    expect(page.get_by_text("Keeping 7 of 7 rows")).to_be_visible()
    page.get_by_label("Bocce (1 row)").uncheck()
    expect(page.get_by_text("Keeping 6 of 7 rows")).to_be_visible()
    page.get_by_label("Add Gus Ito").uncheck()
    expect(page.get_by_role("button", name="Add 1 team and 4 waiting players")).to_be_visible()
    page.get_by_label("That may be Robert Ray").check()
    expect(page.get_by_label("Add Ann Lee and Robert Ray")).to_be_checked()
    page.set_viewport_size(PHONE)
    assert (violations(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Add 2 teams and 2 waiting players").click()

    page.get_by_role("link", name="Find partners").click()
    assert (violations(page), scrolls_sideways(page)) == ([], False)
    page.get_by_role("button", name="Draw partners").click()
    expect(page.get_by_role("button", name="Undo the draw")).to_be_visible()
    assert [set(team.players) for team in event.teams.all()] == [
        {"Ann Lee", "Robert Ray"},
        {"Cy Fox", "Di Poe"},
        {"Ed Gee", "Flo Hay"},
    ]
