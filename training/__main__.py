"""Trains the network on made-up boxes, and writes its weights as ONNX."""

import argparse
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.nn.functional import ctc_loss
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from reading.network import ALPHABET, HEIGHT, WEIGHTS, WIDTH, Image
from training import sources
from training.boxes import BoxMaker
from training.model import Muon, network
from training.writers import Sources

BATCH = 64
FRESH = 24  # making a box costs as much as learning from it, so each is used two or three times
RATE, SMALL_RATE = 0.02, 0.003
COOLING = 0.5  # the share of the steps over which the rates fall to nothing
SAVE_EVERY = 100


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="where npm's packages are kept")
    parser.add_argument("--optdigits", type=Path, required=True, help="holds optdigits-orig.*.gz")
    parser.add_argument("--steps", type=int, default=6000)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    handwriting = Sources(
        sources.mnist(options.data, "train"),
        sources.optical_digits(options.optdigits),
        list(sources.fonts(options.data)),
    )
    train(handwriting, options.steps, options.data / "checkpoint.pt", options.output)


def train(handwriting: Sources, steps: int, checkpoint: Path, output: Path) -> None:
    """Goes on from the checkpoint, if there is one."""
    torch.manual_seed(0)
    model = network().to(memory_format=torch.channels_last)
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    inner = [weight for weight in model[1:-1].parameters() if weight.ndim == 4]
    rest = [weight for weight in model.parameters() if all(weight is not w for w in inner)]
    muon, adam = Muon(inner, RATE, 0.02), torch.optim.Adam(rest, SMALL_RATE)
    parts = {"model": model, "average": average, "muon": muon, "adam": adam}
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["step"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    batches = _batches(BoxMaker(handwriting, seed=done))
    losses: deque[float] = deque(maxlen=SAVE_EVERY)
    for step in range(done + 1, steps + 1):
        warmth = min(step / 40, 1, (steps + 1 - step) / (steps * COOLING))
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = RATE * warmth, SMALL_RATE * warmth
        loss = _loss(model, next(batches))
        model.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 5)
        muon.step()
        adam.step()
        average.update_parameters(model)
        losses.append(loss.item())
        if step % SAVE_EVERY == 0 or step == steps:
            saved = {name: part.state_dict() for name, part in parts.items()}
            torch.save(saved | {"step": step}, checkpoint)
            _export(average.module, output)
            print(f"{time.strftime('%X')} step {step}: loss {np.mean(losses):.3f}", flush=True)


def _batches(maker: BoxMaker) -> Iterator[list[tuple[Image, str]]]:
    earlier = deque((maker.make() for _ in range(BATCH * 20)), maxlen=20_000)
    while True:
        fresh = [maker.make() for _ in range(FRESH)]
        yield fresh + maker.chance.sample(earlier, BATCH - FRESH)
        earlier.extend(fresh)


def _loss(model: torch.nn.Module, batch: list[tuple[Image, str]]) -> torch.Tensor:
    images = torch.from_numpy(np.stack([image for image, _ in batch]))[:, None] / 255
    scores = model(images.contiguous(memory_format=torch.channels_last))
    frames = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    letters = torch.tensor([ALPHABET.index(letter) for _, label in batch for letter in label])
    lengths = [len(label) for _, label in batch]
    total = ctc_loss(frames, letters, [len(frames)] * len(batch), lengths, reduction="sum")
    return total / len(batch)


def _export(model: torch.nn.Module, output: Path) -> None:
    torch.onnx.export(
        model.eval(),
        (torch.zeros(1, 1, HEIGHT, WIDTH),),
        output,
        input_names=["ink"],
        dynamic_axes={"ink": {3: "width"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
