"""One large plot, and the others small beneath it. A click on a small one makes it the large."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap

from agents.catalog import ALGORITHMS
from engines.support.translation import tr
from workbench.study.plots import AXES, Line, Plot, smoothed
from workbench.study.progress import figure
from workbench.widgets.theme import Theme, faded

_MOST_POINTS, _MOST_MARKED = 300, 60  # More would only slow the drawing.
_SMALL_COLUMNS = 4
_SYMBOLS, _KEYS = "ostd+x", "●■▼◆+×"  # so that colour is not the only difference


def colour_of(line: Line, theme: Theme) -> str:
    """A metric's is by its place among all of that panel, so that it never changes."""
    if line.rival is not None:
        return theme.series[line.rival % len(theme.series)]
    known = (m for each in ALGORITHMS for m in each.metrics() if m.panel == line.metric.panel)
    names = list(dict.fromkeys([*(m.name for m in known), line.metric.name]))
    lap, place = divmod(names.index(line.metric.name), len(theme.series))
    return QColor(theme.series[place]).darker((100, 150, 70)[lap % 3]).name()


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> Any:
        """Large counts read 500k and 1.5M, and not 1.5e+06."""
        if spacing < 10_000:
            return super().tickStrings(values, scale, spacing)
        return [f"{v / 1e6:g}M" if v >= 1e6 else f"{v / 1e3:g}k" if v else "0" for v in values]


