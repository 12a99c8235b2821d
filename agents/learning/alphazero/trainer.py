"""The AlphaZero loop. While the workers play new games, the network learns from the last ones."""

import math
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import nn

from agents.learning.alphazero.pattern_model import PatternModel
from agents.learning.alphazero.pattern_network import PatternNetwork
from agents.learning.alphazero.replay import MirroringBuffer
from agents.learning.alphazero.resnet import ResNet, ResNetModel
from agents.learning.alphazero.saved_games import finished_games
from agents.learning.alphazero.self_play import Played, self_play
from agents.learning.alphazero.settings import GATE_SCORE, AlphaZeroSettings
from agents.learning.alphazero.warm_start import examples_from
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.store import user_path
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
from agents.runs.evaluation import MatchEvaluation
from engines.two_player import TwoPlayerGame

_GAMES_PER_JOB = 128
# What each stream of random numbers is for.
_PLAYING, _LEARNING, _GATING = range(3)


class AlphaZeroTrainer(Trainer):
    def __init__(
        self, game: TwoPlayerGame[Any], settings: AlphaZeroSettings, context: Context
    ) -> None:
        self._game, self._settings, self._context = game, settings, context
        self._device = choose_device(context.device)
        # The pattern network is too small to share out, and self-play wants the other cores.
        torch.set_num_threads(context.pool.workers if settings.network == "resnet" else 1)
        self._network = self._new_network().to(self._device)
        self._optimiser = torch.optim.AdamW(
            self._network.parameters(), weight_decay=settings.weight_decay, fused=True
        )
        self._buffer = MirroringBuffer(game.encoding, settings.buffer)
        self._average = tensors_of(self._network)  # the run's model
        self._playing = self._average  # the model of self-play, which gating may hold back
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
        average = averaged(self._average, self._network, self._settings.averaging, number)
        policy_loss, value_loss = self._losses[:2] / self._losses[2]
        metrics = {
            "policy_loss": policy_loss,
            "value_loss": value_loss,
            "games": self._settings.games,
        }
        if self._settings.gating:
            metrics["gate_score"] = self._gate_score(number, average)

        # No heartbeat from here on: the step now ends as a whole.
        self._average, self._losses = average, np.zeros(3)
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
        games = finished_games(self._game, user_path(settings.warm_start))
        self._buffer.add(examples_from(self._game, games, settings.discount))
        self._batches_left = math.ceil(
            settings.warm_epochs * len(self._buffer) / settings.batch_size
        )

    def _self_play_jobs(self, step: int) -> list["partial[Played]"]:
        model, settings, context = self._model_of(self._playing), self._settings, self._context
        return [
            partial(
                self_play,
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
        positions = sum(len(batch.examples.values) for batch in played)
        self._batches_left = math.ceil(
            self._settings.epochs * positions / self._settings.batch_size
        )
        self.example_game = played[0].one_game

    def _learn(self, step: int) -> None:
        settings = self._settings
        set_rate(self._optimiser, decayed(settings.learning_rate, step, settings.halving_step))
        while self._batches_left:
            self._context.heartbeat()
            rng = self._context.rng(step, _LEARNING, self._batches_left)
            batch = self._buffer.sample(settings.batch_size, rng)
            cells, policies, targets = (torch.from_numpy(part).to(self._device) for part in batch)
            logits, values = self._network(cells)
            policy_loss = nn.functional.cross_entropy(logits, policies)
            value_loss = nn.functional.mse_loss(values, targets)
            descend(self._optimiser, policy_loss + value_loss)
            self._losses += (policy_loss.item(), value_loss.item(), 1)
            self._batches_left -= 1

    def _gate_score(self, step: int, challenger: Tensors) -> float:
        evaluation = MatchEvaluation(self._game, self._settings, self._context, with_solver=False)
        rng = self._context.rng(step, _GATING)
        models = self._model_of(challenger), self._model_of(self._playing)
        return float(evaluation.match(*(evaluation.player(m, rng) for m in models), rng=rng).mean())

    def _new_network(self) -> nn.Module:
        game, settings, rng = self._game, self._settings, self._context.rng()
        if settings.network == "resnet":
            with seeded(rng):
                return ResNet(game, settings.blocks, settings.channels)
        network = PatternNetwork(game, settings.width, settings.hidden)
        load_tensors(
            network, PatternModel.untrained(game, settings.width, settings.hidden, rng).tensors
        )
        return network

    def _model_of(self, tensors: Tensors) -> PatternModel | ResNetModel:
        settings = self._settings
        if settings.network == "resnet":
            return ResNetModel(
                self._game, settings.blocks, settings.channels, tensors, self._device
            )
        return PatternModel(self._game, tensors)

    def _warm_up(self) -> None:
        """Run each kernel once, on work that is thrown away."""
        brief = AlphaZeroSettings(simulations=2)
        played = self_play(self.model(), brief, 1, self._context.rng(), self._context.heartbeat)
        cells = torch.from_numpy(played.examples.cells).to(self._device)
        self._network.eval()(cells)[1].sum().backward()
        self._network.train()

    def model(self) -> PatternModel | ResNetModel:
        return self._model_of(self._average)

    def adopt(self, model: PatternModel | ResNetModel) -> None:
        load_tensors(self._network, model.tensors)
        self._average = self._playing = tensors_of(self._network)

    def state(self) -> Tensors:
        return {
            **prefixed("network", tensors_of(self._network)),
            **prefixed("average", self._average),
            **prefixed("playing", self._playing if self._playing is not self._average else {}),
            **prefixed("optimiser", optimiser_tensors(self._optimiser)),
            **prefixed("buffer", self._buffer.state()),
            "batches_left": np.array(self._batches_left),
            "losses": self._losses,
        }

    def restore(self, state: Tensors) -> None:
        def weights(part: str) -> Tensors:
            return {n: checked(under(part, state), n, t.shape) for n, t in self._average.items()}

        load_tensors(self._network, under("network", state))
        self._average = weights("average")
        self._playing = weights("playing") if under("playing", state) else self._average
        restore_optimiser(self._optimiser, under("optimiser", state))
        self._buffer.restore(under("buffer", state))
        self._batches_left, self._losses = int(state["batches_left"]), state["losses"].copy()
