"""The centre of the window: the board, whose turn it is, messages, and the position's text."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QStackedWidget, QVBoxLayout, QWidget

from engines.errors import PlyscopeError
from engines.game import Cell, EditableGame, Move, Step
from workbench.boards.heat import Metric, heatmap
from workbench.boards.painter import Scene
from workbench.study.document import Document
from workbench.ui.analyser import Analyser
from workbench.ui.board_view import BoardView
from workbench.ui.editor import Editor
from workbench.ui.move_menu import show_move_menu
from workbench.ui.widgets import button, label, row, sentence, set_role


class BoardPanel(QWidget):
    text_entered = Signal(str)
    editing_changed = Signal()

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document, self._analyser = document, analyser
        self._preview: tuple[Move, ...] = ()
        self._resume_after_editing = False
        self.editor: Editor | None = None
        self.animates_moves = True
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
        self.turn = label(role="heading")
        self.message = label(role="muted", wrap=True)
        self.message.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.metric_box = QComboBox()
        self.metric_box.setAccessibleName("Heatmap")
        self.metric_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for metric in Metric:
            self.metric_box.addItem(f"Heat: {metric}", metric.value)
        self.metric_box.currentIndexChanged.connect(self.refresh)
        self.position_field = QLineEdit()
        self.position_field.setAccessibleName("Position")
        self.position_field.setPlaceholderText("Type or paste a position, then press Enter")
        self.position_field.returnPressed.connect(
            lambda: self.text_entered.emit(self.position_field.text())
        )

        self._bars = QStackedWidget()
        self._bars.addWidget(self._navigation_bar())
        heading = row(self.turn, self.message, stretch=self.message)
        heading.setSpacing(16)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(14, 4, 8, 8)
        layout.addLayout(heading)
        layout.addWidget(self.view, 1)
        layout.addWidget(self._bars)

        document.listeners.append(self._on_document)
        analyser.changed.connect(self.refresh)
        self._show_node()

    @property
    def heat_metric(self) -> Metric:
        return Metric(self.metric_box.currentData())

    def set_metric(self, metric: str) -> None:
        self.metric_box.setCurrentIndex(max(0, self.metric_box.findData(str(metric))))

    def show_note(self, text: str) -> None:
        set_role(self.message, "muted")
        self.message.setText(sentence(text))

    def show_error(self, text: str) -> None:
        set_role(self.message, "error")
        self.message.setText(sentence(text))

    def preview(self, line: tuple[Move, ...]) -> None:
        self._preview = line if self._document.node is self._node else ()
        self.refresh()

    def play(self, move: Move) -> None:
        try:
            self._document.play(move)
        except PlyscopeError as error:
            self.show_error(str(error))

    def start_editing(self) -> None:
        game = self._document.game
        if self.editor or not isinstance(game, EditableGame):
            return
        self.editor = Editor(game, self._document.position)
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
            self._document.set_up(editor.draft)
        self._show_node()
        self._analyser.set_on(self._resume_after_editing)
        self.view.setFocus()
        self.editing_changed.emit()

    def refresh(self) -> None:
        node, analysis = self._document.node, self._analyser.analysis
        self.view.set_game(self._document.game)
        if node is not self._node:
            self._preview = ()  # It was a line from the position before.
        if self.editor:
            self.view.show_scene(Scene(self.editor.draft))
            return
        hovered = self._move_at(self.view.hovered_cell) if self.view.hovered_cell else None
        scene = Scene(
            position=node.position,
            last_move=Step(node.move, node.parent.position) if node.parent else None,
            heat=heatmap(analysis, self.heat_metric) if analysis else None,
            preview=self._preview,
            hovered=hovered if hovered in self._analyser.legal_moves else None,
            excluded=self._analyser.excluded,
        )
        self.view.show_scene(scene)

    def _navigation_bar(self) -> QWidget:
        document = self._document
        steps = (
            ("«", "To the start (Home)", document.to_start),
            ("‹", "Back (←)", document.back),
            ("›", "Forward (→)", document.forward),
            ("»", "To the end (End)", document.to_end),
        )
        self._step_buttons = [button(text, action, tip) for text, tip, action in steps]
        for step_button, (_, tip, _) in zip(self._step_buttons, steps, strict=True):
            step_button.setFixedWidth(34)
            step_button.setAccessibleName(tip)
        bar = QWidget()
        field = self.position_field
        bar.setLayout(row(*self._step_buttons, field, self.metric_box, stretch=field))
        return bar

    def _on_document(self) -> None:
        node = self._document.node
        if node is self._node:
            self._enable_steps()
            return
        self.view.animate_last_move(self.animates_moves and node.parent is self._node)
        self._node = node
        self.stop_editing(take_draft=False)
        self._show_node()

    def _show_node(self) -> None:
        game, node = self._document.game, self._document.node
        self._preview = ()
        self.turn.setText(game.status(node.position))
        self.position_field.setText(game.text(node.position))
        self._enable_steps()
        self.show_note("")
        self.refresh()

    def _enable_steps(self) -> None:
        node = self._document.node
        targets = (node.parent, node.parent, node.next, node.next)
        for step_button, target in zip(self._step_buttons, targets, strict=True):
            step_button.setEnabled(target is not None)

    def _on_draft(self) -> None:
        assert self.editor is not None
        self.turn.setText("Editing")
        if problem := self.editor.problem:
            self.show_error(problem)
        else:
            status = self._document.game.status(self.editor.draft)
            self.show_note(f"{status}. Click or drag to paint; click again to erase.")
        self.refresh()

    def _move_at(self, cell: Cell) -> Move | None:
        return self.view.board_painter.move_at(self._document.position, cell)

    def _on_press(self, cell: Cell) -> None:
        if self.editor:
            self.editor.paint(cell, toggle=True)
        elif (move := self._move_at(cell)) is not None:
            self.play(move)

    def _on_drag(self, cell: Cell) -> None:
        if self.editor:
            self.editor.paint(cell)

    def _on_menu(self, cell: Cell, at: QPoint) -> None:
        if not self.editor and (move := self._move_at(cell)) is not None:
            show_move_menu(self, at, self._document, self._analyser, move)

    def _on_wheel(self, step: int) -> None:
        if not self.editor:
            (self._document.forward if step > 0 else self._document.back)()
