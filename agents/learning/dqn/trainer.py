"""The DQN loop, for any game. An environment plays the games and values their moves."""

import copy
from collections import defaultdict
from typing import Any

import numpy as np
from torch import nn

from agents.learning.dqn.environment import Environment
from agents.learning.dqn.formulas import best_value, q_target
from agents.learning.dqn.settings import DqnSettings
from agents.learning.replay_buffer import ReplayBuffer
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.model import Model
from agents.models.torch_support import (
    Learner,
    choose_device,
    load_tensors,
    on_device_of,
    seeded,
    tensors_of,
)
from engines.support.tensor_file import Tensors, prefixed, under


class DqnTrainer(Trainer):
    def __init__(self, environment: Environment, settings: DqnSettings, context: Context) -> None:
        self._environment, self._settings, self._context = environment, settings, context
        self.device = choose_device(context.device)
        with seeded(context.rng()):
            self._network = environment.new_network().to(self.device)
        self._learner = Learner(self._network)
        self._buffer = ReplayBuffer(settings.buffer)
        self._target = copy.deepcopy(self._network)
        self._rounds = self._updates = 0  # in all steps together
        environment.counts = defaultdict(float)
        environment.begin(self._network)
        self._set_target(self._learner.average)

    @property
    def _epsilon(self) -> float:
        own = self._settings
        return max(
            min(own.epsilon, own.epsilon_floor), own.epsilon * own.epsilon_decay**self._updates
        )

    def step(self, number: int) -> dict[str, float]:
        settings, environment = self._settings, self._environment
        self._learner.set_rate(decayed(settings.learning_rate, number, settings.halving_step))
        while environment.counts["rounds"] < settings.rounds:
            self._context.heartbeat()
            rng = self._context.rng(self._rounds)
            self._buffer.add(environment.play(self._network, self._epsilon, rng))
            if len(self._buffer) >= min(settings.warm_up, settings.buffer):
                for _ in range(settings.updates):
                    self._update(self._buffer.sample(settings.batch_size, rng))
            self._rounds += 1
            environment.counts["rounds"] += 1
        self._learner.average = self._learner.averaged(settings.averaging, number)
        metrics = environment.report(number, self._learner.average) | {"epsilon": self._epsilon}
        if environment.counts["updates"]:
            metrics["q_loss"] = environment.counts["loss"] / environment.counts["updates"]
        self.example_game = environment.example_game
        environment.counts.clear()
        return metrics

    def _update(self, batch: Tensors) -> None:
        """Move Q(s, a) towards the reward plus the value of the best move that could follow."""
        environment, network = self._environment, self._network
        batch = environment.prepare(batch)
        next_q = environment.next_values(self._target, batch)
        choosing_q = environment.next_values(network, batch) if environment.is_double else next_q
        next_value = best_value(next_q, choosing_q)
        targets = q_target(batch["rewards"], batch["signs"], next_value, environment.discount)
        bonus, curiosity_loss = environment.curiosity(network, batch)
        wanted = on_device_of(network, targets.astype(np.float32)) + bonus
        loss = nn.functional.mse_loss(environment.values(network, batch), wanted) + curiosity_loss

        environment.counts["loss"] += self._learner.descend(loss)
        environment.counts["updates"] += 1
        self._updates += 1
        if self._updates % self._settings.target_sync == 0:
            self._set_target(tensors_of(network))

    def _set_target(self, weights: Tensors) -> None:
        load_tensors(self._target, weights)
        self._environment.note_target(weights)

    def model(self) -> Model:
        return self._environment.model(self._learner.average)

    def adopt(self, model: Any) -> None:
        self._learner.adopt(tensors_of(self._network) | self._environment.weights_of(model))
        self._set_target(self._learner.average)

    def state(self) -> Tensors:
        return {
            **self._learner.state(),
            **prefixed("target", tensors_of(self._target)),
            **prefixed("buffer", self._buffer.state()),
            **prefixed("task", self._environment.state()),
            **prefixed(
                "counts", {name: np.array(n) for name, n in self._environment.counts.items() if n}
            ),
            "progress": np.array([self._rounds, self._updates]),
        }

    def restore(self, state: Tensors) -> None:
        self._learner.restore(state)
        self._set_target(self._learner.saved_weights("target", state))
        self._buffer.restore(under("buffer", state))
        if len(self._buffer):
            self._environment.check(under("buffer", state))
        self._environment.restore(under("task", state))
        self._environment.counts.update(
            {name: float(n) for name, n in under("counts", state).items()}
        )
        self._rounds, self._updates = state["progress"].tolist()
