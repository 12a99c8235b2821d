"""The picture of a trace. The wheel zooms, a drag moves it, and a click chooses a node."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from agents.trace import Trace, TreeNode
from agents.tracing.alphazero import InsideTrace
from engines.support.translation import tr
from workbench.games.catalog import view_for
from workbench.games.trace_drawing import TraceDrawing
from workbench.ui.learn.inside_drawing import InsideDrawing
from workbench.ui.learn.tree_drawing import TreeDrawing
from workbench.widgets.drawing import draw_disc, round_pen, scaled, text_scale
from workbench.widgets.theme import current_theme, faded

_DRAG_PIXELS = 4


def drawing_for(trace: Trace) -> TraceDrawing:
    if isinstance(trace, InsideTrace):
        return InsideDrawing(trace)
    return view_for(trace.game).drawing(trace) or TreeDrawing(trace)


class TraceView(QWidget):
    node_chosen = Signal(object)
    picked = Signal(str)  # the name of a node, a cell or an arm
    rewritten = Signal(str)  # the position's text, after a node was dragged

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.is_whole = False
        self.drawing: TraceDrawing | None = None
        self.path: tuple[TreeNode, ...] = ()
        self._usual_view = QTransform()
        self._arranged_for = object()
        self._own_view: QTransform | None = None  # once the user has zoomed or dragged
        self._pressed_at = self._dragged_to = QPointF()
        self._held = ""  # the node that is being dragged
        self.is_asking = False  # A click is then an answer, and nothing else.
        self.setAccessibleName(tr("The picture of the steps"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(260, 150)

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect())

    @property
    def view(self) -> QTransform:
        if self.drawing and self._arranged_for != (wanted := (self.size(), text_scale())):
            self._usual_view = self.drawing.arrange(self.area, self.path, self.is_whole)
            self._arranged_for = wanted
        return self._own_view or self._usual_view

    def show_trace(self, trace: Trace | None, node: TreeNode | None) -> None:
        if not (self.drawing and self.drawing.trace is trace):
            self.drawing = drawing_for(trace) if trace else None
            self._held = ""
            self._own_view = None
        self.path = node.path if node else ()
        self._arranged_for = None
        self.update()

    def fit(self) -> None:
        self._own_view = self._arranged_for = None
        self.update()

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        view = self.view
        point = around or self.area.center()
        across = min(max(view.m11() * factor, self._usual_view.m11() / 2), 8)
        down = max(across, min(view.m22(), 1) if view.m22() > view.m11() else across)
        fixed = view.inverted()[0].map(point)
        self._own_view = QTransform(
            across, 0, 0, down, point.x() - fixed.x() * across, point.y() - fixed.y() * down
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.drawing:
            return
        with QPainter(self) as painter:
            self.drawing.draw(painter, self.area, self.view, self.path, self.theme)
            if self._held and self._dragged_to != self._pressed_at:
                place = QPointF(self._dragged_to.x(), self._pressed_at.y())
                pen = round_pen(QColor(self.theme.accent), 2)
                draw_disc(painter, place, scaled(18), faded(self.theme.accent, 0.4), pen)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.3 ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = self._dragged_to = event.position()
        if self.drawing:
            name = self.drawing.name_at(self.area, self.view, event.position())
            self._held = name if self.drawing.can_drag(name) else ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (event.position() - self._pressed_at).manhattanLength() > _DRAG_PIXELS:
            shift = event.position() - self._dragged_to
            self._dragged_to = event.position()
            if not self._held:
                self._own_view = self.view * QTransform.fromTranslate(shift.x(), shift.y())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self._held
        self._held = ""
        point = event.position()
        self.update()
        if not (drawing := self.drawing):
            return
        if self._dragged_to != self._pressed_at:
            if text := held and drawing.dragged(self.area, self.view, held, point):
                self.rewritten.emit(text)
            return
        name = drawing.name_at(self.area, self.view, point)
        if not self.is_asking and (node := drawing.node_at(self.area, self.view, point)):
            self.node_chosen.emit(node)
        if name:
            self.picked.emit(name)
