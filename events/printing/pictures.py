"""The documents' drawings, as SVG: medals, borders, ornaments and grids. Lengths are in mm."""

import math
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string

from events.printing.lettering import outline
from events.printing.scoresheet import grid_drawing, grid_named


class Metal(NamedTuple):
    """Each has its own rim, border and numeral, so that it reads without its colour."""

    dark: str
    middle: str
    light: str
    numeral: str  # the name of its glyph
    strands: int  # woven in its border
    points: int  # around its rim
    depth: float  # of those points


METALS = {
    "gold": Metal("#7d5a0c", "#d4a62f", "#f9e9a9", "one.lf", strands=6, points=32, depth=3.0),
    "silver": Metal("#4b555f", "#a9b2ba", "#f1f4f6", "two.lf", strands=4, points=16, depth=2.4),
    "bronze": Metal("#683613", "#b9773f", "#efc9a0", "three.lf", strands=2, points=48, depth=0.3),
}
FELT = Metal("#14503a", "#6f9a85", "#e3efe6", "", strands=0, points=20, depth=2)
FRAMES = {"letter": (259.4, 195.9), "a4": (277, 190)}  # the sheet, less 10 mm all round
BAND = 9  # the border's width, and the side of its corner squares
WAVE = 12
# Each is about 10 wide and high, centred on the origin.
SPADE = (
    "M0-5C1.4-2.7 4.4-1.4 4.4 1 4.4 3.3 1.6 3.9.5 2 .6 3.4 1 4.3 1.9 5H-1.9C-1 4.3-.6"
    " 3.4-.5 2-1.6 3.9-4.4 3.3-4.4 1-4.4-1.4-1.4-2.7 0-5Z"
)
HEART = "M0 4.8C-1.4 2.3-4.6.6-4.6-2-4.6-5-.8-5.4 0-2.4.8-5.4 4.6-5 4.6-2 4.6.6 1.4 2.3 0 4.8Z"
DIAMOND = "M0-5.2Q1.7-2.3 4 0 1.7 2.3 0 5.2-1.7 2.3-4 0-1.7-2.3 0-5.2Z"
CLUB = (
    "M0-5C2.4-5 3-2.2 1.3-.8 3.2-1.7 4.8-.6 4.8 1.1 4.8 3.6 1.6 4.1.5 1.8.6 3.4 1 4.3"
    " 1.9 5H-1.9C-1 4.3-.6 3.4-.5 1.8-1.6 4.1-4.8 3.6-4.8"
    " 1.1-4.8-.6-3.2-1.7-1.3-.8-3-2.2-2.4-5 0-5Z"
)
INK, RED = "#1f2420", "#a5222b"
FAN = [(CLUB, -27, INK), (DIAMOND, -9, RED), (SPADE, 9, INK), (HEART, 27, RED)]


@lru_cache(maxsize=32)
def draw(name: str) -> str | None:
    """A drawing by its name, such as medal-gold or frame-gold-a4."""
    match name.split("-"):
        case ["medal" | "disc" as form, medal] if medal in METALS:
            return _medal(METALS[medal], ribbons=form == "medal")
        case ["frame", medal, paper] if medal in (*METALS, "felt") and paper in FRAMES:
            return _frame(METALS.get(medal, FELT), *FRAMES[paper])
        case ["grid", *_] if grid := grid_named(name):
            return _svg("grid", **grid_drawing(grid))
        case ["rosette"]:
            return _svg(name, rim=_rim(FELT))
        case ["cards"]:
            return _svg(name, fan=FAN)
        case ["suits"]:
            return _svg(name)
    return None


def _svg(template: str, **values: object) -> str:
    suits = {"spade": SPADE, "heart": HEART, "diamond": DIAMOND, "club": CLUB}
    return render_to_string(
        f"printing/documents/pictures/{template}.svg", {"suits": suits, **values}
    )


def _medal(metal: Metal, *, ribbons: bool) -> str:
    numeral, width = outline(metal.numeral)
    return _svg(
        "medal",
        metal=metal,
        rim=_rim(metal),
        leaves=_leaves(),
        ribbons=ribbons,
        sides=(1, -1),
        numeral=numeral,
        left=-width // 2,
    )


def _frame(metal: Metal, width: float, height: float) -> str:
    near, right, bottom = BAND / 2 + 0.5, width - BAND / 2 - 0.5, height - BAND / 2 - 0.5
    across, down = _weave(metal, right - near - BAND), _weave(metal, bottom - near - BAND)
    start = near + BAND / 2
    sides = [
        (f"translate({start} {near})", across),
        (f"translate({start} {bottom})", across),
        (f"translate({near} {start}) rotate(90)", down),
        (f"translate({right} {start}) rotate(90)", down),
    ]
    return _svg(
        "frame",
        metal=metal,
        width=width,
        height=height,
        sides=sides if metal.strands else [],
        corners=[
            (SPADE, near, near),
            (HEART, right, near),
            (DIAMOND, near, bottom),
            (CLUB, right, bottom),
        ],
        outer=_rectangle(width, height, 0.5),
        middle=_rectangle(width, height, near),
        inner=_rectangle(width, height, 0.5 + BAND),
        hairline=_rectangle(width, height, 2.3 + BAND),
    )


def _rectangle(width: float, height: float, inset: float) -> str:
    return f"M{inset} {inset}H{width - inset:.2f}V{height - inset:.2f}H{inset}Z"


def _weave(metal: Metal, length: float) -> str:
    """Waves of several heights that cross on one line, as on a banknote."""
    arches = 2 * round(length / WAVE)
    step = length / arches
    pairs = metal.strands // 2
    heights = [sign * 7.2 * (pair + 1) / pairs for pair in range(pairs) for sign in (1, -1)]
    return "".join(
        f"M0 0q{step / 2:.3f} {height:.2f} {step:.3f} 0" + f"t{step:.3f} 0" * (arches - 1)
        for height in heights
    )


def _rim(metal: Metal) -> str:
    """A sunburst for gold, scallops for silver and a nearly plain edge for bronze."""

    def point(index: int, radius: float) -> str:
        angle = math.pi * index / metal.points
        return f"{radius * math.sin(angle):.2f} {-radius * math.cos(angle):.2f}"

    valley = 22 - metal.depth
    joint, peak = ("L", 22.0) if metal.depth >= 3 else ("Q", 22 + metal.depth)
    return f"M{point(0, valley)}" + "".join(
        f"{joint}{point(2 * index + 1, peak)} {point(2 * index + 2, valley)}"
        for index in range(metal.points)
    )


def _leaves() -> list[str]:
    """Where each pair of laurel leaves stands, as a transform."""
    return [
        f"scale({side} 1) rotate({angle}) translate(0 12.3)"
        for side in (1, -1)
        for angle in range(8, 150, 17)
    ]
