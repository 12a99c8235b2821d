"""The AlphaZero loop. While the workers play new games, the network learns from the last ones."""

import math
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.learning.alphazero.plain_search import searching_player
from agents.learning.alphazero.saved_games import saved_moves
from agents.learning.alphazero.self_play import Played, self_play
from agents.learning.alphazero.settings import GATE_SCORE, LoopSettings
from agents.learning.matches import play_pairs
from agents.learning.network_trainer import NetworkTrainer
from agents.learning.openings import RecentOpenings
from agents.learning.players import Player, searching
from agents.learning.replay_buffer import ReplayBuffer, mirror_slices
from agents.learning.trainer import Context, decayed
from agents.models.adam import Adam
from agents.models.blueprint import Blueprint
from agents.models.board_observer import BoardObserver
from agents.models.model import Floats, SearchModel
from agents.models.move_model import PolicyValueModel
from agents.models.observer import Observer
from engines.support.files import user_path
from engines.support.tensor_file import Tensors, prefixed, under
from engines.support.translation import tr

_GAMES_PER_JOB = 128
_ILLEGAL = -1e4  # as a logit
# What each stream of random numbers is for.
_PLAYING, _LEARNING, _GATING = range(3)


def _entropy(policies: Floats) -> dict[str, float]:
    """−Σ π·ln π, in the positions that teach the policy."""
    taught = policies[policies.any(axis=1)]
    terms = -taught * np.log(np.maximum(taught, 1e-12))
    return {"entropy": float(terms.sum(axis=1).mean())} if len(taught) else {}


