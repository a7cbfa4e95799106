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

# For each search: the picture's longer side, the size of the specks and lines closed over first,
# and how many marks are enough to stop at.
SEARCHES = ((1400, 0, 4), (1400, 3, 3), (2400, 0, 3), (800, 0, 3))
MOST_MISFIT = 6  # mm; squares that agree less than this are not on one sheet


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
    """Everything that looks like a corner mark. It searches harder until enough fit together."""
    found: list[Square] = []
    for side, speck, enough in SEARCHES:
        found += [new for new in _search(grey, side, speck) if not _is_among(new, found)]
        if any(len(placement.squares) >= enough for placement in placements(found)):
            break
    return found


def placements(squares: Sequence[Square]) -> list[Placement]:
    """The ways in which the most squares fit one sheet, best first: others of a pile may show."""
    largest_first = sorted(squares, key=lambda square: -square.pixels_per_mm)
    choices = [
        [*[square for square in largest_first if square.place == place][:3], None]
        for place in layout.MARKS
    ]
    sets = [[square for square in chosen if square] for chosen in product(*choices)]
    for count in range(len(choices), 1, -1):
        fits = [fit_sheet(chosen) for chosen in sets if len(chosen) == count]
        if fits := [fit for fit in fits if fit.misfit < MOST_MISFIT]:
            return sorted(fits, key=lambda fit: fit.misfit)
    return []


def fit_sheet(squares: Sequence[Square]) -> Placement:
    """By least squares, leaning to no perspective where squares in one line say little of it."""
    on_sheet = np.concatenate([corners_of(square.place) for square in squares])
    in_picture = np.concatenate([square.corners for square in squares])
    from_sheet, from_picture = _normalising(on_sheet), _normalising(in_picture)
    sources, targets = projected(on_sheet, from_sheet), projected(in_picture, from_picture)
    terms, none = np.c_[sources, np.ones(len(sources))], np.zeros((len(sources), 3))
    equations = np.block(
        [
            [terms, none, -targets[:, :1] * sources],
            [none, terms, -targets[:, 1:] * sources],
            [np.zeros((2, 6)), 0.05 * np.eye(2)],
        ]
    )
    solved = np.linalg.lstsq(equations, np.append(targets.T, (0, 0)))[0]
    homography = np.linalg.inv(from_picture) @ np.append(solved, 1).reshape(3, 3) @ from_sheet
    misfit = np.abs(projected(in_picture, np.linalg.pinv(homography)) - on_sheet).max()
    return Placement(squares, homography, float(misfit))


def _normalising(points: Points) -> NDArray[Any]:
    (x, y), spread = points.mean(axis=0), np.sqrt(points.var(axis=0).sum())
    return np.array([(1, 0, -x), (0, 1, -y), (0, 0, spread)])


def _search(grey: Grey, side: int, speck: int) -> Iterator[Square]:
    factor = min(side / max(grey.shape), 2)
    searched = evenly_lit(scaled(grey, factor), side / 20)
    if speck:
        searched = cv2.morphologyEx(searched, cv2.MORPH_CLOSE, np.ones((speck, speck), np.uint8))
    corners, numbers, _ = _detector().detectMarkers(searched)
    for outline, number in zip(corners, np.ravel(numbers) if corners else (), strict=True):
        yield Square(layout.MARKS[int(number)], (outline.reshape(4, 2) + 0.5) / factor - 0.5)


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
