"""A screenshot or a photograph with the board's grid on it, whose four corners can be dragged."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from engines.game import Cell, Frame
from engines.support.pictures import Corners
from engines.support.translation import tr
from workbench.widgets.drawing import draw_disc, draw_doubt
from workbench.widgets.theme import current_theme, faded

if TYPE_CHECKING:
    from PIL.Image import Image

_HANDLE, _MARGIN, _LEAST_DRAG = 5, 7, 4  # pixels on the screen
_SHOWN_SIDE = 1_000
_LEAST_TURN = 100  # square pixels, between the two sides at a corner


def corners_of(frame: Frame) -> Corners:
    right, bottom = frame.left + frame.width, frame.top + frame.height
    return (frame.left, frame.top), (right, frame.top), (right, bottom), (frame.left, bottom)


class PictureView(QWidget):
    corners_placed = Signal()
    cell_clicked = Signal(object, object)  # cell, screen point

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.corners = corners_of(Frame(0, 0, 1, 1, 1, 1))
        self.rows = 1
        self.columns = 1
        self.doubtful: Collection[Cell] = ()
        self._image = QImage()
        self._bounds = QRectF(0, 0, 1, 1)
        self._grip: tuple[QPointF, list[QPointF]] | None = None  # and the corners as they were
        self._has_moved = False
        self.setAccessibleName(tr("Screenshot"))
        self.setMinimumSize(120, 120)

    def show_picture(self, picture: "Image") -> None:
        small = picture.copy()
        small.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
        pixels = small.tobytes()
        kind = QImage.Format.Format_RGB888
        self._image = QImage(pixels, small.width, small.height, 3 * small.width, kind).copy()
        self._bounds = QRectF(0, 0, *picture.size)

    @property
    def handles(self) -> list[QPointF]:
        """The corners, on the screen."""
        return [self._to_screen().map(QPointF(*corner)) for corner in self.corners]

    def cell_outline(self, cell: Cell) -> QPolygonF:
        grid = QTransform()
        (row, column) = cell
        QTransform.squareToQuad(QPolygonF(self.handles), grid)
        own = QRectF(column / self.columns, row / self.rows, 1 / self.columns, 1 / self.rows)
        return grid.map(QPolygonF(own))

    def cell_box(self, cell: Cell) -> QRectF:
        return self.cell_outline(cell).boundingRect()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(self._to_screen().mapRect(self._bounds), self._image)
            painter.setPen(faded("white", 0.3))
            for cell in self._cells():
                painter.drawPolygon(self.cell_outline(cell))
            painter.setPen(QPen(QColor(self.theme.accent), 2))
            painter.drawPolygon(QPolygonF(self.handles))
            for cell in self.doubtful:
                draw_doubt(painter, self.cell_box(cell), self.theme.loss)
            for corner in self.handles:
                draw_disc(painter, corner, _HANDLE, QColor(self.theme.accent))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = (event.position(), self.handles)
        self._has_moved = False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A corner moves alone, the inside moves the grid, and the outside draws a new one."""
        if self._grip is None:
            return
        (start, before) = self._grip
        point = event.position()
        self._has_moved |= (point - start).manhattanLength() >= _LEAST_DRAG
        nearest = min(before, key=lambda corner: (corner - start).manhattanLength())
        if (nearest - start).manhattanLength() <= 3 * _HANDLE:
            handles = [point if corner is nearest else corner for corner in before]
        elif QPolygonF(before).containsPoint(start, Qt.FillRule.OddEvenFill):
            handles = [corner + point - start for corner in before]
        else:
            box = QRectF(start, point).normalized()
            handles = [box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()]
        middle = QPolygonF(handles).boundingRect().center()
        is_in_sight = QRectF(self.rect()).contains(point)
        is_on_picture = self._to_screen().mapRect(self._bounds).contains(middle)
        if self._has_moved and _is_convex(handles) and is_in_sight and is_on_picture:
            placed = map(self._to_screen().inverted()[0].map, handles)
            self.corners = tuple((corner.x(), corner.y()) for corner in placed)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None
        if self._has_moved:
            self.corners_placed.emit()
            return
        for cell in self._cells():
            if self.cell_outline(cell).containsPoint(event.position(), Qt.FillRule.OddEvenFill):
                self.cell_clicked.emit(cell, event.globalPosition().toPoint())
                return

    def _cells(self) -> list[Cell]:
        return [(row, column) for row in range(self.rows) for column in range(self.columns)]

    def _to_screen(self) -> QTransform:
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        scale = min(room.width() / self._bounds.width(), room.height() / self._bounds.height())
        corner = room.center() - self._bounds.center() * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())


def _is_convex(points: list[QPointF]) -> bool:
    sides = [points[index - 3] - point for index, point in enumerate(points)]
    turns = (
        sides[i - 1].x() * side.y() - sides[i - 1].y() * side.x() for i, side in enumerate(sides)
    )
    return min(turns) > _LEAST_TURN
