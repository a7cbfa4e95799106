"""From a picture to the straightened sheet in it, or to what to do about a picture of no use."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from PIL import Image

from reading import layout
from reading.curl import Spots, Surface, follow_lines
from reading.errors import Unreadable
from reading.greys import Grey, Points, evenly_lit, projected, scaled
from reading.marks import Placement, corners_of, find_marks, fit_sheet, placements
from reading.picture_files import pictures_in
from reading.qr import code_at, codes_in
from reading.sheet_code import OtherLayoutError, SheetCode

MOST_TRIES = 4  # of the ways in which the marks on a pile of sheets fit together
NEARLY_FLAT = 2.5  # mm from the plane of the marks
SMALLEST_SIDE = 200  # pixels
FEWEST_PIXELS_PER_MM = 1.4  # handwriting is then about eight pixels high

NO_SHEET = (
    "No scoresheet can be seen in this picture. Show one whole sheet, with the black squares in "
    "its four corners. A sheet that has no such squares must be typed in."
)
BLURRED = "This picture is blurred. Hold the camera still, in good light, and take it again."
CUT_OFF = (
    "Part of the sheet is cut off or covered. Take the picture again, "
    "with the black squares in all four corners showing."
)
TOO_SMALL = "The sheet is too small in this picture. Move closer, and take it again."
NO_CODE = (
    "The square code beside the word “Scoresheet” is blurred or covered. Take the picture again, "
    "in good light. If the code is torn or written over, type the sheet in."
)
NOT_FLAT = (
    "The sheet’s lines cannot be followed. Lay it flat, with nothing on it, "
    "and take the picture again."
)
OTHER_LAYOUT = "This sheet was printed by another release of handfoot. Type it in."


@dataclass(frozen=True)
class FoundPage:
    code: SheetCode
    image: Grey  # straightened and evenly lit: see `layout.PIXELS_PER_MM` and `layout.BORDER`

    @classmethod
    def from_jpeg(cls, code: SheetCode, jpeg: bytes) -> Self:
        """A page again, from its `picture` as it was stored."""
        return cls(code, np.asarray(next(pictures_in(jpeg))))

    @property
    def picture(self) -> Image.Image:
        return Image.fromarray(self.image)


def find_sheet(picture: Image.Image) -> FoundPage:
    """Raises `Unreadable` rather than guess."""
    grey = np.asarray(picture.convert("L"))
    if min(grey.shape) < SMALLEST_SIDE:
        raise Unreadable(TOO_SMALL)
    try:
        return _first_found(*_placed(grey))
    except OtherLayoutError as error:
        raise Unreadable(OTHER_LAYOUT) from error


def _placed(grey: Grey) -> tuple[Grey, list[Placement]]:
    """The picture, put right if it is a webcam's mirror image, and where a sheet may lie in it."""
    ways = placements(find_marks(grey))
    if _marks_in(ways) < 3:
        mirrored = cv2.flip(grey, 1)
        if _marks_in(ways_there := placements(find_marks(mirrored))) > _marks_in(ways):
            return mirrored, ways_there
    return grey, ways


def _marks_in(ways: list[Placement]) -> int:
    return len(ways[0].squares) if ways else 0


def _first_found(grey: Grey, ways: list[Placement]) -> FoundPage:
    refusals = []
    for placement in ways[:MOST_TRIES]:
        if found := code_at(grey, placement):
            code, square = found
            try:
                return _straightened(grey, fit_sheet([*placement.squares, square]), code)
            except Unreadable as refusal:
                refusals.append(str(refusal))
    raise Unreadable(refusals[0] if refusals else _why_no_code(grey, ways[0] if ways else None))


