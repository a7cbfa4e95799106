"""Simulated games, written on scoresheets in real people's digits.

It shares no drawing code with `training/`, so the network is not measured on its own habits.
"""

import gzip
from pathlib import Path
from random import Random

import cv2
import numpy as np

from reading.layout import Box
from rules.schema import RuleSet
from scoring.sheet import CARDS_LEFT, WRITTEN_TOTAL
from scoring.simulator import simulate_sheet
from scoring.totals import line_points
from tests.paper import PIXELS_PER_MM
from training.sources import DIGITS, Samples, trimmed

Truth = dict[tuple[int, int | None, str], int]  # by side, round and field

SLIPS = 1 / 8  # of a team's rounds
CROSSED_OUT = 1 / 200  # of the boxes with a figure
TALL = 48  # a digit's height in pixels, before a figure is sized to its box
MARKS = {  # strokes of x and y, as shares of a digit's height
    "-": [[(0, 0.5), (0.5, 0.48)]],
    "—": [[(0, 0.5), (1.1, 0.47)]],
    ",": [[(0.15, 0.88), (0.02, 1.2)]],
    "v": [[(0, 0.55), (0.3, 1), (0.95, 0)]],
    "x": [[(0, 0.05), (0.8, 0.95)], [(0.8, 0), (0.05, 1)]],
}


def postal_digits(file: Path) -> Samples:
    """Each line has a label, and 256 values from -1 to 1."""
    samples: Samples = {digit: [] for digit in DIGITS}
    with gzip.open(file, "rt") as lines:
        for row in np.loadtxt(lines):
            image = ((row[1:] + 1) * 127.5).astype(np.uint8).reshape(16, 16)
            samples[str(int(row[0]))].append(trimmed(image))
    return samples


def play(rules: RuleSet, teams: int, chance: Random) -> tuple[Truth, set[tuple[int, int]]]:
    """What the players write, and the sides and rounds in which they add wrongly."""
    truth, slips = {}, set()
    for entry in simulate_sheet(rules, "012"[:teams], chance).entries:
        side, boxes = int(entry.team), dict(entry.boxes)
        if chance.random() < SLIPS:
            boxes[WRITTEN_TOTAL] = _misadded(rules, entry.round, boxes, chance)
            slips.add((side, entry.round))
        truth |= {(side, entry.round, field): value for field, value in boxes.items()}
        game = (side, None, WRITTEN_TOTAL)
        truth[game] = truth.get(game, 0) + boxes[WRITTEN_TOTAL]
    return truth, slips


def _misadded(rules: RuleSet, number: int, boxes: dict[str, int], chance: Random) -> int:
    total, digits = boxes[WRITTEN_TOTAL], str(abs(boxes[WRITTEN_TOTAL]))
    line = chance.choice([key for key in rules.lines if boxes.get(key)] or list(rules.lines))
    ways = [
        *(total + chance.choice((-1, 1)) * carry for carry in (10, 100, 100, 1000)),
        total - line_points(rules, line, number, boxes),
        total + chance.choice((-1, 1)) * rules.lines[line].points_in(number),
        total + 2 * boxes.get(CARDS_LEFT, 0),
        int(digits[:-3] + digits[-3:-1][::-1] + digits[-1]) * (-1 if total < 0 else 1),
    ]
    return chance.choice([way for way in ways if way != total])


