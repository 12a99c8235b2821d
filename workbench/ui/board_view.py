"""The widget that shows a scene through the game's painter and reports what the mouse does."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import (
    QAbstractAnimation,
    QEvent,
    QPointF,
    QRectF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engines.game import Cell, Game
from workbench.boards.catalog import painter_for
from workbench.boards.painter import Scene
from workbench.boards.theme import DARK

_WHEEL_NOTCH = 120
_MOVE_MS = 220


class BoardView(QWidget):
    pressed = Signal(object)  # cell
    dragged = Signal(object)  # cell
    hover_changed = Signal()
    menu_requested = Signal(object, object)  # cell, screen point
    wheeled = Signal(int)  # 1 forward, -1 back

    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__()
        self.theme = DARK
        self.game, self.board_painter = game, painter_for(game)
        self.scene = Scene(game.start())
        self.hovered_cell: Cell | None = None
        self._wheel_angle = 0
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(_MOVE_MS)
        self._animation.valueChanged.connect(lambda _: self.update())
        self.setMouseTracking(True)
        self.setAccessibleName("Board")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_game(self, game: Game[Any, Any]) -> None:
        if game is not self.game:
            self.game, self.board_painter, self.hovered_cell = game, painter_for(game), None
            self.show_scene(Scene(game.start()))

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.update()

    @property
    def is_animating(self) -> bool:
        return self._animation.state() == QAbstractAnimation.State.Running

    def animate_last_move(self, wanted: bool) -> None:
        """Either way, an animation that is still running is skipped."""
        self._animation.stop()
        if wanted:
            self._animation.start()
        self.update()

    def centre_of(self, cell: Cell) -> QPointF:
        return self.board_painter.cell_box(QRectF(self.rect()), cell).center()

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self.scene
        if self.is_animating:
            scene = replace(scene, progress=self._animation.currentValue())
        with QPainter(self) as painter:
            self.board_painter.paint(painter, QRectF(self.rect()), scene, self.theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hover(self._cell_at(event.position()))
        if event.button() == Qt.MouseButton.LeftButton and self.hovered_cell:
            self.pressed.emit(self.hovered_cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        entered = self._hover(self._cell_at(event.position()))
        if entered and self.hovered_cell and event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(self.hovered_cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if cell := self._cell_at(QPointF(event.pos())):
            self.menu_requested.emit(cell, event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel_angle += event.angleDelta().y()  # A touchpad sends parts of a notch.
        while abs(self._wheel_angle) >= _WHEEL_NOTCH:
            step = 1 if self._wheel_angle < 0 else -1
            self._wheel_angle += step * _WHEEL_NOTCH
            self.wheeled.emit(step)

    def _cell_at(self, point: QPointF) -> Cell | None:
        return self.board_painter.cell_at(QRectF(self.rect()), point)

    def _hover(self, cell: Cell | None) -> bool:
        if cell == self.hovered_cell:
            return False
        self.hovered_cell = cell
        self.hover_changed.emit()
        return True
