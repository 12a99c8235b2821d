"""Small drawing helpers that the painters share."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPaintEngine, QPainter, QPen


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
    wraps: bool = False,
) -> None:
    font = painter.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    flags = (align | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextWordWrap.value * wraps
    painter.drawText(box, flags, text)


def draw_doubt(painter: QPainter, cell: QRectF, colour: str) -> None:
    """Marks a cell that may have been misread."""
    size = cell.width()
    painter.setPen(QPen(QColor(colour), max(2, size * 0.05), Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(cell.adjusted(2, 2, -2, -2))
    corner = cell.translated(size * 0.32, -size * 0.32)
    draw_disc(painter, corner.center(), size * 0.17, QColor(colour))
    draw_text(painter, corner, "?", "black", size * 0.27, bold=True)


class Stamps:
    """Small drawings that repeat, rendered once: antialiasing is most of a repaint's cost."""

    _MOST_KEPT = 128

    def __init__(self) -> None:
        self._images: dict[Hashable, QImage] = {}
        self._size = 0.0, 0.0

    def draw(
        self,
        painter: QPainter,
        box: QRectF,
        key: Hashable,
        draw: Callable[[QPainter, QRectF], None],
    ) -> None:
        """`key` stands for all that `draw` depends on, apart from the box."""
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:
            draw(painter, box)  # An SVG stays vectors.
            return
        scale = painter.device().devicePixelRatioF()
        if self._size != (box.width(), scale) or len(self._images) > self._MOST_KEPT:
            self._size, self._images = (box.width(), scale), {}
        if key not in self._images:
            image = QImage((box.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(scale)
            image.fill(0)
            with QPainter(image) as stamp_painter:
                stamp_painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(stamp_painter, QRectF(QPointF(), box.size()))
            self._images[key] = image
        painter.drawImage(box.topLeft(), self._images[key])
