"""A plot: its lines with their errors, its labels and its axes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from agents.arena.results import Z_95
from agents.learning.metrics import MISTAKES, Metric
from engines.support.translation import tr, translatable
from workbench.study.legend import Key, Look, nth_look
from workbench.study.scales import Scale
from workbench.study.tables import Table

AXES = {
    "seconds": translatable("seconds"),
    "step": translatable("steps"),
    "games": translatable("games"),
}
_WHOLES = {"Score": 1, "Skills": 100, "Openings": 100, MISTAKES.panel: 100}  # of a share
_X_LABELS = {
    "seconds": translatable("Training time (seconds)"),
    "step": translatable("Training steps"),
    "games": translatable("Games played"),
}
_NEIGHBOURS = 15  # points, from which the noise of a curve is judged


@dataclass(frozen=True)
class Line:
    label: str
    metric: Metric
    x: NDArray[np.float64]
    y: NDArray[np.float64]
    rival: Look | None = None  # of its run or arm, where several are compared
    band: NDArray[np.float64] | None = None  # [3, points]: the lowest, the highest, and how many
    stderr: NDArray[np.float64] | None = None  # of each point, where a test has measured that

    @cached_property
    def edges(self) -> NDArray[np.float64] | None:
        """[2, points] of the band that shows its error."""
        if self.band is not None:
            return self.band[:2]
        if self.stderr is not None:
            return self.y + np.outer((-Z_95, Z_95), self.stderr)
        if len(self.y) < _NEIGHBOURS or self.metric.is_marked:
            return None
        # A second difference holds six times a point's variance, and nothing of a steady trend.
        bends = np.pad(np.abs(np.diff(self.y, 2)), 1 + _NEIGHBOURS // 2, "reflect")
        noise = np.median(sliding_window_view(bends, _NEIGHBOURS), axis=1) / (0.6745 * 6**0.5)
        middle = np.median(sliding_window_view(np.pad(self.y, 2, "edge"), 5), axis=1)
        return np.asarray(middle + np.outer((-Z_95, Z_95), noise))


class Logs(NamedTuple):
    """Which axes are logarithmic."""

    x: bool = False
    y: bool = False


@dataclass
class Plot:
    title: str
    axis: str
    lines: list[Line] = field(default_factory=list)
    caption: str = ""
    marks: Sequence[float] = ()  # places on the x axis, such as a curriculum's promotions
    levels: Mapping[str, float] = field(default_factory=dict)  # on the y axis, by name
    keys: Sequence[Key] = ()  # of the runs or arms, where several are compared
    shows_bands: bool = True
    logs: Logs = field(default_factory=Logs)

    def looks(self) -> list[Look]:
        return [line.rival or nth_look(place) for place, line in enumerate(self.lines)]

    def legend(self) -> Sequence[Key]:
        pairs = zip(self.lines, self.looks(), strict=True)
        return self.keys or [Key(line.label, look) for line, look in pairs]

    @property
    def tab(self) -> str:
        """A word or two."""
        metric = self.lines[0].metric
        if not self.keys or metric.name in ("rating", "mistakes") or metric.is_own:
            return metric.shown_tab
        if metric.title.lower() in metric.panel.lower() or metric.title == "test":
            return metric.shown_tab
        own = tr("vs {}", tr(metric.title)) if "vs" in metric.name.split("_") else tr(metric.title)
        return own[0].upper() + own[1:] if own.isascii() else own

    @property
    def x_label(self) -> str:
        label = tr(_X_LABELS[self.axis])
        return tr("{}, log scale", label) if self.x_scale(8).is_log else label

    @property
    def short_x_label(self) -> str:
        label = tr(AXES[self.axis]).capitalize()
        return tr("{}, log scale", label) if self.x_scale(8).is_log else label

    @property
    def y_label(self) -> str:
        """A figure stands by itself, so its axis says what is measured, and in which unit."""
        metric, label = self.lines[0].metric, self.lines[0].metric.shown_unit
        if self.keys and metric.name.startswith("vs_"):
            label = tr("Score against {}", tr(metric.title))
        elif self.keys and metric.name == "mistakes_alone":
            label = tr("Mistakes without search") + " (%)"
        elif metric.panel == MISTAKES.panel and not (self.keys and metric != MISTAKES):
            label = tr(metric.panel)
        elif self.keys and not metric.is_own and metric.title.lower() not in metric.panel.lower():
            label = tr("{}: {}", self.tab, label) if self.tab != label else label
        return tr("{}, log scale", label) if self.y_scale(8).is_log else label

    @property
    def band_note(self) -> str:
        """What the bands mean."""
        if any(line.band is not None for line in self.lines):
            return self.caption
        notes = {
            tr("Band: the scatter from step to step.")
            if line.stderr is None
            else tr("Band: the 95% interval.")
            for line in self.lines
            if line.edges is not None and self.shows_bands
        }
        if len(notes) > 1:
            return tr("Bands: the 95% interval of a test, or the scatter from step to step.")
        return "".join(notes)

    def x_scale(self, most_gaps: int) -> Scale:
        values = np.concatenate([line.x for line in self.lines])
        is_whole = self.axis != "seconds"
        if self.logs.x:
            return Scale.logarithmic(
                np.append(values, [] if values.any() else 1), most_gaps, is_whole
            )
        return Scale.covering(0, max(0, values.max()) or 1, most_gaps, is_whole)

    def y_scale(self, most_gaps: int) -> Scale:
        """It fits the data. The bands show how much of a wiggle is only noise."""
        points = np.concatenate([line.y for line in self.lines])
        values = np.append(self._drawn_values(), [*self.shown_levels().values()])
        if self.logs.y and points.min() > 0:
            return Scale.logarithmic(values[values > points.min() / 2], most_gaps)
        return Scale.covering(values.min(), values.max(), most_gaps)

    def shown_levels(self) -> dict[str, float]:
        """One that lies far from the curves would flatten them."""
        values = self._drawn_values()
        reach = np.ptp(values) * 0.3
        is_near = {
            n: values.min() - reach <= y <= values.max() + reach for n, y in self.levels.items()
        }
        return {name: value for name, value in self.levels.items() if is_near[name]}

    def _drawn_values(self) -> NDArray[np.float64]:
        """A band may not reach below 0 if its curve cannot."""
        points = np.concatenate([line.y for line in self.lines])
        bands = [
            e.ravel() for line in self.lines if self.shows_bands and (e := line.edges) is not None
        ]
        values = np.concatenate([points, *bands])
        is_signed = points.min() < 0 or self.lines[0].metric.name == "rating"
        return values if is_signed else values.clip(0, _WHOLES.get(self.lines[0].metric.panel))

    def table(self) -> Table:
        has_band = any(line.band is not None for line in self.lines)
        has_stderr = any(line.stderr is not None for line in self.lines)
        more = [tr("lowest"), tr("highest"), tr("seeds")] if has_band else []
        if has_stderr:
            more.append(tr("standard error"))
        rows: Table = [[tr("line"), tr(AXES[self.axis]), self.title, *more]]
        for line in self.lines:
            extra = [*(() if line.band is None else line.band)]
            extra += [] if line.stderr is None else [line.stderr]
            blank = [""] * (len(more) - len(extra))
            columns = np.vstack([line.x, line.y, *extra])
            rows += [[line.label, *numbers, *blank] for numbers in columns.T.tolist()]
        return rows


def smoothed(values: NDArray[Any], span: int) -> NDArray[np.float64]:
    """The mean of each point and those before it, `span` in all."""
    ends = np.arange(1, len(values) + 1)
    starts = np.maximum(0, ends - span)
    # Sums of differences, so that a constant stays exact: a plot would magnify its rounding.
    sums = np.concatenate([[0], np.cumsum(values - values[:1])])
    return np.asarray(values[:1] + (sums[ends] - sums[starts]) / (ends - starts), np.float64)
