"""What a kind of game supplies to PPO: a batch of games that the actor plays."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.models.model import Model
from engines.game import Move
from engines.support.tensor_file import Tensors


class Rollout(NamedTuple):
    """Each array is [game, turn, ...]. A row may hold several games, one after another."""

    observations: NDArray[np.float32]  # what the critic sees
    options: NDArray[np.float32]  # what the actor sees
    legal: NDArray[np.bool_]  # which of the actor's outputs are moves
    choices: NDArray[np.int64]
    was_random: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    next_observations: NDArray[np.float32]
    signs: NDArray[Any]  # 1 if the same player moves next, −1 if the opponent does, 0 at the end


class Environment(ABC):
    option_size: int
    observation_size: int
    threads: int | None = None  # for torch; None for one a worker
    outputs = 1  # of the actor, for each row of options
    example_game: Sequence[Move] = ()

    @abstractmethod
    def play(self, actor: Tensors, rng: np.random.Generator) -> Rollout:
        """Moves are drawn from the softmax of the actor's scores."""

    @abstractmethod
    def model(self, actor: Tensors) -> Model: ...

    @abstractmethod
    def report(self, actor: Tensors) -> dict[str, float]:
        """End a step, and give its metrics."""

    def begin(self, actor: Tensors) -> None:
        """Compile what the steps will need."""

    def check(self, model: Any) -> None:
        """Raise SettingError unless a run can start from this model."""

    def state(self) -> Tensors:
        """The games that are under way."""
        return {}

    def restore(self, state: Tensors) -> None:
        pass
