"""Reading a sheet's QR code, even when each of its squares is only two blurred pixels."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

import cv2
import numpy as np
import zxingcpp
from numpy.lib.stride_tricks import sliding_window_view

from reading import layout
from reading.greys import Grey, evenly_lit, projected, scaled
from reading.marks import Placement, Square, corners_of
from reading.sheet_code import SheetCode

PIXELS_PER_MM = 5
REACH = 12  # mm: how far from its expected place the code is looked for
WIDTHS = (25, 29)  # in squares; only very high team numbers need the second
GUESSES = 6
STEP, QUIET = 4, 2  # a pattern's pixels to a square, and the white squares around it


def code_at(grey: Grey, placement: Placement) -> tuple[SheetCode, Square] | None:
    """The code of the sheet that lies there."""
    side = round((layout.CODE.width + 2 * REACH) * PIXELS_PER_MM)
    step = 1 / PIXELS_PER_MM
    to_sheet = [(step, 0, layout.CODE.x - REACH), (0, step, layout.CODE.y - REACH), (0, 0, 1)]
    for homography in _views(placement):
        to_picture = homography @ to_sheet
        patch = evenly_lit(_warped(grey, to_picture, side), 8 * PIXELS_PER_MM)
        for code, square in _each_way(patch):
            return code, square._replace(corners=projected(square.corners, to_picture))
    return None


def codes_in(grey: Grey) -> Iterator[tuple[SheetCode, Square]]:
    only_qr = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
    for found in zxingcpp.read_barcodes(grey, formats=only_qr):
        if code := SheetCode.parse(found.text):
            at = found.position
            corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
            yield code, Square(layout.CODE, np.array([(c.x, c.y) for c in corners]) - 0.5)


def _views(placement: Placement) -> Iterator[Grey]:
    """As the whole sheet lies, and then as the nearest mark does, in case that corner curls."""
    yield placement.homography
    for place, corners in placement.squares:
        if place == layout.MARKS[0]:
            affine = np.linalg.lstsq(np.c_[corners_of(place), np.ones(4)], corners)[0]
            yield np.vstack([affine.T, (0, 0, 1)])


def _each_way(patch: Grey) -> Iterator[tuple[SheetCode, Square]]:
    yield from codes_in(patch)
    for width in WIDTHS:
        yield from _by_its_pattern(patch, width)


def _by_its_pattern(patch: Grey, width: int) -> Iterator[tuple[SheetCode, Square]]:
    """Lines the patch up with the squares that every code has, and guesses the others. Each guess
    lines it up better, and teaches a filter to undo this picture's blur."""
    fixed = guess = _fixed_squares(width)
    factor = STEP * width / (layout.CODE.width * PIXELS_PER_MM)
    levels = scaled(patch, factor).astype(np.float32)
    scores = cv2.matchTemplate(levels, _drawn(fixed), cv2.TM_CCOEFF_NORMED)
    left, top = cv2.minMaxLoc(scores)[3]
    warp = np.array([(1, 0, left), (0, 1, top), (0, 0, 1)], np.float32)
    warp = _lined_up(fixed, levels, warp, smoothing=15)
    outline = corners_of(layout.Rect(QUIET, QUIET, width, width)) * STEP - 0.5
    for _ in range(GUESSES):
        warp = _lined_up(guess, levels, warp, smoothing=3)
        aligned = _warped(levels, warp, len(fixed) * STEP)
        sharp = _sharpened(aligned) if guess is fixed else _filtered_towards(guess, aligned)
        sharp -= np.median(sharp[fixed == 0.5])
        guess = np.where(fixed == 0.5, 0.5 + np.tanh(3 * sharp / sharp.std()) / 2, fixed)
        clean = np.kron(np.pad(guess > 0.5, QUIET, constant_values=1), np.full((3, 3), 255))
        for code, _ in codes_in(clean.astype(np.uint8)):
            yield code, Square(layout.CODE, projected(outline, warp) / factor)


def _lined_up(squares: Grey, levels: Grey, warp: Grey, smoothing: int) -> Grey:
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
    mask = np.ones(levels.shape, np.uint8)
    with suppress(cv2.error):  # raised when nothing like the squares is there
        return cv2.findTransformECC(
            _drawn(squares), levels, warp.copy(), cv2.MOTION_HOMOGRAPHY, until, mask, smoothing
        )[1]
    return warp


def _sharpened(aligned: Grey) -> Grey:
    kernel = np.array([-0.25, 1.5, -0.25], np.float32)
    return cv2.sepFilter2D(scaled(aligned, 1 / STEP), -1, kernel, kernel)


def _filtered_towards(guess: Grey, aligned: Grey) -> Grey:
    """By the one linear filter that comes nearest to the guess."""
    halves = np.pad(scaled(aligned, 2 / STEP) / 255, 3, mode="edge")
    around = sliding_window_view(halves, (8, 8))[::2, ::2].reshape(guess.size, -1)
    around = around - around.mean(axis=0)
    weights = np.linalg.solve(around.T @ around + 0.05 * np.eye(64), around.T @ guess.ravel())
    filtered: Grey = (around @ weights).reshape(guess.shape)
    return filtered


def _warped(grey: Grey, to_source: Grey, side: int) -> Grey:
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_CUBIC
    return cv2.warpPerspective(
        grey, to_source, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )


def _drawn(squares: Grey) -> Grey:
    return cv2.blur(np.kron(squares, np.ones((STEP, STEP))).astype(np.float32), (3, 3))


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
