"""Reading the pages of one table's sheet."""

from collections.abc import Sequence

from reading import ink
from reading.choosing import choose
from reading.explanations import summed
from reading.finding import FoundPage
from reading.layout import Box
from reading.meanings import Texts
from reading.network import UNREADABLE, Image, fitted, frames_of
from reading.readings import SheetReading
from reading.spelling import spellings
from rules.schema import RuleSet

PLAIN = 0.98  # ink that is read this surely gets no second look
STRETCH = 1.3
POWER = 0.5


def read_sheet(
    rules: RuleSet, pages: Sequence[FoundPage], *, singles: bool = False
) -> SheetReading:
    """Every box of these pages. A sum is used only if all of its boxes are among them."""
    texts = {box: said for page in pages for box, said in read_page(rules, page).items()}
    code = pages[0].code
    return choose(rules, code.grid.teams, texts, is_short=code.form != "boxes", singles=singles)


def read_page(rules: RuleSet, found: FoundPage) -> dict[Box, Texts]:
    """What each box may say, by its ink alone."""
    page = found.code.page_under(rules)
    if page is None:
        raise ValueError("These rules have other boxes than the paper does.")
    return {box: _read_box(ink.crop(found, box)) for box in page.boxes}


def _read_box(crop: Image) -> Texts:
    texts = _spelled(crop, 1)
    if max(texts.values()) < PLAIN:
        # Narrow digits run together, so wider looks often see what the first missed.
        texts = _agreed([texts, *(_spelled(view, STRETCH) for view in ink.other_views(crop))])
    if not ink.is_hidden(crop):
        return texts
    # Under a thumb or in glare, a box may hold more than can be seen.
    return {UNREADABLE: 0.6} | {text: 0.4 * chance for text, chance in texts.items()}


def _agreed(looks: Sequence[Texts]) -> dict[str, float]:
    """A power mean, in which a text that only one look sees counts for little."""
    sums = summed((text, look[text] ** POWER) for look in looks for text in look)
    odds = {text: each ** (1 / POWER) for text, each in sums.items()}
    whole = sum(odds.values())
    return {text: each / whole for text, each in odds.items()}


def _spelled(crop: Image, stretch: float) -> dict[str, float]:
    return spellings(frames_of(fitted(crop, ink.PIXELS_PER_MM, stretch)))
