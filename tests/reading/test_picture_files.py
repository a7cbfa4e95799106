import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps
from pypdf import PdfWriter

from reading.errors import Unreadable
from reading.picture_files import LONGEST_SIDE, as_jpeg, pictures_in
from reading.picture_limits import MOST_BYTES, MOST_PAGES


def sample():
    """White, with a dark top left quarter."""
    picture = Image.new("L", (64, 32), 255)
    picture.paste(64, (0, 0, 32, 16))
    return picture


def stored(picture, form, **options):
    file = io.BytesIO()
    picture.save(file, form, **options)
    return file.getvalue()


def assert_is_sample(picture):
    assert picture.mode == "L"
    assert picture.width == pytest.approx(2 * picture.height, abs=2)
    quarters = np.array(picture.resize((2, 2), Image.Resampling.BOX), float)
    assert quarters.ravel() == pytest.approx([64, 255, 255, 255], abs=15)


def blank_pdf(pages, password=None):
    writer, file = PdfWriter(), io.BytesIO()
    for _ in range(pages):
        writer.add_blank_page(100, 100)
    if password:
        writer.encrypt(password)
    writer.write(file)
    return file.getvalue()


def png_claiming(width, height):
    data = stored(sample(), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    "form, mode",
    [
        ("JPEG", "L"),
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("PDF", "RGB"),
    ],
)
def test_each_kind_of_file_gives_the_same_picture(form, mode):
    (picture,) = pictures_in(stored(sample().convert(mode), form))
    assert_is_sample(picture)


def test_an_iphones_kind_of_file_is_read_and_turned_once():
    """The file is the sample, stored sideways with a note to turn it. pi-heif cannot write one."""
    (picture,) = pictures_in(Path(__file__).with_name("sample.heic").read_bytes())
    assert_is_sample(picture)


def test_sixteen_bits_are_scaled_and_not_clipped():
    deep = Image.fromarray(np.array(sample(), np.uint16) * 257)
    assert_is_sample(next(pictures_in(stored(deep, "PNG"))))


def test_what_is_transparent_is_paper():
    print_only = Image.merge("LA", (Image.new("L", (64, 32)), ImageOps.invert(sample())))
    assert_is_sample(next(pictures_in(stored(print_only, "PNG"))))


@pytest.mark.parametrize(
    "orientation, turn", [(6, Image.Transpose.ROTATE_90), (2, Image.Transpose.FLIP_LEFT_RIGHT)]
)
def test_a_photograph_is_turned_as_noted_and_kept_without_its_place(orientation, turn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: b"Made-up Hall"}
    photograph = stored(sample().transpose(turn), "JPEG", exif=exif, comment="Made-up Hall")
    (picture,) = pictures_in(photograph)
    assert_is_sample(picture)
    assert photograph.count(b"Made-up Hall") == 2
    assert b"Made-up Hall" not in as_jpeg(Image.open(io.BytesIO(photograph)))


def test_a_scanners_pdf_gives_every_page_in_order():
    first, *rest = (Image.new("L", (60, 40), level) for level in (0, 100, 200))
    pages = pictures_in(stored(first, "PDF", save_all=True, append_images=rest))
    assert [page.getpixel((99, 99)) for page in pages] == pytest.approx([0, 100, 200], abs=2)


def test_a_very_large_picture_is_reduced():
    (picture,) = pictures_in(stored(Image.new("L", (3 * LONGEST_SIDE, 30)), "JPEG"))
    assert LONGEST_SIDE / 2 <= picture.width <= LONGEST_SIDE


BAD_FILES = {
    "empty": [b""],
    "not a JPEG, PNG, HEIC or PDF": [b"team,name", stored(sample(), "GIF")],
    "damaged": [
        stored(sample(), "JPEG")[:-30],
        stored(sample(), "PNG")[:60],
        b"%PDF-1.7 and no more",
        b"\0\0\0\x18ftypheic" + bytes(50),
    ],
    "password": [blank_pdf(1, "secret")],
    f"the most is {MOST_PAGES}": [blank_pdf(MOST_PAGES + 1)],
    "million pixels": [png_claiming(8000, 7000), png_claiming(10**5, 10**5)],
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(cause):
    for data in BAD_FILES[cause]:
        with pytest.raises(Unreadable, match=cause):
            next(pictures_in(data))


def test_too_many_bytes_are_refused():
    with pytest.raises(Unreadable, match="larger than 50 MB"):
        next(pictures_in(b"\xff\xd8\xff" + bytes(MOST_BYTES)))
