"""Makes up a scoresheet's box, as a camera would see it, with what it says."""

from collections import deque
from random import Random

import cv2
import numpy as np

from reading.network import CROSS, SCRIBBLE, TICK, WIDTH, Image, fitted
from training.sources import DIGITS, WORDS
from training.strokes import curve
from training.writers import Sources, Writer

SCALE = 6  # pixels to a millimetre
MARGIN = 2 * SCALE
MEANINGS = dict.fromkeys(WORDS, SCRIBBLE) | {
    **dict.fromkeys(("Y", "y", "Yes", "yes"), TICK),
    **dict.fromkeys(("N", "No", "no", "none", "n/a"), "-"),
}
KINDS = {"number": 78, "blank": 4, "dash": 3, "mark": 5, "word": 2, "crossed out": 8}


class BoxMaker:
    def __init__(self, sources: Sources, seed: int) -> None:
        self.sources = sources
        self.chance = Random(seed)
        self.grain = np.random.default_rng(seed).normal(0, 1, (512, 512)).astype(np.float32)
        self.recent: deque[Image] = deque(maxlen=40)  # these serve as the neighbouring boxes' ink

    def make(self) -> tuple[Image, str]:
        chance = self.chance
        width = round(SCALE * chance.choice((16, 21, 24, 24, 24, 32)) * chance.uniform(0.92, 1.01))
        height = round(SCALE * chance.choice((8.3, 10, 12, 12, 15, 18)) * chance.uniform(0.9, 1.05))
        ink = np.zeros((height + 2 * MARGIN, width + 2 * MARGIN), np.uint8)
        writing, label = self._writing(width, height)
        if writing is not None:
            self._place(ink, writing)
            self.recent.append(writing)
        self._add_neighbours(ink)
        image = fitted(self._photographed(ink, self._ruling(ink.shape)), SCALE)
        return image[:, :WIDTH], label

    def _number(self) -> str:
        chance = self.chance
        length = chance.choices((1, 2, 3, 4, 5), (20, 10, 24, 32, 14))[0]
        digits = chance.choices(DIGITS, k=length)
        if length > 1 and chance.random() < 0.4:
            digits[-1] = chance.choice("005")
        if length > 2 and chance.random() < 0.15:
            digits[-2:] = "00"
        if length > 2 and chance.random() < 0.2:  # narrow 1s merge with each other and the lines
            for _ in range(2):
                digits[chance.randrange(length - 1)] = "1"
        if length > 3 and chance.random() < 0.45:
            digits.insert(-3, chance.choice(",,,,,."))
        sign = chance.choices(("", "-", "+"), (86, 13, 1))[0] if length > 1 else ""
        return sign + "".join(digits)

    def _writing(self, width: int, height: int) -> tuple[Image | None, str]:
        chance = self.chance
        kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
        if kind == "blank":
            return None, ""
        writer = Writer(self.sources, chance)
        text = {
            "dash": "-",
            "mark": chance.choice((TICK, CROSS)),
            "word": chance.choice(WORDS),
        }.get(kind) or self._number()
        label = MEANINGS.get(text) or "".join(letter for letter in text if letter not in ",.+")
        line, digits_high = writer.write(text)
        if kind == "dash":
            line = cv2.resize(line, None, fx=chance.uniform(1, 2.5), fy=1)
        elif kind == "crossed out":
            before = len(line)
            line, label = self._corrected(line, writer)
            digits_high *= len(line) / before
        elif kind == "number" and chance.random() < 0.03:
            before = len(line)
            line = self._adorned(line, writer)
            digits_high *= len(line) / before
        digit = min(max(height * chance.uniform(0.36, 0.92), 3.6 * SCALE), 11 * SCALE)
        if chance.random() < 0.07:
            digit = height * chance.uniform(0.9, 1.15)
        tall = min(digit * digits_high, height + MARGIN * 1.3)
        wide = line.shape[1] * tall / len(line)
        room = width * chance.uniform(0.8, 1.0) + (MARGIN * 1.2 if chance.random() < 0.2 else 0)
        if chance.random() < 0.15:
            wide *= 0.75
        if wide > room:
            # People who run short of room write both narrower and smaller.
            tall *= (room / wide) ** chance.uniform(0.2, 1)
            wide = room
        method = cv2.INTER_AREA if wide < line.shape[1] else cv2.INTER_LINEAR
        size = (max(round(wide), 2), max(round(tall), 2))
        return self._tilted(cv2.resize(line, size, interpolation=method)), label

    def _corrected(self, line: Image, writer: Writer) -> tuple[Image, str]:
        """Crossed out, and often written again beside or above."""
        chance = self.chance
        line = cv2.copyMakeBorder(line, 3, 3, 7, 7, cv2.BORDER_CONSTANT, value=0)
        high, wide = line.shape
        way = chance.choice(("through", "through", "cross", "zigzag", "scrawl"))
        if way == "through":
            # One line through a single digit could be a crossed 7 or a slashed 0.
            count = chance.randint(1 if wide > 55 else 2, 3)
            paths = [
                [(0, chance.uniform(0.3, 0.75)), (1, chance.uniform(0.25, 0.7))]
                for _ in range(count)
            ]
        elif way == "cross":
            paths = [[(0, 0.1), (1, 0.9)], [(0, 0.9), (1, 0.1)]]
        elif way == "zigzag":
            turns = chance.randint(5, 8 + wide // 8)
            paths = [[(n / turns, 0.15 + 0.7 * (n % 2)) for n in range(turns + 1)]]
        else:
            paths = [[(n % 2, chance.uniform(0.1, 0.9)) for n in range(chance.randint(5, 10))]]
        for path in paths:
            shaken = np.array(
                [(x + chance.gauss(0, 0.03), y + chance.gauss(0, 0.05)) for x, y in path]
            )
            points = (curve(shaken) * (wide, high)).astype(np.int32)
            cv2.polylines(line, [points], False, 255, max(1, round(writer.pen * 0.7)), cv2.LINE_AA)
        if chance.random() < 0.3:
            return line, SCRIBBLE
        text = "".join(chance.choices(DIGITS, k=min(max(1, wide // 30), 4)))
        again, _ = writer.write(text)
        if wide > 100 and chance.random() < 0.6:
            both = np.zeros((high + len(again), max(wide, again.shape[1])), np.uint8)
            _paste(both, again, 0, 0)
            _paste(both, line, 0, len(again))
            return (both, SCRIBBLE)
        gap = chance.randint(0, 12)
        both = np.zeros((max(high, len(again)) + 6, wide + gap + again.shape[1]), np.uint8)
        if chance.random() < 0.8:
            _paste(both, line, 0, 6)
            _paste(both, again, wide + gap, chance.randint(0, 6))
            return both, SCRIBBLE + text
        _paste(both, again, 0, chance.randint(0, 6))
        _paste(both, line, again.shape[1] + gap, 6)
        return both, text + SCRIBBLE

    def _adorned(self, line: Image, writer: Writer) -> Image:
        """Ringed or underlined."""
        pen = max(1, round(writer.pen * 0.7))
        if self.chance.random() < 0.5 and line.shape[1] > 45:
            side = line.shape[1] // 6 + 4
            line = cv2.copyMakeBorder(line, 12, 12, side, side, cv2.BORDER_CONSTANT, value=0)
            x, y = line.shape[1] // 2, len(line) // 2
            return cv2.ellipse(line, (x, y), (x - 2, y - 2), 0, 0, 360, 255, pen, cv2.LINE_AA)
        line = cv2.copyMakeBorder(line, 0, 9, 6, 6, cv2.BORDER_CONSTANT, value=0)
        left, right = (len(line) - self.chance.randint(2, 6) for _ in range(2))
        return cv2.line(line, (0, left), (line.shape[1], right), 255, pen, cv2.LINE_AA)

    def _tilted(self, line: Image) -> Image:
        high, wide = line.shape
        slope = self.chance.gauss(0, 0.04 if wide > high * 1.5 else 0.09)
        rise = abs(slope) * wide
        shear = np.array([[1, 0, 0], [slope, 1, rise if slope < 0 else 0]])
        return cv2.warpAffine(line, shear, (wide, high + round(rise)))

    def _place(self, ink: Image, writing: Image) -> None:
        def start(whole: int, part: int) -> int:
            free = max(whole - 2 * MARGIN - part, 0) / 2
            over = self.chance.gauss(0, 0.7 * SCALE) if part > 3 * SCALE else 0
            shift = self.chance.triangular(-1, 1) * free + over
            limit = max((whole - part) / 2 - 2, 0)
            return round((whole - part) / 2 + min(max(shift, -limit), limit))

        high, wide = writing.shape
        _paste(ink, writing, start(ink.shape[1], wide), start(len(ink), high))

    def _add_neighbours(self, ink: Image) -> None:
        chance = self.chance
        height, width = ink.shape
        for side in ("left", "right", "above", "below"):
            if not self.recent or chance.random() > 0.33:
                continue
            other = chance.choice(self.recent)
            high, wide = other.shape
            reach = round(min(chance.triangular(0, 3.8, 1) * SCALE, min(high, wide) * 0.5))
            x, y = (width - wide) // 2 + chance.randint(-20, 20), (height - high) // 2
            x = {"left": reach - wide, "right": width - reach}.get(side, x)
            y = {"above": reach - high, "below": height - reach}.get(side, y)
            _paste(ink, other, x, y)
        if chance.random() < 0.12:
            speck = chance.randrange(width), chance.randrange(height)
            cv2.circle(ink, speck, chance.randint(0, 2), chance.randint(60, 255), -1)

    def _ruling(self, shape: tuple[int, ...]) -> Image:
        """The printed lines round the box, which a curled page moves a little."""
        chance = self.chance
        height, width = shape
        lines = np.zeros(shape, np.uint8)
        dx, dy = (min(max(chance.gauss(0, 2.4), -8), 8) for _ in range(2))
        dark = chance.randint(50, 255)
        ends = [((0, y + dy), (width, y + dy)) for y in (MARGIN, height - MARGIN)]
        ends += [((x + dx, 0), (x + dx, height)) for x in (MARGIN, width - MARGIN)]
        if chance.random() < 0.15:  # part of a wide box
            ends = ends[:2] + chance.sample(ends[2:], chance.randint(0, 1))
        for pair in ends:
            if chance.random() < 0.04:
                continue
            one, other = (
                (round(x + chance.gauss(0, 0.7)), round(y + chance.gauss(0, 0.7))) for x, y in pair
            )
            heavy = chance.random() < 0.25
            shade = chance.randint(dark, 255) if heavy else dark
            cv2.line(lines, one, other, shade, chance.randint(2, 4) if heavy else 1, cv2.LINE_AA)
        if chance.random() < 0.06:  # a fold, or the edge of a shadow
            across = (chance.randrange(width), 0), (chance.randrange(width), height)
            along = (0, chance.randrange(height)), (width, chance.randrange(height))
            cv2.line(
                lines, *chance.choice((across, along)), chance.randint(8, 35), chance.randint(1, 6)
            )
        return lines

    def _photographed(self, ink: Image, ruling: Image) -> Image:
        chance = self.chance
        height, width = ink.shape
        strength = chance.triangular(0.25, 1.1, 0.85)
        pressure = cv2.resize(self._grain(height // 7, width // 7), (width, height))
        image = np.maximum(
            ink * (strength * (0.92 + chance.triangular(0, 0.35, 0) * pressure)), ruling
        )
        blur = chance.triangular(0.3, 1.7, 0.5)
        image = cv2.GaussianBlur(image, (0, 0), blur * chance.uniform(0.8, 1.25), sigmaY=blur)
        # A webcam gives about 2.5 pixels to a millimetre, and a phone more than we use.
        shrink = min(chance.uniform(2.1, 7.5) / SCALE, 1)
        image = cv2.resize(image, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
        image += chance.triangular(0, 9, 1) * self._grain(*image.shape) + chance.uniform(0, 14)
        photo = np.clip(image, 0, 255).astype(np.uint8)
        if chance.random() < 0.5:
            _, jpeg = cv2.imencode(
                ".jpg", photo, (cv2.IMWRITE_JPEG_QUALITY, chance.randint(35, 90))
            )
            photo = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
        photo = cv2.resize(photo, (width, height))
        return cv2.subtract(photo, chance.uniform(0, 16))

    def _grain(self, height: int, width: int) -> np.ndarray:
        top, left = self.chance.randrange(512 - height), self.chance.randrange(512 - width)
        return self.grain[top : top + height, left : left + width]


def _paste(onto: Image, ink: Image, x: int, y: int) -> None:
    part = ink[max(-y, 0) : max(len(onto) - y, 0), max(-x, 0) : max(onto.shape[1] - x, 0)]
    place = onto[max(y, 0) : max(y, 0) + len(part), max(x, 0) : max(x, 0) + part.shape[1]]
    np.maximum(place, part, out=place)
