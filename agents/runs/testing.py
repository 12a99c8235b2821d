"""Testing a run's models: whom each one plays, its rating, and the record of its games."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from agents.learning.evaluation import STDERR, Test, TestResult
from agents.learning.metrics import RATING
from agents.learning.trainer import Context
from agents.models.model import Model
from agents.models.store import load_model, model_header
from agents.runs.evaluation import evaluation_of
from agents.runs.ratings import fit_ratings, fixed_ratings
from agents.runs.records import read_tests, tallies_of, write_test
from agents.runs.run import Run
from agents.runs.schedule import StepSchedule
from engines.support.errors import FileError

_MOST_OTHERS, _FEWEST_OTHERS = 12, 3


class Tester:
    def __init__(self, run: Run, context: Context, schedule: StepSchedule) -> None:
        self._run = run
        self.schedule = schedule
        self._evaluation = evaluation = evaluation_of(run, context)
        self._fixed = fixed_ratings(evaluation.ladder()) if evaluation.is_rated else {}

    def probe(self, step: int, model: Callable[[], Model[Any]]) -> dict[str, float]:
        return self._evaluation.probe(step, model)

    def test(self, step: int, model: Model[Any]) -> TestResult:
        run, effort = self._run, self.schedule.effort
        files = {own: file for own, file in run.snapshots().items() if own < step}
        if (best := self._best_step() if step else None) is not None:
            files.pop(best, None)
        most = max(_FEWEST_OTHERS, round(2 * effort * _MOST_OTHERS))
        places = np.linspace(len(files) - 1, 0, min(len(files), most, _MOST_OTHERS))
        others = sorted([*files][round(place)] for place in places)

        def load(own: int) -> Model[Any] | None:
            """A missing or damaged model is no reason to stop training."""
            with suppress(FileError):
                return load_model(run.best_file if own == best else files[own], run.game)
            return None

        games = max(min(run.settings.test_games, 8), round(effort * run.settings.test_games))
        result = self._evaluation.evaluate(Test(step, model, games, best, others, load))
        # A run that was stopped just after a test meets its own model as the best.
        played = {rival: own for rival, own in result.games.items() if rival != step}
        if played:
            write_test(run, step, played, self._fixed)
        if not self._evaluation.is_rated:
            return result
        earlier = [tally for tally in read_tests(run).tallies if tally.player != step]
        rating, stderr = fit_ratings(earlier + tallies_of(step, played), self._fixed).of(step)
        figures = {RATING.name: rating, RATING.name + STDERR: stderr}
        return replace(result, metrics=figures | result.metrics)

    def _best_step(self) -> int | None:
        with suppress(FileError, KeyError, TypeError, ValueError):
            return int(model_header(self._run.best_file)["training"]["step"])
        return None
