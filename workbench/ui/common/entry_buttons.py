"""The buttons that lie on the board while a move is made in several steps."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Signal
from PySide6.QtWidgets import QWidget

from engines.support.translation import tr
from workbench.games.painter import Choice
from workbench.widgets.basic import button, row

_MOST = 3


class EntryButtons(QWidget):
    chosen = Signal(object)  # the choice's call

    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self._choices: Sequence[Choice] = ()
        self.buttons = [
            button(tr("Done"), partial(self._on_click, index)) for index in range(_MOST)
        ]
        self.setLayout(row(*self.buttons))
        self.hide()

    def show_choices(self, choices: Sequence[Choice], centre: QPointF) -> None:
        self._choices = choices
        self.setVisible(bool(choices))
        for index, each in enumerate(self.buttons):
            each.setVisible(index < len(choices))
        for each, choice in zip(self.buttons, choices, strict=False):
            each.setText(choice.label)
            each.setEnabled(choice.is_enabled)
        if choices:
            self.adjustSize()
            self.move(centre.toPoint() - self.rect().center())

    def _on_click(self, index: int) -> None:
        if index < len(self._choices):  # A click by key comes a moment late.
            self.chosen.emit(self._choices[index].run)
