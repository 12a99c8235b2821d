"""A real-time game in the window: the clock, and the keys that it has while it is being played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from engines.game import Controller, Key, Move, RealTimeGame
from engines.support.translation import tr
from workbench.control.game_loop import GameLoop
from workbench.study.document import Document
from workbench.study.tree import Node
from workbench.ui.analyse.board_panel import BoardPanel

_Qt = Qt.Key
_CONTROLS = {
    _Qt.Key_Left: Key.LEFT,
    _Qt.Key_Right: Key.RIGHT,
    _Qt.Key_Up: Key.CLOCKWISE,
    _Qt.Key_Z: Key.ANTICLOCKWISE,
    _Qt.Key_Down: Key.DOWN,
    _Qt.Key_Space: Key.DROP,
    _Qt.Key_C: Key.HOLD,
}
_REPEATING = (_Qt.Key_Left, _Qt.Key_Right, _Qt.Key_Down, _Qt.Key_Plus, _Qt.Key_Minus)
_COMMAND_MODIFIERS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier


class RealTimePlay(QObject):
    def __init__(self, document: Document, game_loop: GameLoop, panel: BoardPanel) -> None:
        super().__init__(panel)
        self._document, self._game_loop, self._panel = document, game_loop, panel
        self._controller: Controller | None = None
        self._node: Node | None = None  # the one that the controller serves
        self._paused_at: Node | None = None
        self._was_playing = False
        self._clock = QTimer(self, singleShot=True)
        self._clock.timeout.connect(self._tick)
        game_loop.changed.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
        panel.view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate and self._clock.isActive():
            self._pause()
        if not isinstance(event, QKeyEvent) or event.modifiers() & _COMMAND_MODIFIERS:
            return False
        action = self._actions().get(event.key())
        if action and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # The key comes to the board, and not to a menu's command.
        if action and event.type() == QEvent.Type.KeyPress:
            if not event.isAutoRepeat() or event.key() in _REPEATING:
                action()
                self._refresh()
            return True
        return False

    @property
    def _is_playing(self) -> bool:
        return self._game_loop.is_playing and isinstance(self._document.game, RealTimeGame)

    def _actions(self) -> dict[int, Callable[[], object]]:
        game_loop = self._game_loop
        if not self._is_playing:
            is_paused = self._paused_at is self._document.node and self._panel.editor is None
            return (
                {_Qt.Key_Escape: game_loop.toggle, _Qt.Key_R: game_loop.new_game}
                if is_paused
                else {}
            )
        common: dict[int, Callable[[], object]] = {
            _Qt.Key_Escape: self._pause,
            _Qt.Key_R: game_loop.new_game,
        }
        if game_loop.humans:
            return common | {
                key: partial(self._press, control) for key, control in _CONTROLS.items()
            }
        return common | {
            _Qt.Key_Plus: partial(game_loop.change_speed, 1),
            _Qt.Key_Equal: partial(game_loop.change_speed, 1),
            _Qt.Key_Minus: partial(game_loop.change_speed, -1),
            _Qt.Key_M: self._toggle_stepping,
            _Qt.Key_Space: game_loop.move_now,
        }

    def _toggle_stepping(self) -> None:
        self._game_loop.set_stepping(not self._game_loop.is_stepping)
        self._explain()

    def _pause(self) -> None:
        self._paused_at = self._document.node
        self._game_loop.pause()
        self._panel.show_note(tr("paused. Esc plays on, R restarts, and ← steps back."))

    def _refresh(self) -> None:
        game, node = self._document.game, self._document.node
        is_live = self._is_playing and bool(self._game_loop.humans)
        if node is not self._node or game.outcome(node.position):
            self._controller, self._node = None, node
            self._clock.stop()
        if is_live and self._controller is None and isinstance(game, RealTimeGame):
            self._controller = game.controller(node.position)
        if not is_live:
            self._clock.stop()
        elif not self._clock.isActive():
            self._wind_clock()
        if self._is_playing and not self._was_playing:
            self._paused_at = None
            self._panel.view.setFocus()
        elif self._was_playing and self._game_loop.is_over:
            self._panel.show_note(tr("R reviews the game, and Ctrl+Shift+N starts another."))
        self._was_playing = self._is_playing
        self._explain()
        self._panel.show_controller(
            self._controller if is_live or self._paused_at is node else None
        )

    def _explain(self) -> None:
        if self._is_playing and self._game_loop.humans:
            self._panel.show_note("")
        elif self._is_playing and self._game_loop.is_stepping:
            self._panel.show_note(tr("step mode: Space places one piece, and M plays on."))
        elif self._is_playing:
            self._panel.show_note(tr("+ and − change the speed, M steps, Esc pauses, R restarts."))

    def _wind_clock(self) -> None:
        if self._controller:
            self._clock.start(round(1000 * self._controller.tick_seconds))

    def _press(self, key: Key) -> None:
        self._refresh()
        if self._controller:
            self._play(self._controller.press(key))

    def _tick(self) -> None:
        if self._controller and self._node is self._document.node:
            self._play(self._controller.tick())
        self._refresh()

    def _play(self, move: Move | None) -> None:
        if move is not None:
            self._panel.play(move)
            self._panel.view.animate_last_move(False)  # The player has seen it happen.
