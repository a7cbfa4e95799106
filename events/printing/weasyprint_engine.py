"""HTML to PDF with WeasyPrint, which is imported late: it is slow to load and may be missing."""

import atexit
import base64
import contextlib
import gc
import io
import logging
import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

from events.printing.content import Content, Pdf
from events.printing.lettering import FONTS, fit, missing_letter_warnings
from events.printing.long_tables import set_as_lines
from events.printing.markup import PICTURES, fill, stylesheets
from events.printing.pictures import draw
from events.printing.scoresheet import sizes_stylesheet

BATCH = 10  # pages laid out together, so that progress is steady
LAYOUT_SHARE = 60  # of the work, in percent; painting is most of the rest


@dataclass
class _Rendering:
    on_progress: Callable[[int], None]
    percent: int = 0
    missing_letters: set[str] = field(default_factory=set)

    def reach(self, percent: int) -> None:
        self.percent = percent
        self.on_progress(percent)


_current: ContextVar[_Rendering] = ContextVar("rendering")


def make_pdf(content: Content, on_progress: Callable[[int], None]) -> Pdf:
    from weasyprint.urls import FatalURLFetchingError

    rendering = _Rendering(on_progress)
    token = _current.set(rendering)
    try:
        pdf = _paint(_lay_out(content, rendering), rendering)
    except FatalURLFetchingError as error:  # not an Exception, so it would end the worker
        raise RuntimeError(str(error)) from error
    finally:
        _current.reset(token)
    return Pdf(pdf, missing_letter_warnings(content, rendering.missing_letters))


@cache
def is_available() -> bool:
    if sys.platform == "darwin":  # python.org's Python does not look in Homebrew's folders
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib")
    try:
        # Without its libraries, WeasyPrint prints advice of its own before it raises.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint  # noqa: F401
    except (OSError, ImportError):
        return False
    for name in ("weasyprint", "weasyprint.progress"):
        logging.getLogger(name).setLevel(logging.INFO)
        logging.getLogger(name).addFilter(_listen)
    gc.set_threshold(50_000)  # a layout is millions of objects that all live until its end
    return True


def warm_up() -> None:
    """Load the fonts and styles now, so that the first document does not wait for them."""
    if is_available():
        _stylesheets("letter")
        for face in FONTS:
            fit("Hand & Foot", face, 100, 10, 12)


def _lay_out(content: Content, rendering: _Rendering) -> Any:
    from weasyprint import HTML

    sheets, fetcher = _stylesheets(content.paper), _fetcher(content.logo)
    images: dict[str, Any] = {}  # shared, so that the PDF holds the logo once
    batches = [
        (part, part.pages[start : start + BATCH])
        for part in content.parts
        for start in range(0, len(part.pages), BATCH)
    ]
    pages = []
    for done, (part, batch) in enumerate(batches, start=1):
        body = set_as_lines(fill(content, part, batch, PICTURES), content.paper)
        context = {"content": content, "body": body}
        html = HTML(
            string=render_to_string("printing/documents/pdf.html", context), url_fetcher=fetcher
        )
        document = html.render(_fonts(), stylesheets=sheets, cache=images)
        pages += document.pages * part.copies
        rendering.reach(LAYOUT_SHARE * done // len(batches))
    return document.copy(pages)


def _paint(document: Any, rendering: _Rendering) -> bytes:
    def paint_and_report(paint: Callable[..., None], *args: Any, **options: Any) -> None:
        rendering.reach(LAYOUT_SHARE + (95 - LAYOUT_SHARE) * next(painted) // len(document.pages))
        paint(*args, **options)

    painted = count()
    for page in set(document.pages):
        page.paint = partial(paint_and_report, page.paint)
    return bytes(document.write_pdf(pdf_variant="pdf/ua-1"))


def _listen(record: logging.LogRecord) -> bool:
    """WeasyPrint reports a page laid out, or a letter that no font has, only in its log."""
    if rendering := _current.get(None):
        if record.name == "weasyprint.progress":
            rendering.reach(rendering.percent)
        elif ".notdef" in str(record.msg) and isinstance(record.args, tuple):
            rendering.missing_letters.add(str(record.args[0]))
            return False
    return record.levelno >= logging.WARNING


@cache
def _fonts() -> Any:
    from weasyprint.text.fonts import FontConfiguration

    atexit.register(_release_fonts)
    return FontConfiguration()


def _release_fonts() -> None:
    """WeasyPrint deletes its font copies on collection, which fails during Python's shutdown."""
    _fonts.cache_clear()
    gc.collect()


@cache
def _stylesheets(paper: str) -> list[Any]:
    from weasyprint import CSS, URLFetcher

    # Only our own stylesheets, which hold nobody's text, may name a file: the fonts.
    fetcher = URLFetcher(allowed_protocols={"file"}, fail_on_errors=True)
    paths = (settings.ASSETS_DIR / "static" / name for name in stylesheets(paper))
    sheets = [CSS(filename=path, font_config=_fonts(), url_fetcher=fetcher) for path in paths]
    return [*sheets, CSS(string=sizes_stylesheet(paper))]


def _fetcher(logo: str) -> Any:
    """A fetcher that serves only our drawings, the logo and QR codes: never a file or a URL."""
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class OwnPictures(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            name = url.removeprefix(PICTURES)
            if name == "logo":
                return URLFetcherResponse(url, base64.b64decode(logo))
            if drawing := draw(name):
                return URLFetcherResponse(url, drawing, {"Content-Type": "image/svg+xml"})
            return super().fetch(url, headers)

    return OwnPictures(allowed_protocols={"data"}, fail_on_errors=True)
