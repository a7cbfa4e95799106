"""Chromium plays a film of two sheets as its camera, over and over."""

import io

import pytest
from django.urls import reverse
from PIL import Image

from tests.browser.checks import violations
from tests.browser.chromium import launch
from tests.browser.desk import accept_reading, sees
from tests.photos import photo_of
from tests.sheets import FIRST, full_sheet

SIZE = 1280, 960


@pytest.fixture
def browser(browser, event, tmp_path):
    sheets = [Image.open(io.BytesIO(photo_of(event, table))).resize(SIZE) for table in (1, 2)]
    no_colour = b"\x80" * (SIZE[0] * SIZE[1] // 2)
    with (tmp_path / "film.y4m").open("wb") as film:
        film.write(b"YUV4MPEG2 W%d H%d F2:1 Ip A1:1 C420jpeg\n" % SIZE)
        for sheet in sheets:
            for frame in [Image.new("L", SIZE, 40)] + [sheet] * 5:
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
    sees(page, "2 pictures to check")
    sees(page, "is at the desk already")
    assert violations(page) == []
    page.get_by_role("button", name="Turn the webcam off").click()
    page.get_by_role("link", name="Check them").click()
    tables = [picture.code.table for picture in event.pictures.all()]
    assert sorted(tables) == [1, 2]
    for table in tables:
        accept_reading(page, table, full_sheet((2 * table - 1, 2 * table)))
    page.goto(reverse("standings", args=[event.slug]))
    sees(page, f"{FIRST:,}")
    sees(page, "4,060")
