"""One stage of a path: a disc with its number, a line with round corners, and an arrowhead."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from workbench.widgets.drawing import draw_disc, round_pen
from workbench.widgets.theme import INK

_ROUNDING = 0.26  # of a corner, in cells
_DISC, _HEAD, _WING = 0.21, 0.31, 0.18  # likewise
_CLEARANCE = 0.29  # from the middle of a cell that the stage has already been in


class Arrow(NamedTuple):
    start: QPointF
    radius: float  # of the disc there
    line: QPainterPath  # as far as the head
    width: float  # of the line with its dark edge
    head: QPolygonF


def arrow_through(corners: Sequence[QPointF], size: float, is_closed: bool) -> Arrow:
    """`size` is a cell's. A stage that ends on itself stops short, so that its head lies free."""
    along = QLineF(corners[-2], corners[-1]).unitVector()
    ahead = QPointF(along.dx(), along.dy()) * size
    aside = QPointF(along.dy(), -along.dx()) * size
    tip = corners[-1] + ahead * (-_CLEARANCE if is_closed else _HEAD / 2)
    base = tip - ahead * _HEAD
    line = QPainterPath(corners[0])
    for before, after in pairwise(QLineF(*ends) for ends in pairwise(corners)):
        line.lineTo(before.pointAt(1 - _ROUNDING * size / before.length()))
        line.quadTo(before.p2(), after.pointAt(_ROUNDING * size / after.length()))
    line.lineTo(base)
    head = QPolygonF([tip, base + aside * _WING, base - aside * _WING])
    return Arrow(corners[0], _DISC * size, line, max(3.6, 0.125 * size), head)


def draw_arrow(painter: QPainter, arrow: Arrow) -> None:
    ink = QColor(INK)
    white = QColor("white")
    edge = QPen(ink, arrow.width * 0.22, j=Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(arrow.line, round_pen(ink, arrow.width))
    painter.strokePath(arrow.line, round_pen(white, arrow.width * 0.56))
    draw_disc(painter, arrow.start, arrow.radius, white, edge)
    painter.drawPolygon(arrow.head)
