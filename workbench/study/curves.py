"""Training logs as plots: which measured points go on which line, with nothing in between."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from agents.learning.evaluation import STDERR, half_random
from agents.learning.metrics import ALONE_METRICS, MATCH_METRICS, RATING, Metric
from agents.runs.experiments.folder import ArmRuns, is_done
from agents.runs.log import Row
from agents.runs.records import read_tests
from agents.runs.run import Run
from engines.support.errors import FileError
from engines.support.spec import parse_spec
from engines.support.translation import counted, tr
from workbench.study.legend import Key, legend_of_arms, nth_look
from workbench.study.plots import Line, Plot
from workbench.study.progress import metric_name
from workbench.study.tables import Table

# After the rating comes what a model knows by itself, since a search would hide that.
_LEADS = (
    "rating",
    "mistakes_alone",
    "mistakes",
    "takes_win",
    "score_alone",
    "points",
    "lines",
    "vs_rules",
    "vs_greedy",
    "vs_mcts",
    "points_vs_heuristic",
    "accuracy",
    "result",
)
_LAST = ("games_per_second", "pieces_per_second")
_IN_EXPERIMENTS = (
    "training_score",
    "shaping",
    "curiosity",
    "stage",
    "mistakes_alone",
    "score_alone",
)
_MOST_BANDS = 6  # More would hide each other, and the lines too.


@dataclass(frozen=True)
class History:
    name: str
    metrics: tuple[Metric, ...]
    rows: Sequence[Row]
    fixed: Mapping[str, float] = field(default_factory=dict)  # the fixed opponents' ratings

    @classmethod
    def of(cls, run: Run) -> Self:
        return cls(run.title, run.metrics(), run.log(), read_tests(run).fixed)

    @cached_property
    def _columns(self) -> dict[str, NDArray[np.float64]]:
        """NaN where a step did not measure something."""
        names = set[str]().union(*self.rows)
        return {name: np.array([row.get(name, math.nan) for row in self.rows]) for name in names}

    def line(self, label: str, metric: Metric, axis: str) -> Line | None:
        columns = self._columns
        if not columns.keys() >= {axis, metric.name}:
            return None
        if not (kept := np.isfinite(columns[axis] + columns[metric.name])).any():
            return None
        x = columns[axis][kept]
        y = columns[metric.name][kept]
        stderr = None
        if (errors := columns.get(metric.name + STDERR)) is not None and not metric.is_own:
            stderr = np.nan_to_num(errors[kept], posinf=0, neginf=0)
        return Line(label, metric, x, y, stderr=stderr)


def _measured(rows: Sequence[Row], metric: Metric, axis: str) -> dict[float, tuple[float, float]]:
    """The curve's points, by step."""
    found = (
        row
        for row in rows
        if math.isfinite(row.get(metric.name, math.nan) + row.get(axis, math.nan))
    )
    return {row["step"]: (row[axis], row[metric.name]) for row in found}


def _headline_first(plots: Mapping[str, Plot]) -> list[Plot]:
    def rank(line: Line) -> int:
        is_lead = line.metric.name in _LEADS and not line.metric.is_own
        return (
            _LEADS.index(line.metric.name) if is_lead else len(_LEADS) + (line.metric.name in _LAST)
        )

    for plot in plots.values():
        plot.lines.sort(key=rank)
    return sorted(plots.values(), key=lambda plot: rank(plot.lines[0]))


def _label(metric: Metric, history: History) -> str:
    if "vs" in metric.name.split("_") and not metric.is_own:
        return tr("vs {}", tr(metric.title))
    searches = any(each.name == "mistakes_alone" for each in history.metrics)
    return tr("with search") if searches and metric.name == "mistakes" else metric.shown_title


def opponent_title(spec: str) -> str:
    """The title of a fixed opponent of the tests, as its curve has it."""
    name = f"vs_{parse_spec(spec)[0]}"
    return next((tr(metric.title) for metric in MATCH_METRICS if metric.name == name), spec)


def _levels(metric: Metric, history: History) -> dict[str, float]:
    """A rating is drawn beside those of the fixed opponents."""
    if metric != RATING:
        return {}
    return {
        tr("{}, {:,.0f}", opponent_title(s), x): x
        for s, x in history.fixed.items()
        if not s.startswith(half_random(""))
    }


def _side_by_side(
    metrics: Sequence[Metric], rivals: Iterable[Metric]
) -> Iterator[tuple[Metric, Metric]]:
    """Each metric, and the one whose plot it goes on.

    A learner that never searches is always alone, so its mistakes stand beside the others' alone.
    """
    alone = ALONE_METRICS[0]
    joins = alone not in metrics and alone in rivals
    for metric in metrics:
        yield metric, metric
        if joins and metric.name == "mistakes":
            yield metric, alone


