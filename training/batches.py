"""Batches to learn from. Making a box is slow, so each is used several times, never the same."""

from collections.abc import Iterator
from random import Random

import cv2
import torch
from torch import Tensor
from torch.nn.functional import affine_grid, grid_sample, interpolate
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from reading.network import ALPHABET, GAP, HEIGHT, WIDTH
from training.boxes import BoxMaker
from training.writers import Sources

USES = 4  # of each box, on average
KEPT = 1000  # batches' worth of boxes to draw from
LONGEST_LABEL = 8
WIDTHS = (WIDTH,) * 5 + (168,)  # the reader takes wider looks at unclear ink


class Boxes(IterableDataset):
    """Endless images, each with its letters' places in the alphabet."""

    def __init__(self, sources: Sources, seed: int) -> None:
        self.sources, self.seed = sources, seed

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor]]:
        cv2.setNumThreads(0)
        worker = get_worker_info()
        maker = BoxMaker(self.sources, self.seed * 1000 + (worker.id if worker else 0))
        while True:
            image, label = maker.make()
            letters = [ALPHABET.index(letter) for letter in label.ljust(LONGEST_LABEL, GAP)]
            yield torch.from_numpy(image), torch.tensor(letters)


def batches(
    sources: Sources, size: int, workers: int, device: torch.device, seed: int
) -> Iterator[tuple[Tensor, Tensor]]:
    """Images on the device, and their labels padded with gaps."""
    fresh, room, chance = size // USES, size * KEPT, Random(seed)
    images = torch.empty((room, HEIGHT, WIDTH), dtype=torch.uint8, device=device)
    labels = torch.empty((room, LONGEST_LABEL), dtype=torch.long)
    loader = DataLoader(Boxes(sources, seed), fresh, num_workers=workers)
    for number, (new_images, new_labels) in enumerate(loader):
        start = number * fresh % room
        images[start : start + fresh], labels[start : start + fresh] = new_images, new_labels
        drawn = torch.randint(min((number + 1) * fresh, room), [size])
        yield _varied(images[drawn][:, None] / 255, chance.choice(WIDTHS)), labels[drawn]


def _varied(images: Tensor, width: int) -> Tensor:
    """Moved, warped, and lighter or darker."""
    count, device = len(images), images.device

    def normal(*shape: int) -> Tensor:
        return torch.randn(count, *shape, device=device)

    def share() -> Tensor:
        return torch.rand(count, 1, 1, 1, device=device)

    spread = torch.tensor([[0.015, 0.02, 0.015], [0.025, 0.03, 0.025]], device=device)
    move = torch.eye(2, 3, device=device) + normal(2, 3) * spread
    warp = interpolate(normal(2, 5, 14) * share() ** 2, (HEIGHT, width), mode="bilinear")
    warp = warp.permute(0, 2, 3, 1) * torch.tensor([2.4 / WIDTH, 2.4 / HEIGHT], device=device)
    places = affine_grid(move, [count, 1, HEIGHT, width], align_corners=False) + warp
    images = grid_sample(images, places, padding_mode="border", align_corners=False)
    images = images.clamp(0, 1) ** (normal(1, 1, 1) * 0.22).exp() * (1.1 - 0.3 * share())
    return (images + torch.randn_like(images) * share() ** 2 * 0.04).clamp(0, 1)
