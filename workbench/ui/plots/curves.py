"""The plots of one run, or of several overlaid: raw values faint, smoothed bold, best dashed."""

import html
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor

from agents.catalog import ALGORITHMS
from agents.learning.metrics import Metric
from engines.support.translation import tr
from workbench.boards.theme import Theme, faded
from workbench.study.progress import clock, figure
from workbench.ui.plots.series import History, milestones, series

_MOST_MARKED_POINTS = 40
_LEGEND_ROW = 3


@dataclass
class _Line:
    history: int
    metric: Metric
    label: str
    plot: Any
    items: tuple[Any, Any, Any]  # raw, best, smoothed


def _metric_colour(metric: Metric, theme: Theme) -> str:
    """By its place among all algorithms' metrics of that panel, so that it never changes."""
    known = (m for algorithm in ALGORITHMS for m in algorithm.metrics() if m.panel == metric.panel)
    names = list(dict.fromkeys([*(m.name for m in known), metric.name]))
    lap, place = divmod(names.index(metric.name), len(theme.series))
    return QColor(theme.series[place]).darker((100, 150, 70)[lap % 3]).name()


class Curves(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """One run gets a plot for each panel. Several get one for each metric, and a colour each."""

    pointed = Signal(str)  # what is under the crosshair, and what it means

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[_Line] = []
        self._arrangement: object = None
        self._crosshairs: dict[Any, tuple[Any, Any]] = {}
        self.setAccessibleName(tr("Training curves"))
        self.scene().sigMouseMoved.connect(self._on_mouse)

    def show_histories(self, histories: Sequence[History], theme: Theme) -> None:
        wanted = []
        for index, history in enumerate(histories):
            for metric in history.metrics:
                data = series(history.rows, metric)
                is_crowding = len(histories) > 1 and metric.higher_is_better is None
                if len(data.raw) and not is_crowding:
                    wanted.append((index, metric, data))
        marks = milestones(histories[0]) if len(histories) == 1 else []
        arrangement = theme, marks, [(histories[index].name, metric) for index, metric, _ in wanted]
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            self._arrange(histories, [(index, metric) for index, metric, _ in wanted], theme)
            for plot, minutes in product(self._crosshairs, marks):
                plot.addLine(
                    x=minutes, pen=pg.mkPen(faded(theme.text, 0.4), style=Qt.PenStyle.DotLine)
                )
        for line, (_, _, data) in zip(self.lines, wanted, strict=True):
            raw, best, smoothed = line.items
            marker = "o" if len(data.raw) <= _MOST_MARKED_POINTS else None
            raw.setData(data.minutes, data.raw, symbol=marker)
            best.setData(data.minutes[: len(data.best)], data.best)
            smoothed.setData(data.minutes, data.smoothed)

    def _arrange(
        self, histories: Sequence[History], wanted: list[tuple[int, Metric]], theme: Theme
    ) -> None:
        self.clear()
        self.setBackground(theme.window)
        self.lines, self._crosshairs = [], {}
        overlaid = len(histories) > 1

        def title_of(metric: Metric) -> str:
            shared = overlaid and sum(m.panel == metric.panel for m in {m for _, m in wanted}) > 1
            return f"{tr(metric.panel)}: {tr(metric.title)}" if shared else tr(metric.panel)

        titles = list(dict.fromkeys(title_of(metric) for _, metric in wanted))
        columns = 2 if len(titles) <= 6 else 3
        plots = {t: self._plot(*divmod(index, columns), theme) for index, t in enumerate(titles)}
        legends: dict[str, dict[str, str]] = {title: {} for title in titles}
        for index, metric in wanted:
            title, label = title_of(metric), histories[index].name if overlaid else tr(metric.title)
            own = theme.series[index % len(theme.series)]
            colour = own if overlaid else _metric_colour(metric, theme)
            items = self._items(plots[title], colour)
            self.lines.append(_Line(index, metric, label, plots[title], items))
            legends[title][label] = colour
        if overlaid:
            names = {h.name: theme.series[i % len(theme.series)] for i, h in enumerate(histories)}
            row = math.ceil(len(titles) / columns)
            self.addLabel(legend(names, _LEGEND_ROW), row=row, col=0, colspan=columns)
        for title, plot in plots.items():
            key = "" if overlaid else f"<br>{legend(legends[title], _LEGEND_ROW)}"
            height = 24 + (0 if overlaid else 16 * math.ceil(len(legends[title]) / _LEGEND_ROW))
            plot.setTitle(f"<b>{html.escape(title)}</b>{key}", color=theme.text, size="9pt")
            plot.titleLabel.setMaximumHeight(height)
            plot.layout.setRowFixedHeight(0, height)
        for column in range(columns):
            self.ci.layout.setColumnPreferredWidth(column, 1000)

    def _plot(self, row: int, column: int, theme: Theme) -> Any:
        plot = styled_plot(self, row, column, tr("minutes"), theme)
        pen = pg.mkPen(faded(theme.muted, 0.7))
        self._crosshairs[plot] = tuple(pg.InfiniteLine(angle=a, pen=pen) for a in (90, 0))
        for hair in self._crosshairs[plot]:
            hair.hide()
            plot.addItem(hair, ignoreBounds=True)
        return plot

    @staticmethod
    def _items(plot: Any, colour: str) -> tuple[Any, Any, Any]:
        faint = faded(colour, 0.35)
        dashed = line_pen(plot, faded(colour, 0.75), 1, Qt.PenStyle.DashLine)
        return (
            plot.plot(
                pen=line_pen(plot, faint, 1),
                symbolSize=4,
                symbolPen=None,
                symbolBrush=faint,
                antialias=True,
            ),
            plot.plot(pen=dashed, antialias=True),
            plot.plot(pen=line_pen(plot, colour, 2), antialias=True),
        )

    def _on_mouse(self, point: QPointF) -> None:
        text = ""
        for plot, (upright, level) in self._crosshairs.items():
            inside = plot.vb.sceneBoundingRect().contains(point)
            upright.setVisible(inside)
            level.setVisible(inside)
            if inside:
                place = plot.vb.mapSceneToView(point)
                upright.setPos(place.x())
                level.setPos(place.y())
                text = self._readout(plot, place)
        self.pointed.emit(text)

    def _readout(self, plot: Any, place: QPointF) -> str:
        """Each line's nearest raw value, and the meaning of the line nearest to the mouse."""
        found = []
        for line in self.lines:
            minutes, values = line.items[0].getOriginalDataset()
            if line.plot is plot and minutes is not None and len(minutes):
                found.append((line, float(values[np.abs(minutes - place.x()).argmin()])))
        if not found:
            return ""
        nearest = min(found, key=lambda pair: abs(pair[1] - place.y()))[0].metric
        figures = ", ".join(f"{line.label} {figure(value)}" for line, value in found)
        return tr("At {}: {}. {}", clock(60 * max(0, place.x())), figures, tr(nearest.help))


def styled_plot(canvas: Any, row: int, column: int, across: str, theme: Theme) -> Any:
    plot = canvas.addPlot(row=row, col=column, enableMenu=False)
    plot.showGrid(x=True, y=True, alpha=0.25)
    for side in ("left", "bottom"):
        axis = plot.getAxis(side)
        axis.setPen(theme.border)
        axis.setTextPen(theme.muted)
        axis.setStyle(maxTickLevel=1)
        axis.enableAutoSIPrefix(False)
    plot.getAxis("left").setWidth(canvas.fontMetrics().horizontalAdvance("0.00005") + 8)
    plot.setLabel("bottom", across, color=theme.muted)
    plot.setLimits(xMin=0)
    return plot


def line_pen(
    plot: Any, colour: QColor | str, width: int, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> Any:
    """pyqtgraph's widths are in the screen's own pixels, which may be tiny."""
    return pg.mkPen(colour, width=width * plot.getViewWidget().devicePixelRatioF(), style=style)


def legend(colours: dict[str, str], per_row: int) -> str:
    entries = [
        f'<span style="color:{colour}">●&nbsp;{html.escape(name)}</span>'
        for name, colour in colours.items()
    ]
    rows = (entries[first : first + per_row] for first in range(0, len(entries), per_row))
    return "<br>".join("&nbsp; ".join(row) for row in rows)
