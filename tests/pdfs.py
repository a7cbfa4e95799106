"""Reading a PDF as a person or a screen reader would."""

import io

from pypdf import PdfReader


def read(pdf):
    return PdfReader(io.BytesIO(pdf))


def pages_of(pdf):
    """Each page's words, on one line."""
    return [" ".join(page.extract_text().split()) for page in read(pdf).pages]
