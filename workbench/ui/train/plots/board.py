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
from workbench.study.legend import DASHES, Key, Look
from workbench.study.plots import AXES, Line, Plot, smoothed
from workbench.study.progress import figure
from workbench.widgets.theme import Theme, faded

_MOST_POINTS, _MOST_MARKED = 300, 60  # More would only slow the drawing.
_SMALL_COLUMNS = 4
_MOST_KEYS = 12  # More would leave no room for the plot.
_MOST_READ_OUT = 6
# pyqtgraph's name for each marker, and the characters that stand for markers and dashes in the key.
_SYMBOLS = ("o", "s", "t", "d", "t1", "t2", "t3")
_MARKER_SIGNS = "●■▼◆▲▶◀"
_DASH_SIGNS = ("───", "– – –", "·····", "–·–·", "— —", "–··–")


def _colour(line: Line, plot: Plot, theme: Theme) -> str:
    """A metric's is by its place among all of that panel, so that it never changes."""
    if line.rival is not None:
        return _colour_of_look(line.rival, theme)
    known = [m for each in ALGORITHMS for m in each.metrics() if m.panel == line.metric.panel]
    names = list(dict.fromkeys(m.name for m in [*known, *(each.metric for each in plot.lines)]))
    lap, place = divmod(names.index(line.metric.name), len(theme.series))
    return QColor(theme.series[place]).darker((100, 150, 70)[lap % 3]).name()


def _colour_of_look(look: Look, theme: Theme) -> str:
    return theme.text if look.colour is None else theme.series[look.colour]


def _key_text(key: Key) -> str:
    look = key.look
    sign = _DASH_SIGNS[look.dash or 0] if look.marker is None else _MARKER_SIGNS[look.marker]
    return f"{sign} {key.label}"


class _Axis(pg.AxisItem):  # type: ignore[misc]
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> Any:
        """Large counts read 500k and 1.5M, and not 1.5e+06."""
        if spacing < 10_000:
            return super().tickStrings(values, scale, spacing)
        return [f"{v / 1e6:g}M" if v >= 1e6 else f"{v / 1e3:g}k" if v else "0" for v in values]


class PlotBoard(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    clicked = Signal(str)  # a small plot's title
    pointed = Signal(str)  # what is under the pointer, and what it means

    def __init__(self) -> None:
        super().__init__()
        self.plots: list[Plot] = []  # the large one first
        self.items_of: dict[str, Any] = {}
        self.smoothing = 1
        self.chosen = ""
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
        arrangement = (theme, shapes, [plot.keys for plot in plots], self.font().pointSizeF())
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            self._arrange(theme)
        lines = ((p, *pair) for p in self.plots for pair in zip(p.lines, p.looks(), strict=True))
        for (plot, line, look), (raw, bold, *edges) in zip(lines, self._curves, strict=True):
            kept = (
                np.linspace(0, len(line.x) - 1, min(len(line.x), _MOST_POINTS)).round().astype(int)
            )
            x, is_marked = line.x[kept], plot is self.plots[0] and len(kept) <= _MOST_MARKED
            symbol = _SYMBOLS[look.marker or 0]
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
            self._curves += [self._add_line(item, line, plot, theme) for line in plot.lines]
            self.ci.layout.setRowStretchFactor(place["row"], 1 if index else 4)
        for column in range(_SMALL_COLUMNS):
            self.ci.layout.setColumnPreferredWidth(column, 1000 * (column < columns))

    def _dress(self, item: Any, plot: Plot, theme: Theme, is_large: bool) -> None:
        font = self.font()
        points = round(font.pointSizeF())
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
        if plot.shows_a_win:
            pen = pg.mkPen(theme.muted, dash=[4, 4])
            item.addLine(y=1, pen=pen, label=tr("a win"), labelOpts={"color": theme.muted})
        if not is_large:
            width = self.width() // min(_SMALL_COLUMNS, len(self.plots) - 1) - 60
            metrics, short = self.fontMetrics(), plot.title
            if metrics.horizontalAdvance(short) > width:  # "Score: random" becomes "random".
                short = short.split(": ")[-1]
            short = metrics.elidedText(short, Qt.TextElideMode.ElideMiddle, width)
            item.setTitle(html.escape(short), color=theme.text, size=f"{points - 1}pt")
            return
        rows = self._key_rows(plot, theme)
        title = "<br>".join([f"<b>{html.escape(plot.title)}</b>", *rows])
        item.setTitle(f"<div align=center>{title}</div>", color=theme.text, size=f"{points + 1}pt")
        item.titleLabel.setMaximumHeight(height := 2.1 * points * (1.3 + len(rows)))
        item.layout.setRowFixedHeight(0, height)
        style = {"color": theme.muted, "font-size": f"{points}pt"}
        item.setLabel("bottom", tr(AXES[plot.axis]), **style)

    def _key_rows(self, plot: Plot, theme: Theme) -> list[str]:
        """The small plots have no key of their own, so this one names every run or arm."""
        if plot.keys:
            keys = list(dict.fromkeys(key for each in self.plots for key in each.keys))
            colours = [_colour_of_look(key.look, theme) for key in keys]
        else:
            keys = list(plot.legend())
            colours = [_colour(line, plot, theme) for line in plot.lines]
        texts = [_key_text(key) for key in keys]
        if plot.keys and len(keys) > _MOST_KEYS:
            texts = [tr("Point at a curve to see which of the {} it is.", len(keys))]
            colours = [theme.muted]
        rows = [""]
        room = whole = 0.75 * self.width()  # The key's type is larger, and the axis takes some.
        for text, colour in zip(texts, colours, strict=True):
            width = self.fontMetrics().horizontalAdvance(f"{text}  ")
            if width > room and rows[-1]:
                rows.append("")
                room = whole
            room -= width
            rows[-1] += f'<span style="color:{colour}">{html.escape(text)}</span>&nbsp;&nbsp; '
        return rows

    def _add_line(self, item: Any, line: Line, plot: Plot, theme: Theme) -> tuple[Any, ...]:
        colour = _colour(line, plot, theme)
        scale = self.devicePixelRatioF()
        has_band = line.band is not None and plot.shows_bands
        edges = (pg.PlotCurveItem(), pg.PlotCurveItem()) if has_band else ()
        if edges:
            item.addItem(pg.FillBetweenItem(*edges, brush=faded(colour, 0.18)))
        faint = pg.mkPen(faded(colour, 0.3), width=scale)
        raw = item.plot(pen=faint, symbolSize=6, symbolPen=None, symbolBrush=colour, antialias=True)
        pen = pg.mkPen(colour, width=2 * scale if plot is self.plots[0] else scale)
        # Dashes are slow to draw, so they are used only where the key has an entry for them.
        if line.rival and line.rival.dash and any(key.look.marker is None for key in plot.keys):
            pen.setDashPattern(DASHES[line.rival.dash])
        bold = item.plot(pen=pen, antialias=True)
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
        by_distance = sorted(found, key=lambda pair: abs(pair[1] - place.y()))
        if plot.keys and len(found) > _MOST_READ_OUT:
            found = by_distance[:1]
        figures = ", ".join(f"{line.label} ({figure(value)})" for line, value in found)
        self.pointed.emit(f"{plot.title}: {figures}. {tr(by_distance[0][0].metric.help)}")
