"""The centre of the window: the board, whose turn it is, messages, and the position's text."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QComboBox, QLineEdit, QStackedWidget, QVBoxLayout, QWidget

from agents.agent import Analysis
from engines.game import Cell, Controller, EditableGame, Move, Step
from engines.presentation import Spot
from engines.support.errors import PlyscopeError
from engines.support.text import MAX_POSITION_CHARACTERS
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.games.catalog import all_switches
from workbench.games.heat import Heatmap, Metric, heatmap, shown_metric
from workbench.games.painter import Entry, Scene, Stint
from workbench.study import report
from workbench.study.document import Document
from workbench.ui.analyse.editor import Editor
from workbench.ui.analyse.move_menu import show_move_menu
from workbench.ui.analyse.replay_bar import ReplayBar
from workbench.ui.analyse.screenshot import ScreenshotPane
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import Saved, Strip, label, row, say, tooltip
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part


class BoardPanel(QWidget, Part):
    text_entered = Signal(str)
    editing_changed = Signal()
    refreshed = Signal()

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document, self._analyser = document, analyser
        self._preview: tuple[Move, ...] = ()
        self._resume_after_editing = False
        self._controller: Controller | None = None
        self._stint: Stint | None = None
        self._pinned: tuple[tuple[Move, ...], int] = (), 0  # a line, and the step of it
        self._heat: Heatmap | None = None
        self.editor: Editor | None = None
        self.entry: Entry | None = None
        self.is_taken: Callable[[], bool] = lambda: False  # an agent or the dice are about to move
        self.tool: Callable[[Cell], None] | None = None  # takes the clicks on the board
        self.gates: list[Callable[[Move], bool]] = []  # each may turn down a move of the user's
        self.spot_sources: list[Callable[[], Sequence[Spot]]] = []
        self.switched_on: set[str] = set()
        self.animates_moves = True
        self.heat_metric = Metric.VISITS  # as the user wants it; an agent may have no such thing
        self._node = document.node

        self.view = BoardView(document.game)
        self.view.setMinimumSize(320, 280)
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusProxy(self.view)
        self.view.pressed.connect(self._on_press)
        self.view.dragged.connect(self._on_drag)
        self.view.hover_changed.connect(self.refresh)
        self.view.menu_requested.connect(self._on_menu)
        self.view.wheeled.connect(self._on_wheel)
        self.view.dropped.connect(self._on_drop)
        self.view.released.connect(self._on_release)
        self.view.chosen.connect(self.enter)
        self.replay = ReplayBar(self.view)
        self.screenshot = ScreenshotPane(document)
        self.screenshot.noted.connect(self.show_note)
        self.screenshot.failed.connect(self.show_error)
        self.screenshot.changed.connect(self._on_screenshot)
        analyser.veils.append(lambda: tr("No board has been read yet.") * self.screenshot.is_unread)
        self.turn = label(role="heading")
        self.message = label(role="muted", wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.metric_box = QComboBox()
        self.metric_box.setAccessibleName(tr("Heatmap"))
        self.metric_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for metric in Metric:
            self.metric_box.addItem(tr("Heat: {}", tr(metric)), metric.value)
        self.metric_box.activated.connect(lambda: self.set_metric(self.metric_box.currentData()))
        self.position_field = QLineEdit(maxLength=MAX_POSITION_CHARACTERS + 1)
        self.position_field.setAccessibleName(tr("Position"))
        self.position_field.setPlaceholderText(tr("Type or paste a position, then press Enter"))
        # It never inherits the focus from a control that is hidden. Ctrl+L reaches it.
        self.position_field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.position_field.textEdited.connect(self.clear_error)
        self.position_field.returnPressed.connect(
            lambda: self.text_entered.emit(self.position_field.text())
        )

        self._bars = QStackedWidget()
        self._bars.addWidget(self._navigation_bar())
        heading = row(self.turn, self.message, stretch=self.message)
        heading.setSpacing(16)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 4, 8, 8)
        layout.addWidget(Strip(heading, lines=2))
        boards = row()
        boards.addWidget(self.screenshot, 3)
        boards.addWidget(self.view, 7)
        layout.addLayout(boards, 1)
        layout.addWidget(self.replay)
        self._column = layout
        layout.addWidget(self._bars)

        document.listeners.append(self._on_document)
        analyser.changed.connect(self.refresh)
        analyser.restarted.connect(lambda: self.pin_line(()) if self._pinned[0] else None)
        self._show_node()

    def add_bar(self, bar: QWidget) -> None:
        """A game's own controls, under the board."""
        self._column.insertWidget(self._column.indexOf(self._bars), bar)

    def set_metric(self, metric: str) -> None:
        self.metric_box.setCurrentIndex(max(0, self.metric_box.findData(str(metric))))
        self.heat_metric = Metric(self.metric_box.currentData())
        self.refresh()

    def show_position_text(self) -> None:
        self.position_field.setText(self._document.game.text(self._document.position))
        self.position_field.setCursorPosition(0)

    def show_note(self, text: str) -> None:
        say(self.message, text)
        self.message.setToolTip("")

    def show_error(self, text: str) -> None:
        say(self.message, text, is_error=True)
        self.message.setToolTip(tooltip(text))  # A long one may not fit.

    def clear_error(self) -> None:
        if self.message.property("role") == "error" and self.editor is None:
            self.show_note("")

    def preview(self, line: tuple[Move, ...]) -> None:
        self._preview = line if self._document.node is self._node else ()
        self.refresh()

    def pin_line(self, line: tuple[Move, ...], step: int = 0) -> None:
        """Show it, with `step` of its moves made, until the position or the agent changes."""
        self._pinned = line, step
        self.refresh()

    def show_controller(self, controller: Controller | None, stint: Stint | None = None) -> None:
        if controller or stint or self._stint:
            self._controller, self._stint = controller, stint
            self.refresh()

    def play(self, move: Move) -> None:
        try:
            self._document.game.play(self._document.position, move)  # An illegal move is no answer.
            if all(gate(move) for gate in self.gates):
                self._document.play(move)
        except PlyscopeError as error:
            self.show_error(str(error))

    def enter(self, step: Callable[[], Move | None]) -> None:
        """Take one step of the entry, and play its move if that completes it."""
        try:
            move = step()
        except PlyscopeError as error:
            self.show_error(str(error))
        else:
            self.clear_error()
            if move is not None:
                is_seen = bool(self.entry and self.entry.is_begun)
                node = self._node
                self.play(move)
                if self._node is node:  # It was turned down, so the entry starts again.
                    self.entry = self.view.board_painter.entry(node.position)
                else:
                    self.view.animate_last_move(self.animates_moves and not is_seen)
        self.refresh()

    def switch(self, key: str) -> None:
        self.switched_on ^= {key}
        self.refresh()

    def start_editing(self) -> None:
        game = self._document.game
        if self.editor or not isinstance(game, EditableGame):
            return
        self.editor = Editor(game, self._document.position, self.view)
        self.editor.changed.connect(self._on_draft)
        self.editor.finished.connect(self.stop_editing)
        self._bars.setCurrentIndex(self._bars.addWidget(self.editor))
        self._resume_after_editing = self._analyser.is_on
        self._analyser.set_on(False)
        self._on_draft()
        self.editing_changed.emit()

    def stop_editing(self, take_draft: bool) -> None:
        editor = self.editor
        if editor is None or (take_draft and editor.problem):
            return
        self.editor = None
        self._bars.removeWidget(editor)
        editor.deleteLater()
        if take_draft and editor.draft != self._document.position:
            self._document.set_up(editor.result)
        self._show_node()
        self._analyser.set_on(self._resume_after_editing)
        self.view.setFocus()
        self.editing_changed.emit()

    def refresh(self) -> None:
        node, analysis = self._document.node, self._analyser.analysis
        if self.editor and node is not self._node:
            return  # Another listener heard first. The draft may be of another game.
        self.view.set_game(self._document.game)
        self.view.board_painter.switched_on = self.switched_on
        if node is not self._node:
            self._preview, self.entry = (), None  # They were for the position before.
            self._pinned, self._controller, self._stint = ((), 0), None, None
        is_dragged = self.view.board_painter.is_dragged
        is_open = self.editor is None and self._document.game.outcome(node.position) is None
        self.view.allows_drags = is_dragged and is_open and not self.tool
        if self.editor:
            self.view.show_scene(Scene(self.editor.draft, is_draft=True))
            return
        self._heat = heatmap(analysis, self.heat_metric, self._analyser.side) if analysis else None
        if self._heat or not self._analyser.is_searching:  # It stays calm between two searches.
            self._show_metrics(analysis if self._heat else None)
        hovered = self._move_at(self.view.hovered_cell) if self.view.hovered_cell else None
        scene = Scene(
            position=node.position,
            last_move=Step(node.move, node.parent.position) if node.parent else None,
            heat=self._heat,
            preview=self._preview,
            hovered=hovered if is_dragged or hovered in self._analyser.legal_moves else None,
            controller=self._controller,
            stint=self._stint,
            spots=[spot for source in self.spot_sources for spot in source()],
            pinned=self._pinned[0],
            pinned_step=self._pinned[1],
            doubtful=self.screenshot.doubtful_cells,
            excluded=self._analyser.excluded,
            entry=None if self.is_taken() else self.entry,
        )
        self.view.show_scene(scene)
        self.refreshed.emit()

    def remembered(self) -> dict[str, object]:
        switches = {key: int(key in self.switched_on) for key in all_switches()}
        return {"heat": self.heat_metric.value, "animation": int(self.animates_moves), **switches}

    def restore(self, saved: Saved) -> None:
        self.set_metric(saved("heat"))
        self.animates_moves = saved("animation") != "0"
        self.switched_on = {key for key in all_switches() if saved(key) == "1"}
        self.refresh()

    def work_in_hand(self) -> str:
        return translatable("Editing") * (self.editor is not None)

    def _show_metrics(self, analysis: Analysis | None) -> None:
        """The list names what the heat does show, and greys out what this analysis lacks."""
        items = self.metric_box.model()
        assert isinstance(items, QStandardItemModel)
        shown = {each: shown_metric(analysis, each) if analysis else each for each in Metric}
        for index, metric in enumerate(Metric):
            items.item(index).setEnabled(shown[metric] is metric)
        self.metric_box.setCurrentIndex([*Metric].index(shown[self.heat_metric]))

    def _navigation_bar(self) -> QWidget:
        document = self._document
        steps = (
            ("page-first", tr("To the start (Home)"), document.to_start),
            ("chevron-left", tr("Back (←)"), document.back),
            ("chevron-right", tr("Forward (→)"), document.forward),
            ("page-last", tr("To the end (End)"), document.to_end),
        )
        self._step_buttons = [IconButton(icon, action, tip) for icon, tip, action in steps]
        bar = QWidget()
        field = self.position_field
        bar.setLayout(row(*self._step_buttons, field, self.metric_box, stretch=field))
        return bar

    def _on_document(self) -> None:
        node = self._document.node
        if node is self._node:
            self._enable_steps()
            return
        is_next, self._node = node.parent is self._node, node
        self.stop_editing(take_draft=False)
        self._show_node()
        self.view.animate_last_move(self.animates_moves and is_next)

    def _show_node(self) -> None:
        game, node = self._document.game, self._document.node
        self._preview, self._pinned, self._controller, self._stint = (), ((), 0), None, None
        self.view.set_game(game)
        painter = self.view.board_painter
        self.entry = None if game.outcome(node.position) else painter.entry(node.position)
        # One-player games have no visits and no priors.
        self.metric_box.setVisible(game.player_count > 1 and painter.has_heat_metrics)
        self.turn.setText(game.presentation.status(node.position))
        self.show_position_text()
        self.view.setAccessibleDescription(f"{self.turn.text()}. {self.position_field.text()}")
        self._enable_steps()
        self.show_note(report.beside_the_best(game, node))
        self.refresh()
        self.replay.refresh()

    def _enable_steps(self) -> None:
        node = self._document.node
        targets = (node.parent, node.parent, node.next, node.next)
        for step_button, target in zip(self._step_buttons, targets, strict=True):
            step_button.setEnabled(target is not None)

    def _on_screenshot(self) -> None:
        """A picture that was refused must not seem to be the board that was open before."""
        if (is_unread := self.screenshot.is_unread) != self.view.isHidden():
            self.view.setHidden(is_unread)
            for widget in (self.turn, self._bars):
                widget.setHidden(is_unread)
            self.replay.refresh()
            self._analyser.reconsider()
        self.refresh()

    def _on_draft(self) -> None:
        assert self.editor is not None
        self.turn.setText(tr("Editing"))
        if problem := self.editor.problem:
            self.show_error(problem)
        elif self.editor.is_drawing:
            self.show_note(tr("Drag to draw. Ctrl+Z takes back a stroke."))
        else:
            status = self._document.game.presentation.status(self.editor.draft)
            self.show_note(tr("{}. Click or drag to paint; click again to erase.", status))
        self.refresh()
        self.view.animate_last_move(False)

    def _move_at(self, cell: Cell) -> Move | None:
        return self.view.board_painter.move_at(self._document.position, cell, self._heat)

    def _on_press(self, cell: Cell) -> None:
        if self.editor:
            self.editor.press(cell)
        elif self._pinned[1]:  # The board shows a later position, which a click must not play in.
            self.pin_line(self._pinned[0])
        elif self.tool:
            self.tool(cell)
        elif entry := self.view.scene.entry:
            self.view.animate_last_move(False)
            self.enter(partial(entry.press, cell))
        elif not self.view.board_painter.is_dragged and (move := self._move_at(cell)) is not None:
            self.play(move)

    def _on_release(self, cell: Cell | None) -> None:
        if (entry := self.view.scene.entry) and entry.is_holding:
            self.enter(partial(entry.release, cell))

    def _on_drop(self, move: Move) -> None:
        """The user has just seen the drag, so its animation starts where that ends."""
        node = self._node
        self.play(move)
        self.view.animate_last_move(
            self.animates_moves and self._node is not node, first_beat=len(move)
        )

    def _on_drag(self, cell: Cell) -> None:
        if self.editor:
            self.editor.drag_to(cell)

    def _on_menu(self, cell: Cell, at: QPoint) -> None:
        if self.screenshot.is_current and not self.editor:
            self.screenshot.offer_fix(cell, at)
        elif not self.editor and (move := self._move_at(cell)) is not None:
            show_move_menu(self, at, self._document, self._analyser, move)

    def _on_wheel(self, step: int) -> None:
        if not self.editor:
            (self._document.forward if step > 0 else self._document.back)()
