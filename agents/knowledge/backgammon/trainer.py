"""The loop of `train backgammon td`: a round of games on all cores, and then learning from it.

Each game's dice depend only on its place in the run, so the run is the same on any number of cores.
"""

import math
from functools import partial
from typing import Any

import numpy as np

from agents.knowledge.backgammon.matches import first_game
from agents.knowledge.backgammon.model import BackgammonModel, Shape
from agents.knowledge.backgammon.self_play import (
    Adam,
    Turns,
    learn,
    new_turns,
    new_workspace,
    play_games,
)
from agents.knowledge.backgammon.settings import BackgammonTdSettings
from agents.knowledge.backgammon.variety import Variety
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.model import DivergedError
from agents.models.row_sums import aligned
from engines.backgammon.arrays import board_of
from engines.backgammon.board import START
from engines.backgammon.game import Backgammon
from engines.compiled import Buffer
from engines.support.errors import SettingError
from engines.support.spec import format_value
from engines.support.tensor_file import Tensors, checked

_ROUND = 32  # games that are played with the same weights
_START = board_of((START, START))


class BackgammonTrainer(Trainer):
    def __init__(self, game: Backgammon, settings: BackgammonTdSettings, context: Context) -> None:
        self._game = game
        self._settings = settings
        self._context = context
        self._model = BackgammonModel.untrained(game, Shape.of(settings.values()), context.rng())
        weights = self._model.weights
        self._adam = Adam(*(aligned(np.zeros_like(weights)) for _ in Adam._fields))
        self._adam.averaged_weights[:] = weights
        workers = min(context.pool.workers, _ROUND)
        self._rooms = [
            (new_workspace(), new_turns(math.ceil(_ROUND / workers))) for _ in range(workers)
        ]
        self._variety = Variety()
        self._totals = np.zeros(3)  # of the current step: games, turns and squared errors
        self._updates = 0
        self._learn(self._play(np.zeros((0, 2), np.int64)), 0, context.rng())

    def step(self, number: int) -> dict[str, float]:
        settings, totals = self._settings, self._totals
        while (left := settings.games - int(totals[0])) > 0:
            self._context.heartbeat()
            rng = self._context.rng(number, left)
            seeds = rng.integers(2**63, size=(min(left, _ROUND), 2))
            if settings.dice == "fixed":
                seeds[:, 0] = self._context.seed
            turns = self._play(seeds)
            self._variety.meet(turns.boards)
            totals += len(seeds), len(turns.boards), self._learn(turns, number, rng)
            if left <= _ROUND:
                self.example_game = [step.move for step in first_game(self._game, turns)[1:]]
        games, turn_count, squared_error = totals.tolist()
        if not np.isfinite(self._model.weights).all():
            raise DivergedError("the weights are not finite numbers")
        totals[:] = 0
        return {
            "td_error": squared_error / turn_count,
            "game_length": turn_count / games,
            "positions": self._variety.count,
            "games": games,
        }

    def _play(self, seeds: Buffer) -> Turns:
        settings, network = self._settings, self._model.compiled
        play = partial(play_games, network, _START)
        jobs = [
            partial(play, share, settings.trace_decay, settings.exploration, *room)
            for share, room in zip(
                np.array_split(seeds, len(self._rooms)), self._rooms, strict=True
            )
        ]
        played = zip(self._rooms, self._context.pool.run(jobs), strict=True)
        shares = [[column[:count] for column in turns] for (_, turns), count in played]
        return Turns(*map(np.concatenate, zip(*shares, strict=True)))

    def _learn(self, turns: Turns, step: int, rng: np.random.Generator) -> float:
        settings = self._settings
        count = len(turns.boards)
        batches = math.ceil(count / settings.batch)
        self._updates += batches
        return learn(
            self._model.compiled,
            turns.boards,
            turns.targets,
            rng.permutation(count),
            batches,
            self._updates - batches,
            decayed(settings.learning_rate, step, settings.halving_step),
            settings.averaging,
            self._rooms[0][0].activity,
            self._adam,
        )

    def model(self) -> BackgammonModel:
        return BackgammonModel(self._game, self._model.shape, self._adam.averaged_weights)

    def adopt(self, model: Any) -> None:
        if not isinstance(model, BackgammonModel):
            raise SettingError("that model is not a backgammon network")
        if model.shape != self._model.shape:
            needed = (f"{name}={format_value(v)}" for name, v in model.shape._asdict().items())
            raise SettingError("that model needs the settings {}", ", ".join(needed))
        self._model.weights[:] = self._adam.averaged_weights[:] = model.weights

    def _arrays(self) -> Tensors:
        return {"weights": self._model.weights, **self._adam._asdict()}

    def state(self) -> Tensors:
        progress = {"totals": self._totals, "updates": np.array(self._updates)}
        return self._arrays() | progress | {"met": self._variety.smallest}

    def restore(self, state: Tensors) -> None:
        for name, array in self._arrays().items():
            array[:] = checked(state, name, array.shape)
        self._totals[:] = state["totals"]
        self._updates = int(state["updates"])
        self._variety.smallest = state["met"].astype(np.uint64)
