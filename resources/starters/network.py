"""A small network: convolutions for a board, and one plain layer for any other game.

Change it, and then drop it on the window, or try:

    plyscope check FILE
    plyscope train connect3 alphazero --set network=FILE --out runs/mine --minutes 1
    plyscope match connect3 runs/mine random --code FILE
"""

import math

import torch
from torch import nn

from agents import Spec


class Network(nn.Module):
    def __init__(self, spec: Spec, filters: int, units: int) -> None:
        super().__init__()
        self.body = nn.Sequential()
        size = math.prod(spec.shape)  # spec.shape is one observation's.
        if len(spec.shape) == 3:
            planes, rows, columns = spec.shape
            self.body.extend([nn.Conv2d(planes, filters, 3, padding=1), nn.ReLU()])
            self.body.extend([nn.Conv2d(filters, filters, 3, padding=1), nn.ReLU()])
            size = filters * rows * columns
        # The norm lets it take features of any size, such as a score of 80.
        self.body.extend([nn.Flatten(), nn.Linear(size, units), nn.LayerNorm(units), nn.ReLU()])
        self.policy = nn.Linear(units, spec.actions)
        self.value = nn.Linear(units, 1)

    def forward(self, inputs: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Gives a score for each action, [n, actions], and the mover's value, [n]."""
        summary = self.body(inputs)
        return self.policy(summary), self.value(summary)[:, 0]


def network(spec: Spec, filters: int = 16, units: int = 64) -> nn.Module:
    """A parameter with a default is a setting: --set filters=32"""
    return Network(spec, filters, units)
