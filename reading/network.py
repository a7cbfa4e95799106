"""The handwriting network: what it is shown, and what it can say. `training/` makes its weights."""

from functools import lru_cache
from pathlib import Path
from threading import Lock

import cv2
import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("handwriting.onnx")
GAP, TICK, CROSS, SCRIBBLE = "_", "v", "x", "#"
# The gap is CTC's blank. Commas, plus signs and rings are read as nothing.
ALPHABET = f"{GAP}0123456789-{TICK}{CROSS}{SCRIBBLE}"
UNREADABLE = "?"  # a text that stands for no value
HEIGHT, WIDTH = 48, 128
STEP = 4  # pixels of width to each frame of output
FAINTEST_INK = 70
LEAST_PIXELS_PER_MM = 3.5  # a wide box gets more frames, so that its digits are not squeezed
_ONE_AT_A_TIME = Lock()  # the network holds its input, so threads cannot share it

Image = NDArray[np.uint8]
Frames = NDArray[np.float64]  # from left to right, the chance of each letter of the alphabet


def fitted(crop: Image, pixels_per_mm: float, stretch: float = 1) -> Image:
    """A box's ink, bright on black, at the size that the network takes."""
    natural = max(WIDTH, crop.shape[1] / pixels_per_mm * LEAST_PIXELS_PER_MM)
    width = STEP * round(natural * stretch / STEP)
    small = cv2.resize(crop, (width, HEIGHT), interpolation=cv2.INTER_AREA).astype(np.uint8)
    paper = float(np.median(small[::3, ::3]))
    # Pencil is brought up to ink's strength, judged away from the printed lines.
    darkest = float(small[HEIGHT // 4 : -HEIGHT // 4, WIDTH // 6 : -WIDTH // 6].max())
    gain = 230 / max(darkest - paper, FAINTEST_INK)
    return np.clip((small - np.float32(paper)) * gain, 0, 255).astype(np.uint8)


def frames_of(image: Image) -> Frames:
    """Runs the network on a fitted image."""
    with _ONE_AT_A_TIME:
        network = _network(image.shape[1])
        network.setInput(image[None, None].astype(np.float32) / 255)
        scores = network.forward()[0, :, 0].T.astype(np.float64)
    chances: Frames = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


@lru_cache(maxsize=8)
def _network(width: int) -> cv2.dnn.Net:
    """One for each width, since OpenCV plans its layers again whenever the size changes."""
    # From bytes, because OpenCV cannot open a Windows path with accents in it.
    return cv2.dnn.readNetFromONNX(np.frombuffer(WEIGHTS.read_bytes(), np.uint8))
