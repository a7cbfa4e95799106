"""Finding a sheet's corner marks in a picture, and from them where the sheet lies."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from reading import layout
from reading.greys import Grey, Points, evenly_lit, projected, scaled

# The picture's longer side in each search, and the size of the specks and lines closed over first.
SEARCHES = ((1400, 0), (1400, 3), (2400, 0), (800, 0))
MOST_MISFIT = 2.5  # mm; squares that agree less than this are not on one sheet


class Square(NamedTuple):
    """A corner mark or the code, and its corners in the picture, clockwise from its top left."""

    place: layout.Rect
    corners: Points

    @property
    def pixels_per_mm(self) -> float:
        area = cv2.contourArea(self.corners.astype(np.float32))
        return float(np.sqrt(area)) / self.place.width


class Placement(NamedTuple):
    squares: Sequence[Square]
    homography: NDArray[Any]  # from mm on the sheet to pixels
    misfit: float  # in mm

    @property
    def pixels_per_mm(self) -> float:
        return float(np.mean([square.pixels_per_mm for square in self.squares]))


def corners_of(place: layout.Rect) -> Points:
    left, top, right, bottom = place.x, place.y, place.right, place.bottom
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float64)


def find_marks(grey: Grey) -> list[Square]:
    """Everything that looks like a corner mark. It searches harder until four fit together."""
    found: list[Square] = []
    for side, speck in SEARCHES:
        found += [new for new in _search(grey, side, speck) if not _is_among(new, found)]
        if (best := place_sheet(found)) and len(best.squares) == 4:
            break
    return found


def place_sheet(squares: Sequence[Square]) -> Placement | None:
    """The most squares that fit one sheet, since others of a pile may show. Two are needed."""
    largest_first = sorted(squares, key=lambda square: -square.pixels_per_mm)
    choices = [
        [*[square for square in largest_first if square.place == place][:3], None]
        for place in (*layout.MARKS, layout.CODE)
    ]
    sets = [[square for square in chosen if square] for chosen in product(*choices)]
    for count in range(len(choices), 1, -1):
        fits = [fit for chosen in sets if len(chosen) == count and (fit := _fit(chosen))]
        if fits:
            return min(fits, key=lambda fit: fit.misfit)
    return None


def _fit(squares: Sequence[Square]) -> Placement | None:
    on_sheet = np.concatenate([corners_of(square.place) for square in squares])
    in_picture = np.concatenate([square.corners for square in squares])
    if np.linalg.svd(on_sheet - on_sheet.mean(0))[1][1] > 100:
        homography = cv2.findHomography(on_sheet, in_picture)[0]
    else:  # squares in one line say too little about perspective
        affine = np.linalg.lstsq(np.c_[on_sheet, np.ones(len(on_sheet))], in_picture)[0]
        homography = np.vstack([affine.T, (0, 0, 1)])
    if homography is None or np.linalg.det(homography[:2, :2]) == 0:
        return None
    misfit = np.abs(projected(in_picture, np.linalg.inv(homography)) - on_sheet).max()
    return Placement(squares, homography, float(misfit)) if misfit < MOST_MISFIT else None


def _search(grey: Grey, side: int, speck: int) -> Iterator[Square]:
    factor = min(side / max(grey.shape), 2)
    searched = evenly_lit(scaled(grey, factor), side / 20)
    if speck:
        searched = cv2.morphologyEx(searched, cv2.MORPH_CLOSE, np.ones((speck, speck), np.uint8))
    corners, numbers, _ = _detector().detectMarkers(searched)
    for outline, number in zip(corners, np.ravel(numbers) if corners else (), strict=True):
        yield Square(layout.MARKS[number], (outline.reshape(4, 2) + 0.5) / factor - 0.5)


def _is_among(square: Square, others: Sequence[Square]) -> bool:
    return any(
        other.place == square.place
        and np.abs(other.corners - square.corners).max() < 4 * square.pixels_per_mm
        for other in others
    )


@cache
def _detector() -> cv2.aruco.ArucoDetector:
    every_mark = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
    ours = cv2.aruco.Dictionary(every_mark.bytesList[: len(layout.MARKS)], 4, 1)
    settings = cv2.aruco.DetectorParameters()
    settings.errorCorrectionRate = 1
    settings.adaptiveThreshWinSizeMin = settings.adaptiveThreshWinSizeMax = 41
    settings.adaptiveThreshConstant = 22
    settings.minMarkerPerimeterRate, settings.maxMarkerPerimeterRate = 0.035, 0.5
    settings.polygonalApproxAccuracyRate = 0.06
    settings.minDistanceToBorder = 0
    settings.perspectiveRemovePixelPerCell = 8
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.25
    return cv2.aruco.ArucoDetector(ours, settings)
