"""Fitting people's text into a fixed space, and noticing letters that cannot be printed."""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Literal

from django.conf import settings

from events.printing.content import Content
from events.wording import listed

Face = Literal["plain", "bold", "display", "italic"]

FONTS: dict[Face, str] = {
    "plain": "noto-sans/NotoSans_400Regular.ttf",
    "bold": "noto-sans/NotoSans_700Bold.ttf",
    "display": "playfair-display/PlayfairDisplay_700Bold.ttf",
    "italic": "playfair-display/PlayfairDisplay_400Regular_Italic.ttf",
}
FALLBACK_FACES: dict[Face, Face] = {"display": "bold", "italic": "plain"}  # with Greek
# In points. Each has a class in base.css, because a page may carry no styles of its own.
SIZES = (56, 50, 44, 40, 36, 32, 28, 25, 22, 20, 18, 16, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4)
LINE_HEIGHT = 1.2
POINTS_PER_MM = 72 / 25.4
UNKNOWN_WIDTH = 1.3  # in ems: a generous guess for a letter from one of the computer's own fonts


@lru_cache(maxsize=2048)
def fit(text: str, face: Face, width: float, height: float, largest: int) -> tuple[Face, int]:
    """The face that has the text's letters, and the largest size that fits a box given in mm."""
    if not set(map(ord, text)) <= _widths(face).keys():
        face = FALLBACK_FACES.get(face, face)
    for size in (size for size in SIZES if size <= largest):
        lines = sum(_lines(line, face, width * POINTS_PER_MM / size) for line in text.split("\n"))
        if lines * size * LINE_HEIGHT <= height * POINTS_PER_MM:
            return face, size
    return face, SIZES[-1]


def width_in_ems(text: str, face: Face) -> float | None:
    """Without kerning. None if the face lacks one of the letters."""
    try:
        return sum(map(_widths(face).__getitem__, map(ord, text)))
    except KeyError:
        return None


def outline(glyph: str) -> tuple[str, int]:
    """A glyph of the display face as an SVG path, upside down, and its width. An em is 1,000."""
    from fontTools.pens.svgPathPen import SVGPathPen

    glyphs = _open("display").getGlyphSet()
    pen = SVGPathPen(glyphs)
    glyphs[glyph].draw(pen)
    return pen.getCommands(), glyphs[glyph].width


def missing_letter_warnings(content: Content, letters: set[str]) -> list[str]:
    if not letters:
        return []
    texts = set(_texts([content.event, content.parts]))
    spoilt = sorted(text for text in texts if letters.intersection(text))
    # A sentence that only repeats a name needs no warning of its own.
    names = [text for text in spoilt if not any(n != text and n in text for n in spoilt)]
    return [
        f"“{name}” will not print as typed: no font on this computer has "
        f"{listed(dict.fromkeys(letter for letter in name if letter in letters))}."
        for name in names
    ]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _lines(text: str, face: Face, room: float) -> int:
    """How many lines of `room` ems the text takes. A word too long for a line is broken."""
    widths = _widths(face)
    room *= 0.97  # kerning can widen a line a little
    lines, used = 1, 0.0
    for word in text.split():
        letters = [widths.get(ord(letter), UNKNOWN_WIDTH) for letter in word]
        if used and used + sum(letters) > room:
            lines, used = lines + 1, 0.0
        for letter in letters:
            if used + letter > room:
                lines, used = lines + 1, 0.0
            used += letter
        used += widths[ord(" ")]
    return lines


@cache
def _widths(face: Face) -> dict[int, float]:
    font = _open(face)
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    return {code: metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def _open(face: Face) -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(io.BytesIO((settings.ASSETS_DIR / "static/fonts" / FONTS[face]).read_bytes()))
