"""`train` and `open_run`, and the run that they give."""

import logging
import math
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

from agents.agent import Agent
from agents.api.arguments import (
    GameLike,
    Name,
    game_of,
    path_of,
    positive_number,
    seed_of,
    spec_of,
    text_of,
    whole_number,
    workers_of,
)
from agents.api.opening import opened_run
from agents.api.waiting import interruptibly
from agents.catalog import make_agent
from agents.learning.trainer import MAX_ITERATIONS, MAX_MINUTES
from agents.models.own_files import load_own_file
from agents.runs.log import Row
from agents.runs.run import Run
from agents.runs.training import Listener, Options, Training
from engines.game import Game, Move
from engines.support.errors import FileError, SettingError, quoted
from engines.support.model_file import model_file
from engines.support.settings import Value
from engines.support.spec import format_spec
from engines.support.translation import tr

_logger = logging.getLogger("plyscope")


class TrainedRun:
    """A run's folder, seen from Python. Its log and its models are read when they are asked for."""

    def __init__(self, run: Run, name: str) -> None:
        self._run = run
        self.name = name  # the folder as the user wrote it, by which a match reports the run

    def __repr__(self) -> str:
        rows = self._run.log()
        last = rows[-1] if rows else {"step": 0, "seconds": 0}
        progress = f"step {last['step']:,.0f} after {last['seconds']:,.1f} s"
        return f"<run {self.name}: {self.algorithm} on {self.game.spec}, {progress}>"

    def __fspath__(self) -> str:
        """A run can stand wherever its folder can."""
        return str(self.folder)

    @property
    def folder(self) -> Path:
        return self._run.folder

    @property
    def game(self) -> Game[Any, Any]:
        return self._run.game

    @property
    def algorithm(self) -> str:
        return self._run.algorithm.name

    @property
    def seed(self) -> int:
        return self._run.seed

    @property
    def settings(self) -> dict[str, Value]:
        return self._run.settings.values()

    @property
    def snapshots(self) -> list[int]:
        """The steps whose models are kept, the oldest first."""
        return list(self._run.snapshots())

    @property
    def log(self) -> dict[str, list[float]]:
        """The columns of the log by name, with NaN where a step did not measure something."""
        rows = self._run.log()
        names = ["step", "seconds", *(metric.name for metric in self._run.algorithm.metrics())]
        names += [name for row in rows for name in row]
        columns = {name: [row.get(name, math.nan) for row in rows] for name in dict.fromkeys(names)}
        columns["step"] = [round(step) for step in columns["step"]]
        return columns

    def agent(self, step: int | None = None, seed: int | None = None, **settings: Any) -> Agent:
        """Make an agent that plays the best model, or the snapshot of `step`."""
        snapshots = self._run.snapshots()
        if step is None:
            model = model_file(self.folder)
        elif step in snapshots:
            model = snapshots[step]
        else:
            raise SettingError(
                "{}: there is no snapshot of step {}; the run has {}",
                self.name,
                quoted(step),
                self.snapshots,
            )
        spec = format_spec(str(model), _values(self.game, settings))
        return make_agent(self.game, spec, seed_of(seed))

    def resume(
        self,
        minutes: float | None = None,
        steps: int | None = None,
        *,
        weights_only: bool = False,
        device: str = "auto",
        workers: int | None = None,
        **settings: Any,
    ) -> Self:
        """Train for `minutes` more, or until step `steps`, or else until the run's own limit."""
        if "preset" in settings or "seed" in settings:
            raise SettingError("a resumed run keeps its preset and its seed")
        options = Options(
            resume=True,
            weights_only=weights_only,
            more_minutes=_limits(minutes, None).get("minutes"),
            workers=workers_of(workers),
            device=str(device).lower(),
        )
        changes = _values(self.game, settings) | _limits(None, steps)
        # All is read again, since the run may have been trained and the user's files edited.
        for file in self._run.own_files():
            if file.path.is_file():
                load_own_file(file.path)
        self._train(self._run.reopened().with_changes(changes), options)
        return self

    def _train(self, run: Run, options: Options) -> None:
        training = Training(run, options, listener=_Logger())
        try:
            ending = interruptibly(training.train, training.control.stop)
        except KeyboardInterrupt as interrupt:
            if run.has_begun:
                advice = tr("The run is kept. To go on, use open_run({!r}).resume()", self.name)
                interrupt.add_note(advice)
            raise
        finally:
            self._run = training.run  # More minutes have changed its settings.
        _logger.info("%s: %s", self.name, ending)


def train(
    game: GameLike,
    algorithm: Name,
    out: Name,
    minutes: float | None = None,
    steps: int | None = None,
    seed: int | None = None,
    *,
    preset: str | None = None,
    start_from: Name | None = None,
    device: str = "auto",
    workers: int | None = None,
    **settings: Any,
) -> TrainedRun:
    """Train in the new folder `out`, as `plyscope train` does, and give the run.

    Training ends after `minutes` or `steps`, or else at the preset's limit. Any other keyword is
    one of the algorithm's settings. A KeyboardInterrupt saves the run before it is raised.
    """
    made = game_of(game)
    name = text_of("out", out)
    folder = path_of("out", out).absolute()  # A notebook may change its working folder later.
    values = _values(made, settings) | _limits(minutes, steps)
    if preset is not None:
        values["preset"] = preset
    first = None if start_from is None else path_of("start_from", start_from)
    options = Options(workers=workers_of(workers), device=str(device).lower())
    if (folder / "run.json").exists():
        raise FileError(
            "{0}: a run is here already. Get it with open_run({0!r}), whose resume() goes on "
            "training, or choose another folder",
            name,
        )
    run = Run.plan(folder, made, text_of("algorithm", algorithm), values, seed_of(seed), first)
    trained = TrainedRun(run, name)
    trained._train(run, options)
    return trained


def open_run(
    folder: Name, game: GameLike | None = None, code: Name | Sequence[Name] = ()
) -> TrainedRun:
    """Give the run in `folder`. A run of your own game needs that `game`, or its file, again.

    `code` names the file of your own network or learner, or a list of such files.
    """
    for file in [code] if isinstance(code, str | PathLike) else code:
        load_own_file(path_of("code", file))
    run = opened_run(path_of("folder", folder).absolute(), None if game is None else game_of(game))
    return TrainedRun(run, text_of("folder", folder))


def _limits(minutes: float | None, steps: int | None) -> dict[str, float]:
    """Check the limits. A 0 is refused, since as a setting it would mean no limit at all."""
    limits = {}
    if minutes is not None:
        limits["minutes"] = positive_number("minutes", minutes, MAX_MINUTES)
    if steps is not None:
        limits["steps"] = whole_number("steps", steps, 1, MAX_ITERATIONS)
    return limits


def _values(game: Game[Any, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    """Turn each path, run and agent among the settings into the text that names it."""
    values = dict(settings)
    for name, value in settings.items():
        if isinstance(value, Agent):
            values[name] = spec_of(value, game)
        elif isinstance(value, Path | TrainedRun):
            values[name] = text_of(name, value)
    return values


class _Logger(Listener):
    """Passes warnings and the results of tests to Python's `logging`."""

    def began(self, run: Run, rows: Sequence[Row]) -> None:
        self._tests = [metric.name for metric in run.algorithm.test_metrics]

    def stepped(self, row: Row, example_game: Sequence[Move]) -> None:
        if results := ", ".join(f"{name} {row[name]:.4g}" for name in self._tests if name in row):
            _logger.info("step %d, %.0f s: %s", row["step"], row["seconds"], results)

    def warned(self, message: str) -> None:
        _logger.warning("plyscope: %s", message)