class Hand:
    """One scorekeeper's habits. Each digit is a new sample, as the sets name no writers."""

    def __init__(self, rules: RuleSet, truth: Truth, samples: Samples, chance: Random) -> None:
        self.rules, self.truth, self.samples, self.chance = rules, truth, samples, chance
        self.none = chance.choice(("", "", "—", "0"))
        self.yes = chance.choice("vvvx1")
        self.commas, self.minus = chance.random() < 0.4, chance.random() < 0.25
        self.writes_points = chance.random() < 0.05
        self.size, self.slant = chance.uniform(0.42, 0.7), chance.gauss(0, 0.1)
        self.is_thin = chance.random() < 0.5
        self.darkness = chance.uniform(0.55, 0.95)

    def ink_for(self, box: Box) -> np.ndarray | None:
        chance = self.chance
        if not (text := self._text(box)):
            return None
        line = self._line(text)
        if text[-1].isdigit() and chance.random() < CROSSED_OUT:
            wrong = self._line("".join(chance.choices(DIGITS, k=len(text))))
            for _ in range(chance.randint(2, 4)):
                left, right = (round(TALL * chance.uniform(0.4, 1.1)) for _ in range(2))
                cv2.line(wrong, (4, left), (wrong.shape[1] - 4, right), 255, 4, cv2.LINE_AA)
            line = np.hstack([wrong[:, :-6], line[:, 6:]])
        width, height = (side * PIXELS_PER_MM for side in box.rect[2:])
        down = height * self.size * chance.uniform(0.9, 1.1) / TALL
        across = min(down, width * chance.uniform(0.85, 1.05) / (line.shape[1] - 24))
        down = min(down, across * 1.3)
        line = cv2.resize(line, None, fx=across, fy=down, interpolation=cv2.INTER_AREA)
        # Off the centre, and now and then over the lines.
        free = max(width - line.shape[1], 0), height - TALL * down
        x, y = (round(chance.uniform(-0.7, 0.7) * room + chance.gauss(0, 7)) for room in free)
        line = np.pad(line, ((max(y, 0), max(-y, 0)), (max(x, 0), max(-x, 0))))
        return (line * self.darkness).astype(np.uint8)

    def _text(self, box: Box) -> str:
        value = self.truth.get((box.side, box.round, box.field), 0)
        if not value:
            return "0" if box.field == WRITTEN_TOTAL else self.none
        if box.kind == "tick":
            return self.yes
        if box.kind == "count" and self.writes_points:
            value *= self.rules.lines[box.field].points_in(box.round)
        elif box.field == CARDS_LEFT and self.minus:
            value = -value
        return f"{value:,}" if self.commas else str(value)

    def _line(self, text: str) -> np.ndarray:
        line, x = np.zeros((TALL * 3 // 2, 90 * len(text) + 24), np.uint8), 12
        for letter in text:
            glyph = self._mark(letter) if letter in MARKS else self._digit(letter)
            top = TALL // 5 + self.chance.randint(-3, 3)
            place = line[top : top + len(glyph), x : x + glyph.shape[1]]
            np.maximum(place, glyph[: len(place)], out=place)
            x += glyph.shape[1] + self.chance.randint(-1, 9)
        shear = np.array([[1, self.slant, -self.slant * len(line) / 2], [0, 1, 0]])
        return cv2.warpAffine(line, shear, (x + 12, len(line)))

    def _digit(self, digit: str) -> np.ndarray:
        sample = self.chance.choice(self.samples[digit])
        scale = TALL * self.chance.uniform(0.9, 1.08) / max(sample.shape)
        glyph = cv2.resize(sample, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
        if self.is_thin:
            glyph = cv2.erode(np.pad(glyph, 1), np.ones((3, 3), np.uint8))
        return cv2.normalize(glyph, None, 0, 255, cv2.NORM_MINMAX)

    def _mark(self, mark: str) -> np.ndarray:
        glyph = np.zeros((TALL * 3 // 2, TALL * 3 // 2), np.uint8)
        for stroke in MARKS[mark]:
            shaken = [[at + self.chance.gauss(0, 0.03) for at in point] for point in stroke]
            points = (np.array(shaken) * TALL + 3).astype(np.int32)
            cv2.polylines(glyph, [points], False, 255, 3 if self.is_thin else 4, cv2.LINE_AA)
        return glyph[:, : np.flatnonzero(glyph.any(axis=0))[-1] + 1]
