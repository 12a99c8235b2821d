"""Edit mode: paint a draft, see at once whether it is a real position, then take it or not."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from engines.errors import PlyscopeError
from engines.game import Cell, EditableGame, Position
from workbench.ui.widgets import button, row


class Editor(QWidget):
    changed = Signal()
    finished = Signal(bool)  # whether to take the draft

    def __init__(self, game: EditableGame[Any, Any], position: Position) -> None:
        super().__init__()
        self._game = game
        self._drafts = [position]
        self._undone: list[Position] = []
        self.brushes = QButtonGroup(self)
        for index, name in enumerate(game.brushes):
            brush = QRadioButton(name)
            brush.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            brush.setChecked(index == 0)
            self.brushes.addButton(brush, index)
        self.done_button = button("Done", lambda: self.finished.emit(True), "Analyse it (Enter)")
        self.setLayout(
            row(
                *self.brushes.buttons(),
                button("Clear", lambda: self._set(game.blank())),
                None,
                button("Cancel", lambda: self.finished.emit(False), "Drop the changes (Esc)"),
                self.done_button,
            )
        )

    @property
    def draft(self) -> Position:
        return self._drafts[-1]

    @property
    def problem(self) -> str:
        """Why the draft is not a position yet, or nothing."""
        try:
            self._game.check(self.draft)
        except PlyscopeError as error:
            return str(error)
        return ""

    def paint(self, cell: Cell, toggle: bool = False) -> None:
        """With `toggle`, a cell that already has the brush's colour is erased."""
        painted = self._game.paint(self.draft, cell, self.brushes.checkedId())
        if toggle and painted == self.draft:
            painted = self._game.paint(self.draft, cell, len(self._game.brushes) - 1)
        self._set(painted)

    def undo(self) -> None:
        if len(self._drafts) > 1:
            self._undone.append(self._drafts.pop())
            self._announce()

    def redo(self) -> None:
        if self._undone:
            self._drafts.append(self._undone.pop())
            self._announce()

    def _set(self, draft: Position) -> None:
        if draft != self.draft:
            self._drafts.append(draft)
            self._undone.clear()
            self._announce()

    def _announce(self) -> None:
        self.done_button.setEnabled(not self.problem)
        self.changed.emit()
