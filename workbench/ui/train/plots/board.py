"""The plot that the window draws while a run trains."""

import html
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QToolTip

from agents.catalog import ALGORITHMS
from agents.runs.findings.evidence import Measure
from engines.support.translation import tr
from workbench.study.legend import DASHES, Key, Look
from workbench.study.plots import Line, Plot, smoothed
from workbench.study.progress import figure
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import scaled
from workbench.widgets.theme import Theme, faded

_MOST_POINTS, _MOST_MARKED = 300, 60  # More would only slow the drawing.
_MOST_KEYS = 12  # More would leave no room for the plot.
_MOST_READ_OUT = 6
_X_TICK_SPACING, _Y_TICK_SPACING = 80, 28
# pyqtgraph's name for each marker, and the characters that stand for markers and dashes in the key.
_SYMBOLS = ("o", "s", "t", "d", "t1", "t2", "t3")
_MARKER_SIGNS = "●■▼◆▲▶◀"
_DASH_SIGNS = ("───", "– – –", "·····", "–·–·", "— —", "–··–")


def _colour(line: Line, plot: Plot, theme: Theme) -> str:
    """A metric's is by its place among all of that panel, so that it never changes."""
    if line.rival is not None:
        return _colour_of_look(line.rival, theme)
    if len(plot.lines) == 1:
        return theme.series[0]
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


