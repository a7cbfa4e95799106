"""Trains the network on made-up boxes, and writes its weights as ONNX."""

import argparse
import os
import time
from collections import deque
from itertools import islice
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import ctc_loss
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from reading.network import HEIGHT, WEIGHTS, WIDTH
from training import sources
from training.batches import Boxes, batches
from training.model import Muon, network
from training.resuming import load_exported
from training.writers import Sources

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
BATCH = {"cuda": 768, "cpu": 64}[DEVICE.type]
# Nearly twice as fast where the hardware has it, and far slower where it is imitated.
HAS_BFLOAT16 = DEVICE.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
RATE, SMALL_RATE = 0.01, 0.002
WARMING = 100  # steps
COOLING = 0.85  # the share of the time over which the rates fall to nothing
SAVE_EVERY = 30  # seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="where npm's packages are kept")
    parser.add_argument("--optdigits", type=Path, required=True, help="holds optdigits-orig.*.gz")
    parser.add_argument("--minutes", type=float, required=True, help="how long to train in all")
    parser.add_argument(
        "--workers", type=int, default=(os.cpu_count() or 1) - 1, help="processes that make boxes"
    )
    parser.add_argument("--start-from", type=Path, help="weights to improve, as ONNX")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    if DEVICE.type == "cuda":
        torch.set_num_threads(1)  # the cores are the workers'
        torch.set_float32_matmul_precision("high")
        torch.backends.cudnn.benchmark = True
    handwriting = Sources(
        sources.mnist(options.data, "train"),
        sources.optical_digits(options.optdigits),
        list(sources.fonts(options.data)),
    )
    model, checkpoint = network(), options.data / "checkpoint.pt"
    if options.start_from:
        images = torch.stack([image for image, _ in islice(Boxes(handwriting, 99), 128)])
        load_exported(model, options.start_from, images[:, None] / 255)
    model = train(model, handwriting, options.minutes * 60, options.workers, checkpoint)
    _export(model, options.output)


def train(
    model: nn.Sequential, handwriting: Sources, seconds: float, workers: int, checkpoint: Path
) -> nn.Module:
    """Goes on from the checkpoint, if there is one."""
    model.to(DEVICE, memory_format=torch.channels_last)
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.995), use_buffers=True)
    inner = [weight for weight in model[1:-1].parameters() if weight.ndim == 4]
    rest = [weight for weight in model.parameters() if all(weight is not w for w in inner)]
    muon, adam = Muon(inner, RATE, 0.02), torch.optim.Adam(rest, SMALL_RATE)
    parts = {"model": model, "average": average, "muon": muon, "adam": adam}
    done, spent = 0, 0.0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location=DEVICE)
        done, spent = saved["step"], saved["seconds"]
        for name, part in parts.items():
            part.load_state_dict(saved[name])
    losses: deque[Tensor] = deque(maxlen=200)
    started, next_save = time.monotonic() - spent, spent + SAVE_EVERY
    for step, batch in enumerate(batches(handwriting, BATCH, workers, DEVICE, done), done + 1):
        spent = time.monotonic() - started
        warmth = max(min((step - done) / WARMING, 1, (1 - spent / seconds) / COOLING), 0)
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = RATE * warmth, SMALL_RATE * warmth
        loss = _loss(model, *batch)
        model.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        muon.step()
        adam.step()
        average.update_parameters(model)
        losses.append(loss.detach())
        if spent >= min(next_save, seconds):
            saved = {name: part.state_dict() for name, part in parts.items()}
            torch.save(saved | {"step": step, "seconds": spent}, checkpoint)
            print(f"{spent:.0f} s, step {step}: loss {sum(losses) / len(losses):.3f}", flush=True)
            next_save += SAVE_EVERY
        if spent >= seconds:
            break
    return average.module


def _loss(model: nn.Module, images: Tensor, labels: Tensor) -> Tensor:
    with torch.autocast(DEVICE.type, torch.bfloat16, enabled=HAS_BFLOAT16):
        scores = model(images.contiguous(memory_format=torch.channels_last))
    frames = scores[:, :, 0].permute(2, 0, 1).float().log_softmax(2)
    widths, lengths = torch.full([len(labels)], len(frames)), labels.count_nonzero(1)
    return ctc_loss(frames, labels.to(DEVICE), widths, lengths, reduction="sum") / len(labels)


def _export(model: nn.Module, output: Path) -> None:
    torch.onnx.export(
        model.cpu().eval(),
        (torch.zeros(1, 1, HEIGHT, WIDTH),),
        output,
        input_names=["ink"],
        dynamic_axes={"ink": {3: "width"}},
        dynamo=False,
    )


if __name__ == "__main__":
    main()
