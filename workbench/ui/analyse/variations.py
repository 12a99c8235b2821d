"""The Variations dock: the tree, and the comment on the current node."""

from functools import partial

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.study.document import Document
from workbench.ui.analyse.variation_view import VariationView
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.parts import Part


class Variations(QWidget, Part):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.view = VariationView(document)
        self.view.menu_requested.connect(self._on_menu)
        self.comment_field = QPlainTextEdit(placeholderText=tr("Comment"), tabChangesFocus=True)
        self.comment_field.setAccessibleName(tr("Comment"))
        self.comment_field.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 12)
        self.comment_field.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # or by its key
        self.comment_field.textChanged.connect(self._on_typing)
        self._is_typing = False
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 2, 6, 6)
        layout.setSpacing(3)
        layout.addWidget(self.view, 1)
        layout.addWidget(self.comment_field)
        document.listeners.append(self._refresh)
        self._refresh()

    def commands(self) -> Commands:
        document, write = self._document, self.comment_field.setFocus
        command = partial(Command, needs=Needs.STUDY)
        return {
            "go": [
                command(tr("Make this the &main line"), document.promote, ["Ctrl+Up"]),
                command(tr("&Delete from here"), document.delete, ["Del"]),
                command(tr("&Comment"), write, ["C"], dock="variations"),
            ]
        }

    def _on_typing(self) -> None:
        self._is_typing = True
        self._document.comment(self.comment_field.toPlainText())
        self._is_typing = False

    def _refresh(self) -> None:
        comment = self._document.node.comment
        if not self._is_typing and comment != self.comment_field.toPlainText():
            with QSignalBlocker(self.comment_field):
                self.comment_field.setPlainText(comment)

    def _on_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(tr("Make this the main line"), self._document.promote)
        menu.addAction(tr("Delete from here"), self._document.delete)
        menu.setEnabled(self._document.node.parent is not None)
        menu.popup(at)
