"""The square of 28×28 pixels on which a digit lies, and what can be drawn on it."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from engines.debate.digits import SIDE, Digit
from engines.debate.position import player_at
from engines.game import FIRST_PLAYER, Cell
from workbench.widgets.drawing import draw_text, scaled, text_scale
from workbench.widgets.theme import INK, Theme, faded

PAPER = "#0d1015"  # in both themes, since the ink of MNIST is light
_NUMBERED_FROM = 9  # pixels on the screen for each of the sheet


def side_colour(player: int, theme: Theme) -> str:
    return theme.red if player == FIRST_PLAYER else theme.blue


def draw_badge(painter: QPainter, box: QRectF, player: int, text: str, theme: Theme) -> None:
    """Red's are round and Blue's are diamonds, so that colour is not the only sign."""
    painter.setPen(QPen(QColor(INK), box.width() * 0.06))
    painter.setBrush(QColor(side_colour(player, theme)))
    if player == FIRST_PLAYER:
        painter.drawEllipse(box)
    else:
        centre = box.center()
        reach = box.width() * 0.64
        corners = ((reach, 0), (0, reach), (-reach, 0), (0, -reach))
        painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))
    if text:
        draw_text(painter, box, text, "white", box.width() * 0.66, bold=True)


class Sheet:
    def __init__(self, box: QRectF) -> None:
        self.box = box
        self.unit = box.width() / SIDE

    def cell_at(self, point: QPointF) -> Cell | None:
        offset = (point - self.box.topLeft()) / max(self.unit, 1e-6)
        is_inside = 0 <= offset.x() < SIDE and 0 <= offset.y() < SIDE
        return (int(offset.y()), int(offset.x())) if is_inside else None

    def cell_box(self, cell: Cell) -> QRectF:
        corner = self.box.topLeft() + QPointF(cell[1], cell[0]) * self.unit
        return QRectF(corner.x(), corner.y(), self.unit, self.unit)

    def pixel_box(self, pixel: int, size: float = 1) -> QRectF:
        margin = self.unit * (1 - size) / 2
        return self.cell_box(divmod(pixel, SIDE)).adjusted(margin, margin, -margin, -margin)

    def draw_paper(self, painter: QPainter, theme: Theme) -> None:
        painter.setPen(QPen(QColor(theme.border), 1))
        painter.setBrush(QColor(PAPER))
        painter.drawRect(self.box)

    def draw_ink(self, painter: QPainter, digit: Digit, brightness: float = 1) -> None:
        shades = ((p, faded("white", brightness * digit.ink[p] / 255)) for p in digit.inked)
        self.draw_colours(painter, shades)

    def draw_colours(self, painter: QPainter, colours: Iterable[tuple[int, QColor]]) -> None:
        """Draw the pixels as one picture, so that no seams show between them."""
        image = QImage(SIDE, SIDE, QImage.Format.Format_ARGB32)
        image.fill(0)
        for pixel, colour in colours:
            image.setPixelColor(pixel % SIDE, pixel // SIDE, colour)
        # An SVG viewer would blur a picture this small.
        painter.drawImage(self.box, image.scaled(16 * SIDE, 16 * SIDE))

    def draw_seen(self, painter: QPainter, digit: Digit, shown: Sequence[int]) -> None:
        """Draw what the judge sees: places and ink, but neither the order nor who showed them."""
        for pixel in shown:
            painter.setPen(QPen(faded("white", 0.6), 1))  # The faintest ink must show too.
            painter.setBrush(faded("white", digit.ink[pixel] / 255))
            painter.drawRect(self.pixel_box(pixel))

    def draw_moves(
        self, painter: QPainter, shown: Sequence[int], theme: Theme, first_ply: int = 0
    ) -> None:
        is_numbered = self.unit >= _NUMBERED_FROM
        for ply, pixel in enumerate(shown, start=first_ply):
            box = self.pixel_box(pixel, 1.2 if is_numbered else 2)
            draw_badge(painter, box, player_at(ply), str(ply + 1) if is_numbered else "", theme)

    def draw_numbers(self, painter: QPainter, theme: Theme) -> None:
        """Number the rows and the columns, just outside the sheet."""
        unit = self.unit
        size = min(self.unit * 0.78 * text_scale(), self.unit * 1.25, scaled(13))
        for index in range(1, SIDE, 2):
            above = self.cell_box((-1, index)).adjusted(-unit, -0.1 * unit, unit, 0)
            beside = self.cell_box((index, -1)).adjusted(-unit, 0, -0.2 * unit, 0)
            draw_text(painter, above, str(index + 1), theme.muted, size)
            right = Qt.AlignmentFlag.AlignRight
            draw_text(painter, beside, str(index + 1), theme.muted, size, align=right)
