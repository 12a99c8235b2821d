"""An experiment's arms overlaid: the mean of the seeds, in a band that holds them all."""

import html
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray

from agents.learning.metrics import Metric
from agents.runs.experiments.queue import Queue
from agents.runs.log import Row
from engines.support.errors import FileError
from engines.support.translation import tr
from workbench.boards.theme import Theme, faded
from workbench.study.progress import metric_name
from workbench.ui.plots.curves import legend, line_pen, styled_plot

_POINTS, _MOST_PLOTS = 80, 6
_EXTRA = ("training_score", "shaping", "curiosity", "stage")  # besides the tests


class Band(NamedTuple):
    x: NDArray[np.float64]
    low: NDArray[np.float64]
    mean: NDArray[np.float64]
    high: NDArray[np.float64]


def band(logs: list[list[Row]], metric: str, axis: str) -> Band | None:
    """Each stretch of it covers the seeds that have got so far."""
    curves = [np.array([(r[axis], r[metric]) for r in rows if metric in r]).T for rows in logs]
    if not (curves := [curve for curve in curves if curve.size]):
        return None
    x = np.linspace(min(c[0, 0] for c in curves), max(c[0, -1] for c in curves), _POINTS)
    values = np.array([np.interp(x, c[0], c[1], right=np.nan) for c in curves])
    return Band(x, np.nanmin(values, axis=0), np.nanmean(values, axis=0), np.nanmax(values, axis=0))


class Bands(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.bands: dict[Metric, dict[str, Band]] = {}
        self.setAccessibleName(tr("The arms' curves"))

    def show_queue(self, queue: Queue, theme: Theme) -> None:
        axis = "step" if queue.experiment.terms.steps else "seconds"
        logs: dict[str, list[list[Row]]] = {}
        metrics: dict[str, Metric] = {}
        for (arm, _), run in queue.runs.items():
            with suppress(FileError):
                logs.setdefault(arm, []).append(run.log())
            tests = run.algorithm.test_metrics
            metrics |= {
                m.name: m for m in run.algorithm.metrics() if m in tests or m.name in _EXTRA
            }
        found = {
            m: {a: b for a in logs if (b := band(logs[a], m.name, axis))} for m in metrics.values()
        }
        self.bands = dict([item for item in found.items() if item[1]][:_MOST_PLOTS])

        self.clear()
        self.setBackground(theme.window)
        colours = {arm: theme.series[index % len(theme.series)] for index, arm in enumerate(logs)}
        columns = 3 if len(self.bands) > 4 else min(2, len(self.bands) or 1)
        self.addLabel(legend(colours, per_row=4), row=0, col=0, colspan=columns)
        for index, (metric, arms) in enumerate(self.bands.items()):
            plot = styled_plot(
                self,
                1 + index // columns,
                index % columns,
                tr("steps") if axis == "step" else tr("seconds"),
                theme,
            )
            plot.setTitle(
                f"<b>{html.escape(metric_name(metric))}</b>", color=theme.text, size="9pt"
            )
            for arm, each in arms.items():
                edges = (pg.PlotCurveItem(each.x, edge) for edge in (each.low, each.high))
                plot.addItem(pg.FillBetweenItem(*edges, brush=faded(colours[arm], 0.18)))
                plot.plot(each.x, each.mean, pen=line_pen(plot, colours[arm], 2), antialias=True)
            if metric.name == "shaping":  # A win pays 1.
                plot.addLine(
                    y=1,
                    pen=pg.mkPen(theme.muted, dash=[4, 4]),
                    label=tr("a win"),
                    labelOpts={"color": theme.muted},
                )
        for column in range(columns):
            self.ci.layout.setColumnPreferredWidth(column, 1000)
