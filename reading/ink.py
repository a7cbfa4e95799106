"""One box's ink, cut from a straightened sheet."""

import cv2
import numpy as np

from reading.finding import FoundPage
from reading.greys import Grey
from reading.layout import BORDER, GAME_TOTAL_WIDTH, PIXELS_PER_MM, Box

__all__ = ["MARGIN", "PIXELS_PER_MM", "crop", "is_hidden", "other_views"]

MARGIN = 2  # mm around the box, for writing that runs over its lines
FAINTEST_LINE = 6  # grey levels
LEAN = 0.13


def crop(page: FoundPage, box: Box) -> Grey:
    """Paper is 0 and ink is bright. The printed lines stay, since the model has learnt them."""
    x, y, width, height = box.rect
    left, top = (round((edge + BORDER - MARGIN) * PIXELS_PER_MM) for edge in (x, y))
    columns, rows = (round((side + 2 * MARGIN) * PIXELS_PER_MM) for side in (width, height))
    ink = 255 - page.image[top : top + rows, left : left + columns]
    return _around_the_writing(ink) if width > GAME_TOTAL_WIDTH else ink


def is_hidden(ink: Grey) -> bool:
    """Whether half of a crop's printed outline is missing, as under a thumb or in glare."""
    band = slice(PIXELS_PER_MM, (2 * MARGIN - 1) * PIXELS_PER_MM)
    profiles = [np.median(np.rot90(ink, turns)[band], axis=1) for turns in range(4)]
    on_the_line = slice(PIXELS_PER_MM // 2, -PIXELS_PER_MM // 2)
    return sum(each[on_the_line].max() - each.min() < FAINTEST_LINE for each in profiles) >= 2


def other_views(ink: Grey) -> list[Grey]:
    """The crop from closer up, and leaning to the right."""
    lean = np.array([[1, -LEAN, LEAN * len(ink) / 2], [0, 1, 0]])
    leaning = cv2.warpAffine(ink, lean, ink.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    return [ink[PIXELS_PER_MM:-PIXELS_PER_MM], leaning]


def _around_the_writing(ink: Grey) -> Grey:
    """Narrows a very wide box, as a game of one or two rounds has, by leaving out empty paper."""
    edge = (MARGIN + 1) * PIXELS_PER_MM  # the margin and the printed line
    kept = (GAME_TOTAL_WIDTH + 2 * MARGIN) * PIXELS_PER_MM - 2 * edge
    inside = ink[:, edge:-edge]
    weight = cv2.subtract(inside[edge:-edge], np.array(40.0)).sum(axis=0, dtype=np.int64)
    held = np.convolve(weight, np.ones(kept, np.int64), "valid")
    start = int(np.median(np.flatnonzero(held >= 0.99 * held.max())))
    return np.hstack([ink[:, :edge], inside[:, start : start + kept], ink[:, -edge:]])
