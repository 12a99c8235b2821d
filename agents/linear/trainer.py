"""The `linear` algorithm, in plain NumPy: play a game, then move the weights towards its result."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from agents.linear.model import LinearModel
from agents.models.tensor_file import Tensors
from agents.training.examiner import MatchExaminer, Player
from agents.training.trainer import (
    GAMES_PER_SECOND,
    Algorithm,
    Context,
    Metric,
    RunSettings,
    Trainer,
)
from engines.settings import setting
from engines.two_player import LineGame


@dataclass(frozen=True)
class LinearSettings(RunSettings):
    games: int = setting(50, "Self-play games in each step.", 1, 10_000)
    learning_rate: float = setting(0.01, "How far each position moves the weights.", 1e-6, 1)
    exploration: float = setting(0.2, "The chance of a random move in self-play.", 0, 1)


class LinearTrainer(Trainer):
    def __init__(self, game: LineGame[Any], settings: LinearSettings, context: Context) -> None:
        self._game, self._settings, self._context = game, settings, context
        self._model = LinearModel(game)

    def step(self, number: int) -> dict[str, float]:
        rng, model = self._context.rng(number), self.model()
        errors = []
        for _ in range(self._settings.games):
            self._context.heartbeat()
            errors += self._play_and_learn(model, rng)
        self._model = model  # Only now, so that an interrupted step leaves no trace.
        return {"value_loss": float(np.mean(np.square(errors))), "games": self._settings.games}

    def _play_and_learn(self, model: LinearModel, rng: np.random.Generator) -> list[float]:
        game, position = self._game, self._game.start()
        seen, moves = [], []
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
        return errors

    def model(self) -> LinearModel:
        return LinearModel(self._game, self._model.weights)

    def adopt(self, model: LinearModel) -> None:
        self._model = model

    def state(self) -> Tensors:
        return self._model.pack()[1]

    def restore(self, state: Tensors) -> None:
        self._model = LinearModel.unpack(self._game, {}, state)


class SearchFreeExaminer(MatchExaminer):
    """A search would hide the plateau."""

    def player(self, model: LinearModel, rng: np.random.Generator) -> Player:
        return self.one_by_one(lambda position: model.best_move(position, rng))


class Linear(Algorithm):
    name = "linear"
    title = "Linear, one weight a line"
    description = "The simplest learner. Made for tic-tac-toe, to show a plateau."
    explanation = (
        "Each winning line has one weight, and a move is judged by how it fills the lines that "
        "are still open. After each game against itself, the weights move towards the result. "
        "It soon beats random play, and then stops improving however long it trains: a sum over "
        "single lines cannot express a fork, which takes two lines together. More self-play "
        "cannot mend a model that is too small."
    )
    settings_type = LinearSettings
    needs = LineGame
    examiner_type = SearchFreeExaminer
    presets: ClassVar = {
        "quick": {"minutes": 0.25},
        "standard": {"minutes": 1},
        "strong": {"minutes": 5, "games": 200},
    }
    own_metrics = (
        Metric(
            "value_loss",
            "value loss",
            "Loss",
            False,
            "The mean squared gap between the value of a move and how its game ended.",
        ),
        GAMES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        return LinearTrainer(game, settings, context)
