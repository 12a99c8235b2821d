"""The pattern network in torch, for learning. `pattern_model` describes it and plays it."""

from typing import Any

import torch
from torch import nn

from agents.models.pattern_sum import PatternSum
from engines.two_player import TwoPlayerGame


class PatternNetwork(PatternSum):
    def __init__(self, game: TwoPlayerGame[Any], width: int, hidden: int) -> None:
        super().__init__(game, width)
        self.hidden = nn.Linear(width, hidden)
        self.heads = nn.Linear(hidden, game.move_count + 1)

    def forward(self, cells: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """Logits [n, moves] and values [n]."""
        outputs = self.heads(self.hidden(self.summed(cells).relu()).relu())
        return outputs[:, :-1], outputs[:, -1].tanh()
