"""Going on from exported weights, in which each convolution has swallowed its normalisation."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn


@torch.no_grad()
def load_exported(model: nn.Module, file: Path, images: Tensor) -> None:
    """The images show what each normalisation must undo, for the model to say the same."""
    graph = onnx.load(file).graph
    stored = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer
    }
    layers = [node.input[1:] for node in graph.node if node.op_type == "Conv"]
    *inner, last = (each for each in model.modules() if isinstance(each, nn.Conv2d))
    norms = [each for each in model.modules() if isinstance(each, nn.BatchNorm2d)]
    for own, name in zip((last.weight, last.bias), layers.pop(), strict=True):
        own.copy_(stored[name])
    for convolution, norm, (weight, bias) in zip(inner, norms, layers, strict=True):
        scale = stored[weight].flatten(1).norm(dim=1).clamp(min=1e-6) / 1.5
        convolution.weight.copy_(stored[weight] / scale.view(-1, 1, 1, 1))
        norm.momentum, usual = 1, norm.momentum
        model(images)
        norm.momentum = usual
        norm.weight.copy_(scale * (norm.running_var + norm.eps).sqrt())
        norm.bias.copy_(stored[bias] + scale * norm.running_mean)
