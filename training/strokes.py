"""Our own pen strokes, for the ways of writing a digit that the data sets have few of."""

from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from reading.network import CROSS, TICK

Points = NDArray[np.float64]  # rows of x and y

# Each pair of figures is a point's x and y, from 0 to 9 with y downwards. A stroke is a smooth
# curve through its points, and "|" starts another.
SHAPES = {
    "0": [
        "50 12 05 28 59 87 94 71 40",
        "70 31 04 17 49 87 94 71 41 22",
        "40 12 05 28 59 87 94 81 61",
        "31 04 18 49 87 93 60 20",
        "60 21 05 28 59 87 93 60 41 52 91",
        "50 22 05 18 39 77 93 70 30 13",
        "41 13 06 39 78 95 72 30 10",
        "50 12 05 28 59 87 94 71 40|90 09",
    ],
    "1": [
        "50 54 59",
        "60 54 49",
        "50 44 59",
        "32 60|60 64 69",
        "14 42 70|70 65 69",
        "06 43 70|70 75 79",
        "22 50|50 55 59|19 59 99",
        "13 32 50|50 55 59|29 89",
        "41 60|60 55 59",
        "23 42 60|60 55 58 79",
    ],
    "2": [
        "12 30 70 82 55 09|09 49 99",
        "12 40 81 74 47 19 08 26 57 79 98",
        "11 50 72 65 39 08 16 46 99",
        "00 40 80|80 44 09|09 58 99",
        "23 11 40 81 73 36 19|19 38 69 98",
        "11 40 71 63 26 18 49 98",
        "20 60 73 57 29 07 36 77 97",
        "33 12 30 71 74 38 09 07 37 69 98",
        "02 30 61 54 18|18 57 97",
    ],
    "3": [
        "11 40 81 73 34|34 75 97 69 29 08",
        "10 50 80|80 52 34|34 74 96 78 39 08",
        "20 60 72 44|44 85 87 49 19",
        "12 30 70 72 44 24|24 54 86 78 49 18 17",
        "10 51 52 33|33 74 96 68 09",
        "01 40 71 53 35|35 65 87 69 39",
    ],
    "4": [
        "10 13 05|05 45 95|70 74 79",
        "60 33 06|06 56 96|60 65 69",
        "40 23 06|06 46 96|63 66 69",
        "10 03 25 64 80|80 75 69",
        "20 12 04|04 44 74|80 74 79",
        "50 23 06 37 96|64 57 59",
        "00 04|04 84|80 89",
        "30 13 15 45 94|71 65 49",
        "79 74 70|70 33 06|06 46 96",
    ],
    "5": [
        "20 22 14|14 53 85 87 49 08|20 50 90",
        "90 50 20|20 12 14|14 54 86 68 29 08",
        "80 40 12 34 75 87 49 08",
        "21 23 24|24 64 86 68 39 18|41 60 90",
        "31 24|24 55 67 49 08|31 61 90",
        "10 14|14 43 84 97 69 29|10 80",
        "30 13 44 76 58 19|30 60 90",
        "22 25|25 55 67 49 18|32 61 90",
    ],
    "6": [
        "70 32 05 18 49 88 86 55 26 17",
        "50 23 06 29 69 97 75 46 49",
        "81 50 22 05 28 59 87 75 35 06",
        "60 33 16 28 58 77 56 27",
        "30 13 06 28 68 96 74 45 37 49",
        "80 43 16 19 58 66 36 07",
    ],
    "7": [
        "00 50 90|90 64 39",
        "00 50 90|90 64 39|25 55 95",
        "02 00|00 50 90|90 64 49",
        "12 10|10 41 80|80 65 59|35 94",
        "01 30 70 82 65 59",
        "00 31 80|80 74 69|24 64 94",
        "11 50 80|80 54 29|15 45 85",
        "10 70|70 75 79",
    ],
    "8": [
        "71 40 11 23 66 78 49 18 26 63 81",
        "50 21 23 54 83 81 50|54 16 18 59 88 86 54",
        "80 40 12 44 77 59 18 36 63 90",
        "60 21 33 66 68 29 17 54 82 60",
        "20 13 55 87 59 27 54 81 60",
        "40 22 44 72 40|44 17 49 87 44",
        "70 31 33 56 49 19 17 54 91",
    ],
    "9": [
        "81 50 11 13 44 82|81 85 89",
        "81 40 02 24 63 81|81 75 49",
        "81 50 11 13 45 83|81 85 78 49 18",
        "70 31 03 34 72|70 65 69",
        "83 44 12 40 81 84 67 29",
        "60 21 13 44 73 90|90 65 39",
        "71 40 12 24 63 71|71 76 78 99",
    ],
    "-": ["05 45 95", "05 44 94", "04 55 95", "05 34 65 94"],
    ",": ["60 55 29", "50 49", "70 19", "41 62 56 29"],
    "+": ["05 95|50 59"],
    TICK: ["05 39|39 54 90", "06 28 39|39 90", "04 17 39 64 90", "17 29|29 53 90", "03 49|49 90"],
    CROSS: ["00 44 99|90 55 09", "11 55 89|90 44 19", "01 98|80 45 19", "00 99|99 91|91 09"],
}


def drawn(text: str, style: int, chance: Random) -> Points:
    """Points close together along one of the shapes, which is a little different each time."""
    shape = SHAPES[text][style % len(SHAPES[text])]
    shake = chance.uniform(0.15, 0.5)
    # Strokes that meet at a point still meet after it has moved.
    moved = {
        point: (
            int(point[0]) + chance.gauss(0, shake),
            int(point[1]) + chance.gauss(0, shake * 0.7),
        )
        for point in shape.replace("|", " ").split()
    }
    strokes = ([moved[point] for point in stroke.split()] for stroke in shape.split("|"))
    return np.concatenate([curve(np.array(stroke)) for stroke in strokes]) / 9


def curve(through: Points) -> Points:
    return _spline(len(through)) @ through


@cache
def _spline(count: int) -> Points:
    """The weights of a Catmull-Rom spline through so many points."""
    t = np.linspace(0, 1, 64 if count < 5 else 32)[:, None]
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    padded = np.eye(count)[[0, *range(count), count - 1]]
    piece = t ** np.arange(4) @ basis
    return np.concatenate([piece @ padded[start : start + 4] for start in range(count - 1)])
