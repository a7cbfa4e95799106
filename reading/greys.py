"""Grey pictures as arrays: changing their size, and taking the lighting out of them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Grey = NDArray[Any]  # rows of uint8, unless said otherwise
Points = NDArray[Any]  # x and y in the last axis


def scaled(grey: Grey, factor: float) -> Grey:
    size = [max(1, round(side * factor)) for side in grey.shape[::-1]]
    return cv2.resize(grey, size, interpolation=cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC)


def evenly_lit(grey: Grey, widest_ink: float) -> Grey:
    """Paper becomes white. What is dark over more than `widest_ink` pixels is taken for shadow."""
    step = max(1, round(widest_ink / 16))
    small = cv2.blur(scaled(grey, 1 / step), (3, 3))
    side = round(widest_ink / step) | 1
    paper = _closed(small, side)
    # No shadow is as dark as a blot, and a dark table must not be brightened into noise.
    paper = np.maximum(paper, _closed(paper, 3 * side) // 4 + 1)
    paper = cv2.resize(cv2.blur(paper, (3, 3)), grey.shape[::-1])
    return cv2.divide(grey, paper, scale=255)


def projected(points: Points, homography: NDArray[Any]) -> Points:
    flat = np.asarray(points, np.float64).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, homography).reshape(np.shape(points))


def _closed(grey: Grey, side: int) -> Grey:
    return cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((side, side), np.uint8))
