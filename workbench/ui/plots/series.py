"""Training logs turned into the lines of a plot."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from agents.learning.metrics import Metric
from agents.runs.log import Row
from agents.runs.run import Run

_MOST_POINTS = 300  # more would only slow the drawing
_SMOOTHING = 8  # a smoothed point is the mean of the latest eighth of the points so far


@dataclass(frozen=True)
class History:
    name: str
    metrics: tuple[Metric, ...]
    rows: Sequence[Row]

    @classmethod
    def of(cls, run: Run, rows: Sequence[Row] | None = None) -> Self:
        return cls(run.name, run.algorithm.metrics(), run.log() if rows is None else rows)


class Series(NamedTuple):
    minutes: NDArray[np.float64]
    raw: NDArray[np.float64]
    smoothed: NDArray[np.float64]
    best: NDArray[np.float64]


def series(rows: Sequence[Row], metric: Metric) -> Series:
    points = [(row["seconds"] / 60, row[metric.name]) for row in rows if metric.name in row]
    minutes, raw = np.array(points, float).reshape(-1, 2).T
    ends = np.arange(1, len(raw) + 1)
    spans = 1 + ends // _SMOOTHING
    # Sums of differences, so that a constant stays exact: a plot would magnify its rounding.
    sums = np.concatenate([[0], np.cumsum(raw - raw[:1])])
    smoothed = raw[:1] + (sums[ends] - sums[ends - spans]) / spans
    best = (np.maximum if metric.higher_is_better else np.minimum).accumulate(raw)
    shown = np.linspace(0, len(raw) - 1, min(len(raw), _MOST_POINTS)).round().astype(int)
    return Series(
        minutes[shown],
        raw[shown],
        smoothed[shown],
        best[shown[:0] if metric.higher_is_better is None else shown],
    )


def milestones(history: History) -> list[float]:
    """The minutes at which a marked metric changed, such as a curriculum's promotions."""
    return [
        after["seconds"] / 60
        for metric in history.metrics
        if metric.is_marked
        for before, after in pairwise(row for row in history.rows if metric.name in row)
        if before[metric.name] != after[metric.name]
    ]
