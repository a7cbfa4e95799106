"""From a file's bytes to grey pictures, and back to a JPEG that holds nothing but pixels."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from PIL import Image, ImageFile, ImageOps

from reading.errors import Unreadable
from reading.picture_limits import HEAD, MOST_PAGES, MOST_PIXELS, FileKind, check_file

LONGEST_SIDE = 4_100  # a larger picture is reduced
PDF_SIDE = 2_400  # a PDF's page is drawn this long, which is about 215 dots an inch

DAMAGED = "This file is damaged or incomplete. Send it again, or take another picture."
TOO_MANY_PIXELS = (
    f"This picture has more than {MOST_PIXELS // 10**6} million pixels. "
    "Set the camera to 12 megapixels, or the scanner to 300 dpi, and try again."
)


def pictures_in(data: bytes) -> Iterator[Image.Image]:
    """Each page in grey, one at a time, turned as the camera noted. Raises `Unreadable`."""
    kind = check_file(data[:HEAD], len(data))
    if kind == "PDF":
        with _open_pdf(data) as pdf:
            count = len(pdf)
        for index in range(count):
            # Opened afresh, because PDFium keeps every picture that it has decoded.
            with _open_pdf(data) as pdf:
                drawn = _draw(pdf[index])
            yield drawn
        return
    with _open_picture(data, kind) as picture:
        picture.draft("L", (picture.width // _excess(picture), picture.height // _excess(picture)))
        grey = _in_grey(picture)
        grey = grey.reduce(_excess(grey))
        ImageOps.exif_transpose(grey, in_place=True)
    grey.info.clear()
    yield grey


def as_jpeg(picture: Image.Image) -> bytes:
    """With no metadata, and so no location."""
    stored = io.BytesIO()
    pixels = Image.frombytes(picture.mode, picture.size, picture.tobytes())
    pixels.save(stored, "JPEG", quality=75, optimize=True)
    return stored.getvalue()


def _excess(picture: Image.Image) -> int:
    return math.ceil(max(picture.size) / LONGEST_SIDE)


def _in_grey(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16 bits, which converting would clip
        return picture.point(lambda level: level / 257).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    with_alpha = picture if picture.mode in ("RGBA", "LA") else picture.convert("RGBA")
    grey = with_alpha.convert("L")
    grey.paste(255, mask=ImageOps.invert(with_alpha.getchannel("A")))
    return grey


@contextmanager
def _open_picture(data: bytes, kind: FileKind) -> Iterator[Image.Image]:
    if kind == "HEIF":
        from pi_heif import register_heif_opener

        register_heif_opener()
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns it on
    try:
        # Pillow warns of bad metadata, which does no harm, and of sizes that are refused here.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(Image.open(io.BytesIO(data), formats=[kind])) as picture,
        ):
            if picture.width * picture.height > MOST_PIXELS:
                raise Unreadable(TOO_MANY_PIXELS)
            yield picture
    except Image.DecompressionBombError as error:
        raise Unreadable(TOO_MANY_PIXELS) from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise Unreadable(DAMAGED) from error


@contextmanager
def _open_pdf(data: bytes) -> Iterator[Any]:
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(data)) as pdf:
            if len(pdf) > MOST_PAGES:
                raise Unreadable(
                    f"This PDF has {len(pdf):,} pages, and the most is {MOST_PAGES}. "
                    "Scan fewer sheets at a time."
                )
            yield pdf
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise Unreadable(
                "This PDF is locked with a password. Scan the sheets again without one."
            ) from error
        raise Unreadable(DAMAGED) from error


def _draw(page: Any) -> Image.Image:
    import pypdfium2

    for scan in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
        if math.prod(scan.get_px_size()) > MOST_PIXELS:
            raise Unreadable(TOO_MANY_PIXELS)
    drawn: Image.Image = page.render(PDF_SIDE / max(page.get_size()), grayscale=True).to_pil()
    return drawn.convert("L")