class AlphaZeroTrainer(NetworkTrainer):
    def __init__(self, blueprint: Blueprint, settings: LoopSettings, context: Context) -> None:
        self._settings = settings
        self._observer = blueprint.observer
        super().__init__(blueprint, settings, context)
        self._buffer = ReplayBuffer(settings.buffer)
        self._batches_left = 0
        self._openings = RecentOpenings()
        self._losses = np.zeros(3)  # this step's summed policy loss, value loss, and batches
        # A game that is thrown away compiles all that will be needed.
        brief = replace(settings, simulations=2)
        played = self_play(self.model(), brief, 2, context.rng(), heartbeat=context.heartbeat)
        torch.autograd.backward(self._policy_and_value_loss(played.examples))
        self.learner.adopt(self.learner.average)
        self._playing = self.learner.average  # Gating may hold self-play's model back.

    def step(self, number: int) -> dict[str, float]:
        if len(self._buffer) == 0:
            self._fill_buffer()
        with self._new_games(number) as new_games:
            self._learn(number)
            played = list(new_games())
        average = self.learner.averaged(self._settings.averaging, number)
        policy_loss, value_loss = self._losses[:2] / self._losses[2]
        metrics = {"policy_loss": policy_loss, "value_loss": value_loss}
        if self._settings.gating:
            metrics["gate_score"] = self._gate_score(number, average)

        # No heartbeat from here on: the step now ends as a whole.
        self.learner.average = average
        self._losses = np.zeros(3)
        if metrics.get("gate_score", 1) >= GATE_SCORE:
            self._playing = average
        self._store(played)
        if batch := played[0].batch:
            metrics |= batch.report(number)
        self._openings.add(opening for each in played for opening in each.openings)
        metrics |= self._openings.metrics() | _entropy(played[0].examples["policies"])
        return metrics | {"games": self._settings.games}

    def _learn(self, step: int) -> None:
        settings = self._settings
        self.learner.set_rate(decayed(settings.learning_rate, step, settings.halving_step))
        while self._batches_left:
            self.context.heartbeat()
            rng = self.context.rng(step, _LEARNING, self._batches_left)
            examples = self._mirrored(self._buffer.sample(settings.batch_size, rng))
            policy_loss, value_loss = self._policy_and_value_loss(examples)
            self.learner.descend(policy_loss + value_loss)
            self._losses += (policy_loss.item(), value_loss.item(), 1)
            self._batches_left -= 1

    def _policy_and_value_loss(self, examples: Tensors) -> tuple[torch.Tensor, torch.Tensor]:
        """−π·log p, and (z − v)² (Silver and others 2017)."""
        tensor = self.network.tensor
        logits, values = self.network(examples["inputs"])
        if "legal" in examples:
            logits = logits.masked_fill(~tensor(examples["legal"]), _ILLEGAL)
        policy_loss = nn.functional.cross_entropy(logits, tensor(examples["policies"]))
        return policy_loss, nn.functional.mse_loss(values, tensor(examples["values"]))

    def _mirrored(self, examples: Tensors) -> Tensors:
        if isinstance(observer := self._observer, BoardObserver):
            inputs, policies = examples["inputs"], examples["policies"]
            for symmetry, rows in mirror_slices(len(observer.move_orders)):
                inputs[rows] = observer.mirrored(inputs[rows], symmetry)
                policies[rows] = policies[rows][:, observer.move_orders[symmetry]]
        return examples

    def _new_games(self, step: int) -> AbstractContextManager[Callable[[], Iterable[Played]]]:
        """Opponents serve one thread of this machine. Self-play is shared out."""
        settings, context = self._settings, self.context
        play = partial(
            self_play,
            self.model_of(self._playing),
            settings,
            heartbeat=context.heartbeat,
            weak_spots=context.weak_spots,
        )
        if self.opponents and any(self.opponents.each):
            job = partial(play, settings.games, context.rng(step, _PLAYING), self.opponents)
            return context.pool.running([job])
        jobs = [
            partial(
                play,
                min(_GAMES_PER_JOB, settings.games - first),
                context.rng(step, _PLAYING, first),
            )
            for first in range(0, settings.games, _GAMES_PER_JOB)
        ]
        return context.pool.spreading(jobs, context.heartbeat)

    def _fill_buffer(self) -> None:
        """The first step learns from saved games, if there are any, or else from new ones."""
        settings = self._settings
        if settings.warm_start:
            self._buffer.add(self._saved_examples())
            epochs = settings.warm_epochs
            self._batches_left = math.ceil(epochs * len(self._buffer) / settings.batch_size)
        else:
            with self._new_games(0) as new_games:
                self._store(list(new_games()))

    def _saved_examples(self) -> Tensors:
        observer = self._observer
        game = observer.game
        settings = self._settings
        positions, moves, values = saved_moves(
            game, user_path(settings.warm_start), settings.discount
        )
        if isinstance(observer, BoardObserver):
            seen = {"inputs": observer.of_positions(positions)}
            actions = moves
            width = observer.spec.actions
        else:
            assert isinstance(observer, Observer)
            legal = [game.options(position) for position in positions]
            options = observer.options(positions, legal)
            seen = {"inputs": observer.inputs(positions, options), "legal": options.legal}
            actions = [options.slots[n][legal[n].index(move)] for n, move in enumerate(moves)]
            width = options.legal.shape[1]
        policies = np.zeros((len(moves), width), np.float32)
        policies[np.arange(len(moves)), actions] = 1
        scaled = np.array(values, np.float32) / np.float32(observer.scale)
        return seen | {"policies": policies, "values": scaled}

    def _store(self, played: list[Played]) -> None:
        for each in played:
            self._buffer.add(each.examples)
        positions = sum(len(each.examples["values"]) for each in played)
        self._batches_left = math.ceil(
            self._settings.epochs * positions / self._settings.batch_size
        )
        self.example_game = played[0].one_game

    def _gate_score(self, step: int, challenger: Tensors) -> float:
        rng = self.context.rng(step, _GATING)
        settings = self._settings

        def player(weights: Tensors) -> Player:
            model = self.model_of(weights)
            given = (settings.test_simulations, rng, self.context.heartbeat)
            if isinstance(model, SearchModel):
                return searching(model, *given)
            assert isinstance(model, PolicyValueModel)
            return searching_player(model, *given)

        players = player(challenger), player(self._playing)
        return float(play_pairs(self._observer.game, players, settings.test_games, rng).mean())

    def new_optimiser(self) -> Adam:
        return Adam(self.network.module, weight_decay=self._settings.weight_decay)

    def adopt(self, model: Any) -> None:
        super().adopt(model)
        self._playing = self.learner.average

    def state(self) -> Tensors:
        return {
            **super().state(),
            **prefixed("playing", {} if self._playing is self.learner.average else self._playing),
            **prefixed("buffer", self._buffer.state()),
            "batches_left": np.array(self._batches_left),
            "losses": self._losses,
        }

    def restore(self, state: Tensors) -> None:
        super().restore(state)
        self._playing = self.learner.average
        if under("playing", state):
            self._playing = self.learner.saved_weights("playing", state)
        examples = under("buffer", state)
        if "values" in examples and not self._observer.fits(examples["inputs"]):
            raise ValueError(tr("the replay buffer is for another game or network"))
        self._buffer.restore(examples)
        self._batches_left = int(state["batches_left"])
        self._losses = state["losses"].copy()
