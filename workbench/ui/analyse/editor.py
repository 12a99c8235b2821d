"""Edit mode: paint a draft, see at once whether it is a real position, then take it or not."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QComboBox,
    QLineEdit,
    QRadioButton,
    QToolButton,
    QWidget,
)

from engines.game import Cell, DraftField, EditableGame, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import button, label, primary, row, tooltip
from workbench.widgets.drawing import scaled
from workbench.widgets.flow import Flow
from workbench.widgets.icons import drawn_icon

_ICON = 22
_NARROW = 6  # characters; such a field is for a number, and does not grow


class Editor(QWidget):
    changed = Signal()
    finished = Signal(bool)  # whether to take the draft

    def __init__(self, game: EditableGame[Any, Any], position: Position, view: BoardView) -> None:
        super().__init__()
        self._game = game
        self._drafts = [position]
        self._undone: list[Position] = []
        self._pen: Cell | None = None
        self._before_stroke = 1  # how many drafts there were
        self.brushes = QButtonGroup(self)
        for index, name in enumerate(game.brushes):
            brush = _brush_button(tr(name), index, view)
            brush.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            brush.setChecked(index == 0)
            self.brushes.addButton(brush, index)
        self.done_button = button(
            tr("Done"), lambda: self.finished.emit(True), tr("Analyse it (Enter)")
        )
        self.fields = {field.name: self._field(field) for field in game.draft_fields(position)}
        self._field_problem = ""
        clear = button(tr("Clear"), self.clear)
        cancel = button(
            tr("Cancel"), lambda: self.finished.emit(False), tr("Drop the changes (Esc)")
        )
        self.setLayout(flow := Flow(6))

        def group(*widgets: QWidget) -> QWidget:
            (holder := QWidget()).setLayout(row(*widgets))
            flow.addWidget(holder)
            return holder

        group(*self.brushes.buttons())
        self._groups = {
            name: group(label(tr(name), "muted"), field) for name, field in self.fields.items()
        }
        group(clear, cancel, primary(self.done_button))
        self._show_fields()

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
        return self._field_problem

    @property
    def result(self) -> Position:
        return self._game.finished(self.draft)

    @property
    def is_drawing(self) -> bool:
        return self._game.is_drawn

    def press(self, cell: Cell) -> None:
        self._pen = cell
        self._before_stroke = len(self._drafts)
        self.paint(cell, toggle=not self.is_drawing)

    def drag_to(self, cell: Cell) -> None:
        """A stroke has no gaps, however fast the pointer moves, and is undone as a whole."""
        if not (self.is_drawing and self._pen):
            self.paint(cell)
            return
        draft = self.draft
        steps = max(abs(a - b) for a, b in zip(cell, self._pen, strict=True))
        for place in np.linspace(self._pen, cell, steps + 1).round().astype(int).tolist():
            draft = self._game.paint(draft, tuple(place), self.brushes.checkedId())
        self._pen = cell
        del self._drafts[self._before_stroke :]
        self._set(draft)

    def paint(self, cell: Cell, toggle: bool = False) -> None:
        """With `toggle`, a cell that already has the brush's colour is erased."""
        painted = self._game.paint(self.draft, cell, self.brushes.checkedId())
        if toggle and painted == self.draft:
            painted = self._game.paint(self.draft, cell, len(self._game.brushes) - 1)
        self._set(painted)

    def clear(self) -> None:
        self._set(self._game.blank(self.draft))

    def next_brush(self) -> None:
        self.brushes.button((self.brushes.checkedId() + 1) % len(self._game.brushes)).click()

    def undo(self) -> None:
        if len(self._drafts) > 1:
            self._undone.append(self._drafts.pop())
            self._show_fields()
            self._announce()

    def redo(self) -> None:
        if self._undone:
            self._drafts.append(self._undone.pop())
            self._show_fields()
            self._announce()

    def _field(self, field: DraftField) -> QComboBox | QLineEdit:
        widget: QComboBox | QLineEdit
        if field.choices:
            widget = QComboBox()
            for choice in field.choices:
                widget.addItem(tr(choice), choice)
            widget.setCurrentIndex(widget.findData(field.value))
            widget.activated.connect(lambda index: self._on_field(field.name, field.choices[index]))
        else:
            widget = QLineEdit(field.value)
            width = widget.fontMetrics().horizontalAdvance("O" * field.width)
            widget.setMinimumWidth(width)
            if field.width < _NARROW:
                widget.setFixedWidth(width + scaled(12))
            widget.textEdited.connect(partial(self._on_field, field.name))
        widget.setAccessibleName(tr(field.name))
        return widget

    def _on_field(self, name: str, value: str) -> None:
        try:
            self._field_problem = ""
            draft = self._game.with_field(self.draft, name, value)
        except PlyscopeError as error:
            self._field_problem = str(error)
            draft = self.draft
        self._set(draft)
        if not self._field_problem:
            self._show_fields(typed=name)  # One field can change another.
        self._announce()

    def _show_fields(self, typed: str = "") -> None:
        self._field_problem = ""
        for field in self._game.draft_fields(self.draft):
            self._groups[field.name].setVisible(field.applies)
            if isinstance(widget := self.fields[field.name], QComboBox):
                widget.setCurrentIndex(widget.findData(field.value))
            elif field.name != typed:
                widget.setText(field.value)

    def _set(self, draft: Position) -> None:
        if draft != self.draft:
            self._drafts.append(draft)
            self._undone.clear()
            self._announce()

    def _announce(self) -> None:
        self.done_button.setEnabled(not self.problem)
        self.changed.emit()


def _brush_button(name: str, index: int, view: BoardView) -> QAbstractButton:
    if not view.board_painter.has_brush_icons:
        return QRadioButton(name)
    brush = QToolButton(autoRaise=True)
    brush.setCheckable(True)
    brush.setIcon(drawn_icon(partial(view.board_painter.draw_brush, brush=index, theme=view.theme)))
    brush.setIconSize(QSize(_ICON, _ICON))
    brush.setToolTip(tooltip(name))
    brush.setAccessibleName(name)
    return brush
