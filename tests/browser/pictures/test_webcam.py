"""Chromium plays a film as its camera: two sheets in a row and a gap, over and over."""

import io

import pytest
from django.urls import reverse
from PIL import Image, ImageChops

from tests.browser.checks import violations
from tests.browser.chromium import launch
from tests.browser.desk import accept_reading, sees
from tests.photos import photo_of
from tests.sheets import FIRST, full_sheet

SIZE = 1280, 960


@pytest.fixture
def browser(browser, event, tmp_path):
    one, two = (Image.open(io.BytesIO(photo_of(event, table))).resize(SIZE) for table in (1, 2))
    two = ImageChops.offset(two, 4, 4)  # laid within a millimetre of where the first was
    no_colour = b"\x80" * (SIZE[0] * SIZE[1] // 2)
    with (tmp_path / "film.y4m").open("wb") as film:
        film.write(b"YUV4MPEG2 W%d H%d F1:1 Ip A1:1 C420jpeg\n" % SIZE)
        for frame in [Image.new("L", SIZE, 40)] + [one] * 4 + [two] * 4:
            film.write(b"FRAME\n" + frame.tobytes() + no_colour)
    playing = launch(
        browser.browser_type,
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={film.name}",
    )
    yield playing
    playing.close()


def test_each_sheet_held_still_is_taken_once_and_reaches_the_standings(open_page, event, worker):
    page = open_page(signed_in=True)
    page.goto(reverse("scoresheets", args=[event.slug]))
    page.get_by_role("button", name="Use the webcam").click()
    sees(page, "Table 1 of game 1 is read")
    sees(page, "Table 2 of game 1 is read")
    sees(page, "is at the desk already")
    page.get_by_role("button", name="Turn the webcam off").click()
    assert (event.pictures.count(), violations(page)) == (2, [])
    page.locator(".waiting").get_by_role("link", name="Table 1").click()
    accept_reading(page, 1, full_sheet())
    page.goto(reverse("standings", args=[event.slug]))
    sees(page, f"{FIRST:,}")
