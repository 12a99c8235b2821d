"""One plot of a figure: its labelled axes, and its curves."""

import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from workbench.study.legend import Look
from workbench.study.plots import Line, Plot, smoothed
from workbench.ui.train.plots.ink import RIGHT, Ink
from workbench.widgets.theme import faded

_TICK = 4
_GAP = 4
_INSET = 6  # It keeps a marker at the end of the range clear of the axis.
_X_TICK_SPACING = 45
_Y_TICK_SPACING = 26
_MOST_GAPS = 8
_MARKER_SPACING = 45
_MOST_POINTS = 2_000


class Chart:
    def __init__(self, plot: Plot, box: QRectF, ink: Ink, smoothing: int) -> None:
        self._plot = plot
        self._box = box
        self._ink = ink
        self._smoothing = smoothing
        height = box.height() - 2 * ink.line_height - _TICK - _GAP
        self._y = plot.y_scale(min(_MOST_GAPS, int(height / _Y_TICK_SPACING)))
        self._label_width = ink.height_of(plot.y_label, height)
        numbers = max(map(ink.width_of, self._y.ticks.values()))
        left = box.left() + self._label_width + numbers + _TICK + 3 * _GAP
        self._frame = QRectF(left, box.top(), box.right() - left - 2 * _INSET, height)
        self._x = plot.x_scale(min(_MOST_GAPS, int(self._frame.width() / _X_TICK_SPACING)))

    def draw(self, painter: QPainter) -> None:
        self._draw_axes(painter)
        self._draw_labels(painter)
        self._draw_guides(painter)
        lines = list(zip(self._plot.lines, self._plot.looks(), strict=True))
        for line, look in lines:
            self._draw_band(painter, line, look)
        for place, (line, look) in enumerate(lines):
            self._draw_line(painter, line, look, place / len(lines))

    def _point(self, x: float, y: float) -> QPointF:
        inside = self._frame.adjusted(_INSET, _INSET, 0, -_INSET)
        return QPointF(
            inside.left() + float(self._x.share(x)) * inside.width(),
            inside.bottom() - float(self._y.share(y).clip(0, 1)) * inside.height(),
        )

    def _points(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> list[QPointF]:
        kept = np.linspace(0, len(x) - 1, min(len(x), _MOST_POINTS)).round().astype(int)
        return list(map(self._point, x[kept], y[kept]))

    def _draw_axes(self, painter: QPainter) -> None:
        frame = self._frame
        axis = QPen(QColor(self._ink.theme.text), 0.8)
        for value, text in self._y.ticks.items():
            y = self._point(0, value).y()
            painter.setPen(QPen(QColor(self._ink.theme.border), 0.6))
            painter.drawLine(QLineF(frame.left(), y, frame.right(), y))
            painter.setPen(axis)
            painter.drawLine(QLineF(frame.left() - _TICK, y, frame.left(), y))
            box = QRectF(frame.left() - _TICK - _GAP - 200, y - 20, 200, 40)
            self._ink.write(painter, box, text, RIGHT)
        for value, text in self._x.ticks.items():
            x = self._point(value, 0).x()
            painter.setPen(axis)
            painter.drawLine(QLineF(x, frame.bottom(), x, frame.bottom() + _TICK))
            box = QRectF(x - 100, frame.bottom() + _TICK + 1, 200, self._ink.line_height)
            self._ink.write(painter, box, text)
        painter.setPen(axis)
        painter.drawPolyline(QPolygonF([frame.topLeft(), frame.bottomLeft(), frame.bottomRight()]))

    def _draw_labels(self, painter: QPainter) -> None:
        frame = self._frame
        height = self._ink.line_height
        below = QRectF(frame.left(), self._box.bottom() - height, frame.width(), height)
        self._ink.write(painter, below, self._plot.x_label)
        painter.save()
        painter.translate(self._box.left(), frame.bottom())
        painter.rotate(-90)
        self._ink.write(
            painter, QRectF(0, 0, frame.height(), self._label_width), self._plot.y_label
        )
        painter.restore()

    def _draw_guides(self, painter: QPainter) -> None:
        frame = self._frame
        painter.setPen(QPen(QColor(self._ink.theme.muted), 0.7, Qt.PenStyle.DotLine))
        for place in self._plot.marks:
            x = self._point(place, 0).x()
            if x <= frame.right():
                painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()))
        for name, value in self._plot.shown_levels().items():
            y = self._point(0, value).y()
            painter.setPen(QPen(QColor(self._ink.theme.muted), 0.7, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(frame.left(), y, frame.right(), y))
            box = QRectF(frame.left(), y, frame.width(), -self._ink.line_height).normalized()
            self._ink.write(painter, box, name, RIGHT)

    def _draw_band(self, painter: QPainter, line: Line, look: Look) -> None:
        if line.edges is None or not self._plot.shows_bands:
            return
        lowest = self._points(line.x, line.edges[0])
        highest = self._points(line.x, line.edges[1])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(self._ink.colour(look), 0.15))
        painter.drawPolygon(QPolygonF(lowest + highest[::-1]))
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def _draw_line(self, painter: QPainter, line: Line, look: Look, shift: float) -> None:
        """Only some points get a marker. The `shift` keeps those of different lines apart."""
        if self._smoothing > 1:
            painter.setPen(QPen(faded(self._ink.colour(look), 0.35), 0.7))
            painter.drawPolyline(QPolygonF(self._points(line.x, line.y)))
        points = self._points(line.x, smoothed(line.y, self._smoothing))
        painter.setPen(self._ink.pen(look))
        painter.drawPolyline(QPolygonF(points))
        room = max(2, (points[-1].x() - points[0].x()) / _MARKER_SPACING)
        every = math.ceil(len(points) / room)
        for point in points[int(shift * every) :: every]:
            self._ink.mark(painter, point, look)
