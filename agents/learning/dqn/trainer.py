"""The DQN loop, for any game. An environment plays the games and values their moves."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.learning.dqn.settings import DqnSettings
from agents.learning.replay_buffer import ReplayBuffer
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.model import Model
from agents.models.tensor_file import Tensors, checked, prefixed, under
from agents.models.torch_support import (
    averaged,
    choose_device,
    descend,
    load_tensors,
    optimiser_tensors,
    restore_optimiser,
    seeded,
    set_rate,
    tensors_of,
)


class Environment(ABC):
    example_game: Sequence[int] = ()
    counts: defaultdict[str, float]  # whatever `report` needs, summed over the step

    @abstractmethod
    def new_network(self) -> nn.Module: ...

    def begin(self, network: nn.Module) -> None:  # noqa: B027
        """Once the network is on its device."""

    @abstractmethod
    def play(self, network: nn.Module, epsilon: float, rng: np.random.Generator) -> Tensors:
        """One round. Returns its moves, as arrays with a row for each."""

    @abstractmethod
    def loss(
        self, network: nn.Module, batch: Tensors, rng: np.random.Generator
    ) -> torch.Tensor: ...

    @abstractmethod
    def set_target(self, weights: Tensors) -> None: ...

    @abstractmethod
    def model(self, weights: Tensors) -> Model: ...

    @abstractmethod
    def report(self, number: int, weights: Tensors) -> dict[str, float]:
        """End a step, and give its metrics."""

    @abstractmethod
    def state(self) -> Tensors: ...

    @abstractmethod
    def restore(self, state: Tensors) -> None: ...

    @abstractmethod
    def check(self, moves: Tensors) -> None:
        """Raise ValueError unless saved moves are safe to give to the kernels."""


class DqnTrainer(Trainer):
    def __init__(self, environment: Environment, settings: DqnSettings, context: Context) -> None:
        self._environment, self._settings, self._context = environment, settings, context
        with seeded(context.rng()):
            self._network = environment.new_network().to(choose_device(context.device))
        self._optimiser = torch.optim.Adam(self._network.parameters(), fused=True)
        self._buffer = ReplayBuffer(settings.buffer)
        self._average = self._target = tensors_of(self._network)
        self._rounds = self._updates = 0  # in all steps together
        environment.counts = defaultdict(float)
        environment.begin(self._network)
        environment.set_target(self._target)

    @property
    def _epsilon(self) -> float:
        own = self._settings
        return max(
            min(own.epsilon, own.epsilon_floor), own.epsilon * own.epsilon_decay**self._updates
        )

    def step(self, number: int) -> dict[str, float]:
        settings, environment = self._settings, self._environment
        set_rate(self._optimiser, decayed(settings.learning_rate, number, settings.halving_step))
        while environment.counts["rounds"] < settings.rounds:
            self._context.heartbeat()
            rng = self._context.rng(self._rounds)
            self._buffer.add(environment.play(self._network, self._epsilon, rng))
            if len(self._buffer) >= min(settings.warm_up, settings.buffer):
                self._learn(rng)
            self._rounds += 1
            environment.counts["rounds"] += 1
        self._average = averaged(self._average, self._network, settings.averaging, number)
        metrics = environment.report(number, self._average) | {"epsilon": self._epsilon}
        if environment.counts["updates"]:
            metrics["q_loss"] = environment.counts["loss"] / environment.counts["updates"]
        self.example_game = environment.example_game
        environment.counts.clear()
        return metrics

    def _learn(self, rng: np.random.Generator) -> None:
        settings, environment = self._settings, self._environment
        for _ in range(settings.updates):
            loss = environment.loss(
                self._network, self._buffer.sample(settings.batch_size, rng), rng
            )
            environment.counts["loss"] += descend(self._optimiser, loss)
            environment.counts["updates"] += 1
            self._updates += 1
            if self._updates % settings.target_sync == 0:
                self._target = tensors_of(self._network)
                environment.set_target(self._target)

    def model(self) -> Model:
        return self._environment.model(self._average)

    def adopt(self, model: Any) -> None:
        load_tensors(self._network, tensors_of(self._network) | model.tensors)
        self._average = self._target = tensors_of(self._network)
        self._environment.set_target(self._target)

    def state(self) -> Tensors:
        return {
            **prefixed("network", tensors_of(self._network)),
            **prefixed("average", self._average),
            **prefixed("target", self._target),
            **prefixed("optimiser", optimiser_tensors(self._optimiser)),
            **prefixed("buffer", self._buffer.state()),
            **prefixed("task", self._environment.state()),
            **prefixed(
                "counts", {name: np.array(n) for name, n in self._environment.counts.items() if n}
            ),
            "progress": np.array([self._rounds, self._updates]),
        }

    def restore(self, state: Tensors) -> None:
        load_tensors(self._network, under("network", state))
        self._average, self._target = (
            {name: checked(under(part, state), name, t.shape) for name, t in self._average.items()}
            for part in ("average", "target")
        )
        self._environment.set_target(self._target)
        restore_optimiser(self._optimiser, under("optimiser", state))
        self._buffer.restore(under("buffer", state))
        if len(self._buffer):
            self._environment.check(under("buffer", state))
        self._environment.restore(under("task", state))
        self._environment.counts.update(
            {name: float(n) for name, n in under("counts", state).items()}
        )
        self._rounds, self._updates = state["progress"].tolist()
