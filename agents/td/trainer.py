"""The `td` algorithm. All workers update one set of tables, without locks: clashes are rare."""

import math
from functools import partial
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from agents.models.tensor_file import Tensors
from agents.search.evaluator import new_scratch
from agents.td.model import NTupleModel
from agents.td.self_play import (
    LAST_GAME_PLIES,
    SQUARED_ERROR,
    TURN,
    UPDATES,
    Episode,
    Learning,
    Tables,
    play_and_learn,
)
from agents.td.settings import TdSettings
from agents.training.examiner import MatchExaminer, game_length_factor
from agents.training.trainer import (
    GAMES_PER_SECOND,
    Algorithm,
    Context,
    DivergedError,
    Metric,
    Trainer,
    decayed,
)
from engines.errors import SettingError
from engines.settings import Value
from engines.two_player import TwoPlayerGame

_GAMES_PER_JOB = 250
_JOBS_PER_ROUND = 4  # for each worker, between two heartbeats


class TdTrainer(Trainer):
    def __init__(self, game: TwoPlayerGame[Any], settings: TdSettings, context: Context) -> None:
        self._game, self._settings, self._context = game, settings, context
        self._model = NTupleModel.untrained(game, settings.tuples, settings.length, context.rng())
        self._updates = np.zeros_like(self._model.weights)
        self._games_played = 0  # in the current step
        self._totals = np.zeros(2)
        self._play(0, 0, 0)

    def step(self, number: int) -> dict[str, float]:
        games, pool = self._settings.games, self._context.pool
        while self._games_played < games:
            self._context.heartbeat()
            last = min(games, self._games_played + _GAMES_PER_JOB * _JOBS_PER_ROUND * pool.workers)
            firsts = range(self._games_played, last, _GAMES_PER_JOB)
            jobs = [partial(self._play, number, n, min(_GAMES_PER_JOB, last - n)) for n in firsts]
            self._totals += sum(pool.run(jobs))
            self._games_played = last
        error = float(self._totals[SQUARED_ERROR] / max(1, self._totals[UPDATES]))
        if not np.isfinite(error):
            raise DivergedError("the TD error is not a finite number")
        self._games_played, self._totals = 0, np.zeros(2)
        return {"td_error": error, "games": games}

    def _play(self, step: int, first_game: int, games: int) -> NDArray[np.float64]:
        game, settings, compiled = self._game, self._settings, self._model.compiled()
        lookups = compiled.places.shape[1]
        learning = Learning(
            rate=decayed(settings.learning_rate, step, settings.halving_step),
            trace_decay=settings.trace_decay,
            discount=settings.discount,
            exploration=settings.exploration,
            opening_plies=min(settings.opening_plies, game.max_plies // 2),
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
        scratch, totals = new_scratch(game.rules, self._context.rng(step, first_game)), np.zeros(3)
        play_and_learn(game.rules, tables, episode, scratch, learning, games, totals)
        self.example_game = episode.moves[: int(totals[LAST_GAME_PLIES])].tolist()
        return totals[:LAST_GAME_PLIES]

    def model(self) -> NTupleModel:
        return self._model.copy()

    def adopt(self, model: NTupleModel) -> None:
        if model.tuples.shape != self._model.tuples.shape:
            count, length = model.tuples.shape
            raise SettingError(f"that model needs the settings tuples={count} and length={length}")
        self._model = model.copy()

    def state(self) -> Tensors:
        progress = {"games_played": np.array(self._games_played), "totals": self._totals}
        updated = np.flatnonzero(self._updates != 0).astype(np.int32)
        counts = {"updated": updated, "updates": self._updates[updated]}
        return self._model.exact_tensors() | counts | progress

    def restore(self, state: Tensors) -> None:
        self.adopt(NTupleModel.unpack(self._game, {}, state))
        self._updates[state["updated"]] = state["updates"]
        self._games_played, self._totals = int(state["games_played"]), state["totals"].copy()


class Td(Algorithm):
    name = "td"
    title = "TD(λ) on n-tuples"
    description = "Learns the value of positions from thousands of quick games a second."
    explanation = (
        "The method of TD-Gammon. The learner plays against itself, looking only one move ahead, "
        "and after each game nudges every position's value towards the values that came after "
        "it, so that knowledge of the end creeps back to the opening. A value is a sum of table "
        "entries, one for each of many small groups of cells, which makes it very fast. It "
        "learns no policy: in play, a search supplies the foresight."
    )
    settings_type = TdSettings
    needs = TwoPlayerGame
    examiner_type = MatchExaminer
    presets: ClassVar = {
        "quick": {"minutes": 1, "tuples": 70, "test_every": 16},
        "standard": {"test_every": 32},
        "strong": {"minutes": 60, "tuples": 140, "halving_step": 300, "test_every": 60},
    }
    own_metrics = (
        Metric(
            "td_error",
            "TD error",
            "Loss",
            False,
            "The mean squared gap between a position's value and its target. It never reaches "
            "zero, and may rise while play improves, because the targets move too.",
        ),
        GAMES_PER_SECOND,
    )

    @classmethod
    def fitted(cls, game: TwoPlayerGame[Any], usual: TdSettings) -> dict[str, Value]:
        """The presets suit 4 kinds of cell and 2 symmetries; keep their tables and look-ups."""
        encoding, slowness = game.encoding, game_length_factor(game)
        return {
            "length": max(1, int(usual.length * 2 / math.log2(max(4, encoding.kind_count)))),
            "tuples": max(1, 2 * usual.tuples // max(2, len(encoding.symmetries))),
            "games": usual.games // slowness,
            "test_games": usual.test_games // slowness,
            "opening_plies": usual.opening_plies * (1 + slowness) // 2,
            "discount": game.discount,
        }

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        return TdTrainer(game, settings, context)
