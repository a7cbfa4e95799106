"""The network's layers, and the optimiser that trains them."""

from collections.abc import Iterable

import torch
from torch import Tensor, nn

from reading.network import ALPHABET


def _layer(inputs: int, outputs: int, size=(3, 3), stride=(1, 1), **options) -> nn.Sequential:
    options.setdefault("padding", (size[0] // 2, size[1] // 2))
    convolution = nn.Conv2d(inputs, outputs, size, stride, bias=False, **options)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Sequential):
    def forward(self, features: Tensor) -> Tensor:
        return features + super().forward(features)


def network() -> nn.Sequential:
    """Folds the image's height away, then looks along the row. It takes any width."""
    return nn.Sequential(
        _layer(1, 16, (5, 5), (2, 2)),
        _layer(16, 32, stride=(2, 2)),
        Residual(_layer(32, 32)),
        _layer(32, 64, stride=(2, 1)),
        _layer(64, 96, stride=(2, 1)),
        _layer(96, 128, (3, 1), padding=0),
        Residual(_layer(128, 128, (1, 3))),
        Residual(_layer(128, 128, (1, 3), dilation=(1, 2), padding=(0, 2))),
        Residual(_layer(128, 128, (1, 3), dilation=(1, 4), padding=(0, 4))),
        nn.Conv2d(128, len(ALPHABET), 1),
    )


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised steps (Jordan and others, 2024), which needs few examples.

    PyTorch's own takes no convolutions, and works in a precision that is slow on most processors.
    """

    def __init__(self, weights: Iterable[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(weights, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for weight in group["params"]:
                momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
                momentum.lerp_(weight.grad, 0.1)
                step = weight.grad.lerp(momentum, 0.9).reshape(len(weight), -1)
                step /= step.norm() + 1e-7
                for _ in range(4):
                    square = step @ step.T
                    step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.sub_(step.view(weight.shape), alpha=group["lr"])
