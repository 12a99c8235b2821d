"""The `td` algorithm in a plain game: one game after another, each learned from as it ends."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import reduce
from random import Random
from typing import Any

import numpy as np

from agents.learning.openings import RecentOpenings
from agents.learning.players import longest_game
from agents.learning.td.plain import Example, examples, play_game
from agents.learning.td.plain_models import TableModel
from agents.learning.td.plain_settings import TABLES, PlainTdSettings
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.model import DivergedError
from engines.game import Move
from engines.plain_game import PythonGame
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors

_GAMES, _MOVES, _SQUARED_ERROR = range(3)


class PlainTdTrainer(Trainer):
    _model: Any

    def __init__(self, game: PythonGame, settings: PlainTdSettings, context: Context) -> None:
        self._game = game
        self._settings = settings
        self._context = context
        self._totals = np.zeros(3)  # of the current step
        self._openings = RecentOpenings()

    @abstractmethod
    def _learn(self, found: Sequence[Example], slowing: float, rng: Random) -> float:
        """Learn from one game, at `slowing` times the first rate.

        Returns the sum of the squared errors.
        """

    def step(self, number: int) -> dict[str, float]:
        game, settings = self._game, self._settings
        while self._totals[_MOVES] < settings.moves:
            self._context.heartbeat()
            played = int(self._totals[_GAMES])
            log = list[Move]()
            rng = Random(f"{self._context.seed} {number} {played}")
            start = game.start(rng.randrange(2**31) if played else 0)
            if (spots := self._context.weak_spots).share and rng.random() < spots.share:
                log += spots.start(rng.random())
                start = reduce(game.step, log, game.start())
            turns = play_game(
                game, self._model, start, settings.exploration, rng, longest_game(game), log
            )
            found = examples(game, turns, settings.trace_decay, settings.discount)
            error = (
                self._learn(found, decayed(1, number, settings.halving_step), rng) if found else 0
            )
            self._totals += (1, max(1, len(turns)), error)
            self._openings.add([log] if game.player_count > 1 else [])
            self.example_game = self.example_game if played else log
        (games, moves, error) = self._totals
        self._totals = np.zeros(3)
        if not math.isfinite(error):
            raise DivergedError("the TD error is not a finite number")
        return {"td_error": error / moves, "games": games} | self._openings.metrics()

    def adopt(self, model: Any) -> None:
        if type(model) is not type(self._model):
            raise SettingError("those weights are for a network of another kind or size")


class TableTrainer(PlainTdTrainer):
    def __init__(self, game: PythonGame, settings: PlainTdSettings, context: Context) -> None:
        super().__init__(game, settings, context)
        self._model = TABLES[settings.network](game)

    def _learn(self, found: Sequence[Example], slowing: float, rng: Random) -> float:
        return float(self._model.learn(found, slowing * self._settings.learning_rate))

    def step(self, number: int) -> dict[str, float]:
        return super().step(number) | {"entries": len(self._model.table.weights())}

    def model(self) -> TableModel:
        return TABLES[self._settings.network](self._game, self._model.table.weights())

    def adopt(self, model: Any) -> None:
        super().adopt(model)
        self._model = type(model)(self._game, model.table.weights())

    def state(self) -> Tensors:
        return {**self._model.exact_tensors(), "totals": self._totals}

    def restore(self, state: Tensors) -> None:
        self._model = self._model.unpack(self._game, {}, state)
        self._totals = state["totals"].copy()
