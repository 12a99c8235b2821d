"""The `td` algorithm. All workers update one set of tables, without locks: clashes are rare."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.learning.openings import RecentOpenings
from agents.learning.td.compiled import (
    LAST_GAME_PLIES,
    SQUARED_ERROR,
    TURN,
    UPDATES,
    Episode,
    Learning,
    Tables,
    play_and_learn,
)
from agents.learning.td.model import NTupleModel
from agents.learning.td.settings import TdSettings, look_ahead_cost
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.evaluator import new_scratch
from agents.models.model import DivergedError
from engines.game import Move
from engines.support.errors import SettingError
from engines.support.tensor_file import Tensors
from engines.two_player import TwoPlayerGame

_GAMES_PER_JOB = 250
_PARTS = 5
_JOBS_PER_ROUND = 4  # for each worker, between two heartbeats


class TdTrainer(Trainer):
    def __init__(self, game: TwoPlayerGame[Any], settings: TdSettings, context: Context) -> None:
        self._game = game
        self._settings = settings
        self._context = context
        self._model = NTupleModel.untrained(game, settings.tuples, settings.length, context.rng())
        self._updates = np.zeros_like(self._model.weights)
        self._games_played = 0  # in the current step
        self._totals = np.zeros(2)
        self._openings = RecentOpenings()
        self._play(0, 0, 0)

    def step(self, number: int) -> dict[str, float]:
        games, pool = self._settings.games, self._context.pool
        per_job = max(1, _GAMES_PER_JOB // look_ahead_cost(self._game))
        while self._games_played < games:
            self._context.heartbeat()
            last = min(games, self._games_played + per_job * _JOBS_PER_ROUND * pool.workers)
            firsts = range(self._games_played, last, per_job)
            jobs = [partial(self._play, number, n, min(per_job, last - n)) for n in firsts]
            for totals, shown in pool.run(jobs):
                self._totals += totals
                self._openings.add(shown)
                self.example_game = shown[-1]
            self._games_played = last
        error = float(self._totals[SQUARED_ERROR] / max(1, self._totals[UPDATES]))
        if not np.isfinite(error):
            raise DivergedError("the TD error is not a finite number")
        self._games_played = 0
        self._totals = np.zeros(2)
        return {"td_error": error, "games": games} | self._openings.metrics()

    def _play(
        self, step: int, first_game: int, games: int
    ) -> tuple[NDArray[np.float64], list[list[Move]]]:
        """Gives the totals, and the moves of a few of the games."""
        game = self._game
        settings = self._settings
        compiled = self._model.compiled()
        lookups = compiled.places.shape[1]
        learning = Learning(
            rate=decayed(settings.learning_rate, step, settings.halving_step),
            trace_decay=settings.trace_decay,
            discount=settings.discount,
            exploration=settings.exploration,
            opening_plies=min(settings.opening_plies, game.usual_plies // 2),
        )
        episode = Episode(
            start=game.state(game.start()),
            state=game.state(game.start()),
            options=np.zeros(game.move_count + 1, np.int64),
            moves=np.zeros(game.max_plies, np.int64),
            turns=np.zeros(game.max_plies, TURN),
            places=np.zeros((game.max_plies, lookups), np.int32),
        )
        tables = Tables(compiled.evaluator, self._model.weights, self._updates, compiled.places)
        rng = self._context.rng(step, first_game)
        spots = self._context.weak_spots
        scratch = new_scratch(game.rules, rng)
        totals = np.zeros(3)
        check = game.watch_kernels()

        def play(count: int, start: Sequence[Move] = ()) -> list[Move]:
            """Gives the moves of the last game."""
            own = episode._replace(start=game.state(reduce(game.step, start, game.start())))
            how = learning._replace(opening_plies=0) if start else learning
            play_and_learn(game.quick_rules, tables, own, scratch, how, count, totals)
            check()
            return [*start, *episode.moves[: int(totals[LAST_GAME_PLIES])].tolist()]

        # The kernel keeps only its last game, so the games go in a few parts.
        parts = np.diff(np.linspace(0, games, 1 + min(games, _PARTS)).astype(int)).tolist() or [0]
        shown = [
            play(count, spots.start(rng.random()) if rng.random() < spots.share else ())
            for count in parts
        ]
        return totals[:LAST_GAME_PLIES], shown

    def model(self) -> NTupleModel:
        return self._model.copy()

    def adopt(self, model: NTupleModel) -> None:
        if model.tuples.shape != self._model.tuples.shape:
            count, length = model.tuples.shape
            raise SettingError(
                "that model needs the settings tuples={} and length={}", count, length
            )
        self._model = model.copy()

    def state(self) -> Tensors:
        progress = {"games_played": np.array(self._games_played), "totals": self._totals}
        updated = np.flatnonzero(self._updates != 0).astype(np.int32)
        counts = {"updated": updated, "updates": self._updates[updated]}
        return self._model.exact_tensors() | counts | progress

    def restore(self, state: Tensors) -> None:
        self.adopt(NTupleModel.unpack(self._game, {}, state))
        self._updates[state["updated"]] = state["updates"]
        self._games_played = int(state["games_played"])
        self._totals = state["totals"].copy()
