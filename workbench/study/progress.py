"""How far a training has got, in words, for the terminal and the window."""

import math
from typing import Any

from agents.learning.metrics import Metric
from agents.learning.trainer import Algorithm
from agents.runs.log import Row
from agents.runs.training import Training
from engines.support.translation import tr


def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02d}:{rest:02d}"
        if minutes >= 60
        else f"{minutes}:{rest:02d}"
    )


def progress_fraction(training: Training) -> float:
    """0 for a run that has no limit."""
    return training.seconds / max(1e-9, training.seconds + training.seconds_left)


def progress_text(training: Training, with_time_left: bool = True) -> str:
    text = tr("step {:,} · {}", training.step, clock(training.seconds))
    if with_time_left and math.isfinite(training.seconds_left):
        text += " · " + tr("{} left", clock(training.seconds_left))
    return text


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def latest_figures(algorithm: type[Algorithm[Any, Any]], row: Row) -> str:
    return ", ".join(
        f"{m.name} {figure(row[m.name])}" for m in algorithm.metrics(row) if m.name in row
    )


def metric_name(metric: Metric) -> str:
    """With its panel's name, unless that says the same."""
    if metric.title in metric.panel.lower():
        return metric.shown_title.capitalize() + (" (%)" if metric.panel.endswith("(%)") else "")
    return f"{tr(metric.panel)}: {tr(metric.title)}"
