"""The residual network of the AlphaZero paper, at a size that can be set."""

import torch
from torch import nn

from agents.models.architecture import Spec

_HEAD_CHANNELS = 4
_VALUE_HIDDEN = 64


def _convolution(inputs: int, outputs: int, size: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False), nn.BatchNorm2d(outputs)
    )


class _Block(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = _convolution(channels, channels, 3)
        self.second = _convolution(channels, channels, 3)

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        return torch.relu(planes + self.second(self.first(planes).relu()))


class ResNet(nn.Module):
    def __init__(self, spec: Spec, blocks: int, channels: int) -> None:
        super().__init__()
        planes, rows, columns = spec.shape
        stem = _convolution(planes, channels, 3)
        self.tower = nn.Sequential(stem, nn.ReLU(), *(_Block(channels) for _ in range(blocks)))

        def head(*layers: nn.Module) -> nn.Sequential:
            squeeze = _convolution(channels, _HEAD_CHANNELS, 1)
            return nn.Sequential(squeeze, nn.ReLU(), nn.Flatten(), *layers)

        features = _HEAD_CHANNELS * rows * columns
        self.policy = head(nn.Linear(features, spec.actions))
        self.value = head(
            nn.Linear(features, _VALUE_HIDDEN), nn.ReLU(), nn.Linear(_VALUE_HIDDEN, 1)
        )

    def forward(self, planes: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        # With the channels last in memory, a CPU convolves faster.
        features = self.tower(planes.contiguous(memory_format=torch.channels_last))
        return self.policy(features), self.value(features)[:, 0].tanh()
