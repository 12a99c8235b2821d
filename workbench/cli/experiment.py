"""`experiment`: train every arm from every seed, and compare them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from agents.runs.experiments.plan import find_experiment, read_experiment, shipped_experiments
from agents.runs.experiments.queue import Queue
from agents.runs.experiments.results import Results, compare
from workbench.study import experiment_report as report
from workbench.terminal.common import (
    DeviceOption,
    JsonOption,
    RayOption,
    WorkersOption,
    print_json,
    print_table,
    progress_bar,
    say,
    stop_on_interrupt,
)
from workbench.terminal.drawing import start_offscreen

_SOME_FAILED = 1


def experiment(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]", help="A TOML file, or a shipped one's name. Left out, lists those."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Its folder. Left out, runs/NAME.")
    ] = None,
    allow_commands: Annotated[
        bool, typer.Option("--allow-commands", help="Start the bots that it names, unasked.")
    ] = False,
    device: DeviceOption = "auto",
    workers: WorkersOption = None,
    ray: RayOption = None,
    as_json: JsonOption = False,
) -> None:
    """Run an experiment. After Ctrl+C, the same command goes on."""
    if file is None:
        for path in shipped_experiments():
            print(f"{path.stem}: {read_experiment(path).terms.question}")
        return
    plan = read_experiment(find_experiment(file), may_run_code=True)
    if plan.commands and not allow_commands and sys.stdin.isatty():
        question = f"Start {', '.join(map(repr, plan.commands))}?"
        allow_commands = typer.confirm(question, err=True)
    queue = Queue(plan, out or Path("runs") / plan.name)
    start_offscreen("light")
    say(f"{plan.terms.question or plan.name} ({len(queue.runs)} runs, in {queue.folder})")
    if kept := report.kept_text(queue):
        say(kept)
    with stop_on_interrupt(to_save=True) as stop:
        with progress_bar(len(queue.runs) - queue.done_count) as count:
            queue.train(stop, count, workers, ray, allow_commands, device.lower())
        results = compare(queue, stop, workers)
    if stop.is_set():
        say(f"{queue.done_count} of {len(queue.runs)} runs are done; the same command goes on")
        raise KeyboardInterrupt
    from workbench.ui.train.plots.export import export_bands

    report.save_tables(queue, results)
    if queue.runs:
        export_bands(queue.arms, queue.folder / "curves.png")
    if as_json:
        _print_records(results)
    else:
        _print_tables(results)
    for name, error in results.failures.items():
        say(f"{name} failed: {error}")
    if results.failures:
        raise typer.Exit(_SOME_FAILED)


def _print_records(results: Results) -> None:
    for arm, figures in results.final.items():
        record: dict[str, object] = {"arm": arm}
        record |= {name: each._asdict() for name, each in figures.items()}
        record["against"] = {name: each._asdict() for name, each in results.cross_play[arm].items()}
        if any(results.swept.values()):
            record["settings"] = results.swept[arm]
        print_json(record)


def _print_tables(results: Results) -> None:
    for table in (report.final_table(results), report.narrow_cross_table(results)):
        if len(table) > 1:
            print_table(table)
            print()
