"""Following a sheet's printed lines, to undo the curl and the folds that corner marks miss.

The sheet's shift from flat is taken to be a smooth random field. Each line is looked for at many
spots, always next at the spot whose place is best known, so the search spreads out from the marks
and does not jump to a neighbouring line.
"""

import math
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from reading import layout
from reading.greys import Grey, Points, evenly_lit, projected
from reading.marks import Placement, corners_of

SCALE = 3  # pixels a mm, while following lines
MARGIN = 24  # mm around the sheet in which a line may turn up
MESH = 4  # mm between the points at which the shift is kept
SPACING = 12  # mm between the spots on a line
FAINTEST_LINE = 5  # grey levels below the paper
# How far a sheet strays from flat and over what distance, in mm: broad bends, and then creases.
AT_FIRST = ((12.0, 300.0), (0.7, 40.0))
ONCE_FOLLOWED = ((1.0, 100.0), (0.4, 25.0))


class Surface(NamedTuple):
    """Where each point of a sheet is in a picture."""

    homography: NDArray[Any]
    shifts: Points  # in mm, at each point of `_mesh`

    def shifts_at(self, points: Points) -> Points:
        """For rows of points, like `in_picture`."""
        at = ((points + MARGIN) / MESH).astype(np.float32)
        return cv2.remap(self.shifts, at, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)

    def in_picture(self, points: Points) -> Points:
        return projected(points + self.shifts_at(points), self.homography)

    def flattened(self, grey: Grey, pixels_per_mm: int, border: int) -> Grey:
        """The sheet seen from straight above. Points are worked out each mm, and filled in."""
        size = np.array([layout.WIDTH, layout.HEIGHT]) + 2 * border
        centres = np.dstack(np.meshgrid(*map(np.arange, size))) + 0.5 - border
        sources = cv2.resize(
            self.in_picture(centres).astype(np.float32), (size * pixels_per_mm).tolist()
        )
        blend = cv2.INTER_CUBIC if pixels_per_mm > SCALE else cv2.INTER_LINEAR
        return cv2.remap(grey, sources, None, blend, None, cv2.BORDER_REPLICATE)


class Spots(NamedTuple):
    """Places along the printed lines."""

    points: Points
    rules: NDArray[np.intp]  # which of the grid's rules each is on
    seen: NDArray[np.bool_]


def follow_lines(grey: Grey, placement: Placement, grid: layout.Grid) -> tuple[Surface, Spots]:
    surface = Surface(placement.homography, np.zeros_like(_mesh()))
    anchors = np.concatenate([corners_of(square.place) for square in placement.squares])
    found = np.concatenate([square.corners for square in placement.squares])
    anchor_shifts = projected(found, np.linalg.inv(placement.homography)) - anchors
    points, rules, axes = _spots(grid)
    seen = np.zeros(len(points), bool)
    # With a corner missing, the far side may be out of reach until the rest has been followed.
    rough_passes = 1 if set(layout.MARKS) <= {square.place for square in placement.squares} else 2
    for strays in (*[AT_FIRST] * rough_passes, ONCE_FOLLOWED):
        darkness = 255 - evenly_lit(surface.flattened(grey, SCALE, MARGIN), 5 * SCALE)
        more = np.zeros_like(surface.shifts)
        for axis in (0, 1):
            on_axis = axes == axis
            profiles = _profiles(darkness, points[on_axis], axis)
            more[..., axis], seen[on_axis] = _spread(
                anchors, anchor_shifts[:, axis], points[on_axis], profiles, strays
            )
        moved = surface.in_picture(_mesh() + more)
        shifts = projected(moved, np.linalg.inv(surface.homography)) - _mesh()
        surface = surface._replace(shifts=shifts.astype(np.float32))
        anchor_shifts = np.zeros_like(anchor_shifts)
    return surface, Spots(points, rules, seen)


def _mesh() -> Points:
    sides = (
        np.arange(-MARGIN, side + MARGIN + MESH, MESH) for side in (layout.WIDTH, layout.HEIGHT)
    )
    return np.dstack(np.meshgrid(*sides)).astype(np.float32)


def _spots(grid: layout.Grid) -> tuple[Points, NDArray[np.intp], NDArray[np.intp]]:
    """Each spot, its rule, and the axis that it measures: an upright line measures x."""
    spots = []
    for index, (x1, y1, x2, y2, _) in enumerate(grid.rules):
        count = max(1, round((x2 - x1 + y2 - y1) / SPACING))
        for along in (np.arange(count) + 0.5) / count:
            spots.append((x1 + along * (x2 - x1), y1 + along * (y2 - y1), index, y1 == y2))
    table = np.array(spots)
    return table[:, :2], table[:, 2].astype(np.intp), table[:, 3].astype(np.intp)


