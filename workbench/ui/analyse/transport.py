"""Under the board: walk through the game, let it run, and the position as text."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from engines.support.text import MAX_POSITION_CHARACTERS
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.game_loop import SECONDS_A_MOVE, GameLoop
from workbench.study.document import Document
from workbench.study.tree import Node
from workbench.widgets.basic import Strip, button, label, row, slider
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import IconButton

_QUICKEST_MS = 80  # between two moves that are only shown again


class Transport(Strip):
    stepped = Signal(int)  # 1 forward, -1 back
    watch_wanted = Signal()  # Nobody is seated, and no move is left to show.
    copy_wanted = Signal()

    def __init__(self, document: Document, analyser: Analyser, game_loop: GameLoop) -> None:
        super().__init__(layout := row())
        self._document = document
        self._game_loop = game_loop
        self._stepped_to = document.node
        self._replaying = QTimer(self)
        self._replaying.timeout.connect(self._replay_one)
        self.start_button = IconButton("page-first", document.to_start, tr("To the start (Home)"))
        self.back_button = IconButton("chevron-left", lambda: self.stepped.emit(-1), tr("Back (←)"))
        self.run_button = IconButton("play", self.toggle, tr("Let the game run, or pause it (P)"))
        self.forward_button = IconButton(
            "chevron-right", lambda: self.stepped.emit(1), tr("Forward (→)")
        )
        self.end_button = IconButton("page-last", document.to_end, tr("To the end (End)"))
        self.counter = label()
        self.counter.setContentsMargins(8, 0, 8, 0)
        self.speed_label = label(tr("Speed"), "muted")
        self.speed_slider = slider(tr("Speed"), 0, len(SECONDS_A_MOVE) - 1)
        self.speed_slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed_slider.setFixedWidth(scaled(84))
        self.speed_slider.valueChanged.connect(game_loop.set_speed)
        self.hint_button = button(
            tr("Hint"), analyser.reveal, tr("Show the analysis for this move (H)")
        )
        self.take_back_button = button(
            tr("Take back"), game_loop.take_back, tr("Your last move (Backspace)")
        )
        self.move_button = button(
            tr("Move for me"), game_loop.move_now, tr("Let the agent that analyses move (M)")
        )
        self.field = QLineEdit(maxLength=MAX_POSITION_CHARACTERS + 1)
        self.field.setAccessibleName(tr("Position"))
        self.field.setPlaceholderText(tr("Paste a position"))
        # It never inherits the focus from a control that is hidden. Ctrl+L reaches it.
        self.field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.copy_button = IconButton(
            "content-copy", self.copy_wanted.emit, tr("Copy the position (Ctrl+C)")
        )
        self._walking = self.start_button, self.back_button, self.forward_button, self.end_button
        self._playing = self.hint_button, self.take_back_button, self.move_button
        self._gap = QWidget()
        for widget in (
            *(self.start_button, self.back_button, self.run_button),
            *(self.forward_button, self.end_button, self.counter),
            *(self.speed_label, self.speed_slider, self._gap, *self._playing),
            *(self.field, self.copy_button),
        ):
            layout.addWidget(widget, int(widget in (self.field, self._gap)))
        game_loop.changed.connect(self.refresh)
        document.listeners.append(self.refresh)

    @property
    def is_running(self) -> bool:
        return self._replaying.isActive() or self._game_loop.is_playing

    def toggle(self) -> None:
        """Moves that were made already are shown again. After the last, the players go on."""
        document, game_loop = self._document, self._game_loop
        if self.is_running:
            self.pause()
        elif game_loop.is_seated and game_loop.is_between_games and not document.node.next:
            game_loop.next_game()
        elif document.node.next or (game_loop.is_over and document.node.parent):
            if document.node.next is None:
                document.to_start()
            self._stepped_to = document.node
            self._replaying.start()
        elif game_loop.is_seated:
            game_loop.toggle()
        else:
            self.watch_wanted.emit()
        self.refresh()

    def pause(self) -> None:
        self._replaying.stop()
        self._game_loop.pause()
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refresh()

    def refresh(self) -> None:
        game_loop, node = self._game_loop, self._document.node
        if node is not self._stepped_to or node.next is None:
            self._replaying.stop()
        interval = max(_QUICKEST_MS, round(1000 * game_loop.seconds_a_move))
        if interval != self._replaying.interval():
            self._replaying.setInterval(interval)
        self.run_button.set_look("pause" if self.is_running else "play", is_primary=True)
        for each, target in zip(self._walking, (node.parent,) * 2 + (node.next,) * 2, strict=True):
            each.setEnabled(target is not None or each in (self.back_button, self.forward_button))
        self.counter.setText(self._count())
        with QSignalBlocker(self.speed_slider):
            self.speed_slider.setValue(SECONDS_A_MOVE.index(game_loop.seconds_a_move))
        is_on = game_loop.is_under_way
        is_playing = is_on and bool(game_loop.humans)
        is_watching = self._replaying.isActive() or (is_on and not is_playing)
        self.take_back_button.setEnabled(node.parent is not None)
        first: list[QWidget] = [*self._playing[:2]] if is_playing else []
        later: list[QWidget] = [self.move_button] if is_playing else []
        if is_watching:
            first.append(self.speed_slider)
            later.append(self.speed_label)
        last: list[QWidget] = [] if is_playing else [self.field, self.copy_button]
        self._show_what_fits(first, [self.counter], later, last)

    def _show_what_fits(self, *groups: list[QWidget]) -> None:
        """The most needed group first. The menus have every command."""
        room = self.width() - sum(
            w.sizeHint().width() + 6 for w in (*self._walking, self.run_button)
        )
        shown: list[QWidget] = []
        for group in groups:
            needed = sum(self._width_of(widget) + 6 for widget in group)
            if needed <= room or group is groups[0]:
                shown, room = shown + group, room - needed
        optional = self.counter, self.speed_label, self.speed_slider, self.field, self.copy_button
        for widget in (*self._playing, *optional):
            widget.setVisible(widget in shown)
        self._gap.setVisible(self.field not in shown)

    def _width_of(self, widget: QWidget) -> int:
        return scaled(130) if widget is self.field else widget.sizeHint().width()

    def _count(self) -> str:
        """The move that comes next, as in the list of moves."""
        node = self._document.node
        turns = self._document.turns
        place = next((index for index, turn in enumerate(turns) if node.next in turn.nodes), None)
        if place is None or not turns[place].number:
            made = [turn for turn in turns[:place] if turn.number]
            if made and self._is_begun(node):
                return tr("Move {}", made[-1].number)
            return tr("After move {}", made[-1].number) if made else ""
        turn = turns[place]
        if turns[-1].game > 1:
            return tr("Game {}, move {}", turn.game, turn.number)
        return tr("Move {} of {}", turn.number, max(each.number for each in turns))

    def _is_begun(self, node: Node) -> bool:
        """Whether its last step only leads up to a move, as a roll of the dice does."""
        if node.parent is None or node.move is None:
            return False
        return self._document.game.presentation.is_prelude(node.parent.position, node.move)

    def _replay_one(self) -> None:
        self._stepped_to = self._document.node.next or self._stepped_to
        self._document.forward()
