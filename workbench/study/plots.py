"""Training logs as plots: which measured points go on which line, with nothing in between."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from agents.learning.metrics import ALONE_METRICS, Metric
from agents.runs.experiments.folder import ArmRuns, is_done
from agents.runs.log import Row
from agents.runs.run import Run
from engines.support.errors import FileError
from engines.support.translation import counted, tr, translatable
from workbench.study.legend import Key, Look, legend_of_arms, nth_look
from workbench.study.progress import metric_name
from workbench.study.tables import Table

AXES = {
    "seconds": translatable("seconds"),
    "step": translatable("steps"),
    "games": translatable("games"),
}
# What a model knows by itself comes first, since a search would hide how little that is.
_LEADS = (
    "mistakes_alone",
    "mistakes",
    "score_alone",
    "points",
    "lines",
    "vs_rules",
    "vs_greedy",
    "vs_mcts",
    "points_vs_heuristic",
    "accuracy",
)
_RANGES = {"Score": (0, 1), "Mistakes against perfect play (%)": (0, 100)}
_SHARES = ("accuracy", "honest_first", "epsilon", "clipped", "gate_score", "training_score")
_IN_EXPERIMENTS = ("training_score", "shaping", "curiosity", "stage", *_LEADS)
_MOST_PLOTS = 13
_MOST_BANDS = 6  # More would hide each other, and the lines too.


@dataclass(frozen=True)
class History:
    name: str
    metrics: tuple[Metric, ...]
    rows: Sequence[Row]

    @classmethod
    def of(cls, run: Run, rows: Sequence[Row] | None = None) -> Self:
        return cls(run.title, run.metrics(), run.log() if rows is None else rows)


class Line(NamedTuple):
    label: str
    metric: Metric
    x: NDArray[np.float64]
    y: NDArray[np.float64]
    rival: Look | None = None  # of its run or arm, where several are compared
    band: NDArray[np.float64] | None = None  # [3, points]: the lowest, the highest, and how many


@dataclass
class Plot:
    title: str
    axis: str
    lines: list[Line] = field(default_factory=list)
    caption: str = ""
    marks: Sequence[float] = ()  # places on the x axis, such as a curriculum's promotions
    keys: Sequence[Key] = ()  # of the runs or arms, where several are compared
    shows_bands: bool = True

    def looks(self) -> list[Look]:
        return [line.rival or nth_look(place) for place, line in enumerate(self.lines)]

    def legend(self) -> Sequence[Key]:
        pairs = zip(self.lines, self.looks(), strict=True)
        return self.keys or [Key(line.label, look) for line, look in pairs]

    @property
    def limits(self) -> tuple[float, float] | None:
        """A rate is always shown on its whole range, so that noise does not look like progress."""
        metric = self.lines[0].metric
        if metric.is_own:
            return None
        return (0, 1) if metric.name in _SHARES else _RANGES.get(metric.panel)

    @property
    def y_label(self) -> str:
        """A figure stands by itself, so its axis says more than the window's short title."""
        metric = self.lines[0].metric
        if metric.is_own:
            return metric.title.capitalize()
        if self.keys and metric.name.startswith("vs_"):
            return tr("Score against {}", tr(metric.title))
        if self.keys and metric.panel.lower() in metric.title:
            return metric.shown_title.capitalize()
        return tr(metric.panel) if metric.name == "mistakes" else self.title

    @property
    def shows_a_win(self) -> bool:
        """Extra rewards are drawn beside the 1 that a win pays."""
        return self.lines[0].metric.name == "shaping"

    def table(self) -> Table:
        has_band = any(line.band is not None for line in self.lines)
        spread = [tr("lowest"), tr("highest"), tr("seeds")] * has_band
        rows: Table = [[tr("line"), tr(AXES[self.axis]), self.title, *spread]]
        for line in self.lines:
            columns = np.vstack([line.x, line.y, *(() if line.band is None else line.band)])
            rows += [[line.label, *numbers] for numbers in columns.T.tolist()]
        return rows


def smoothed(values: NDArray[Any], span: int) -> NDArray[np.float64]:
    """The mean of each point and those before it, `span` in all."""
    ends = np.arange(1, len(values) + 1)
    starts = np.maximum(0, ends - span)
    # Sums of differences, so that a constant stays exact: a plot would magnify its rounding.
    sums = np.concatenate([[0], np.cumsum(values - values[:1])])
    return np.asarray(values[:1] + (sums[ends] - sums[starts]) / (ends - starts), np.float64)


def _measured(rows: Sequence[Row], metric: Metric, axis: str) -> dict[float, tuple[float, float]]:
    """By step."""
    found = (
        row
        for row in rows
        if math.isfinite(row.get(metric.name, math.nan) + row.get(axis, math.nan))
    )
    return {row["step"]: (row[axis], row[metric.name]) for row in found}


def _headline_first(plots: Mapping[str, Plot]) -> list[Plot]:
    def rank(line: Line) -> int:
        is_lead = line.metric.name in _LEADS and not line.metric.is_own
        return _LEADS.index(line.metric.name) if is_lead else len(_LEADS)

    for plot in plots.values():
        plot.lines.sort(key=rank)
    return sorted(plots.values(), key=lambda plot: rank(plot.lines[0]))[:_MOST_PLOTS]


def _label(metric: Metric, history: History) -> str:
    if "vs" in metric.name.split("_") and not metric.is_own:
        return tr("vs {}", tr(metric.title))
    searches = any(each.name == "mistakes_alone" for each in history.metrics)
    return tr("with search") if searches and metric.name == "mistakes" else metric.shown_title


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
            if not (is_wanted and (points := _measured(history.rows, measured, axis))):
                continue
            title = metric.shown_panel if is_alone else metric_name(metric)
            plot = plots.setdefault(only or title, Plot(title, axis, caption=caption))
            x, y = np.array([*points.values()]).T
            if is_alone:
                plot.lines.append(Line(_label(metric, history), metric, x, y))
            else:
                plot.lines.append(Line(history.name, metric, x, y, nth_look(index)))
                plot.keys = [*plot.keys, Key(history.name, nth_look(index))]
    for plot in plots.values() if is_alone else ():
        plot.marks = [
            after[0]
            for metric in histories[0].metrics
            if metric.is_marked
            for before, after in pairwise(_measured(histories[0].rows, metric, axis).values())
            if before[1] != after[1]
        ]
    return _headline_first(plots)


def seed_band(
    logs: Sequence[Sequence[Row]], metric: Metric, axis: str, needed: int
) -> NDArray[np.float64]:
    """Rows of x, mean, lowest, highest and count, at each step that enough seeds measured."""
    seeds, columns = [_measured(rows, metric, axis) for rows in logs], []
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
        [run.title, *(str(v.get(n, "")) for n in varied)]
        for run, v in zip(runs, every, strict=True)
    )
    return [[tr("Run"), *varied], *rows]  # type: ignore[list-item]