def _profiles(darkness: Grey, points: Points, axis: int) -> NDArray[np.float32]:
    """For each spot, how much there is of a thin straight line at each distance across it."""
    if axis == 0:
        darkness, points = cv2.transpose(darkness), points[:, ::-1]
    smooth = cv2.blur(darkness, (3, 1))
    thin = cv2.morphologyEx(smooth, cv2.MORPH_TOPHAT, np.ones((2 * SCALE + 1, 1), np.uint8))
    long = cv2.morphologyEx(thin, cv2.MORPH_OPEN, np.ones((1, 5 * SCALE), np.uint8))
    lines = cv2.blur(long.astype(np.float32), (9 * SCALE, 1))
    across = np.arange(-MARGIN * SCALE, MARGIN * SCALE + 1)
    at = (points[:, None] + MARGIN) * SCALE - 0.5 + across[:, None] * (0, 1)
    profiles: NDArray[Any] = cv2.remap(lines, at.astype(np.float32), None, cv2.INTER_LINEAR)
    return profiles


def _spread(
    anchors: Points,
    anchor_shifts: NDArray[Any],
    points: Points,
    profiles: NDArray[Any],
    strays: tuple[tuple[float, float], ...],
) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """The shift along one axis at every point of the mesh, and which spots' lines were seen."""
    places = np.concatenate([anchors, points])
    prior = _likeness(places, places, strays)
    noise = np.where(np.arange(len(places)) < len(anchors), 0.5, 0.15) ** 2
    mean, variance = np.zeros(len(places)), prior.diagonal().copy()
    # A Cholesky factor, grown by one row for each measurement.
    factor, used, shifts = np.zeros_like(prior), list[int](), list[float]()

    def measure(index: int, shift: float) -> None:
        spread = np.sqrt(variance[index] + noise[index])
        rows = factor[: len(used)]
        # Not `@`, whose threads cost more than they save on sums this small.
        row = (prior[index] - np.einsum("i,ij", rows[:, index], rows)) / spread
        mean[:] += row * (shift - mean[index]) / spread
        variance[:] -= row**2
        factor[len(used)] = row
        used.append(index)
        shifts.append(shift)

    for index, shift in enumerate(anchor_shifts):
        measure(index, shift)
    waiting = np.arange(len(places)) >= len(anchors)
    lines = _peaks(profiles)
    for _ in points:
        index = int(np.where(waiting, variance, np.inf).argmin())
        waiting[index] = False
        line = _likeliest(lines[index - len(anchors)], float(mean[index]), float(variance[index]))
        if line is not None:
            measure(index, line)
    weights = np.linalg.solve(prior[np.ix_(used, used)] + np.diag(noise[used]), shifts)
    mesh = _mesh()
    likeness = _likeness(mesh[::2, ::2].reshape(-1, 2), places[used].astype(np.float32), strays)
    field = np.einsum("ij,j", likeness, weights)
    coarse = field.reshape(mesh[::2, ::2].shape[:2]).astype(np.float32)
    at = (mesh + MARGIN) / (2 * MESH)
    fine = cv2.remap(coarse, at, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    return fine, np.isin(np.arange(len(anchors), len(places)), used)


def _peaks(profiles: NDArray[Any]) -> list[list[tuple[float, float]]]:
    """For each spot, the shift in mm and the strength of every line that might be its own."""
    before, here, after = profiles[:, :-2], profiles[:, 1:-1], profiles[:, 2:]
    spots, steps = at = np.nonzero((here >= FAINTEST_LINE) & (here > before) & (here >= after))
    before, here, after = before[at], here[at], after[at]
    shifts = (steps + 1 + (after - before) / (2 * (2 * here - before - after))) / SCALE - MARGIN
    peaks: list[list[tuple[float, float]]] = [[] for _ in profiles]
    for spot, shift, strength in zip(spots, shifts.tolist(), here.tolist(), strict=True):
        peaks[spot].append((shift, strength))
    return peaks


def _likeliest(lines: list[tuple[float, float]], expected: float, variance: float) -> float | None:
    """The shift of the line that is strongest for its distance from where it is expected."""
    scored = (
        (2 * math.log(strength) - surprise / 2, shift)
        for shift, strength in lines
        if (surprise := (shift - expected) ** 2 / (variance + 0.06)) < 3.5**2
    )
    return max(scored, default=(0, None))[1]


def _likeness(ones: Points, others: Points, strays: tuple[tuple[float, float], ...]) -> Any:
    """The covariance of the shifts at two sets of points. Matérn's form allows a sharp fold."""
    distance = np.sqrt(3 * sum((ones[:, [axis]] - others[:, axis]) ** 2 for axis in (0, 1)))
    return sum(size**2 * (1 + distance / span) * np.exp(-distance / span) for size, span in strays)
