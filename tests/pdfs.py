"""Making a PDF with no worker, reading it as a person would, and a picture to put in one."""

import io

from PIL import Image
from pypdf import PdfReader

from events.printing.engine import make_pdf
from events.services.printing.printing import compose


def make_now(event, kind, game=None):
    return make_pdf(compose(event, kind, game))


def read(pdf):
    return PdfReader(io.BytesIO(pdf))


def pages_of(pdf):
    """Each page's words, on one line."""
    return [words_on(page) for page in read(pdf).pages]


def words_on(page):
    return " ".join(page.extract_text().split())


def picture(form="PNG", mode="RGB", size=(40, 20), **options):
    stored = io.BytesIO()
    Image.new("RGB", size, "navy").convert(mode).save(stored, form, **options)
    return stored.getvalue()
