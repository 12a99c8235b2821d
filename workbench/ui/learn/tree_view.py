"""The drawn tree of a trace. The wheel zooms, a drag moves it, and a click opens a node."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from agents.trace import Trace, TreeNode
from engines.support.translation import tr
from workbench.ui.learn.tree_drawing import TreeDrawing
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import current_theme

_READABLE = 0.72  # the least scale at which the view still fits everything in
_DRAG_PIXELS = 4


class TreeView(QWidget):
    node_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.theme, self.is_whole = current_theme(), False
        self.drawing: TreeDrawing | None = None
        self.path: tuple[TreeNode, ...] = ()
        self._own_view: QTransform | None = None  # once the user has zoomed or dragged
        self._pressed_at = self._dragged_to = QPointF()
        self.setAccessibleName(tr("The search's tree"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(260, 180)

    @property
    def view(self) -> QTransform:
        if self._own_view or not self.drawing:
            return self._own_view or QTransform()
        least = 0 if self.is_whole else _READABLE * self.fontMetrics().height() / 15
        focus = self.path[-1] if self.path else None
        return self.drawing.fitting(QRectF(self.rect()), focus, least)

    def show_trace(self, trace: Trace | None, node: TreeNode | None) -> None:
        if not (self.drawing and self.drawing.trace is trace):
            self.drawing, self._own_view = TreeDrawing(trace) if trace else None, None
        self.path = node.path if node else ()
        if self.drawing:
            self.drawing.arrange(self.path, self.is_whole)
        self.update()

    def fit(self) -> None:
        self._own_view = None
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        view, point = self.view, around or QRectF(self.rect()).center()
        across = min(max(view.m11() * factor, 1e-5), 5)
        down = max(across, min(view.m22(), 1) if view.m22() > view.m11() else across)
        fixed = view.inverted()[0].map(point)
        self._own_view = QTransform(
            across, 0, 0, down, point.x() - fixed.x() * across, point.y() - fixed.y() * down
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.drawing:
            with QPainter(self) as painter:
                self.drawing.draw(painter, QRectF(self.rect()), self.view, self.path, self.theme)
                self._name_moves_above(painter)

    @property
    def moves_above(self) -> list[str]:
        """The start of the lit path, where a deep tree has pushed that out of the view."""
        drawing, view = self.drawing, self.view
        if drawing is None:
            return []
        placed = (node for node in self.path if node in drawing.places)
        above = (node for node in placed if view.mapRect(drawing.box_of(node)).center().y() < 0)
        return [drawing.trace.name_of(node) or tr("start") for node in above]

    def _name_moves_above(self, painter: QPainter) -> None:
        if moves := self.moves_above:
            metrics, room = self.fontMetrics(), self.width() - 16
            text = metrics.elidedText("↑ " + " › ".join(moves), Qt.TextElideMode.ElideMiddle, room)
            box = QRectF(0, 0, metrics.horizontalAdvance(text) + 16, metrics.height() + 6)
            painter.fillRect(box, QColor(self.theme.panel))
            draw_text(painter, box, text, self.theme.accent, self.fontInfo().pixelSize())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.3 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = self._dragged_to = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (event.position() - self._pressed_at).manhattanLength() > _DRAG_PIXELS:
            shift, self._dragged_to = event.position() - self._dragged_to, event.position()
            self._own_view = self.view * QTransform.fromTranslate(shift.x(), shift.y())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point = self.view.inverted()[0].map(event.position())
        is_click = self._dragged_to == self._pressed_at
        if is_click and self.drawing and (node := self.drawing.node_at(point)):
            self.node_chosen.emit(node)
