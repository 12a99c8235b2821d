"""The Q-networks of two-player games, and the model that plays one."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from agents.learning.dqn.board_settings import MAX_HISTORY, NETWORKS, BoardDqn
from agents.learning.observation import Observation, observe
from agents.models.model import Model
from agents.models.pattern_sum import PatternSum
from agents.models.planes import Planes
from agents.models.torch_support import (
    load_checked,
    on_device_of,
    own_generator,
)
from engines.game import Position
from engines.support.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import TwoPlayerGame

_PATTERN_WIDTH, _PATTERN_HIDDEN, _WIDTH = 64, 128, 256
_EMBEDDING_SPREAD = 0.02


class QNetwork(nn.Module):
    """A body sums the board up, the history is added to that, and a head gives each move's Q."""

    def __init__(self, game: TwoPlayerGame[Any], kind: str, history: int) -> None:
        super().__init__()
        planes, cells, moves = Planes(game), game.encoding.cell_count, game.move_count
        width, hidden = _WIDTH, _WIDTH * (kind == "mlp")
        self.body: nn.Module
        if kind == "pattern":
            width, hidden = _PATTERN_WIDTH, _PATTERN_HIDDEN
            self.body = PatternSum(game, width)
            nn.init.normal_(self.body.embedding, std=_EMBEDDING_SPREAD)
        elif kind == "cnn":
            convolutions = (
                nn.Conv2d(planes.count, 32, 3, padding=1),
                nn.ReLU(),
                nn.Conv2d(32, 64, 3, padding=1),
                nn.ReLU(),
            )
            self.body = nn.Sequential(
                planes, *convolutions, nn.Flatten(), nn.Linear(64 * cells, width)
            )
        else:
            self.body = nn.Sequential(planes, nn.Flatten(), nn.Linear(planes.count * cells, width))
        # A row for each move, and one for no move, at each place in the history.
        self.remembered = nn.Parameter(torch.zeros(history, moves + 1, width))
        middle = (nn.Linear(width, hidden), nn.ReLU()) if hidden else ()
        self.head = nn.Sequential(nn.ReLU(), *middle, nn.Linear(hidden or width, moves))

    def forward(self, cells: torch.Tensor, history: torch.Tensor) -> torch.Tensor:
        summary = self.body(cells)
        for place, rows in enumerate(self.remembered):
            summary = summary + nn.functional.embedding(history[:, place].long() + 1, rows)
        values: torch.Tensor = self.head(summary)
        return values


def q_values(network: nn.Module, observation: Observation) -> NDArray[np.float32]:
    """[n, moves], with −∞ for the illegal ones."""
    with torch.no_grad():
        values = network(
            on_device_of(network, observation.cells), on_device_of(network, observation.history)
        )
    masked: NDArray[np.float32] = np.where(
        observation.legal, values.cpu().numpy(), np.float32(-np.inf)
    )
    return masked


class QModel(Model):
    algorithm = BoardDqn.name
    network = "q"
    game: TwoPlayerGame[Any]

    def __init__(self, game: TwoPlayerGame[Any], kind: str, history: int, tensors: Tensors) -> None:
        self.game, self._kind, self._history = game, kind, history
        with own_generator():
            self._network = QNetwork(game, kind, history)
        self.tensors = load_checked(self._network, tensors)

    def values(self, positions: Sequence[Position]) -> NDArray[np.float32]:
        return q_values(self._network, observe(self.game, positions, self._history))

    def pack(self) -> tuple[dict[str, Any], Tensors]:
        halved = {name: tensor.astype(np.float16) for name, tensor in self.tensors.items()}
        return {"body": self._kind, "history": self._history}, halved

    @classmethod
    def unpack(cls, game: Any, sizes: Mapping[str, Any], tensors: Tensors) -> Self:
        if sizes["body"] not in NETWORKS or not 0 <= int(sizes["history"]) <= MAX_HISTORY:
            raise ValueError(tr("its body or its history is unknown"))
        return cls(game, sizes["body"], int(sizes["history"]), tensors)
