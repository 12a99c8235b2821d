"""The marks that a figure is made of: its text, its lines and its markers."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter, QPen, QPolygonF

from workbench.study.legend import DASHES, Look
from workbench.widgets.theme import Theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_WRAP = Qt.TextFlag.TextWordWrap.value
_TEXT_PIXELS = 12  # This is 9 points on paper.
_LINE_WIDTH = 1.5
_MARKER_RADIUS = 3.2
# The corners of each marker after the circle: a square, a triangle, a diamond, and so on.
_CORNERS = (
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((-1.2, -0.9), (1.2, -0.9), (0, 1.3)),
    ((0, -1.3), (1.1, 0), (0, 1.3), (-1.1, 0)),
    ((-1.2, 0.9), (1.2, 0.9), (0, -1.3)),
    ((-0.9, -1.2), (-0.9, 1.2), (1.3, 0)),
    ((0.9, -1.2), (0.9, 1.2), (-1.3, 0)),
)


class Ink:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        # Only the family is the window's, so that the size of its text does not change a figure.
        self._font = QFont(QGuiApplication.font().family())
        self._font.setPixelSize(_TEXT_PIXELS)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self._metrics = QFontMetricsF(self._font)
        self.line_height = self._metrics.height()

    def width_of(self, text: str) -> float:
        return self._metrics.horizontalAdvance(text)

    def height_of(self, text: str, width: float) -> float:
        """Measures the text as it wraps in that width."""
        return self._metrics.boundingRect(QRectF(0, 0, width, 0), _WRAP, text).height()

    def write(
        self, painter: QPainter, box: QRectF, text: str, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        painter.setFont(self._font)
        painter.setPen(QColor(self.theme.text))
        painter.drawText(box, align.value | _WRAP | Qt.TextFlag.TextDontClip.value, text)

    def colour(self, look: Look) -> str:
        return self.theme.text if look.colour is None else self.theme.series[look.colour]

    def pen(self, look: Look) -> QPen:
        pen = QPen(QColor(self.colour(look)), _LINE_WIDTH)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if look.dash:
            pen.setDashPattern(DASHES[look.dash])
        return pen

    def mark(self, painter: QPainter, centre: QPointF, look: Look) -> None:
        if look.marker is None:
            return
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.colour(look)))
        if look.marker == 0:
            painter.drawEllipse(centre, _MARKER_RADIUS, _MARKER_RADIUS)
        else:
            corners = [
                centre + QPointF(x, y) * _MARKER_RADIUS for x, y in _CORNERS[look.marker - 1]
            ]
            painter.drawPolygon(QPolygonF(corners))
        painter.setBrush(Qt.BrushStyle.NoBrush)
