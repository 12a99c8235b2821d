"""Small drawing helpers that the painters share."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen


def draw_disc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: QColor | None,
    outline: QPen | None = None,
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if outline is None else outline)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawEllipse(centre, radius, radius)


def draw_cross(painter: QPainter, centre: QPointF, reach: float, pen: QPen) -> None:
    painter.setPen(pen)
    for arm in (QPointF(reach, reach), QPointF(reach, -reach)):
        painter.drawLine(centre - arm, centre + arm)


def round_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    pixels: float,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignHCenter,
) -> None:
    font = painter.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)
