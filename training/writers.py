"""A made-up writer, who turns text into a line of ink in one hand and with one pen."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from skimage.morphology import skeletonize

from reading.network import CROSS, TICK, Image
from training import strokes
from training.sources import DIGITS, WORDS, Samples, trimmed
from training.strokes import Points

TALL = 32  # a digit's height in pixels, before the line is sized to its box
LINE = 64


@dataclass(frozen=True)
class Sources:
    mnist: Samples
    optical: Samples
    fonts: list[Samples]


class Writer:
    def __init__(self, sources: Sources, chance: Random) -> None:
        self.chance = chance
        self.font = chance.choice(sources.fonts)
        choices = (sources.mnist, sources.optical, self.font, None)
        usual, other = chance.choices(choices, (52, 12, 11, 25), k=2)
        mixing = chance.choice((0, 0, 0.4))
        self.samples = {digit: other if chance.random() < mixing else usual for digit in DIGITS}
        # The sets name no writers, so a steady hand is one that keeps to a sample of each digit.
        self.is_steady = chance.random() < 0.3
        self.habits: dict[str, Image] = {}
        self.shake = chance.uniform(0, 1)
        self.retraces = chance.random() < 0.35  # with this writer's own pen
        self.pen = chance.choice((1.3, 1.6, 2, 2, 2.5, 3, 3.5, 4.5))
        self.weight = chance.choice((-1, 0, 0, 1)) * chance.random()
        self.coarse = chance.randint(11, 18) if chance.random() < 0.25 else 0
        self.breadth = chance.lognormvariate(0.1, 0.24)
        self.spacing = chance.triangular(-5, 14, 1)
        self.drags_pen = chance.random() < 0.1
        self.joins_zeros = chance.random() < 0.15
        self.small_zeros = chance.uniform(0.55, 0.9) if chance.random() < 0.15 else 1
        self.style = {text: chance.randrange(10_000) for text in strokes.SHAPES}

    def write(self, text: str) -> tuple[Image, float]:
        """The ink, and its height as a multiple of a digit's."""
        chance = self.chance
        line = np.zeros((LINE, 160 + 70 * len(text)), np.uint8)
        x, last = 24, ""
        for letter in [text] if text in WORDS else text:
            glyph = self._glyph(letter)
            height, width = glyph.shape
            middle = LINE / 2 + chance.gauss(0, 1.5)
            if letter in ",.":
                middle += TALL * chance.uniform(0.4, 0.58)
            elif letter == "-":
                middle += chance.gauss(0, 3)
            top = min(max(round(middle - height / 2), 0), LINE - height)
            if self.joins_zeros and letter == "0" and last in ("0", "5"):
                ends = (x - round(self.spacing) - 8, top + 1), (x + width // 2, top + 2)
                cv2.line(line, *ends, 255, max(1, round(self.pen * 0.7)), cv2.LINE_AA)
            elif self.drags_pen and last.isdigit() and letter.isdigit() and chance.random() < 0.6:
                self._drag(line, x, (x + int(glyph[2].argmax()), top + 2))
            place = line[top : top + height, x : x + width]
            np.maximum(place, glyph[:, : place.shape[1]], out=place)
            gap = self.spacing + chance.gauss(0, 1.3)
            # A thin mark that overlapped its neighbour would vanish into it.
            x += width + round(max(gap, 0.6) if width < 12 or letter == "-" else gap)
            last = letter
        ink = trimmed(self._bent(line[:, : x + 28]))
        return ink, len(ink) / TALL

    def _drag(self, line: Image, before: int, to: tuple[int, int]) -> None:
        """The trace of a pen that was not lifted between one digit and the next."""
        if len(ink := np.argwhere(line[:, :before] > 128)):
            y, x = ink[(ink @ (self.chance.uniform(-1, 1), 1)).argmax()].tolist()
            cv2.line(line, (x, y), to, self.chance.randint(90, 255), 1, cv2.LINE_AA)

    def _glyph(self, letter: str) -> Image:
        chance = self.chance
        tall = TALL * min(chance.lognormvariate(0, 0.08), 1.25)
        if letter in DIGITS and chance.random() < 0.06:
            tall *= chance.uniform(0.6, 0.85)
        if letter == "0":
            tall *= self.small_zeros
        if letter == ".":
            return self._inked(np.array([[0.0, 0.0], [1.0, 1.0]]))
        if letter in WORDS:
            return self._copied(self.font[letter][0], tall * 0.9)
        if samples := self.samples.get(letter):
            if not self.is_steady or letter not in self.habits:
                self.habits[letter] = chance.choice(samples[letter])
            return self._copied(self._distorted(self.habits[letter]), tall)
        wide = tall * chance.uniform(0.45, 0.85) * self.breadth
        if letter == "-":
            wide = chance.uniform(9, 28)
        elif letter == ",":
            wide, tall = chance.uniform(3, 8), chance.uniform(6, 14)
        elif letter == "+":
            wide = tall = chance.uniform(14, 22)
        elif letter in (TICK, CROSS):
            wide = tall * chance.uniform(0.6, 1.5)
        return self._inked(strokes.drawn(letter, self.style[letter], chance) * (wide, tall))

    def _distorted(self, sample: Image) -> Image:
        """Turned, and out of proportion: a small loop on a long stem, say."""
        chance, (high, wide) = self.chance, sample.shape
        if self.shake < 0.25 or wide > high * 2:
            return sample
        corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (max(wide, high / 2), high) / 2
        turn = chance.gauss(0, 0.13 * self.shake)
        moved = corners @ np.array([[1, turn], [-turn, 1]])
        moved *= [[chance.lognormvariate(0, 0.17 * self.shake) for _ in "xy"] for _ in corners]
        side = 2 * max(TALL, high)
        ends = np.add(corners, (wide / 2, high / 2)), moved * side / 2 / high + side / 2
        warp = cv2.getPerspectiveTransform(*(points.astype(np.float32) for points in ends))
        warped = cv2.warpPerspective(sample, warp, (side, side))
        return trimmed(warped) if warped.max() > 100 else sample

    def _copied(self, sample: Image, tall: float) -> Image:
        chance = self.chance
        wide = tall * sample.shape[1] / len(sample) * self.breadth * chance.lognormvariate(0, 0.1)
        size = (min(max(round(wide), 3), 100), round(tall))
        if self.coarse:
            coarse = (max(1, size[0] * self.coarse // TALL), self.coarse)
            sample = cv2.resize(sample, coarse, interpolation=cv2.INTER_AREA)
        method = cv2.INTER_AREA if len(sample) > tall else cv2.INTER_LINEAR
        glyph = cv2.resize(sample, size, interpolation=method)
        glyph = cv2.convertScaleAbs(glyph, alpha=255 / max(int(glyph.max()), 1))
        if self.retraces and not self.coarse:
            return self._inked(np.argwhere(skeletonize(glyph > 110))[:, ::-1].astype(float))
        if self.weight:
            glyph = cv2.copyMakeBorder(glyph, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=0)
            change = cv2.dilate if self.weight > 0 else cv2.erode
            other = change(glyph, cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3)))
            share = min(abs(self.weight) * 1.2, 0.97)  # at the most, a thin stroke breaks
            glyph = cv2.addWeighted(glyph, 1 - share, other, share, 0)
        return cv2.convertScaleAbs(glyph, alpha=255 / max(int(glyph.max()), 1))

    def _inked(self, points: Points) -> Image:
        turn = self.chance.gauss(0, 0.07)
        return inked(points @ np.array([[1, turn], [-turn, 1]]), self.pen)[: LINE - 2]

    def _bent(self, line: Image) -> Image:
        """Slanted, and warped a little in every direction."""
        height, width = line.shape
        noise = np.random.default_rng(self.chance.getrandbits(32))
        warp = noise.normal(0, self.chance.uniform(0.2, 1.5), (5, width // 14 + 2, 2))
        places = cv2.resize(warp.astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
        rows = np.arange(height, dtype=np.float32)[:, None]
        slant = self.chance.gauss(0.05, 0.2)
        places[..., 0] += np.arange(width, dtype=np.float32) + slant * (rows - LINE / 2)
        places[..., 1] += rows
        return cv2.remap(line, places, None, cv2.INTER_LINEAR)


def inked(points: Points, pen: float) -> Image:
    """The mark that a round pen of this width leaves along the points."""
    edge = int(pen) + 1
    x, y = ((points - points.min(axis=0)) * 2 + edge + 0.5).astype(int).T
    fine = np.zeros(((y.max() + edge + 2) // 2 * 2, (x.max() + edge + 2) // 2 * 2), np.uint8)
    fine[y, x] = 255
    nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (round(pen * 2),) * 2)
    return cv2.resize(cv2.dilate(fine, nib), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
