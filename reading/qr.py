"""Reading a sheet's QR code, even when each of its squares is only two blurred pixels."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import cv2
import numpy as np
import zxingcpp

from reading import layout
from reading.greys import Grey, evenly_lit, projected, scaled
from reading.marks import Placement, Square, corners_of
from reading.sheet_code import SheetCode

PIXELS_PER_MM = 5
REACH = 12  # mm: how far from its expected place the code is looked for
WIDTHS = (25, 29)  # in squares; only very high team numbers need the second
STEP, QUIET = 4, 2  # a pattern's pixels to a square, and the white squares around it


def code_at(grey: Grey, placement: Placement) -> tuple[SheetCode, Square] | None:
    """The code of the sheet that lies there."""
    side = round((layout.CODE.width + 2 * REACH) * PIXELS_PER_MM)
    step = 1 / PIXELS_PER_MM
    to_sheet = [(step, 0, layout.CODE.x - REACH), (0, step, layout.CODE.y - REACH), (0, 0, 1)]
    to_picture = placement.homography @ to_sheet
    patch = evenly_lit(_warped(grey, to_picture, side), 8 * PIXELS_PER_MM)
    for code, square in _each_way(patch):
        return code, square._replace(corners=projected(square.corners, to_picture))
    return None


def codes_in(grey: Grey) -> Iterator[tuple[SheetCode, Square]]:
    for found in zxingcpp.read_barcodes(grey, formats=zxingcpp.BarcodeFormat.QRCode):
        if code := SheetCode.parse(found.text):
            at = found.position
            corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            yield code, Square(layout.CODE, np.array([(c.x, c.y) for c in corners]) - 0.5)


def _each_way(patch: Grey) -> Iterator[tuple[SheetCode, Square]]:
    yield from codes_in(patch)
    for width in WIDTHS:
        yield from _by_its_pattern(patch, width)


def _by_its_pattern(patch: Grey, width: int) -> Iterator[tuple[SheetCode, Square]]:
    """Lines the patch up with the squares that every code has, and then redraws it cleanly."""
    pattern = _pattern(width)
    factor = STEP * width / (layout.CODE.width * PIXELS_PER_MM)
    levels = scaled(patch, factor).astype(np.float32)
    left, top = cv2.minMaxLoc(cv2.matchTemplate(levels, pattern, cv2.TM_CCOEFF_NORMED))[3]
    warp = np.array([(1, 0, left), (0, 1, top), (0, 0, 1)], np.float32)
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-3)
    with suppress(cv2.error):  # raised when nothing like the pattern is there
        warp[:2] = cv2.findTransformECC(pattern, levels, warp[:2].copy(), cv2.MOTION_AFFINE, until)[
            1
        ]
    squares = scaled(_warped(levels, warp, len(pattern)), 1 / STEP)
    outline = corners_of(layout.Rect(QUIET, QUIET, width, width)) * STEP - 0.5
    square = Square(layout.CODE, projected(outline, warp) / factor)
    inside = slice(QUIET, -QUIET)
    known = _fixed_squares(width)[inside, inside]
    # A shaken camera blurs one way more than the other.
    for across, down in ((0.25, 0.25), (0.6, 0.6), (0, 0), (0.9, 0.2), (0.2, 0.9), (1.1, 1.1)):
        kernels = (np.array([-k, 1 + 2 * k, -k], np.float32) for k in (across, down))
        sharp = cv2.sepFilter2D(squares, -1, *kernels)[inside, inside]
        light = np.where(known == 0.5, sharp > np.median(sharp[known == 0.5]), known)
        clean = np.kron(np.pad(light, 4, constant_values=1), np.full((3, 3), 255))
        for code, _ in codes_in(clean.astype(np.uint8)):
            yield code, square


def _warped(grey: Grey, to_source: np.typing.ArrayLike, side: int) -> Grey:
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_CUBIC
    return cv2.warpPerspective(
        grey, np.asarray(to_source), (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )


def _pattern(width: int) -> Grey:
    return cv2.blur(np.kron(_fixed_squares(width), np.ones((STEP, STEP), np.float32)), (3, 3))


@cache
def _fixed_squares(width: int) -> Grey:
    """0 where every QR code of this width is black, 1 where it is white, and 0.5 elsewhere."""
    squares = np.pad(np.full((width, width), 0.5, np.float32), QUIET, constant_values=1)
    timing, run = QUIET + 6, slice(QUIET, -QUIET)
    squares[timing, run] = squares[run, timing] = np.arange(width) % 2
    near, far, inner = QUIET + 3, QUIET + width - 4, QUIET + width - 7
    eye = (0, 0, 1, 0, 1)  # its rings, from the middle outward
    for x, y, rings in (
        (near, near, eye),
        (far, near, eye),
        (near, far, eye),
        (inner, inner, (0, 1, 0)),
    ):
        for reach in reversed(range(len(rings))):
            squares[y - reach : y + reach + 1, x - reach : x + reach + 1] = rings[reach]
    return squares
