"""Our torch networks. Like a user's, each turns inputs into scores [n, actions] and values [n]."""

import math
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.models.architecture import Architecture, Spec
from agents.models.mlp import Mlp
from agents.models.model import Floats
from agents.models.observer import FARTHEST, centre_and_spread
from agents.models.pattern_model import PatternModel
from agents.models.pattern_rows import row_finder
from agents.models.pattern_sum import pattern_sum
from engines.two_player import TwoPlayerGame

Outputs = tuple[torch.Tensor, torch.Tensor]


class _Layers(nn.Module):
    """A body sums the position up in `width` numbers. A hidden layer and the heads follow."""

    def __init__(self, actions: int, architecture: Architecture) -> None:
        super().__init__()
        if architecture.history:
            # A row for each move, and one for no move, at each place in the history.
            shape = architecture.history, actions + 1, architecture.width
            self.remembered = nn.Parameter(torch.zeros(shape))

    def add_heads(self, actions: int, architecture: Architecture) -> None:
        width, hidden = architecture.width, architecture.hidden
        self.hidden = nn.Linear(width, hidden) if hidden else nn.Identity()
        self.heads = nn.Linear(hidden or width, actions + 1)

    def outputs(self, summary: torch.Tensor, history: torch.Tensor | None) -> Outputs:
        if history is not None:
            for place, rows in enumerate(self.remembered):
                summary = summary + nn.functional.embedding(history[:, place].long() + 1, rows)
        outputs = self.heads(self.hidden(summary.relu()).relu())
        return outputs[:, :-1], outputs[:, -1]


class PatternNetwork(_Layers):
    """It takes a board's cells. `pattern_model` describes it, and plays it without torch."""

    starts: torch.Tensor
    place_values: torch.Tensor

    def __init__(self, game: TwoPlayerGame[Any], architecture: Architecture) -> None:
        super().__init__(game.move_count, architecture)
        finder = row_finder(game.encoding)
        self.register_buffer("starts", torch.from_numpy(finder.starts), persistent=False)
        place_values = torch.from_numpy(finder.place_values).float()
        self.register_buffer("place_values", place_values, persistent=False)
        rng = np.random.default_rng(int(torch.randint(2**62, ())))
        first = PatternModel.untrained(game, architecture.width, architecture.hidden, rng).tensors
        self.embedding = nn.Parameter(torch.zeros(first["embedding"].shape))
        self.add_heads(game.move_count, architecture)
        self.load_state_dict({name: torch.tensor(w) for name, w in first.items()}, strict=False)

    def forward(self, cells: torch.Tensor, history: torch.Tensor | None = None) -> Outputs:
        rows = self.starts + (cells.float() @ self.place_values).int()
        scores, values = self.outputs(pattern_sum(self.embedding, rows), history)
        return scores, values.tanh()


class PlaneNetwork(_Layers):
    """It takes a board's planes: fully connected (mlp), or after two convolutions (cnn)."""

    def __init__(self, spec: Spec, architecture: Architecture) -> None:
        super().__init__(spec.actions, architecture)
        planes, rows, columns = spec.shape
        self.body = nn.Sequential()
        for filters in (32, 64) if architecture.body == "cnn" else ():
            self.body.extend([nn.Conv2d(planes, filters, 3, padding=1), nn.ReLU()])
            planes = filters
        self.body.extend([nn.Flatten(), nn.Linear(planes * rows * columns, architecture.width)])
        self.add_heads(spec.actions, architecture)

    def forward(self, planes: torch.Tensor, history: torch.Tensor | None = None) -> Outputs:
        scores, values = self.outputs(self.body(planes), history)
        return scores, values.tanh()


class LocalNetwork(nn.Module):
    """A network for a game in which each move is a cell.

    One small network scores every cell, from the cells near it, so what is learned in one place
    holds in all of them.
    """

    def __init__(self, spec: Spec, filters: int = 16) -> None:
        super().__init__()
        self._passes = spec.actions - spec.shape[1] * spec.shape[2]  # A pass is never a choice.
        self.body = nn.Sequential(
            nn.Conv2d(spec.shape[0], filters, 3, padding=1),
            nn.ReLU(),
            nn.Conv2d(filters, filters, 3, padding=1),
            nn.ReLU(),
        )
        self.policy = nn.Linear(filters, 1)
        self.value = nn.Sequential(nn.Linear(filters, filters), nn.ReLU(), nn.Linear(filters, 1))

    def forward(self, planes: torch.Tensor) -> Outputs:
        # With the filters last in memory, a CPU convolves several times as fast.
        seen = self.body(planes.contiguous(memory_format=torch.channels_last))
        cells = seen.flatten(2).transpose(1, 2)  # [n, cells, filters]
        scores = nn.functional.pad(self.policy(cells)[..., 0], (0, self._passes))
        return scores, self.value(cells.mean(dim=1))[:, 0].tanh()


class FeatureNetwork(_Layers):
    """It takes an observation that is a list of numbers of any size."""

    centre: torch.Tensor
    spread: torch.Tensor

    def __init__(self, spec: Spec, architecture: Architecture) -> None:
        super().__init__(spec.actions, architecture)
        size = math.prod(spec.shape)
        self.register_buffer("centre", torch.zeros(size))
        self.register_buffer("spread", torch.ones(size))
        self.body = nn.Linear(size, architecture.width)
        self.add_heads(spec.actions, architecture)

    def scale_to(self, sample: Floats) -> None:
        centre, spread = centre_and_spread(sample.reshape(len(sample), -1))
        self.centre.copy_(torch.from_numpy(centre))
        self.spread.copy_(torch.from_numpy(spread))

    def forward(self, features: torch.Tensor) -> Outputs:
        scaled = ((features.flatten(1) - self.centre) / self.spread).clamp(-FARTHEST, FARTHEST)
        return self.outputs(self.body(scaled), None)


class RowNetwork(nn.Module):
    """It takes `Rows`. One small network scores moves, and another values.

    The policy may be a weighted sum (linear), and the value may sit on the policy's layers
    (shared). For Q-learning there is no value.
    """

    def __init__(
        self, size: int, outputs: int, architecture: Architecture, has_value: bool
    ) -> None:
        super().__init__()
        hidden = architecture.hidden
        self._has_head = outputs > 1
        self._is_shared = architecture.body == "shared"
        self.policy = Mlp(size, 0 if architecture.body == "linear" else hidden, outputs)
        self.value = None
        if has_value:
            self.value = Mlp(hidden, 0) if self._is_shared else Mlp(size, hidden)

    def forward(self, rows: torch.Tensor) -> Outputs:
        scores = self.policy(rows if self._has_head else rows[:, 1:])
        position = rows[:, :1]
        if self.value is None:
            return scores, scores.new_zeros(len(rows))
        return scores, self.value(self.policy.trunk(position) if self._is_shared else position)[
            :, 0
        ]
