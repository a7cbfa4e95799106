"""A simulated camera: a picture of a page, tilted, curled, shadowed, blurred and compressed."""

from dataclasses import dataclass

import cv2
import numpy as np

PAPER_LENGTH = 285  # mm, between Letter and A4
COARSE = 8  # pixels between the points at which rays and light are worked out


@dataclass(frozen=True)
class Camera:
    """Most figures are the greatest that a picture may have. Each picture draws its own."""

    size: tuple[int, int] = (2016, 1512)
    fill: tuple[float, float] = (0.75, 0.96)  # how nearly the paper fills the frame
    tilt: float = 25  # degrees
    spin: float = 10  # degrees, on top of any quarter turns
    quarter_turns: tuple[int, ...] = (0, 1, 2, 3)
    curl: float = 14  # mm off the table
    shadow: float = 0.55  # the share of the light that a hand and a phone keep off
    blur: tuple[float, float] = (0.4, 1.6)  # pixels
    shake: float = 3  # pixels
    noise: float = 5  # grey levels
    quality: tuple[int, int] = (55, 92)


PHONE = Camera()
WEBCAM = Camera(
    (1280, 720), (0.8, 0.97), 18, 6, (0, 0, 2), blur=(0.5, 1.1), shake=1.5, quality=(60, 90)
)
GENTLE = Camera((1600, 1200), (0.9, 0.95), 8, 3, (0,), 4, 0.2, (0.4, 0.6), 0, 2, (85, 90))


def photograph(page, seed=0, camera=PHONE):
    """A JPEG's bytes. `page` is a grey array of a whole sheet of paper, at any resolution."""
    luck = np.random.default_rng(seed)
    seen = _lit(_seen(page, camera, luck), camera, luck)
    seen = cv2.GaussianBlur(seen, (0, 0), luck.uniform(*camera.blur))
    if camera.shake:
        seen = cv2.filter2D(seen, -1, _streak(luck.uniform(0, camera.shake), luck.uniform(0, 3.14)))
    grain = luck.normal(0, luck.uniform(0.3, 1) * camera.noise, (251, 241)).astype(np.int16)
    height, width = seen.shape
    grain = np.tile(grain, (height // 251 + 1, width // 241 + 1))[:height, :width]
    seen = cv2.add(seen, grain, dtype=cv2.CV_8U)
    seen = np.rot90(seen, luck.choice(camera.quarter_turns))
    quality = int(luck.integers(*camera.quality, endpoint=True))
    return cv2.imencode(".jpg", seen, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def photocopy(page, seed=0, shrink=0.9):
    """Smaller, a little askew, in harsh black and white, with specks of toner."""
    luck = np.random.default_rng(seed)
    height, width = page.shape
    move = cv2.getRotationMatrix2D((width / 2, height / 2), luck.uniform(-1.5, 1.5), shrink)
    copy = cv2.warpAffine(cv2.blur(page, (2, 2)), move, (width, height), borderValue=255)
    copy = np.where(copy > luck.uniform(150, 200), 255, luck.integers(10, 70)).astype(np.uint8)
    for x, y in luck.integers(0, (width, height), (400, 2)).tolist():
        cv2.circle(copy, (x, y), int(luck.integers(1, 3)), 60, -1)
    return copy


def _seen(page, camera, luck):
    """Follows each ray from a pinhole to the curled paper, or else to the table."""
    half = np.array(page.shape[::-1]) / page.shape[1] * PAPER_LENGTH / 2
    toward, tilt = luck.uniform(0, 2 * np.pi), np.radians(luck.uniform(0, camera.tilt))
    turn = cv2.Rodrigues(np.array([0, 0, np.radians(luck.uniform(-1, 1) * camera.spin)]))[0]
    turn = turn @ cv2.Rodrigues(tilt * np.array([np.cos(toward), np.sin(toward), 0]))[0]
    eye = turn.T @ (0, 0, -luck.uniform(300, 450))
    lift = _curl(half, camera.curl, luck)

    outline = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]) * half
    outline = (np.c_[outline, -lift(*outline.T)] - eye) @ turn.T
    outline = outline[:, :2] / outline[:, 2:]
    size, extent = np.array(camera.size), np.ptp(outline, axis=0)
    focus = min(size / extent) * luck.uniform(*camera.fill)
    centre = luck.uniform(0.1, 0.9, 2) * (size - extent * focus) - outline.min(0) * focus

    steps = ((np.arange(side // COARSE) + 0.5) * side / (side // COARSE) for side in size)
    pixels = np.dstack(np.meshgrid(*steps))
    rays = np.dstack([(pixels - centre) / focus, np.ones(pixels.shape[:2])]) @ turn
    depth = np.zeros(pixels.shape[:2])
    for _ in range(4):
        hits = eye[:2] + rays[..., :2] * ((depth - eye[2]) / rays[..., 2])[..., None]
        depth = -lift(hits[..., 0], hits[..., 1])

    shrink = min(1, 1.3 * focus / np.linalg.norm(eye) * PAPER_LENGTH / page.shape[1])
    page = cv2.resize(page, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    sources = ((hits + half) / (2 * half) * page.shape[::-1] - 0.5).astype(np.float32)
    grain = luck.normal(luck.uniform(40, 220), 18, luck.integers(4, 120, 2))
    table = cv2.resize(grain.clip(0, 255).astype(np.uint8), camera.size)
    sources = cv2.resize(sources, camera.size)
    return cv2.remap(page, sources, None, cv2.INTER_LINEAR, table, cv2.BORDER_TRANSPARENT)


def _curl(half, most, luck):
    """The height at each point of the paper: an arch, a wave and a fold, in some mixture."""
    sizes = luck.dirichlet((1, 1, 1)) * luck.uniform(0.2, 1) * most * luck.choice((-1, 1), 3)
    angles, phase = luck.uniform(0, np.pi, 3), luck.uniform(0, 2 * np.pi)

    def lift(x, y):
        x, y = np.clip(x / half[0], -1.1, 1.1), np.clip(y / half[1], -1.1, 1.1)
        arch, wave, fold = (x * np.cos(angle) + y * np.sin(angle) for angle in angles)
        return sizes[0] * arch**2 + sizes[1] * np.sin(3.5 * wave + phase) / 2 + sizes[2] * abs(fold)

    return lift


def _lit(seen, camera, luck):
    width, height = (side // COARSE for side in camera.size)
    shade = np.zeros((height, width), np.float32)
    for _ in range(2):
        centre, axes = luck.uniform(0, (width, height)), luck.uniform(0.05, 0.7, 2) * width
        cv2.ellipse(shade, (tuple(centre), tuple(axes), luck.uniform(0, 180)), 1, -1)
    shade = cv2.GaussianBlur(shade, (0, 0), luck.uniform(0.003, 0.03) * width)
    lamp = cv2.resize(luck.uniform(0.7, 1, (2, 3)).astype(np.float32), (width, height))
    light = lamp * (1 - shade * luck.uniform(0, camera.shadow))
    haze = luck.uniform(0.03, 0.2)  # print is never quite black
    seen = cv2.convertScaleAbs(seen, alpha=1 - haze, beta=255 * haze)
    return cv2.multiply(seen, cv2.resize(light, camera.size), dtype=cv2.CV_8U)


def _streak(length, angle):
    kernel = np.zeros((2 * int(length) + 3,) * 2, np.float32)
    along = np.linspace(-0.5, 0.5, 25)[:, None] * length * np.array([np.sin(angle), np.cos(angle)])
    np.add.at(kernel, tuple((along + len(kernel) // 2).round().astype(int).T), 1 / 25)
    return kernel