def run_plots(histories: Sequence[History], axis: str, only: str = "") -> list[Plot]:
    """One run gets a plot for each panel. Several get one for each metric, and a colour each.

    With the name of a metric as `only`, there is just the plot of that metric.
    """
    plots: dict[str, Plot] = {}
    is_alone = len(histories) == 1
    every = [metric for each in histories for metric in each.metrics]
    caption = tr("{}; one seed", histories[0].name) if is_alone else tr("One seed for each run")
    for index, history in enumerate(histories):
        for measured, metric in _side_by_side(history.metrics, every):
            is_usual = is_alone or metric.is_own or metric.higher_is_better is not None
            is_wanted = metric.name == only if only else is_usual
            label = _label(metric, history) if is_alone else history.name
            if not (is_wanted and (line := history.line(label, measured, axis))):
                continue
            title = metric.shown_panel if is_alone else metric_name(metric)
            plot = plots.setdefault(only or title, Plot(title, axis, caption=caption))
            plot.lines.append(
                replace(line, metric=metric, rival=None if is_alone else nth_look(index))
            )
            plot.keys = [] if is_alone else [*plot.keys, Key(history.name, nth_look(index))]
            plot.levels = plot.levels or _levels(metric, history)
    for metric in histories[0].metrics if is_alone else ():
        if metric.is_marked and (line := histories[0].line("", metric, axis)):
            for plot in plots.values():
                plot.marks = line.x[1:][np.diff(line.y) != 0].tolist()
    return _headline_first(plots)


def seed_band(
    logs: Sequence[Sequence[Row]], metric: Metric, axis: str, needed: int
) -> NDArray[np.float64]:
    """Rows of x, mean, lowest, highest and count, at each step that enough seeds measured."""
    seeds = [_measured(rows, metric, axis) for rows in logs]
    columns = []
    for step in sorted({step for seed in seeds for step in seed}):
        x, y = np.array([seed[step] for seed in seeds if step in seed]).T
        if len(y) >= needed:
            columns.append((x.mean(), y.mean(), y.min(), y.max(), len(y)))
    return np.array(columns, float).reshape(-1, 5).T


def experiment_plots(arms: Sequence[ArmRuns], axis: str, only: str = "") -> list[Plot]:
    """Each plot has a line for each arm. `only` is as for `run_plots`."""
    plots: dict[str, Plot] = {}
    legend = legend_of_arms([arm.label for arm in arms])
    metrics = [list(dict.fromkeys(m for run in arm.runs for m in run.metrics())) for arm in arms]
    every = [metric for own in metrics for metric in own]
    logs = [_logs_of(arm) for arm in arms]
    shows_bands = len(arms) <= _MOST_BANDS
    caption = _seeds_caption([len(own) for own in logs if own], shows_bands)
    for index, arm in enumerate(arms):
        done = sum(map(is_done, arm.runs))
        for measured, metric in _side_by_side(metrics[index], every):
            is_wanted = metric.name == only if only else _is_usually_shown(metric, arm.runs[0])
            if not is_wanted:
                continue
            x, mean, *band = seed_band(logs[index], measured, axis, done)
            if len(x):
                title = metric_name(metric)
                new = Plot(title, axis, caption=caption, shows_bands=shows_bands)
                new.levels = {tr("a win"): 1} if metric.name == "shaping" else {}
                line = Line(arm.label.name, metric, x, mean, legend.looks[index], np.array(band))
                plots.setdefault(only or title, new).lines.append(line)
    for plot in plots.values():
        plot.keys = legend.keys_for(plot.looks())
    return _headline_first(plots)


def usual_axis(arms: Sequence[ArmRuns]) -> str:
    """An experiment is drawn against the unit of its budget."""
    has_steps = all(run.settings.iterations for arm in arms for run in arm.runs)
    return "step" if has_steps else "seconds"


def _logs_of(arm: ArmRuns) -> list[list[Row]]:
    logs = []
    for run in arm.runs:
        with suppress(FileError):
            logs.append(run.log())
    return [rows for rows in logs if rows]


def _is_usually_shown(metric: Metric, run: Run) -> bool:
    is_test = metric in run.algorithm.test_metrics
    return is_test or metric.is_compared or metric.name in _IN_EXPERIMENTS


def _seeds_caption(counts: Sequence[int], shows_bands: bool) -> str:
    most = max(counts, default=0)
    seeds = counted(most, "seed")
    if len(set(counts)) > 1:
        seeds = tr("From {} to {} seeds", min(counts), most)
    if most == 1:
        return tr("One seed for each arm")
    if not shows_bands:
        return tr("{}. Line: the mean.", seeds)
    return tr("{}. Line: the mean. Band: from the lowest to the highest seed.", seeds)


def differences(runs: Sequence[Run]) -> Table:
    """The settings in which the runs differ, a row for each run."""
    every = [{"algorithm": r.algorithm.name, **r.settings.values(), "seed": r.seed} for r in runs]
    names = dict.fromkeys(name for values in every for name in values)
    varied = [name for name in names if len({values.get(name) for values in every}) > 1]
    rows = (
        [run.title, *(_short(v.get(n, "")) for n in varied)]
        for run, v in zip(runs, every, strict=True)
    )
    return [[tr("Run"), *varied], *rows]  # type: ignore[list-item]


def _short(value: object) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