class PlotBoard(pg.GraphicsLayoutWidget):  # type: ignore[misc]
    """Its `Scale`s place the points, so both axes run from 0 to 1 for pyqtgraph."""

    pointed = Signal(str)  # the values under the pointer

    def __init__(self) -> None:
        super().__init__()
        self.plot: Plot | None = None
        self._arrangement: object = None
        self._drawn: object = None
        self._curves: list[tuple[Any, ...]] = []
        self._guides: list[Any] = []
        self._picture: QPixmap | None = None
        self.ci.layout.setContentsMargins(0, 0, 6, 0)
        self.item = self.addPlot(enableMenu=False)
        self.item.hideButtons()
        self.item.setMouseEnabled(x=False, y=False)
        self.item.setRange(xRange=(-0.015, 1.015), yRange=(-0.04, 1.04), padding=0)
        self.setAccessibleName(tr("Training curves"))
        self.scene().sigMouseMoved.connect(self._on_pointer)
        self.scene().changed.connect(self._forget_picture)

    def show_plot(self, plot: Plot, theme: Theme, smoothing: int) -> None:
        self.plot = plot
        labels = [line.label for line in plot.lines]
        has_bands = [line.edges is not None and plot.shows_bands for line in plot.lines]
        look = theme, self.font().pointSizeF(), self.width()
        arrangement = look, plot.title, plot.y_label, labels, plot.keys, has_bands
        if arrangement != self._arrangement:
            self._arrangement = arrangement
            self._drawn = None
            self._arrange(plot, theme, has_bands)
        ends = [(len(line.x), line.x[-1], line.y[-1]) for line in plot.lines]
        drawn = ends, plot.axis, plot.logs, smoothing, self.height()
        if drawn != self._drawn:
            self._drawn = drawn
            self._draw(plot, theme, smoothing)

    def viewportEvent(self, event: QEvent) -> bool:
        """A view would show only the tooltips of its scene's items."""
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.toolTip(), self)
            return True
        return bool(super().viewportEvent(event))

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

    def _draw(self, plot: Plot, theme: Theme, smoothing: int) -> None:
        self._x = x_scale = plot.x_scale(self.width() // scaled(_X_TICK_SPACING))
        self._y = y_scale = plot.y_scale(
            min(10, (self.height() - scaled(40)) // scaled(_Y_TICK_SPACING))
        )
        for side, scale in (("bottom", x_scale), ("left", y_scale)):
            ticks = [(float(scale.share(value)), text) for value, text in scale.ticks.items()]
            self.item.getAxis(side).setTicks([ticks])
        widest = max(map(self.fontMetrics().horizontalAdvance, ["0", *y_scale.ticks.values()]))
        self.item.getAxis("left").setWidth(widest + scaled(10))
        for line, look, (raw, bold, *edges) in zip(
            plot.lines, plot.looks(), self._curves, strict=True
        ):
            places = x_scale.share(line.x)
            kept = np.unique(
                np.searchsorted(places, np.linspace(places[0], places[-1], _MOST_POINTS)).clip(
                    max=len(places) - 1
                )
            )
            if len(places) <= _MOST_POINTS:
                kept = np.arange(len(places))
            x = places[kept]
            y = y_scale.share(line.y[kept])
            symbol = _SYMBOLS[look.marker or 0] if len(kept) <= _MOST_MARKED else None
            raw.setData(x, y, symbol=symbol)
            bold.setData(x, y_scale.share(smoothed(line.y, smoothing)[kept]))
            for edge, values in zip(edges, () if line.edges is None else line.edges, strict=False):
                edge.setData(x, y_scale.share(values[kept]))
        self._draw_guides(plot, theme)

    def _draw_guides(self, plot: Plot, theme: Theme) -> None:
        for guide in self._guides:
            self.item.removeItem(guide)
        dotted = pg.mkPen(faded(theme.text, 0.4), style=Qt.PenStyle.DotLine)
        self._guides = [pg.InfiniteLine(float(self._x.share(x)), pen=dotted) for x in plot.marks]
        for name, value in plot.shown_levels().items():
            height = float(self._y.share(value))
            # At the end of its line from which the curve is farther.
            first, last = (abs(plot.lines[0].y[end] - value) for end in (0, -1))
            anchor = int(last > first), 0.1 if height > 0.9 else 0.9
            label = pg.TextItem(name, theme.muted, anchor=anchor)
            label.setFont(self.font())
            label.setPos(anchor[0], height)
            pen = pg.mkPen(faded(theme.muted, 0.7), dash=[4, 4])
            self._guides += [pg.InfiniteLine(height, angle=0, pen=pen), label]
        for guide in self._guides:
            self.item.addItem(guide, ignoreBounds=True)

    def _arrange(self, plot: Plot, theme: Theme, has_bands: Sequence[bool]) -> None:
        item = self.item
        points = round(self.font().pointSizeF())
        item.clear()
        self.setBackground(theme.panel)
        self._guides = []
        self._curves = [
            self._add_line(*each, plot, theme) for each in zip(plot.lines, has_bands, strict=True)
        ]
        item.showGrid(x=False, y=not plot.levels, alpha=0.2)
        for side in ("left", "bottom"):
            axis = item.getAxis(side)
            axis.setPen(theme.border)
            axis.setTextPen(theme.muted)
            axis.setStyle(tickFont=self.font(), hideOverlappingLabels=False)
        rows = self._key_rows(plot, theme)
        item.setTitle("<br>".join(rows), color=theme.muted, size=f"{points}pt", justify="left")
        item.titleLabel.setMaximumHeight(height := self.fontMetrics().lineSpacing() * len(rows) + 8)
        item.layout.setRowFixedHeight(0, height)

    def _key_rows(self, plot: Plot, theme: Theme) -> list[str]:
        """The unit comes first, and then the legend."""
        keys = list(plot.legend())
        colours = [_colour_of_look(key.look, theme) for key in keys]
        if not plot.keys:
            colours = [_colour(line, plot, theme) for line in plot.lines]
        texts = [_key_text(key) for key in keys]
        if len(keys) > _MOST_KEYS:
            texts = [tr("Point at a curve to see which of the {} it is.", len(keys))]
            colours = [theme.muted]
        rows = [""]
        room = whole = self.width() - scaled(100)  # The axis takes some.
        for text, colour in zip([plot.y_label, *texts], [theme.muted, *colours], strict=True):
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, whole)
            width = self.fontMetrics().horizontalAdvance(f"{text}    ")
            if width > room and rows[-1]:
                rows.append("")
                room = whole
            room -= width
            rows[-1] += f'<span style="color:{colour}">{html.escape(text)}</span>' + 4 * "&nbsp;"
        return rows

    def _add_line(self, line: Line, has_band: bool, plot: Plot, theme: Theme) -> tuple[Any, ...]:
        item = self.item
        colour = _colour(line, plot, theme)
        scale = self.devicePixelRatioF()
        edges = (pg.PlotCurveItem(), pg.PlotCurveItem()) if has_band else ()
        if edges:
            item.addItem(pg.FillBetweenItem(*edges, brush=faded(colour, 0.18)))
        faint = pg.mkPen(faded(colour, 0.3), width=scale)
        raw = item.plot(pen=faint, symbolSize=6, symbolPen=None, symbolBrush=colour, antialias=True)
        pen = pg.mkPen(colour, width=2 * scale)
        # Dashes are slow to draw, so they are used only where the key has an entry for them.
        if line.rival and line.rival.dash and any(key.look.marker is None for key in plot.keys):
            pen.setDashPattern(DASHES[line.rival.dash])
        return raw, item.plot(pen=pen, antialias=True), *edges

    def _on_pointer(self, point: QPointF) -> None:
        """Each line's nearest measured value, and the meaning of the line that is nearest."""
        if not ((plot := self.plot) and self.item.vb.sceneBoundingRect().contains(point)):
            self.pointed.emit("")
            return
        place = self.item.vb.mapSceneToView(point)
        found = [(line, np.abs(self._x.share(line.x) - place.x()).argmin()) for line in plot.lines]
        by_distance = sorted(found, key=lambda f: abs(self._y.share(f[0].y[f[1]]) - place.y()))
        if len(found) > _MOST_READ_OUT:
            found = by_distance[:1]
        figures = ", ".join(f"{line.label} {_value_text(line, index)}" for line, index in found)
        self.pointed.emit(figures)
        self.setToolTip(tooltip(tr(by_distance[0][0].metric.help)))


def _value_text(line: Line, index: Any) -> str:
    value = line.y[index]
    return figure(value) if line.stderr is None else str(Measure(value, line.stderr[index]))
