"""Asking which of the players in the user's files is the user."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from engines.support.translation import tr
from workbench.widgets.basic import button, label, primary, row
from workbench.widgets.drawing import scaled, shortened

_OFFERED, _WIDEST = 3, 150  # names; pixels


class NameQuestion(QWidget):
    """It stands above the table until it is answered."""

    answered = Signal(object)  # a list of names
    more_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons = [button("?", partial(self._choose, index)) for index in range(_OFFERED)]
        self._names: Sequence[str] = ()
        self.more_button = button(tr("Another…"), self.more_wanted.emit)
        self.none_button = button(tr("None of them"), lambda: self.answered.emit([]))
        question = label(tr("Which of these players are you?"), "changed", wrap=True)
        layout = row(question, *self.buttons, self.more_button, self.none_button, stretch=question)
        layout.setContentsMargins(7, 0, 0, 4)
        self.setLayout(layout)
        self.hide()

    def ask(self, names: Sequence[str]) -> None:
        self._names = names
        for index, each in enumerate(self.buttons):
            _name_on(each, names[index] if index < len(names) else "")
        self.more_button.setVisible(len(names) > _OFFERED)
        self.setVisible(bool(names))

    def _choose(self, index: int) -> None:
        self.answered.emit([self._names[index]])


def _name_on(widget: QPushButton, name: str) -> None:
    widget.setText(shortened(name or "?", scaled(_WIDEST)).replace("&", "&&"))
    widget.setVisible(bool(name))


class NamesDialog(QDialog):
    def __init__(self, parent: QWidget, own: Collection[str], others: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your names"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Your names"))
        for name in dict.fromkeys([*sorted(own), *others]):
            states = Qt.CheckState.Unchecked, Qt.CheckState.Checked
            QListWidgetItem(name, self.list).setCheckState(states[name in own])
        self.ok_button = primary(button(tr("Done"), self.accept))
        self.ok_button.setDefault(True)
        layout = QVBoxLayout(self)
        about = tr("Tick each name that you play under. Those games then count as yours.")
        layout.addWidget(label(about, wrap=True))
        layout.addWidget(self.list, 1)
        layout.addLayout(row(None, button(tr("Cancel"), self.reject), self.ok_button))

    @property
    def ticked(self) -> list[str]:
        items = map(self.list.item, range(self.list.count()))
        return [item.text() for item in items if item.checkState() == Qt.CheckState.Checked]
