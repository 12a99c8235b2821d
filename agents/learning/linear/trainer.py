"""The `linear` algorithm, in plain NumPy: play a game, then move the weights towards its result."""

from functools import reduce
from typing import Any

import numpy as np

from agents.learning.linear.model import LinearModel
from agents.learning.linear.settings import LinearSettings
from agents.learning.openings import RecentOpenings
from agents.learning.trainer import (
    Context,
    Trainer,
)
from engines.support.tensor_file import Tensors
from engines.two_player import LineGame


class LinearTrainer(Trainer):
    def __init__(self, game: LineGame[Any], settings: LinearSettings, context: Context) -> None:
        self._game = game
        self._settings = settings
        self._context = context
        self._model = LinearModel(game)
        self._openings = RecentOpenings()

    def step(self, number: int) -> dict[str, float]:
        rng = self._context.rng(number)
        model = self.model()
        errors = []
        for _ in range(self._settings.games):
            self._context.heartbeat()
            errors += self._play_and_learn(model, rng)
        self._model = model  # Only now, so that an interrupted step leaves no trace.
        metrics = {"value_loss": float(np.mean(np.square(errors))), "games": self._settings.games}
        return metrics | self._openings.metrics()

    def _play_and_learn(self, model: LinearModel, rng: np.random.Generator) -> list[float]:
        game = self._game
        spots = self._context.weak_spots
        seen = []
        is_weak = spots.share and rng.random() < spots.share
        moves = [*spots.start(rng.random())] if is_weak else []
        position = reduce(game.step, moves, game.start())
        while (outcome := game.outcome(position)) is None:
            explores = rng.random() < self._settings.exploration
            legal = game.legal_moves(position)
            moves.append(int(rng.choice(legal)) if explores else model.best_move(position, rng))
            seen.append((model.features(position, moves[-1:])[0], game.player(position)))
            position = game.play(position, moves[-1])
        errors = []
        for features, player in seen:
            errors.append((outcome.winner or 0) * player - float(model.values(features)))
            model.weights += self._settings.learning_rate * errors[-1] * features
        self.example_game = moves
        self._openings.add([moves])
        return errors

    def model(self) -> LinearModel:
        return LinearModel(self._game, self._model.weights)

    def adopt(self, model: LinearModel) -> None:
        self._model = model

    def state(self) -> Tensors:
        return self._model.pack()[1]

    def restore(self, state: Tensors) -> None:
        self._model = LinearModel.unpack(self._game, {}, state)
