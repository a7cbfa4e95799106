"""A club night's long names fit a phone, at the desk and at the table."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.builders import table_of
from tests.club import make_night, seat_night
from tests.sheets import points

PEOPLE = [f"{name} Featherstonehaugh" for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")]


def test_one_of_three_pairs_enters_the_sheet_and_an_opponent_confirms(open_page):
    event = make_night(PEOPLE, phone_entry=True)
    seat_night(event, [(1, 2), (3, 4), (5, 6)])
    page = open_page(PHONE, signed_in=True)

    def sign(form, number):
        person = event.teams.get(number=number)
        form.get_by_label(person.player_1).check()
        form.get_by_label("Your code").fill(person.code)

    page.goto(reverse("table-sheet", args=[event.slug, table_of(event, 1, 1).token]))
    sign(page, 4)
    page.get_by_role("button", name="Open the sheet").click()
    page.get_by_role("link", name="Enter round 1").click()
    for box, total in zip(
        page.locator(".line-written_total .box").all(), (3000, 2000, 1000), strict=True
    ):
        box.fill(str(total))
    page.get_by_label("The clock stopped this game early").check()
    page.click("#save")
    answer = page.locator("form", has_text="Opponents: is this right?")
    expect(answer.get_by_role("radio")).to_have_count(4)
    assert (scrolls_sideways(page), violations(page)) == (False, [])
    sign(answer, 6)
    page.get_by_role("button", name="Confirm the sheet").click()
    expect(page.get_by_text("confirmed, and it counts")).to_be_visible()
    assert points(event) == {3: 12_000, 4: 12_000, 1: 8_000, 2: 8_000, 5: 4_000, 6: 4_000}

    page.goto(reverse("scoresheets", args=[event.slug]))
    expect(page.locator(".tile")).to_contain_text("Di Featherstonehaugh 3,000")
    assert not scrolls_sideways(page)
