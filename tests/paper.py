"""Scoresheets from our own PDF as grey arrays, and a made-up hand to fill them in."""

from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2

from events.printing.engine import make_pdf
from events.services.printing.printing import compose
from reading import layout
from reading.sheet_code import SheetCode
from tests.camera import GENTLE, photograph

PIXELS_PER_MM = 8

# Each stroke is x y pairs in a square of 100, with y downward. A point given twice is a corner.
STROKES = {
    "0": ["55 0 20 12 2 55 20 100 62 96 88 50 78 4 45 2"],
    "1": ["55 0 50 50 46 100"],
    "2": ["8 25 25 0 70 0 82 30 50 68 5 98 5 98 5 98 50 95 95 97"],
    "3": ["10 12 45 -4 85 12 68 42 35 47 35 47 75 50 92 80 50 106 5 88"],
    "4": ["22 0 5 58 5 58 5 58 95 56", "72 0 70 50 68 100"],
    "5": ["88 2 22 2 22 2 22 2 15 45 15 45 15 45 60 34 94 66 62 106 5 90"],
    "6": ["72 0 30 20 6 68 30 104 80 94 86 58 48 48 12 72"],
    "7": ["4 4 90 2 90 2 90 2 58 50 38 100"],
    "8": ["78 14 48 -4 10 14 30 44 82 64 78 98 22 100 10 70 60 42 82 12"],
    "9": ["82 12 45 -4 6 20 22 54 66 44 84 10 84 10 78 55 68 100"],
    "-": ["5 55 50 53 90 52"],
    ",": ["60 90 50 105 20 120"],
    "✓": ["0 55 30 100 30 100 30 100 70 40 130 -5"],
}


class PrintedPage(NamedTuple):
    image: np.ndarray  # the whole paper, at `PIXELS_PER_MM`
    code: SheetCode
    boxes: list[layout.Box]
    origin: tuple[float, float]


def printed_pages(event, kind="scoresheets", game=None, table=None):
    """Yields the document's pages, or only one table's."""
    content = compose(event, kind, game)
    for part in content.parts:
        part.pages[:] = [page for page in part.pages if table in (None, page.get("table"))]
    codes = [SheetCode.parse(page["code"]) for part in content.parts for page in part.pages]
    for code, image in zip(codes, page_images(make_pdf(content).pdf), strict=True):
        boxes = code.page_under(event.rules).boxes
        yield PrintedPage(image, code, boxes, layout.ORIGINS[event.paper])


def page_images(pdf):
    for page in pypdfium2.PdfDocument(pdf):
        yield np.array(page.render(PIXELS_PER_MM * 25.4 / 72, grayscale=True).to_pil().convert("L"))


def is_empty_box(image, x, y, width, height):
    """Whether a line runs within 0.3 mm of each side of this place, with nothing inside."""
    left, top, right, bottom = (round(mm * PIXELS_PER_MM) for mm in (x, y, x + width, y + height))
    box = image[top - 2 : bottom + 2, left - 2 : right + 2]
    ruled = all(np.rot90(box, turns)[:4, 4:-4].min(axis=0).max() < 100 for turns in range(4))
    return ruled and box[8:-8, 8:-8].min() == 255


def fill(page, ink_for):
    """A copy of the page's image, with `ink_for(box)` centred on each box.

    Ink is None, or uint8 at `PIXELS_PER_MM` with 0 for paper. It may run over the lines.
    """
    image = page.image.copy()
    for box in page.boxes:
        if (ink := ink_for(box)) is not None:
            x, y, width, height = box.rect
            centre = np.add(page.origin, (x + width / 2, y + height / 2)) * PIXELS_PER_MM
            left, top = np.round(centre - np.divide(ink.shape[::-1], 2)).astype(int)
            under = image[top : top + ink.shape[0], left : left + ink.shape[1]]
            under[:] = cv2.multiply(under, 255 - ink[:, : under.shape[1]], scale=1 / 255)
    return image


def write(page, sheet, seed=0):
    """The page with a `Sheet` written on it. A box that the sheet lacks is left blank."""
    luck = np.random.default_rng(seed)
    teams = [str(team) for team in page.code.teams] or sheet.teams

    def ink_for(box):
        entry = sheet.entry(box.round, teams[box.side])
        value = entry.boxes.get(box.field) if entry else None
        if value is None or (box.kind == "tick" and not value):
            return None
        return pen("✓" if box.kind == "tick" else str(value), box, luck)

    return fill(page, ink_for)


def photograph_sheet(event, sheet, *, game=None, table=1, seed=0, camera=GENTLE):
    """A JPEG of the first page of a table's sheet, filled in."""
    page = next(printed_pages(event, game=game, table=table))
    return photograph(write(page, sheet, seed), seed, camera)


def pen(text, box, luck):
    """Ink for `fill`: the text in an unsteady hand, at a size that suits the box."""
    height = min(box.rect.height * luck.uniform(0.48, 0.6), 7.5) * PIXELS_PER_MM
    pitch = min(0.75 * height, (box.rect.width - 3) * PIXELS_PER_MM / len(text))
    ink = np.zeros((round(height * 1.8), round(pitch * len(text) + height)), np.uint8)
    left, slant, darkness = height / 2, luck.uniform(-0.05, 0.2), int(luck.integers(170, 230))
    for letter in text:
        width = pitch * (0.4 if letter == "," else 1)
        corner = np.array([left, 0.4 * height]) + luck.normal(0, 0.025 * height, 2)
        for stroke in STROKES[letter]:
            points = np.array(stroke.split(), float).reshape(-1, 2) / 100
            points = _rounded(points + 0.03 * np.sin(4 * points[:, ::-1] + luck.uniform(0, 6, 2)))
            points *= (0.76 * width, height)
            points[:, 0] += slant * (height / 2 - points[:, 1])
            line = np.round((points + corner) * 16).astype(np.int32)
            cv2.polylines(ink, [line], False, darkness, 3, cv2.LINE_AA, shift=4)
        left += width
    return ink


def _rounded(points):
    """Cuts the corners three times, which gives a smooth curve."""
    for _ in range(3):
        near, far = 0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]
        points = np.vstack([points[0], np.stack([near, far], 1).reshape(-1, 2), points[-1]])
    return points
