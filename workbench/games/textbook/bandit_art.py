"""A bandit: a column for each arm's estimate and bonus, and a plot of the regret."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from agents.trace import Label, number
from engines.support.translation import tr
from workbench.games.trace_drawing import usual_pixels
from workbench.widgets.drawing import draw_at, fill_rounded, fitting_pixels, round_pen, text_width
from workbench.widgets.theme import Theme, faded

_TALLEST, _MOST_POINTS = 1.6, 200
_STYLES = (Qt.PenStyle.DotLine, Qt.PenStyle.DashLine, Qt.PenStyle.SolidLine)


def arm_boxes(area: QRectF, count: int) -> list[QRectF]:
    width = min(area.width() / count, area.height() / 2)
    left = area.center().x() - count * width / 2
    return [QRectF(left + i * width, area.top(), width, area.height()) for i in range(count)]


def draw_arms(
    painter: QPainter,
    area: QRectF,
    labels: Mapping[str, Label],
    theme: Theme,
    truths: Sequence[float] = (),
    lit: str = "",
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    boxes = arm_boxes(area, len(labels))
    pixels = min(usual_pixels(area), area.height() / 13, boxes[0].width() / 4.2)
    tallest = _TALLEST if "U" in next(iter(labels.values())).figures else 1.15
    for index, (box, (name, label)) in enumerate(zip(boxes, labels.items(), strict=True)):
        figures = {key: float(value) for key, value in label.figures.items()}
        column = box.adjusted(0.1 * box.width(), 0, -0.1 * box.width(), -3 * pixels)
        fill_rounded(painter, column, QColor(theme.panel), 5)

        def level(value: float, column: QRectF = column) -> float:
            return column.bottom() - column.height() * min(1, value / tallest)

        q = figures["Q"]
        x = column.center().x()
        if "U" in figures:
            top = level(figures["Q+U"])
            bonus = QRectF(column.left(), top, column.width(), level(q) - top)
            painter.fillRect(bonus, faded(theme.prior, 0.4))
        bar = QRectF(column.left(), level(q), column.width(), column.bottom() - level(q))
        painter.fillRect(bar, faded(theme.visits, 0.55))
        if truths:
            painter.setPen(QPen(QColor(theme.warning), 2, Qt.PenStyle.DashLine))
            y = level(truths[index])
            painter.drawLine(QPointF(column.left(), y), QPointF(column.right(), y))
        y = column.bottom() - pixels
        if figures["n"]:
            draw_at(
                painter, QPointF(x, y), f"Q {number(round(q, 2))}", theme.text, 0.9 * pixels, True
            )
        elif not truths:
            draw_at(painter, column.center(), "?", theme.muted, 2 * pixels, True)
        if "U" in figures:
            y = min(
                max(level(figures["Q+U"]) - 0.8 * pixels, column.top() + pixels), y - 1.3 * pixels
            )
            text = f"U {number(round(figures['U'], 2))}"
            ground = QRectF(0, 0, text_width(text, 0.9 * pixels) + 6, 1.2 * pixels)
            ground.moveCenter(QPointF(x, y))
            fill_rounded(painter, ground, QColor(theme.panel), 3)
            draw_at(painter, ground.center(), text, theme.text, 0.9 * pixels)
        if name == lit:
            painter.setPen(QPen(QColor(theme.accent), 3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(column.adjusted(0, 1, 0, 0), 5, 5)
        draw_at(painter, QPointF(x, column.bottom() + pixels), name, theme.text, 1.1 * pixels, True)
        pulls = f"n = {figures['n']:.0f}"
        draw_at(
            painter, QPointF(x, column.bottom() + 2.3 * pixels), pulls, theme.muted, 0.9 * pixels
        )


def draw_regrets(
    painter: QPainter, area: QRectF, curves: Mapping[str, Sequence[float]], theme: Theme
) -> None:
    """Each curve has its name at its end, and a line of its own style."""
    pixels = min(0.9 * usual_pixels(area), area.height() / 14, area.width() / 22)
    pulls = max(map(len, curves.values())) - 1
    highest = max(each[-1] for each in curves.values())
    names = {title: f"{title} {number(round(each[-1], 1))}" for title, each in curves.items()}
    room = max(text_width(f"{title} 000.0", pixels, True) for title in curves) + 10
    plot = area.adjusted(2.6 * pixels, pixels / 2, -room, -1.8 * pixels)
    right = max(10, pulls)
    top = _round_up(max(1, highest))
    for share in (0, 0.5, 1):
        y = plot.bottom() - share * plot.height()
        painter.setPen(QPen(QColor(theme.border), 1))
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        draw_at(
            painter, QPointF(plot.left() - 5, y), number(share * top), theme.muted, pixels, side=-1
        )
    caption = tr("pulls: {:,}", pulls)
    size = fitting_pixels(caption, plot.width(), pixels)
    draw_at(painter, plot.bottomRight() + QPointF(0, pixels), caption, theme.muted, size, side=-1)
    ends = {}
    for index, (title, values) in enumerate(curves.items()):
        places = [*range(0, pulls, max(1, pulls // _MOST_POINTS)), pulls]
        points = [
            plot.bottomLeft() + QPointF(plot.width() * t / right, -plot.height() * values[t] / top)
            for t in places
        ]
        pen = round_pen(QColor(colour := theme.series[(1, 0, 2)[index]]), 2.5)
        pen.setStyle(_STYLES[index])
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))
        ends[title] = points[-1], colour
    lowest = plot.bottom()
    line = 1.25 * pixels
    from_below = sorted(ends.items(), key=lambda item: -item[1][0].y())
    for below, (title, (end, colour)) in enumerate(from_below):
        y = min(max(end.y(), plot.top() + (len(ends) - 1 - below) * line), lowest)
        draw_at(painter, QPointF(end.x() + 6, y), names[title], colour, pixels, True, side=1)
        lowest = y - line


def _round_up(value: float) -> float:
    unit = 10.0 ** math.floor(math.log10(value))
    return next(unit * step for step in (1, 2, 4, 6, 10) if unit * step >= value)
