"""The orbs, each with a symbol as well as a colour, and the hazards that lie on them."""

import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from engines.orbs.hazards import BLOCKED, FROZEN, START, THORNS

_WHITE = "#fbfaf5"
_ENLARGE = QTransform.fromScale(200, 200)


def _disc(x: float, y: float, radius: float) -> QPainterPath:
    shape = QPainterPath()
    shape.addEllipse(QPointF(x, y), radius, radius)
    return shape


def _curve(start: tuple[float, float], *arcs: tuple[float, ...]) -> QPainterPath:
    """Each arc is two control points and its end."""
    shape = QPainterPath(QPointF(*start))
    for arc in arcs:
        shape.cubicTo(*arc)
    return shape


def _star(points: int, inner: float) -> QPainterPath:
    shape = QPainterPath()
    turn = math.pi / points
    reaches = [(inner if corner % 2 else 1.05, corner * turn) for corner in range(2 * points + 1)]
    shape.addPolygon(QPolygonF([QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in reaches]))
    return shape


def _cut(shape: QPainterPath, *holes: QPainterPath) -> QPainterPath:
    """Qt turns curves into lines of about one unit when it subtracts, so it works on large ones."""
    for hole in holes:
        shape = _ENLARGE.inverted()[0].map(_ENLARGE.map(shape) - _ENLARGE.map(hole))
    return shape


def _flame() -> QPainterPath:
    flame = _curve(
        (0.05, -1),
        (0.15, -0.5, 0.75, -0.25, 0.72, 0.3),
        (0.68, 1.15, -0.7, 1.15, -0.72, 0.3),
        (-0.72, 0, -0.6, -0.25, -0.48, -0.42),
        (-0.42, -0.2, -0.32, -0.12, -0.25, -0.08),
        (-0.3, -0.45, -0.2, -0.75, 0.05, -1),
    )
    return _cut(flame, QTransform(0.36, 0, 0, 0.36, 0, 0.42).map(_drop()))


def _drop() -> QPainterPath:
    return _curve((0, -1), (1.25, 0.45, 0.5, 0.92, 0, 0.92), (-0.5, 0.92, -1.25, 0.45, 0, -1))


def _leaf() -> QPainterPath:
    blade = _curve((-0.7, 0.7), (-1, -0.5, 0, -0.85, 0.8, -0.8), (0.85, 0, 0.5, 1, -0.7, 0.7))
    vein = _curve((-0.8, 0.65), (0, 0, 0, -0.1, 0.45, -0.45), (0, 0.1, 0, 0.1, -0.65, 0.8))
    return _cut(blade, vein)


def _heart() -> QPainterPath:
    return _curve((0, 0.85), (-1.7, -0.3, -0.5, -1.3, 0, -0.4), (0.5, -1.3, 1.7, -0.3, 0, 0.85))


def _skull() -> QPainterPath:
    head = _curve(
        (-0.45, 0.5),
        (-1.2, 0.1, -0.8, -0.92, 0, -0.92),
        (0.8, -0.92, 1.2, 0.1, 0.45, 0.5),
        (0.55, 1.05, -0.55, 1.05, -0.45, 0.5),
    )
    return _cut(head, _disc(-0.34, -0.1, 0.24), _disc(0.34, -0.1, 0.24))


def _bomb() -> QPainterPath:
    bomb = _disc(-0.18, 0.22, 0.7)
    bomb.addPath(QTransform(0.42, 0, 0, 0.42, 0.62, -0.62).map(_star(5, 0.45)))
    return bomb


# The body's colour, the symbol's colour, and the symbol, which spans -1 to 1.
_LOOKS: dict[str, tuple[str, str, Callable[[], QPainterPath]]] = {
    "R": ("#e2482f", _WHITE, _flame),
    "B": ("#2f8fe0", _WHITE, _drop),
    "G": ("#239c55", _WHITE, _leaf),
    "L": ("#f0cb3a", "#9a7400", lambda: _star(8, 0.58)),
    "D": ("#8b3fc6", _WHITE, lambda: _cut(_disc(0, 0, 0.88), _disc(0.45, -0.28, 0.72))),
    "H": ("#f274b4", _WHITE, _heart),
    "J": ("#27405e", "#86b4e6", lambda: _star(4, 0.4)),
    "P": ("#5c4a6b", _WHITE, _skull),
    "M": ("#9b5fc0", "#1d1026", _skull),
    "X": ("#45403c", "#f0b483", _bomb),
}


def draw_orb(painter: QPainter, box: QRectF, orb: str) -> None:
    body, ink, symbol = _LOOKS[orb.upper()]
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.setPen(QPen(QColor(body).lighter(128), 0.05))
    painter.setBrush(QColor(body))
    if orb.upper() == "H":
        painter.drawRoundedRect(QRectF(-0.8, -0.8, 1.6, 1.6), 0.36, 0.36)
    else:
        painter.drawEllipse(QPointF(), 0.87, 0.87)
    painter.scale(0.46, 0.46)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawPath(symbol())
    painter.restore()
    if orb.islower():
        draw_hazard(painter, box, FROZEN)


def body_colour(orb: str) -> QColor:
    return QColor(_LOOKS[orb][0])


def draw_hazard(painter: QPainter, box: QRectF, kind: str) -> None:
    """Over an orb. Each has a shape of its own, and leaves the orb's colour in sight."""
    painter.save()
    painter.translate(box.center())
    painter.scale(box.width() / 2, box.height() / 2)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if kind == FROZEN:
        painter.setPen(QPen(QColor("#e6f7ff"), 0.07))
        painter.setBrush(QColor(190, 230, 255, 130))
        painter.drawRoundedRect(QRectF(-0.9, -0.9, 1.8, 1.8), 0.15, 0.15)
        for offset in (0.25, 0.55):
            painter.drawLine(QPointF(-0.72, offset - 0.72), QPointF(offset - 0.72, -0.72))
    elif kind == BLOCKED:
        painter.setClipRect(QRectF(-1, -1, 2, 2))
        for colour, width in (("#11141a", 0.3), ("#f5d442", 0.17)):
            painter.setPen(QPen(QColor(colour), width))
            painter.drawLines([QLineF(-1, -1, 1, 1), QLineF(-1, 1, 1, -1)])
    elif kind == THORNS:
        painter.setPen(QPen(QColor("#11141a"), 0.04))
        painter.setBrush(QColor("#d7dbe2"))
        painter.drawPath(_cut(_star(10, 0.72), _disc(0, 0, 0.64)))
    else:
        painter.setPen(QPen(QColor("#5df2a5" if kind == START else "#ff7a66"), 0.13))
        painter.drawRoundedRect(QRectF(-0.92, -0.92, 1.84, 1.84), 0.25, 0.25)
        painter.setBrush(painter.pen().color())
        painter.setPen(QPen(QColor("#11141a"), 0.05))
        if kind == START:
            painter.drawPolygon([QPointF(-0.9, -0.92), QPointF(-0.25, -0.58), QPointF(-0.9, -0.24)])
        else:
            painter.drawRect(QRectF(-0.92, -0.92, 0.56, 0.56))
    painter.restore()
