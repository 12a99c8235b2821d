"""The Notes panel: the comment on the current position."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.study.document import Document
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.parts import Part


class Notes(QWidget, Part):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._is_typing = False
        self.field = QPlainTextEdit(tabChangesFocus=True)
        self.field.setPlaceholderText(tr("Write a note on this position."))
        self.field.setAccessibleName(tr("Notes"))
        self.field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # or by its key
        self.field.setMinimumHeight(40)
        self.field.textChanged.connect(self._on_typing)
        self.setFocusProxy(self.field)
        QVBoxLayout(self).addWidget(self.field)
        document.listeners.append(self._refresh)
        self._refresh()

    def commands(self) -> Commands:
        write = Command(
            tr("Write a note"), self.field.setFocus, ["Ctrl+K"], needs=Needs.STUDY, dock="notes"
        )
        return {"edit": [write]}

    def _on_typing(self) -> None:
        self._is_typing = True
        self._document.comment(self.field.toPlainText())
        self._is_typing = False

    def _refresh(self) -> None:
        comment = self._document.node.comment
        if not self._is_typing and comment != self.field.toPlainText():
            with QSignalBlocker(self.field):
                self.field.setPlainText(comment)
