"""The plots that a user asks for by folder, metric and axis, or the reason that there are none."""

from collections.abc import Sequence
from pathlib import Path

from agents.runs.experiments.folder import is_experiment, open_arms
from agents.runs.run import Run
from engines.support.errors import FileError, SettingError, quoted
from engines.support.settings import unknown_name
from workbench.study.curves import History, experiment_plots, run_plots, usual_axis
from workbench.study.plots import AXES, Plot

_AXIS_NAMES = {"seconds": "seconds", "steps": "step", "games": "games"}


def chosen_plots(folders: Sequence[Path], metrics: Sequence[str], x: str | None) -> list[Plot]:
    """Without `metrics` it gives the usual plots, and without `x` the usual axis."""
    experiments = [folder for folder in folders if is_experiment(folder)]
    if experiments and len(folders) > 1:
        raise SettingError(
            "{} is an experiment, which is drawn by itself. To compare its runs with others, "
            "name the runs inside it",
            experiments[0],
        )
    arms = open_arms(experiments[0]) if experiments else []
    runs = [run for arm in arms for run in arm.runs] if experiments else map(Run.open, folders)
    histories = [_history(run, may_be_empty=bool(experiments)) for run in runs]
    place = ", ".join(map(str, folders))
    measured = _measured_metrics(histories)
    if not measured:
        raise FileError("{}: the log holds no measurement that can be drawn yet", place)
    axis = usual_axis(arms) if experiments else "seconds"
    if x is not None:
        axis = _axis_named(x, histories)
    plots = []
    for name in dict.fromkeys(_metric_named(text, measured) for text in metrics) or [""]:
        own = (
            experiment_plots(arms, axis, name) if experiments else run_plots(histories, axis, name)
        )
        if not own:
            raise FileError("{}: the log holds no measurement that can be drawn yet", place)
        plots += own
    return plots


def _history(run: Run, may_be_empty: bool) -> History:
    history = History.of(run)
    if not (history.rows or may_be_empty):
        raise FileError("{}: the run has not finished a step yet", run.log_file)
    return history


def _measured_metrics(histories: Sequence[History]) -> list[str]:
    names = [
        metric.name
        for history in histories
        for metric in history.metrics
        if any(metric.name in row for row in history.rows)
    ]
    return list(dict.fromkeys(names))


def _metric_named(text: str, measured: Sequence[str]) -> str:
    for name in measured:
        if name.lower() == text.strip().lower():
            return name
    raise SettingError(unknown_name("metric", text, measured))


def _axis_named(text: str, histories: Sequence[History]) -> str:
    axis = _AXIS_NAMES.get(text.lower(), text.lower())
    if axis not in AXES:
        raise SettingError("--x must be one of {}, not {}", ", ".join(_AXIS_NAMES), quoted(text))
    for history in histories:
        if history.rows and not any(axis in row for row in history.rows):
            raise SettingError(
                "{}: this log has no count of games; use --x seconds or --x steps", history.name
            )
    return axis
