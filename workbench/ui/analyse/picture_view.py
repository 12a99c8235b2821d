"""A screenshot with the board's frame on it, which can be moved and resized."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from engines.game import Cell, Frame
from engines.support.translation import tr
from workbench.games.drawing import draw_disc, draw_doubt
from workbench.games.theme import DARK, faded

if TYPE_CHECKING:
    from PIL.Image import Image

_HANDLE, _MARGIN, _LEAST_DRAG = 5, 7, 4  # pixels on the screen
_SHOWN_SIDE = 1_000


class PictureView(QWidget):
    frame_placed = Signal(object)
    cell_clicked = Signal(object, object)  # cell, screen point

    def __init__(self) -> None:
        super().__init__()
        self.theme = DARK
        self.frame = Frame(0, 0, 1, 1, 1, 1)
        self.doubtful: Collection[Cell] = ()
        self._image, self._bounds = QImage(), QRectF(0, 0, 1, 1)
        self._grip: tuple[QPointF, QRectF, QPointF | None] | None = None  # and the fixed corner
        self._has_moved = False
        self.setAccessibleName(tr("Screenshot"))
        self.setMinimumSize(120, 120)

    def show_picture(self, picture: "Image") -> None:
        small = picture.copy()
        small.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
        pixels, kind = small.tobytes(), QImage.Format.Format_RGB888
        self._image = QImage(pixels, small.width, small.height, 3 * small.width, kind).copy()
        self._bounds = QRectF(0, 0, *picture.size)

    @property
    def box(self) -> QRectF:
        """The frame, on the screen."""
        return self._to_screen().mapRect(QRectF(*self.frame[:4]))

    def cell_box(self, cell: Cell) -> QRectF:
        box = self.box
        width, height = box.width() / self.frame.columns, box.height() / self.frame.rows
        return QRectF(box.left() + cell[1] * width, box.top() + cell[0] * height, width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(self._to_screen().mapRect(self._bounds), self._image)
            painter.setPen(faded("white", 0.3))
            for cell in self._cells():
                painter.drawRect(self.cell_box(cell))
            painter.setPen(QPen(QColor(self.theme.accent), 2))
            painter.drawRect(self.box)
            for cell in self.doubtful:
                draw_doubt(painter, self.cell_box(cell), self.theme.loss)
            for corner in _corners(self.box):
                draw_disc(painter, corner, _HANDLE, QColor(self.theme.accent))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A corner resizes the frame, the inside moves it, and the outside draws a new one."""
        point, box = event.position(), self.box
        fixed = None if box.contains(point) else point
        for corner, opposite in zip(_corners(box), reversed(_corners(box)), strict=True):
            if (corner - point).manhattanLength() <= 3 * _HANDLE:
                fixed = opposite
        self._grip, self._has_moved = (point, box, fixed), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            return
        start, box, fixed = self._grip
        shift = event.position() - start
        self._has_moved |= shift.manhattanLength() >= _LEAST_DRAG
        box = box.translated(shift) if fixed is None else QRectF(fixed, event.position())
        placed = self._to_screen().inverted()[0].mapRect(box.normalized()) & self._bounds
        if self._has_moved and min(placed.width(), placed.height()) >= self.frame.columns:
            self.frame = Frame(
                placed.x(), placed.y(), placed.width(), placed.height(), *self.frame[4:]
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        if self._has_moved:
            self.frame_placed.emit(self.frame)
            return
        for cell in self._cells():
            if self.cell_box(cell).contains(event.position()):
                self.cell_clicked.emit(cell, event.globalPosition().toPoint())
                return

    def _cells(self) -> list[Cell]:
        return [(r, c) for r in range(self.frame.rows) for c in range(self.frame.columns)]

    def _to_screen(self) -> QTransform:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        scale = min(room.width() / self._bounds.width(), room.height() / self._bounds.height())
        corner = room.center() - self._bounds.center() * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def _corners(box: QRectF) -> list[QPointF]:
    return [box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()]
