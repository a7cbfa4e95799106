import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
import segno
from PIL import Image

from reading import finding, ink, layout
from reading.errors import Unreadable
from reading.finding import FoundPage, find_sheet
from reading.picture_files import as_jpeg, pictures_in
from tests.camera import GENTLE, PHONE, WEBCAM, photocopy, photograph
from tests.paper import PIXELS_PER_MM, fill

DOT = cv2.circle(np.zeros((25, 25), np.uint8), (12, 12), 10, 255, -1)
CRUMPLED = replace(PHONE, tilt=40, curl=35, spin=45, shadow=0.7)


def dotted(page):
    return fill(page, lambda box: DOT)


def covered(page, *places):
    image = dotted(page)
    for x, y, width, height in places:
        left, top = np.add(page.origin, (x - 2, y - 2)) * PIXELS_PER_MM
        size = np.multiply((width + 4, height + 4), PIXELS_PER_MM)
        cv2.rectangle(image, np.array([left, top, *size], int), 130, -1)
    return image


def assert_found(page, jpeg):
    """The code is the page's, and the dot in each box is within half a mm of its crop's middle."""
    found = find_sheet(next(pictures_in(jpeg)))
    assert found.code == page.code
    edge = (ink.MARGIN + 1) * ink.PIXELS_PER_MM
    for box in page.boxes:
        crop = ink.crop(found, box)
        inside = crop[edge:-edge, edge:-edge]
        off = np.argwhere(inside > 128).mean(0) - np.subtract(inside.shape, 1) / 2
        assert np.abs(off).max() < 0.5 * ink.PIXELS_PER_MM, box
        assert not ink.is_hidden(crop)


def refusal(image):
    with pytest.raises(Unreadable) as raised:
        find_sheet(Image.fromarray(image))
    return str(raised.value)


@pytest.mark.parametrize("turns", range(4))
def test_a_sheet_is_found_any_way_up(printed, turns):
    page = printed()
    assert_found(page, photograph(dotted(page), turns, replace(PHONE, quarter_turns=(turns,))))


@pytest.mark.parametrize("camera", [WEBCAM, CRUMPLED])
@pytest.mark.parametrize("seed", [1, 2])
def test_a_poor_picture_still_lines_up(printed, camera, seed):
    assert_found(printed(), photograph(dotted(printed()), seed, camera))


@pytest.mark.parametrize(
    "settings",
    [{"teams": 3, "paper": "a4", "rules": "six-deck"}, {"entry": "rounds"}, {"entry": "totals"}],
)
def test_every_kind_of_sheet_is_found(printed, settings):
    page = printed(**settings)
    assert_found(page, photograph(dotted(page), 3))


def test_a_shrunken_photocopy_and_a_mirror_image_are_found(printed):
    page = printed()
    assert_found(page, photograph(photocopy(dotted(page), shrink=0.7)))
    assert_found(page, photograph(dotted(page)[:, ::-1].copy()))


def test_a_flat_scan_is_found_though_it_has_lost_the_thin_lines(printed):
    scan = cv2.morphologyEx(printed().image, cv2.MORPH_CLOSE, np.ones((4, 4), np.uint8))
    assert find_sheet(Image.fromarray(scan)).code == printed().code


def test_the_top_sheet_of_an_untidy_pile_is_the_one_found(printed):
    page, under = printed(), printed(entry="rounds").image
    pile = np.pad(under, ((0, 450), (0, 200)), constant_values=90)
    pile[450:, 200:] = dotted(page)
    assert_found(page, photograph(pile, 0, replace(GENTLE, size=PHONE.size)))


@pytest.mark.parametrize("marks", [(0,), (2,), (2, 3)])
def test_thumbs_may_cover_corner_marks(printed, marks):
    image = covered(printed(), *(layout.MARKS[mark] for mark in marks))
    assert_found(printed(), photograph(image, 4))


def test_a_box_under_a_thumb_is_known_to_be_hidden_even_once_stored(printed):
    page = printed()
    box = page.boxes[12]
    found = find_sheet(next(pictures_in(photograph(covered(page, box.rect), 0, GENTLE))))
    stored = FoundPage.from_jpeg(found.code, as_jpeg(found.picture))
    assert [each for each in page.boxes if ink.is_hidden(ink.crop(stored, each))] == [box]


@pytest.mark.parametrize(
    "part", [np.s_[:, :1800], np.s_[:1200], np.s_[700:], np.s_[:, 700:], np.s_[:900, :1200]]
)
def test_a_sheet_that_is_cut_off_is_refused(printed, part):
    assert refusal(printed().image[part]) == finding.CUT_OFF


@pytest.mark.parametrize("mm", [1.2, 3])
def test_a_blurred_sheet_is_refused(printed, mm):
    assert "blurred" in refusal(cv2.GaussianBlur(printed().image, (0, 0), mm * PIXELS_PER_MM))


def test_a_distant_sheet_is_refused(printed):
    small = cv2.resize(printed().image, (290, 224), interpolation=cv2.INTER_AREA)
    assert refusal(np.pad(small, 300, constant_values=90)) == finding.TOO_SMALL


def test_a_covered_code_or_grid_is_refused(printed):
    assert refusal(covered(printed(), layout.CODE)) == finding.NO_CODE
    assert refusal(covered(printed(), (100, 70, 120, 80))) == finding.NOT_FLAT


def test_what_is_not_a_sheet_is_refused(db):
    noise = np.random.default_rng(1).integers(0, 256, (900, 1200), np.uint8)
    for image in (noise, np.full_like(noise, 255), np.zeros_like(noise), qr("Lunch menu")):
        assert refusal(image) == finding.NO_SHEET


def test_a_later_releases_sheet_is_named_as_such():
    assert refusal(qr("HF2 SOMETHING NEW")) == finding.OTHER_LAYOUT


def qr(text):
    stored = io.BytesIO()
    segno.make_qr(text).save(stored, "png", scale=10, border=20)
    return np.array(Image.open(stored).convert("L"))
