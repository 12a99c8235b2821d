"""The AlphaZero loop. While the workers play new games, the network learns from the last ones."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.learning.alphazero.environment import Environment, Played
from agents.learning.alphazero.saved_games import saved_moves
from agents.learning.alphazero.settings import GATE_SCORE, LoopSettings
from agents.learning.players import play_pairs
from agents.learning.replay_buffer import ReplayBuffer
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.adam import Adam
from agents.models.torch_support import (
    Learner,
    choose_device,
    on_device_of,
)
from engines.support.files import user_path
from engines.support.tensor_file import Tensors, prefixed, under

_GAMES_PER_JOB = 128
# What each stream of random numbers is for.
_PLAYING, _LEARNING, _GATING = range(3)


class AlphaZeroTrainer(Trainer):
    def __init__(self, environment: Environment, settings: LoopSettings, context: Context) -> None:
        self._environment, self._settings, self._context = environment, settings, context
        self.device = choose_device(context.device)
        torch.set_num_threads(environment.threads)
        self._network = environment.new_network(context.rng()).to(self.device)
        optimiser = Adam(self._network, weight_decay=settings.weight_decay)
        self._buffer = ReplayBuffer(settings.buffer)
        self._learner = Learner(self._network, optimiser)
        self._playing = self._learner.average  # Gating may hold self-play's model back.
        self._batches_left = 0
        self._losses = np.zeros(3)  # this step's summed policy loss, value loss, and batches
        self._warm_up()

    def step(self, number: int) -> dict[str, float]:
        if len(self._buffer) == 0:
            self._fill_buffer()
        with self._context.pool.spreading(
            self._self_play_jobs(number), self._context.heartbeat
        ) as new_games:
            self._learn(number)
            played = list(new_games())
        average = self._learner.averaged(self._settings.averaging, number)
        policy_loss, value_loss = self._losses[:2] / self._losses[2]
        metrics = {
            "policy_loss": policy_loss,
            "value_loss": value_loss,
            "games": self._settings.games,
        }
        if self._settings.gating:
            metrics["gate_score"] = self._gate_score(number, average)

        # No heartbeat from here on: the step now ends as a whole.
        self._learner.average, self._losses = average, np.zeros(3)
        if metrics.get("gate_score", 1) >= GATE_SCORE:
            self._playing = average
        self._store(played)
        return metrics

    def _fill_buffer(self) -> None:
        """The first step learns from saved games, if there are any, or else from new ones."""
        settings, context = self._settings, self._context
        if not settings.warm_start:
            self._store(context.pool.spread(self._self_play_jobs(0), context.heartbeat))
            return
        saved = saved_moves(
            self._environment.game, user_path(settings.warm_start), settings.discount
        )
        self._buffer.add(self._environment.imitation(*saved))
        self._batches_left = math.ceil(
            settings.warm_epochs * len(self._buffer) / settings.batch_size
        )

    def _self_play_jobs(self, step: int) -> list["partial[Played]"]:
        model, settings, context = self._model_of(self._playing), self._settings, self._context
        return [
            partial(
                self._environment.self_play,
                model,
                settings,
                min(_GAMES_PER_JOB, settings.games - first),
                context.rng(step, _PLAYING, first),
                heartbeat=context.heartbeat,
            )
            for first in range(0, settings.games, _GAMES_PER_JOB)
        ]

    def _store(self, played: list[Played]) -> None:
        for batch in played:
            self._buffer.add(batch.examples)
        positions = sum(len(batch.examples["values"]) for batch in played)
        self._batches_left = math.ceil(
            self._settings.epochs * positions / self._settings.batch_size
        )
        self.example_game = played[0].one_game

    def _learn(self, step: int) -> None:
        settings = self._settings
        self._learner.set_rate(decayed(settings.learning_rate, step, settings.halving_step))
        while self._batches_left:
            self._context.heartbeat()
            rng = self._context.rng(step, _LEARNING, self._batches_left)
            batch = self._environment.prepare(self._buffer.sample(settings.batch_size, rng))
            policies, targets = (
                on_device_of(self._network, batch[n]) for n in ("policies", "values")
            )
            logits, values = self._environment.predict(self._network, batch)
            policy_loss = nn.functional.cross_entropy(logits, policies)
            value_loss = nn.functional.mse_loss(values, targets)
            self._learner.descend(policy_loss + value_loss)
            self._losses += (policy_loss.item(), value_loss.item(), 1)
            self._batches_left -= 1

    def _gate_score(self, step: int, challenger: Tensors) -> float:
        environment, rng = self._environment, self._context.rng(step, _GATING)
        players = [environment.player(self._model_of(w), rng) for w in (challenger, self._playing)]
        return float(play_pairs(environment.game, players, self._settings.test_games, rng).mean())

    def _model_of(self, weights: Tensors) -> Any:
        # Self-play has threads of its own, and torch crashes if two of them use MPS at once.
        return self._environment.model(weights, "cpu" if self.device == "mps" else self.device)

    def _warm_up(self) -> None:
        """Run each kernel once, on work that is thrown away."""
        context, brief = self._context, replace(self._settings, simulations=2)
        played = self._environment.self_play(
            self.model(), brief, 1, context.rng(), context.heartbeat
        )
        torch.autograd.backward(
            self._environment.predict(self._network.eval(), played.examples)[1].sum()
        )
        self._network.train()

    def model(self) -> Any:
        return self._model_of(self._learner.average)

    def adopt(self, model: Any) -> None:
        self._learner.adopt(model.tensors)
        self._playing = self._learner.average

    def state(self) -> Tensors:
        return {
            **self._learner.state(),
            **prefixed(
                "playing", self._playing if self._playing is not self._learner.average else {}
            ),
            **prefixed("buffer", self._buffer.state()),
            "batches_left": np.array(self._batches_left),
            "losses": self._losses,
        }

    def restore(self, state: Tensors) -> None:
        self._learner.restore(state)
        self._playing = (
            self._learner.saved_weights("playing", state)
            if under("playing", state)
            else self._learner.average
        )
        if "values" in under("buffer", state):
            self._environment.check(under("buffer", state))
        self._buffer.restore(under("buffer", state))
        self._batches_left, self._losses = int(state["batches_left"]), state["losses"].copy()
