"""An uploaded picture, made safe to store and small enough to print many times."""

import io
import warnings

from events.errors import Refusal

MOST_BYTES = 10_000_000
MOST_PIXELS = 25_000_000
MOST_ON_A_SIDE = 20_000  # scaling takes memory for each row and column, too
LONGEST_SIDE = 600  # pixels: about 300 to the inch, as printed
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")


def as_logo(upload: bytes) -> bytes:
    """A PNG made from the picture's pixels alone, so nothing else in the file comes along."""
    from PIL import Image, ImageOps

    if len(upload) > MOST_BYTES:
        raise Refusal(f"The logo is larger than {MOST_BYTES // 10**6} MB. Choose a smaller copy.")
    too_large = Refusal(
        f"The logo has more than {MOST_PIXELS // 10**6} million pixels, or {MOST_ON_A_SIDE:,} on a "
        "side. Choose a smaller copy."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(upload), formats=FORMATS)
        if opened.width * opened.height > MOST_PIXELS or max(opened.size) > MOST_ON_A_SIDE:
            raise too_large
        picture = ImageOps.exif_transpose(opened)
        if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
            picture = picture.point(lambda level: level / 257)
        picture = picture.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Refusal(
            "The logo could not be read as a picture. Save it as a PNG or JPEG, and try again."
        ) from error
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    stored = io.BytesIO()
    picture.save(stored, "PNG")
    return stored.getvalue()
