"""A run's measurements with their errors, so that a finding can tell a change from luck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.arena.results import Z_95
from agents.learning.evaluation import STDERR
from agents.learning.metrics import ALONE_METRICS, Metric
from agents.runs.log import Row
from agents.runs.records import Tests
from agents.runs.run import Run

CLEAR = 3.0  # standard errors. Luck goes so far about once in 700 times.
# As shares of the run's steps.
LATE, MIDDLE = (0.7, 1.0), (0.2, 0.45)


class Measure(NamedTuple):
    value: float
    stderr: float

    @property
    def is_clearly_positive(self) -> bool:
        return self.value > CLEAR * self.stderr + 1e-9

    @property
    def low(self) -> float:
        return self.value - Z_95 * self.stderr

    @property
    def high(self) -> float:
        return self.value + Z_95 * self.stderr

    def __str__(self) -> str:
        """With the reach of its 95% interval, and no more digits than that leaves."""
        margin = Z_95 * self.stderr
        if not 1e-9 < margin < math.inf:
            return f"{self.value:,.0f}" if abs(self.value) >= 100 else f"{self.value:.3g}"
        digits = max(0, -math.floor(math.log10(margin / 3)))
        return f"{round(self.value, digits) + 0.0:,.{digits}f} ± {margin:,.{digits}f}"


@dataclass(frozen=True)
class Curve:
    metric: Metric
    steps: NDArray[np.float64]
    values: NDArray[np.float64]
    covariance: NDArray[np.float64]

    def during(self, shares: tuple[float, float]) -> NDArray[np.float64]:
        """Weights that take the mean of a part of the run, or else its nearest point."""
        first, last = (share * self.steps[-1] for share in shares)
        distances = np.maximum(0, np.maximum(first - self.steps, self.steps - last))
        chosen = distances == distances.min()
        return np.asarray(chosen / chosen.sum())

    def first_step(self, shares: tuple[float, float]) -> float:
        return float(self.steps[self.during(shares) > 0][0])

    def point(self, index: int) -> NDArray[np.float64]:
        return np.asarray(np.eye(len(self.steps))[index])

    def mean(self, weights: NDArray[np.float64]) -> Measure:
        variance = weights @ self.covariance @ weights
        return Measure(float(weights @ self.values), math.sqrt(max(0, float(variance))))

    def gain(self, before: NDArray[np.float64], after: NDArray[np.float64]) -> Measure:
        """Positive if it has got better, whichever way that is."""
        return self.mean((after - before) * (1 if self.metric.higher_is_better else -1))

    @property
    def late(self) -> Measure:
        return self.mean(self.during(LATE))

    def gain_since(self, index: int) -> Measure:
        return self.gain(self.point(index), self.during(LATE))

    @property
    def late_gain(self) -> Measure:
        return self.gain(self.during(MIDDLE), self.during(LATE))


@dataclass(frozen=True)
class Evidence:
    run: Run
    rows: Sequence[Row]
    tests: Tests

    @cached_property
    def strengths(self) -> list[Curve]:
        """The curves that tell how well it plays, the most telling first."""
        tests = (*self.run.algorithm.test_metrics, *ALONE_METRICS)
        usable = (m for m in tests if m.higher_is_better is not None and not m.is_relative)
        return [curve for metric in usable if (curve := self.curve(metric))]

    @cached_property
    def test_rows(self) -> list[Row]:
        """Some metrics are measured between the tests too, but the rarest are not."""
        names = [metric.name for metric in self.run.algorithm.test_metrics]
        counts = {name: sum(name in row for row in self.rows) for name in names}
        usual = sorted(count for count in counts.values() if count)
        name = next((n for n in names if usual and counts[n] == usual[len(usual) // 2]), "")
        return [row for row in self.rows if name in row]

    def curve(self, metric: Metric) -> Curve | None:
        """The metric's values at the tests. It needs three of them."""
        rows = [row for row in self.test_rows if math.isfinite(row.get(metric.name, math.nan))]
        if len(rows) < 3:
            return None
        rows = [rows[round(n)] for n in np.linspace(0, len(rows) - 1, min(len(rows), 60))]
        values = np.array([row[metric.name] for row in rows])
        # An older log has no errors, and the curve's own scatter stands in for them.
        scatter = math.sqrt(np.mean(np.diff(values[len(values) // 3 :]) ** 2) / 2)
        errors = np.nan_to_num([row.get(metric.name + STDERR, scatter) for row in rows])
        # Tests that are near each other share much of their luck, such as their positions.
        steps = np.array([row["step"] for row in rows])
        nearness = np.exp(-3 * np.abs(steps[:, None] - steps) / max(1, steps[-1]))
        alike = (nearness + np.eye(len(rows))) / 2
        return Curve(metric, steps, values, alike * np.outer(errors, errors))

    def recent(self, name: str) -> float | None:
        """The mean of a column over the end of the run."""
        first = LATE[0] * self.rows[-1]["step"]
        values = [row[name] for row in self.rows if row["step"] >= first and name in row]
        return float(np.mean(values)) if values and np.isfinite(values).all() else None

    @property
    def is_mature(self) -> bool:
        """A run's first seconds prove nothing."""
        if len(self.test_rows) < 3:
            return False
        settings, last = self.run.settings, self.rows[-1]
        limits = (settings.iterations, last["step"]), (60 * settings.minutes, last["seconds"])
        return last["seconds"] >= 60 or any(0 < limit <= 3 * done for limit, done in limits)