class PlotBoard(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    clicked = Signal(str)  # a small plot's title
    pointed = Signal(str)  # what is under the pointer, and what it means

    def __init__(self, points: int = 0) -> None:
        """`points` is the size of its text, if not the window's."""
        super().__init__()
        self.plots: list[Plot] = []  # the large one first
        self.items_of: dict[str, Any] = {}
        self.smoothing, self._points, self.chosen = 1, points, ""
        self._arrangement: object = None
        self._curves: list[tuple[Any, ...]] = []
        self._picture: QPixmap | None = None
        self.setAccessibleName(tr("Training curves"))
        self.scene().sigMouseMoved.connect(self._on_pointer)
        self.scene().sigMouseClicked.connect(self._on_click)
        self.scene().changed.connect(self._forget_picture)

    def show_plots(self, plots: Sequence[Plot], theme: Theme) -> None:
        self.plots = sorted(plots, key=lambda plot: plot.title != self.chosen)
        shapes = [(p.title, p.axis, p.marks, [line.label for line in p.lines]) for p in self.plots]
        if (arrangement := (theme, shapes, self.font().pointSizeF())) != self._arrangement:
            self._arrangement = arrangement
            self._arrange(theme)
        lines = ((plot, line) for plot in self.plots for line in plot.lines)
        for (plot, line), (raw, bold, *edges) in zip(lines, self._curves, strict=True):
            kept = (
                np.linspace(0, len(line.x) - 1, min(len(line.x), _MOST_POINTS)).round().astype(int)
            )
            x, is_marked = line.x[kept], plot is self.plots[0] and len(kept) <= _MOST_MARKED
            symbol = _SYMBOLS[[id(each) for each in plot.lines].index(id(line)) % len(_SYMBOLS)]
            raw.setData(x, line.y[kept], symbol=symbol if is_marked or len(kept) == 1 else None)
            bold.setData(x, smoothed(line.y, self.smoothing)[kept])
            for edge, values in zip(edges, () if line.band is None else line.band, strict=False):
                edge.setData(x, values[kept])
        end = max((line.x[-1] for plot in plots for line in plot.lines), default=0)
        for item in self.items_of.values():
            item.setXRange(0, end or 1, padding=0.02)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Drawing the scene is slow and in Python, so it is done only when that has changed."""
        viewport, scale = self.viewport(), self.devicePixelRatioF()
        if self._picture is None or self._picture.size() != viewport.size() * scale:
            self.scene().prepareForPaint()
            self._picture = QPixmap(viewport.size() * scale)
            self._picture.setDevicePixelRatio(scale)
            with QPainter(self._picture) as painter:
                self.render(painter, viewport.rect().toRectF(), viewport.rect())
        with QPainter(viewport) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _forget_picture(self) -> None:
        self._picture = None
        self.viewport().update()

    def _arrange(self, theme: Theme) -> None:
        self.clear()
        self.setBackground(theme.window)
        self.items_of, self._curves = {}, []
        columns = min(_SMALL_COLUMNS, max(1, len(self.plots) - 1))
        for index, plot in enumerate(self.plots):
            row, column = divmod(index - 1, columns)
            place = (
                {"row": 1 + row, "col": column}
                if index
                else {"row": 0, "col": 0, "colspan": columns}
            )
            axes = {side: _Axis(side) for side in ("left", "bottom")}
            item = self.addPlot(**place, axisItems=axes, enableMenu=False)
            self.items_of[plot.title] = item
            self._dress(item, plot, theme, is_large=not index)
            self._curves += [self._add_line(item, line, theme, not index) for line in plot.lines]
            self.ci.layout.setRowStretchFactor(place["row"], 1 if index else 4)
        for column in range(_SMALL_COLUMNS):
            self.ci.layout.setColumnPreferredWidth(column, 1000 * (column < columns))

    def _dress(self, item: Any, plot: Plot, theme: Theme, is_large: bool) -> None:
        font, points = self.font(), self._points or round(self.font().pointSizeF())
        font.setPointSize(points - (not is_large))
        item.showGrid(x=is_large, y=is_large, alpha=0.25)
        item.hideButtons()
        item.setMouseEnabled(x=is_large, y=False)
        for side in ("left", "bottom"):
            axis = item.getAxis(side)
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)
            axis.setStyle(maxTickLevel=1, tickFont=font)
            axis.enableAutoSIPrefix(False)
        if limits := plot.limits:
            item.setYRange(*limits, padding=0.02)
        for place in plot.marks:
            item.addLine(x=place, pen=pg.mkPen(faded(theme.text, 0.4), style=Qt.PenStyle.DotLine))
        if plot.lines[0].metric.name == "shaping":  # A win pays 1.
            pen = pg.mkPen(theme.muted, dash=[4, 4])
            item.addLine(y=1, pen=pen, label=tr("a win"), labelOpts={"color": theme.muted})
        if not is_large:
            width = self.width() // min(_SMALL_COLUMNS, len(self.plots) - 1) - 60
            short = self.fontMetrics().elidedText(plot.title, Qt.TextElideMode.ElideMiddle, width)
            item.setTitle(html.escape(short), color=theme.text, size=f"{points - 1}pt")
            return
        # The small plots have no key of their own, so this one names every run or arm.
        named = {
            line.label: line for each in self.plots for line in each.lines if line.rival is not None
        }
        lines = [
            *plot.lines,
            *(named[n] for n in named if n not in [line.label for line in plot.lines]),
        ]
        keys = [
            f'<span style="color:{colour_of(line, theme)}">{_KEYS[i % 6]}&nbsp;'
            f"{html.escape(line.label)}</span>"
            for i, line in enumerate(lines)
        ]
        rows = ["&nbsp; ".join(keys[first : first + 3]) for first in range(0, len(keys), 3)]
        title = "<br>".join([f"<b>{html.escape(plot.title)}</b>", *rows])
        item.setTitle(f"<div align=center>{title}</div>", color=theme.text, size=f"{points + 1}pt")
        item.titleLabel.setMaximumHeight(height := 2.1 * points * (1.3 + len(rows)))
        item.layout.setRowFixedHeight(0, height)
        style = {"color": theme.muted, "font-size": f"{points}pt"}
        item.setLabel("bottom", tr(AXES[plot.axis]), **style)

    def _add_line(self, item: Any, line: Line, theme: Theme, is_large: bool) -> tuple[Any, ...]:
        colour, scale = colour_of(line, theme), self.devicePixelRatioF()
        edges = () if line.band is None else (pg.PlotCurveItem(), pg.PlotCurveItem())
        if edges:
            item.addItem(pg.FillBetweenItem(*edges, brush=faded(colour, 0.18)))
        faint = pg.mkPen(faded(colour, 0.3), width=scale)
        raw = item.plot(pen=faint, symbolSize=6, symbolPen=None, symbolBrush=colour, antialias=True)
        bold = item.plot(pen=pg.mkPen(colour, width=(1 + is_large) * scale), antialias=True)
        return raw, bold, *edges

    def _plot_at(self, point: QPointF) -> Plot | None:
        under = (
            p for p in self.plots if self.items_of[p.title].sceneBoundingRect().contains(point)
        )
        return next(under, None)

    def _on_click(self, event: Any) -> None:
        if (plot := self._plot_at(event.scenePos())) and plot is not self.plots[0]:
            self.clicked.emit(plot.title)

    def _on_pointer(self, point: QPointF) -> None:
        """Each line's nearest measured value, and the meaning of the line that is nearest."""
        if (plot := self._plot_at(point)) is None:
            self.pointed.emit("")
            return
        place = self.items_of[plot.title].vb.mapSceneToView(point)
        found = [(line, line.y[np.abs(line.x - place.x()).argmin()]) for line in plot.lines]
        nearest = min(found, key=lambda pair: abs(pair[1] - place.y()))[0].metric
        figures = ", ".join(f"{line.label} {figure(value)}" for line, value in found)
        self.pointed.emit(f"{plot.title}: {figures}. {tr(nearest.help)}")
