"""A small fully connected network in torch, for learning. Models play it without torch."""

import torch
from torch import nn


class Mlp(nn.Module):
    """inputs → hidden → hidden → outputs; with no hidden units, weighted sums."""

    def __init__(self, inputs: int, hidden: int, outputs: int = 1) -> None:
        super().__init__()
        self._is_linear = hidden == 0
        if hidden:
            self.first = nn.Linear(inputs, hidden)
            self.second = nn.Linear(hidden, hidden)
        self.last = nn.Linear(hidden or inputs, outputs)

    def trunk(self, inputs: torch.Tensor) -> torch.Tensor:
        return inputs if self._is_linear else torch.relu(self.second(self.first(inputs).relu()))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        """[..., rows, inputs] to [..., rows × outputs]."""
        scores: torch.Tensor = self.last(self.trunk(inputs))
        return scores.flatten(-2)