def _straightened(grey: Grey, placement: Placement, code: SheetCode) -> FoundPage:
    if placement.pixels_per_mm < FEWEST_PIXELS_PER_MM:
        raise Unreadable(TOO_SMALL)
    surface, spots = follow_lines(*_reduced(grey, placement, 4), code.grid)
    grey, placement = _reduced(grey, placement, layout.PIXELS_PER_MM)
    surface = surface._replace(homography=placement.homography)
    _require_whole(grey, surface, spots, code.grid)
    flat = surface.flattened(grey, layout.PIXELS_PER_MM, layout.BORDER)
    return FoundPage(code, _in_full_contrast(evenly_lit(flat, 6 * layout.PIXELS_PER_MM)))


def _reduced(grey: Grey, placement: Placement, pixels_per_mm: int) -> tuple[Grey, Placement]:
    """Sampling a much finer picture would skip over thin lines."""
    times = int(placement.pixels_per_mm / pixels_per_mm + 0.35)
    if times < 2:
        return grey, placement
    whole = grey[: len(grey) // times * times, : grey.shape[1] // times * times]
    shift = (1 / times - 1) / 2
    shrink = np.array([(1 / times, 0, shift), (0, 1 / times, shift), (0, 0, 1)])
    squares = [s._replace(corners=projected(s.corners, shrink)) for s in placement.squares]
    return scaled(whole, 1 / times), Placement(squares, shrink @ placement.homography, 0)


def _require_whole(grey: Grey, surface: Surface, spots: Spots, grid: layout.Grid) -> None:
    bottom = grid.row_edges[grid.rows + grid.has_foot]
    x, y = spots.points.T
    of_boxes = (x >= layout.LABELS_WIDTH) & (y >= layout.ROWS_TOP) & (y <= bottom)
    if not _all_inside(grey, surface.in_picture(spots.points[None, of_boxes])):
        raise Unreadable(CUT_OFF)
    needed = np.bincount(spots.rules, of_boxes) > 0
    # A pale photocopy can lose its thin lines, but a sheet this flat does not need them.
    if np.abs(surface.shifts_at(spots.points[None, of_boxes])).max() < NEARLY_FLAT:
        needed &= [rule.heavy for rule in grid.rules]
    # A line that is missing from end to end means that the others were taken for their neighbours.
    on_rule, seen = np.bincount(spots.rules), np.bincount(spots.rules, spots.seen)
    lost = (on_rule > 4) & (seen < 0.4 * on_rule)
    if spots.seen[of_boxes & needed[spots.rules]].mean() < 0.8 or lost[needed].any():
        raise Unreadable(NOT_FLAT)


def _all_inside(grey: Grey, points: Points) -> bool:
    return bool(((points > -2) & (points < np.add(grey.shape[::-1], 2))).all())


def _in_full_contrast(lit: Grey) -> Grey:
    """Makes the paper white and the code's print black, after haze or a pale photocopy."""
    (left, top), _, (right, bottom), _ = (
        (corners_of(layout.CODE) + layout.BORDER) * layout.PIXELS_PER_MM
    ).astype(int)
    white = float(np.median(lit[::8, ::8]))
    black = min(float(np.percentile(lit[top:bottom, left:right], 5)), white / 2)
    return cv2.LUT(lit, np.interp(np.arange(256), (black, white), (0, 255)).astype(np.uint8))


def _why_no_code(grey: Grey, placement: Placement | None) -> str:
    if placement and placement.pixels_per_mm < FEWEST_PIXELS_PER_MM:
        return TOO_SMALL
    if _is_blurred(grey):
        return BLURRED
    if placement is None:
        return CUT_OFF if any(codes_in(grey)) else NO_SHEET
    in_view = _all_inside(grey, projected(corners_of(layout.CODE), placement.homography))
    return NO_CODE if in_view and len(placement.squares) > 2 else CUT_OFF


def _is_blurred(grey: Grey) -> bool:
    """Whether it has edges, but none that is sharp."""
    small = scaled(grey, 900 / max(grey.shape)).astype(np.float32)
    fine, middle, coarse = (cv2.GaussianBlur(small, (0, 0), sigma) for sigma in (0.7, 2, 6))
    sharp, broad = (np.percentile(np.abs(d), 99) for d in (fine - middle, middle - coarse))
    return bool(broad > 4 and sharp < 0.6 * broad)
