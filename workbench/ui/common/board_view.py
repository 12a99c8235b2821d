"""The widget that shows a scene through the game's painter and reports what the user does."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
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
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from engines.game import Cell, Game
from engines.support.translation import tr
from workbench.games.catalog import painter_for
from workbench.games.painter import Beat, Drag, Scene
from workbench.games.spots import draw_spots
from workbench.ui.common.entry_buttons import EntryButtons
from workbench.widgets.drawing import Still
from workbench.widgets.theme import INK, current_theme

_TURN_MS = 10
_WHEEL_NOTCH = 120


class BoardView(QWidget):
    pressed = Signal(object)  # cell
    dragged = Signal(object)  # cell
    dropped = Signal(object)  # the move that was dragged
    drag_changed = Signal(object)  # that move so far, or None
    released = Signal(object)  # cell, or None
    chosen = Signal(object)  # what a button of the scene's entry runs
    progressed = Signal()  # the animation has moved
    hover_changed = Signal()
    menu_requested = Signal(object, object)  # cell, screen point
    wheeled = Signal(int)  # 1 forward, -1 back

    def __init__(
        self, game: Game[Any, Any], has_legend: bool = True, is_small: bool = False
    ) -> None:
        super().__init__()
        self._has_legend = has_legend
        self._is_small = is_small
        self.theme = current_theme()
        self.game = game
        self.board_painter = painter_for(game)
        self.board_painter.has_legend = has_legend
        self.scene = Scene(game.start())
        self.hovered_cell: Cell | None = None
        self.progress = 1.0  # of the last move's animation
        self.longest_seconds: float | None = None  # that an animation may take
        self.allows_drags = False
        self._has_cursor = False  # the hovered cell was reached with the keyboard
        self._drag: Drag | None = None
        self._part: int | None = None
        self._pointer: QPointF | None = None  # of the piece that the entry holds
        self.entry_buttons = EntryButtons(self)
        self.entry_buttons.chosen.connect(self.chosen)
        self._wheel_angle = 0
        self._still = Still(self, self._draw_still)
        self._animation = QVariantAnimation(self)
        self._animation.valueChanged.connect(self._on_frame)
        self._animation.finished.connect(self.progressed)
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_game(self, game: Game[Any, Any]) -> None:
        if game is not self.game:
            self.game, self.board_painter, self.hovered_cell = game, painter_for(game), None
            self.board_painter.has_legend = self._has_legend
            self.show_scene(Scene(game.start()))

    def show_scene(self, scene: Scene, may_wait: bool = False) -> None:
        is_same = scene.position is self.scene.position
        if not is_same:
            self._drag = self._part = None
        self.scene = scene
        self.board_painter.fit(scene.position)
        if self.hovered_cell and self._cell_at(self.centre_of(self.hovered_cell)) is None:
            self.hovered_cell = None  # The board has become smaller.
        self._place_buttons()
        if may_wait and is_same:
            self._still.forget_after(_TURN_MS)
        else:
            self._still.forget()

    @property
    def beats(self) -> Sequence[Beat]:
        last = self.scene.last_move
        return self.board_painter.beats(last) if last and last.move is not None else ()

    @property
    def is_animating(self) -> bool:
        return self._animation.state() == QAbstractAnimation.State.Running

    def animate_last_move(self, wanted: bool, first_beat: int = 0) -> None:
        """Either way, an animation that is still running is skipped."""
        self.hold_at(1)
        beats = self.beats if wanted else ()
        if ends := list(accumulate(beat.seconds for beat in beats[first_beat:])):
            self._animation.setKeyValues([])
            for index, end in enumerate([0, *ends], start=first_beat):
                self._animation.setKeyValueAt(end / ends[-1], index / len(beats))
            longest = ends[-1] if self.longest_seconds is None else self.longest_seconds
            self._animation.setDuration(max(1, round(1000 * min(ends[-1], longest))))
            self._animation.start()
            self._show_progress(first_beat / len(beats))

    def hold_at(self, progress: float) -> None:
        self._animation.stop()
        self._show_progress(progress)

    def move_cursor(self, down: int, across: int) -> None:
        """The keyboard's stand-in for the mouse. It starts in the middle of the board."""
        cell = self._cell_at(QRectF(self.rect()).center() * 0.8)
        if self.hovered_cell:
            row, column = self.hovered_cell
            step = self.centre_of((1, 1)) - self.centre_of((0, 0))  # A board may be mirrored.
            down, across = down * (-1 if step.y() < 0 else 1), across * (-1 if step.x() < 0 else 1)
            cell = self._cell_at(self.centre_of((row + down, column + across))) or (row, column)
        self._has_cursor = True
        self._hover(cell)
        if cell and self._drag:
            self._drag_to(self.centre_of(cell))
        self.update()

    def press_cursor(self) -> None:
        """Click at the cursor. Where moves are dragged, one press lifts and the next lets go."""
        if self._drag:
            self.drop()
        elif self.hovered_cell:
            self._press(self.hovered_cell, self.centre_of(self.hovered_cell))
        else:
            self.move_cursor(0, 0)

    def offer_cursor_menu(self) -> None:
        if cell := self.hovered_cell:
            self.menu_requested.emit(cell, self.mapToGlobal(self.centre_of(cell).toPoint()))

    def cancel_drag(self) -> None:
        self._drag = None
        self.drag_changed.emit(None)
        self.update()

    def centre_of(self, cell: Cell) -> QPointF:
        return self.board_painter.cell_box(QRectF(self.rect()), cell).center()

    def paintEvent(self, event: QPaintEvent) -> None:
        is_moving = self.progress < 1 or self._drag or self._pointer
        cursor = self.hovered_cell if self._has_cursor else None
        if not is_moving:
            self._still.paint(self.theme, self._part)
        if not (is_moving or cursor):
            return
        with QPainter(self) as painter:
            if is_moving:
                painter.setFont(self.font())
                scene = replace(
                    self.scene, progress=self.progress, drag=self._drag, pointer=self._pointer
                )
                self.board_painter.paint(painter, QRectF(self.rect()), scene, self.theme)
            if cursor:
                box = self.board_painter.cell_box(QRectF(self.rect()), cursor)
                painter.setBrush(Qt.BrushStyle.NoBrush)
                for colour, width in ((INK, 5), ("white", 2)):  # to show on any background
                    painter.setPen(QPen(QColor(colour), width))
                    painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), 4, 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hover(self._cell_at(event.position()))
        if event.button() == Qt.MouseButton.LeftButton and self.hovered_cell:
            self._press(self.hovered_cell, event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.drop()
            self._pointer = None
            self.released.emit(self._cell_at(event.position()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_buttons()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._has_cursor = False
        if self._drag:
            self._drag_to(event.position())
            return
        is_pressed = event.buttons() & Qt.MouseButton.LeftButton
        if is_pressed and self.scene.entry and self.scene.entry.is_holding:
            self._pointer = event.position()
            self.update()
            return
        self._point_at(
            self.board_painter.part_at(QRectF(self.rect()), self.scene, event.position())
        )
        entered = self._hover(self._cell_at(event.position()))
        if entered and self.hovered_cell and is_pressed:
            self.dragged.emit(self.hovered_cell)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)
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

    def _draw_still(self, painter: QPainter) -> None:
        area = QRectF(self.rect())
        scene = replace(self.scene, part=self._part)
        if self._is_small:
            self.board_painter.paint_small(painter, area, scene, self.theme)
            return
        self.board_painter.paint(painter, area, scene, self.theme)
        box_of = partial(self.board_painter.cell_box, area)
        draw_spots(painter, scene.spots, box_of, self.game, self.theme)
        if self._part is None:
            self.board_painter.draw_tags(painter, area, scene, self.theme)

    def _place_buttons(self) -> None:
        entry = self.scene.entry
        centre = self.board_painter.choices_place(QRectF(self.rect()), self.scene.position)
        self.entry_buttons.show_choices(entry.choices() if entry else (), centre)

    def _press(self, cell: Cell, point: QPointF) -> None:
        self.pressed.emit(cell)
        if self.allows_drags:
            self._drag_to(point)

    def drop(self) -> None:
        drag = self._drag
        self._drag = None
        if drag and len(drag.move) > 1:
            self.dropped.emit(drag.move)
        self.cancel_drag()

    def _drag_to(self, point: QPointF) -> None:
        area = QRectF(self.rect())
        position = self.scene.position
        self._drag = self.board_painter.drag_to(area, position, self._drag, point)
        self.drag_changed.emit(self._drag and self._drag.move)
        self.update()

    def _on_frame(self, progress: float) -> None:
        if self.is_animating:
            self._show_progress(progress)

    def _show_progress(self, progress: float) -> None:
        self.progress = progress
        self.update()
        self.progressed.emit()

    def _cell_at(self, point: QPointF) -> Cell | None:
        return self.board_painter.cell_at(QRectF(self.rect()), point)

    def _point_at(self, part: int | None) -> None:
        if part != self._part:
            self._part = part
            self.update()

    def _hover(self, cell: Cell | None) -> bool:
        if cell == self.hovered_cell:
            return False
        self.hovered_cell = cell
        self.hover_changed.emit()
        return True
