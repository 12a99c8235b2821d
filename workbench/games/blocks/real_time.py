"""A real-time game in the window: the clock, and the keys that it has while it is being played."""

import time
from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent

from engines.game import Controller, Key, Move, RealTimeGame
from engines.support.translation import counted, tr, translatable
from workbench.control.game_loop import GameLoop
from workbench.games.bench import Board
from workbench.games.blocks.handling import Pilot
from workbench.games.blocks.key_settings import RESTART, KeyDialog, KeySettings, key_name
from workbench.games.painter import Stint
from workbench.study.document import Document
from workbench.study.tree import Node
from workbench.widgets.basic import Saved
from workbench.widgets.parts import Part

_Qt, _Modifier = Qt.Key, Qt.KeyboardModifier
_REPEATING = (_Qt.Key_Plus, _Qt.Key_Minus)
_TICK_MS = 4
_FALSE_START = 10  # pieces, at most, of a game that is not kept when another is started
_LONGEST_TICK = 0.1  # seconds; a window that stalled must not cost the player a piece


class RealTimePlay(QObject, Part):
    keys_set = Signal()

    def __init__(self, document: Document, game_loop: GameLoop, panel: Board) -> None:
        super().__init__(panel.view)
        self._document = document
        self._game_loop = game_loop
        self._panel = panel
        self.settings = KeySettings()
        self._pilot = Pilot(self.settings.handling)
        self._controller: Controller | None = None
        self._node: Node | None = None  # the one that the controller serves
        self._paused_at: Node | None = None
        self._was_playing = False
        # What the person has played without going elsewhere. Pauses are not in its seconds.
        self._first = document.node
        self._pieces = 0
        self._seconds = 0.0
        self._ticked_at = 0.0
        self._clock = QTimer(self, interval=_TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(lambda: self._steer(self._pilot.advance))
        game_loop.changed.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
        game_loop.interrupted.connect(self.interrupt)
        panel.view.installEventFilter(self)

    def ask_for_keys(self) -> None:
        if self._clock.isActive():
            self._pause()
        (dialog := KeyDialog(self._panel.view, self.settings)).finished.connect(self.keys_set)
        dialog.open()

    def remembered(self) -> dict[str, object]:
        return self.settings.remembered()

    def restore(self, saved: Saved) -> None:
        self.settings.restore(saved)

    def work_in_hand(self) -> str:
        return translatable("Play") if self._is_live else ""

    def interrupt(self) -> None:
        """The pieces must not fall on while the player looks elsewhere."""
        if self._is_playing:
            self._pause()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate and self._clock.isActive():
            self._pause()
        if event.type() == QEvent.Type.FocusOut:
            self._pilot.release_all()
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat():
            for key in (key for key in Key if self.settings.keys[key] == event.key()):
                self._pilot.release(key, self._seconds)
        action = None if self._is_command(event) else self._actions().get(event.key())
        if action and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # The key comes to the board, and not to a menu's command.
        if action and event.type() == QEvent.Type.KeyPress:
            if not event.isAutoRepeat() or (event.key() in _REPEATING and not self._is_live):
                action()
                self._refresh()
            return True
        return False

    def _is_command(self, event: QKeyEvent) -> bool:
        is_ctrl_ours = self._is_live and _Qt.Key_Control in self.settings.keys.values()
        modifiers = event.modifiers()
        has_ctrl = _Modifier.ControlModifier in modifiers and not is_ctrl_ours
        return has_ctrl or _Modifier.AltModifier in modifiers

    @property
    def _is_playing(self) -> bool:
        return self._game_loop.is_playing and isinstance(self._document.game, RealTimeGame)

    @property
    def _is_live(self) -> bool:
        return self._is_playing and bool(self._game_loop.humans)

    def _actions(self) -> dict[int, Callable[[], object]]:
        game_loop, keys = self._game_loop, self.settings.keys
        restart: dict[int, Callable[[], object]] = {keys[RESTART]: self._restart}
        if not self._is_playing:
            is_paused = self._paused_at is self._document.node and self._panel.editor is None
            is_over = game_loop.is_over and isinstance(self._document.game, RealTimeGame)
            paused = restart | {_Qt.Key_Escape: game_loop.toggle}
            return paused if is_paused else restart if is_over else {}
        common = restart | {_Qt.Key_Escape: self._pause}
        if game_loop.humans:
            return common | {keys[key]: partial(self._press, key) for key in Key}
        return common | {
            _Qt.Key_Plus: partial(game_loop.change_speed, 1),
            _Qt.Key_Equal: partial(game_loop.change_speed, 1),
            _Qt.Key_Minus: partial(game_loop.change_speed, -1),
        }

    def _restart(self) -> None:
        """A false start gives its tab to the new game. Undo brings it back."""
        study = self._document.study
        is_short = not any(islice(study.root.subtree(), _FALSE_START + 1, None))
        if is_short and not self._game_loop.is_over:
            study.is_played = False
        self._game_loop.new_game()

    def _pause(self) -> None:
        self._paused_at = self._document.node
        self._game_loop.pause()
        restart = key_name(self.settings.keys[RESTART])
        self._panel.show_note(tr("Paused. Esc plays on, and {} starts a new game.", restart))

    def _refresh(self) -> None:
        game = self._document.game
        node = self._document.node
        is_live = self._is_live
        if node is not self._node:
            if self._controller and node.parent is self._node and self._clock.isActive():
                self._pieces += 1
            else:
                self._first = node
                self._pieces = 0
                self._seconds = 0.0
                self._pilot.release_all()
            self._controller = None
            self._node = node
        if is_live and isinstance(game, RealTimeGame):
            if self._controller is None or not self._clock.isActive():
                self._controller = self._controller or game.controller(node.position)
                self._pilot.handling = self.settings.handling
                self._pilot.take(self._controller, self._seconds)
            if not self._clock.isActive():
                self._ticked_at = time.monotonic()
                self._clock.start()
        else:
            self._clock.stop()
        if self._is_playing and not self._was_playing:
            self._paused_at = None
            self._panel.view.setFocus()
        elif self._was_playing and self._game_loop.is_over:
            pace = tr("{} in {:.1f} s.", counted(self._pieces, "piece"), self._seconds)
            self._panel.show_note(pace if self._pieces else "")
        self._was_playing = self._is_playing
        self._explain()
        self._show()

    def _show(self) -> None:
        game, node = self._document.game, self._document.node
        controller = self._controller if self._is_live or self._paused_at is node else None
        stint = None
        if isinstance(game, RealTimeGame) and (
            controller or (self._pieces and self._game_loop.is_over)
        ):
            keys = self.settings.names(Key.HOLD in game.used_keys) if controller else []
            stint = Stint(self._first.position, self._seconds, keys)
        self._panel.show_controller(controller, stint)

    def _explain(self) -> None:
        restart = key_name(self.settings.keys[RESTART])
        if self._is_live:
            self._panel.show_note("")
        elif self._is_playing:
            self._panel.show_note(
                tr(
                    "+ and − change the speed, Esc pauses, and {} starts a new game.",
                    restart,
                )
            )

    def _press(self, key: Key) -> None:
        self._refresh()
        self._steer(partial(self._pilot.press, key))

    def _steer(self, act: Callable[[float], Move | None]) -> None:
        if not (self._controller and self._is_live and self._node is self._document.node):
            return
        now = time.monotonic()
        before = self._seconds
        place = self._controller.place
        self._seconds += min(now - self._ticked_at, _LONGEST_TICK)
        self._ticked_at = now
        if (move := act(self._seconds)) is not None:
            self._panel.play(move)
            self._panel.view.animate_last_move(False)  # The player has seen it happen.
            self._refresh()
        elif self._controller.place != place or int(self._seconds) != int(before):
            self._show()
