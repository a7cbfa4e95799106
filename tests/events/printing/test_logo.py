import io

import pytest
from PIL import Image

from events.errors import Refusal
from events.printing.logo import MOST_BYTES, as_logo
from tests.pdfs import picture


def opened(png):
    return Image.open(io.BytesIO(png))


@pytest.mark.parametrize(
    ("form", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "CMYK"), ("GIF", "P"), ("WEBP", "RGB"), ("BMP", "1")],
)
def test_any_usual_picture_becomes_a_small_png(form, mode):
    logo = opened(as_logo(picture(form, mode, (1200, 300))))
    assert (logo.format, logo.size) == ("PNG", (600, 150))


def test_only_the_pixels_are_kept():
    assert b"secret" not in as_logo(picture("JPEG", comment=b"secret") + b"secret")


def test_a_photograph_taken_sideways_is_turned_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert opened(as_logo(picture("JPEG", size=(40, 20), exif=exif))).size == (20, 40)


def test_sixteen_bit_grey_stays_grey():
    stored = io.BytesIO()
    Image.new("I;16", (4, 4), 128 * 257).save(stored, "PNG")
    assert opened(as_logo(stored.getvalue())).getpixel((0, 0)) == (128, 128, 128, 255)


@pytest.mark.parametrize(
    ("upload", "message"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "could not be read as a picture"),
        (lambda: picture("PNG")[:30], "could not be read as a picture"),
        (lambda: picture("PNG", "1", (6000, 6000)), "more than 25 million pixels"),
        (lambda: picture("PNG", "1", (1, 20_001)), "20,000 on a side"),
        (lambda: picture("PNG", "1", (20_001, 1)), "20,000 on a side"),
        (lambda: picture("PNG") + bytes(MOST_BYTES), "larger than 10 MB"),
    ],
)
def test_anything_else_is_refused_with_the_reason(upload, message):
    with pytest.raises(Refusal, match=message):
        as_logo(upload())
