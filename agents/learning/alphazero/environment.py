"""What a kind of game supplies to AlphaZero: a network that fits it, and games of self-play."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn

from agents.learning.players import Player
from engines.game import Move, Position
from engines.support.tensor_file import Tensors


class Played(NamedTuple):
    examples: Tensors  # a row for each position: what the network sees, `policies` and `values`
    one_game: Sequence[Move]


class Environment(ABC):
    game: Any
    threads = 1  # for torch
    # (model, settings, games, rng, heartbeat). A function, so that it can go to another machine.
    self_play: Callable[..., Played]

    @abstractmethod
    def new_network(self, rng: np.random.Generator) -> nn.Module: ...

    @abstractmethod
    def model(self, weights: Tensors, device: str) -> Any: ...

    @abstractmethod
    def player(self, model: Any, rng: np.random.Generator) -> Player: ...

    @abstractmethod
    def predict(self, network: nn.Module, batch: Tensors) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits of each position's moves, and its value."""

    @abstractmethod
    def imitation(
        self, positions: Sequence[Position], moves: Sequence[Move], values: Sequence[float]
    ) -> Tensors:
        """Examples that teach these moves and values."""

    def prepare(self, batch: Tensors) -> Tensors:
        """Examples from the replay buffer, made ready to learn from."""
        return batch

    def check(self, examples: Tensors) -> None:
        """Raise ValueError unless saved examples are safe to give to the kernels."""
