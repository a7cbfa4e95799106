"""Makes a PDF with WeasyPrint or, on a computer without Pango, with Edge or Chrome."""

from collections.abc import Callable

from events.errors import Refusal
from events.printing import browser_engine, weasyprint_engine
from events.printing.content import Content, Pdf

NO_LIBRARIES = (
    "This computer lacks Pango, the library that lays out PDFs, and has neither Edge nor Chrome to "
    "do it instead. Install one of those browsers or, on Debian or Ubuntu, run “sudo apt install "
    "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0”. Then start handfoot again. Until then, "
    "every document can be printed from the browser."
)


def make_pdf(content: Content, on_progress: Callable[[int], None] = lambda percent: None) -> Pdf:
    """`on_progress` is often given a percentage. It may make another PDF meanwhile."""
    if weasyprint_engine.is_available():
        return weasyprint_engine.make_pdf(content, on_progress)
    if browser := browser_engine.find_browser():
        return browser_engine.make_pdf(browser, content, on_progress)
    raise Refusal(NO_LIBRARIES)


def can_make_pdfs() -> bool:
    return weasyprint_engine.is_available() or bool(browser_engine.find_browser())
