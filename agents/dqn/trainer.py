"""The DQN loop, for any game. A task says how its game is played and how its moves are valued."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.dqn.settings import DqnSettings
from agents.models.model import Model
from agents.models.tensor_file import Tensors, checked, prefixed, under
from agents.training.ring import Ring
from agents.training.torch_support import (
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
from agents.training.trainer import Context, Trainer, decayed


class Task(ABC):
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
    def __init__(self, task: Task, settings: DqnSettings, context: Context) -> None:
        self._task, self._settings, self._context = task, settings, context
        with seeded(context.rng()):
            self._network = task.new_network().to(choose_device(context.device))
        self._optimiser = torch.optim.Adam(self._network.parameters(), fused=True)
        self._buffer = Ring(settings.buffer)
        self._average = self._target = tensors_of(self._network)
        self._rounds = self._updates = 0  # in all steps together
        task.counts = defaultdict(float)
        task.begin(self._network)
        task.set_target(self._target)

    @property
    def _epsilon(self) -> float:
        own = self._settings
        return max(
            min(own.epsilon, own.epsilon_floor), own.epsilon * own.epsilon_decay**self._updates
        )

    def step(self, number: int) -> dict[str, float]:
        settings, task = self._settings, self._task
        set_rate(self._optimiser, decayed(settings.learning_rate, number, settings.halving_step))
        while task.counts["rounds"] < settings.rounds:
            self._context.heartbeat()
            rng = self._context.rng(self._rounds)
            self._buffer.add(task.play(self._network, self._epsilon, rng))
            if len(self._buffer) >= min(settings.warm_up, settings.buffer):
                self._learn(rng)
            self._rounds += 1
            task.counts["rounds"] += 1
        self._average = averaged(self._average, self._network, settings.averaging, number)
        metrics = task.report(number, self._average) | {"epsilon": self._epsilon}
        if task.counts["updates"]:
            metrics["q_loss"] = task.counts["loss"] / task.counts["updates"]
        self.example_game = task.example_game
        task.counts.clear()
        return metrics

    def _learn(self, rng: np.random.Generator) -> None:
        settings, task = self._settings, self._task
        for _ in range(settings.updates):
            loss = task.loss(self._network, self._buffer.sample(settings.batch_size, rng), rng)
            task.counts["loss"] += descend(self._optimiser, loss)
            task.counts["updates"] += 1
            self._updates += 1
            if self._updates % settings.target_sync == 0:
                self._target = tensors_of(self._network)
                task.set_target(self._target)

    def model(self) -> Model:
        return self._task.model(self._average)

    def adopt(self, model: Any) -> None:
        load_tensors(self._network, tensors_of(self._network) | model.tensors)
        self._average = self._target = tensors_of(self._network)
        self._task.set_target(self._target)

    def state(self) -> Tensors:
        return {
            **prefixed("network", tensors_of(self._network)),
            **prefixed("average", self._average),
            **prefixed("target", self._target),
            **prefixed("optimiser", optimiser_tensors(self._optimiser)),
            **prefixed("buffer", self._buffer.state()),
            **prefixed("task", self._task.state()),
            **prefixed("counts", {name: np.array(n) for name, n in self._task.counts.items() if n}),
            "progress": np.array([self._rounds, self._updates]),
        }

    def restore(self, state: Tensors) -> None:
        load_tensors(self._network, under("network", state))
        self._average, self._target = (
            {name: checked(under(part, state), name, t.shape) for name, t in self._average.items()}
            for part in ("average", "target")
        )
        self._task.set_target(self._target)
        restore_optimiser(self._optimiser, under("optimiser", state))
        self._buffer.restore(under("buffer", state))
        if len(self._buffer):
            self._task.check(under("buffer", state))
        self._task.restore(under("task", state))
        self._task.counts.update({name: float(n) for name, n in under("counts", state).items()})
        self._rounds, self._updates = state["progress"].tolist()
