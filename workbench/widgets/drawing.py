"""Small drawing helpers that the painters share."""

from collections.abc import Callable, Hashable
from functools import cache

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetrics,
    QGuiApplication,
    QImage,
    QPaintEngine,
    QPainter,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QApplication, QWidget

from workbench.widgets.theme import ink_on

_USUAL_PIXELS = 13
SMALL, LARGE = 0.87, 1.15  # sizes of text, beside the usual one


@cache
def text_scale() -> float:
    """How much larger than usual the user has made the text."""
    return QFontInfo(QGuiApplication.font()).pixelSize() / _USUAL_PIXELS


def scaled(pixels: float) -> int:
    """A length that grows with the text."""
    return round(pixels * text_scale())


@cache
def text_font(size: float = 1, is_bold: bool = False) -> QFont:
    font = QGuiApplication.font()
    font.setPointSizeF(font.pointSizeF() * size)
    font.setBold(is_bold)
    return font


@cache
def text_metrics(size: float = 1, is_bold: bool = False) -> QFontMetrics:
    return QFontMetrics(text_font(size, is_bold))


def use_font(font: QFont) -> None:
    """Set the font of the whole application.

    The caches go first, since widgets hear of it at once.
    """
    for cached in (text_scale, text_font, text_metrics):
        cached.cache_clear()
    QApplication.setFont(font)


_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_CENTRE, _WRAP = Qt.AlignmentFlag.AlignCenter.value, Qt.TextFlag.TextWordWrap.value


def write(
    painter: QPainter,
    box: QRect | QRectF,
    text: str,
    colour: str | QColor,
    size: float = 1,
    is_bold: bool = False,
    is_centred: bool = False,
    wraps: bool = False,
) -> None:
    """Write a text in the window's own type. `draw_text` is for text that grows with a board."""
    painter.setFont(text_font(size, is_bold))
    painter.setPen(QColor(colour))
    painter.drawText(box, (_CENTRE if is_centred else _LEFT) | (_WRAP if wraps else 0), text)


def shortened(text: str, width: float, size: float = 1, is_bold: bool = False) -> str:
    """Only for a text that can be read whole close by, as in a tooltip. It ends after a word."""
    metrics = text_metrics(size, is_bold)
    short = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(width))
    return short if short == text or " " not in short else f"{short.rpartition(' ')[0]}…"


def fill_rounded(painter: QPainter, box: QRectF, colour: QColor, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def pill_size(text: str) -> QSizeF:
    return QSizeF(text_metrics(0.8, True).horizontalAdvance(text) + scaled(14), scaled(17))


def draw_pill(painter: QPainter, box: QRectF, text: str, colour: str) -> None:
    fill_rounded(painter, box, QColor(colour), box.height() / 2)
    write(painter, box, text, ink_on(colour), 0.8, is_bold=True, is_centred=True)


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
    flags = (align | Qt.AlignmentFlag.AlignVCenter).value | (
        Qt.TextFlag.TextWordWrap.value if wraps else 0
    )
    painter.drawText(box, flags, text)


def text_width(text: str, pixels: float, is_bold: bool = False) -> float:
    return (
        text_metrics(1, is_bold).horizontalAdvance(text) * pixels / (_USUAL_PIXELS * text_scale())
    )


def draw_at(
    painter: QPainter,
    point: QPointF,
    text: str,
    colour: str,
    pixels: float,
    bold: bool = False,
    side: int = 0,
) -> None:
    """One line: around `point` or, by the sign of `side`, to the left or the right of it."""
    box = QRectF(0, 0, 1.3 * text_width(text, pixels, bold) + 20, 2 * pixels + 4)
    box.moveCenter(point + QPointF(side * box.width() / 2, 0))
    flags = Qt.AlignmentFlag
    align = (flags.AlignHCenter, flags.AlignLeft, flags.AlignRight)[side]
    draw_text(painter, box, text, colour, pixels, bold, align)


def fitting_pixels(text: str, width: float, pixels: float, is_bold: bool = False) -> float:
    """`pixels`, or the smaller size at which the text is no wider than `width`."""
    return min(pixels, width / max(text_width(text, 1, is_bold), 0.1) - 0.5)


def draw_doubt(painter: QPainter, cell: QRectF, colour: str) -> None:
    """Marks a cell that may have been misread."""
    size = cell.width()
    painter.setPen(QPen(QColor(colour), max(2, size * 0.05), Qt.PenStyle.DashLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(cell.adjusted(2, 2, -2, -2))
    corner = cell.translated(size * 0.32, -size * 0.32)
    draw_disc(painter, corner.center(), size * 0.17, QColor(colour))
    draw_text(painter, corner, "?", "black", size * 0.27, bold=True)


class Still:
    """A widget's picture, drawn once for each state of it.

    Most repaints are for the sake of other widgets, and while a thread compiles, each call into Qt
    has to wait its turn.
    """

    def __init__(self, widget: QWidget, draw: Callable[[QPainter], None]) -> None:
        self._widget = widget
        self._draw = draw
        self._picture = QPixmap()
        self._drawn_for: object = None
        self._timer = QTimer(widget, singleShot=True)
        self._timer.timeout.connect(self.forget)

    def forget(self) -> None:
        self._drawn_for = None
        self._widget.update()

    def forget_after(self, milliseconds: int) -> None:
        """A search's news changes several widgets. They take turns, so that no frame is late."""
        if not self._timer.isActive():
            self._timer.start(milliseconds)

    def paint(self, *state: object) -> None:
        """Call it from `paintEvent`, with all that the picture depends on besides its size."""
        widget = self._widget
        size, scale = widget.size(), widget.devicePixelRatioF()
        if (wanted := (size, scale, text_scale(), state)) != self._drawn_for:
            self._drawn_for = wanted
            if self._picture.size() != size * scale:
                self._picture = QPixmap(size * scale)
            self._picture.setDevicePixelRatio(scale)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.setFont(widget.font())
                self._draw(painter)
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, self._picture)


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
            self._size = (box.width(), scale)
            self._images = {}
        if key not in self._images:
            image = QImage((box.size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
            image.setDevicePixelRatio(scale)
            image.fill(0)
            with QPainter(image) as stamp_painter:
                stamp_painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(stamp_painter, QRectF(QPointF(), box.size()))
            self._images[key] = image
        painter.drawImage(box.topLeft(), self._images[key])
