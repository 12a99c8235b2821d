"""The network over after-states in torch, for learning. `model` plays it without torch."""

import torch
from torch import nn


class Mlp(nn.Module):
    """features → hidden → hidden → a score; with no hidden units, a weighted sum."""

    def __init__(self, inputs: int, hidden: int) -> None:
        super().__init__()
        self._is_linear = hidden == 0
        if hidden:
            self.first, self.second = nn.Linear(inputs, hidden), nn.Linear(hidden, hidden)
        self.last = nn.Linear(hidden or inputs, 1)

    def trunk(self, inputs: torch.Tensor) -> torch.Tensor:
        return inputs if self._is_linear else torch.relu(self.second(self.first(inputs).relu()))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        scores: torch.Tensor = self.last(self.trunk(inputs))
        return scores[..., 0]
