"""From a phone's camera, or files dropped on the desk, to the standings."""

from django.urls import reverse
from playwright.sync_api import expect

from events.models import Role
from events.services.access.scorers import invite
from events.services.access.sign_in_links import guest_link
from tests.browser.checks import PHONE, scrolls_sideways, violations
from tests.browser.desk import PATIENCE, accept_reading, sees
from tests.builders import BY, table_of
from tests.photos import photo_of
from tests.pictures import leave_picture, picture_address
from tests.sheets import FIRST, full_sheet, points

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    }
    document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""


def take_picture(phone, words, jpeg):
    with phone.expect_file_chooser() as camera:
        phone.get_by_text(words).tap()
    assert camera.value.element.get_attribute("capture") == "environment"
    camera.value.set_files({"name": "image.jpg", "mimeType": "image/jpeg", "buffer": jpeg})


def test_a_scorers_phone_takes_it_and_the_desk_accepts_it(open_page, event, worker):
    phone, desk = open_page(PHONE, is_mobile=True, has_touch=True), open_page(signed_in=True)
    phone.goto(guest_link(invite(event, name="Sam", role=Role.SCORER, by=BY)))
    desk.goto(reverse("scoresheets", args=[event.slug]))
    take_picture(phone, "Take a picture", photo_of(event)[:2000])
    sees(phone, "damaged or incomplete")
    take_picture(phone, "Take a picture", photo_of(event))
    sees(phone, "Table 1 of game 1 is read")
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)

    sees(desk, "1 picture to check")
    assert points(event)[1] == 0
    desk.keyboard.press("Enter")
    accept_reading(desk, 1, full_sheet())
    phone.goto(reverse("standings", args=[event.slug]))
    sees(phone, f"{FIRST:,}")


def test_a_dropped_pile_is_read_and_its_refusals_are_named(open_page, event, worker):
    page = open_page(signed_in=True)
    page.goto(reverse("scoresheets", args=[event.slug]))
    files = {"2.jpg": photo_of(event, 2), "teams.csv": b"team", "1.jpg": photo_of(event)}
    page.evaluate(DROP, [(name, list(data)) for name, data in files.items()])
    sees(page, "teams.csv: This is not a JPEG")
    sees(page, "2 of 2 pictures read")
    sees(page, "2 pictures to check")
    assert violations(page) == []


def test_a_tables_own_phone_fills_in_its_rounds(open_page, event, worker):
    phone = open_page(PHONE, is_mobile=True, has_touch=True)
    phone.goto(reverse("table-sheet", args=[event.slug, table_of(event, 1, 1).token]))
    phone.get_by_label("Team 1").check()
    phone.get_by_label("Your team's code").fill(event.teams.get(number=1).code)
    phone.get_by_role("button", name="Open the sheet").tap()
    take_picture(phone, "Photograph the paper instead", photo_of(event))
    phone.get_by_role("link", name="Check round 1").tap(timeout=PATIENCE)
    expect(phone.locator("#r1-s1-cards_played")).to_have_value("640", timeout=PATIENCE)
    assert (violations(phone), scrolls_sideways(phone)) == ([], False)


def test_enter_visits_each_doubt_then_the_players_slip_and_typing_survives_a_reload(
    open_page, event
):
    doubts = {(1, 3, "cards_played"): 860, (0, 2, "clean"): 2, (0, None, "written_total"): None}
    slipped = full_sheet((3, 4))
    slipped.entry(4, "4").boxes["written_total"] = 1130
    first = leave_picture(event, full_sheet(), doubts=doubts)
    leave_picture(event, slipped, 2)
    page = open_page(signed_in=True)
    page.goto(picture_address(first))
    expect(page.locator("#question")).to_contain_text("1 of 3: The writing is unclear.")
    expect(page.locator(".is-doubt svg").first).to_be_in_viewport()
    # The whole sheet, or axe counts a row that is half under the fixed totals as too small.
    page.set_viewport_size({"width": 1366, "height": 1400})
    assert violations(page) == []
    page.keyboard.type("\n15260")
    page.reload()
    sees(page, "This is what you typed before")
    page.keyboard.type("\n\n360\n")

    sees(page, "Table 1 is saved")
    page.wait_for_load_state()
    expect(page.locator(".box:focus")).to_have_attribute("aria-invalid", "true")
    assert (points(event)[1], page.evaluate("localStorage.length")) == (FIRST, 0)
    sees(page, "press Enter if the paper says so")
    page.keyboard.press("Enter")
    sees(page, "Table 2 is saved, but it does not count")
