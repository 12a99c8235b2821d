"""`train`."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from agents.learning.trainer import MAX_ITERATIONS, MAX_MINUTES
from agents.runs.control import Control
from agents.runs.log import Row
from agents.runs.run import Run
from agents.runs.training import Listener, Options, Training
from engines.catalog import make_game
from engines.game import Move
from engines.support.errors import SettingError
from engines.support.spec import parse_assignments, parse_spec
from engines.support.user_code import is_code_file
from workbench.study.progress import latest_figures, progress_fraction, progress_text
from workbench.terminal.common import (
    DeviceOption,
    FileGameOption,
    JsonOption,
    RayOption,
    SeedOption,
    WorkersOption,
    print_json,
    say,
    stop_on_interrupt,
)


def train(
    game_spec: Annotated[
        str | None, typer.Argument(metavar="[GAME]", help="For a new run, such as connect4.")
    ] = None,
    algorithm: Annotated[
        str | None,
        typer.Argument(metavar="[ALGORITHM]", help="Such as td (see `list`), or mine.py."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="RUN", help="The folder of a new run.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="RUN", help="A run to go on with.")] = None,
    minutes: Annotated[
        float | None, typer.Option(help="How long to train; with --resume, how much longer.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, max=MAX_ITERATIONS, help="Stop at this step.")
    ] = None,
    preset: Annotated[str | None, typer.Option(help="Such as quick, standard or strong.")] = None,
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Repeatable; see `list`.")
    ] = None,
    start_from: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="MODEL", help="A model or run that gives the first weights."
        ),
    ] = None,
    weights_only: Annotated[
        bool, typer.Option("--weights-only", help="Resume without the buffer and the optimiser.")
    ] = False,
    game_file: FileGameOption = None,
    device: DeviceOption = "auto",
    seed: SeedOption = None,
    workers: WorkersOption = None,
    ray: RayOption = None,
    as_json: JsonOption = False,
) -> None:
    """Train a learner. Ctrl+C saves a checkpoint, from which --resume goes on."""
    if minutes is not None and not 0 < minutes <= MAX_MINUTES:
        raise SettingError(f"--minutes must be above 0 and at most {MAX_MINUTES}, not {minutes}")
    values: dict[str, Any] = parse_assignments(assignments or [])
    device = values.pop("device", device).lower()
    values |= {name: value for name, value in (("steps", steps), ("preset", preset)) if value}
    if resume:
        if game_spec and is_code_file(parse_spec(game_spec)[0]):
            game_file, game_spec = game_spec, None
        if game_file:
            make_game(game_file)
        if game_spec or out or start_from or preset or seed is not None:
            raise SettingError("a resumed run keeps its game, algorithm, folder, preset and seed")
        run = Run.open(resume).with_changes(values)
    elif game_spec and algorithm and out and not weights_only:
        values |= {"minutes": minutes} if minutes else {}
        seed = secrets.randbelow(10**9) if seed is None else seed
        run = Run.plan(out, make_game(game_spec), algorithm, values, seed, start_from)
    else:
        raise SettingError("use `train GAME ALGORITHM --out RUN` or `train --resume RUN`")
    options = Options(bool(resume), weights_only, minutes if resume else None, workers, device, ray)

    with stop_on_interrupt(to_save=True) as stop:
        display = _ProgressDisplay()
        display.training = training = Training(run, options, Control(stop), display)
        with display.bar:
            ending = training.train()
    if as_json:
        record = {"run": str(run.folder), "ended": ending, **display.latest}
        print_json(record | {"step": training.step, "seconds": training.seconds})
    else:
        print(f"{run.folder}: {ending}; {progress_text(training, with_time_left=False)}")
        print(latest_figures(run.algorithm, display.latest))


class _ProgressDisplay(Listener):
    """A live bar on a terminal; elsewhere, a line for each test."""

    training: Training

    def __init__(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        console = Console(stderr=True)
        columns = BarColumn(20), TextColumn("{task.description}", markup=False)
        self.bar = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        self._task = self.bar.add_task("starting", total=1)
        self.latest: Row = {}

    def compiling(self) -> None:
        self.bar.update(self._task, description="compiling; this happens once")

    def warned(self, message: str) -> None:
        say(message)

    def stepped(self, row: Row, example_game: Sequence[Move]) -> None:
        self.latest |= row
        training, algorithm = self.training, self.training.run.algorithm
        text = progress_text(training)
        self.bar.update(self._task, completed=progress_fraction(training), description=text)
        if any(metric.name in row for metric in algorithm.test_metrics):
            say(
                f"{progress_text(training, with_time_left=False)}: {latest_figures(algorithm, row)}"
            )
