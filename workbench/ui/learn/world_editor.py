"""The text of a world that users type, such as a tree or a map. The picture follows as they do."""

from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, QTimer, Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QHBoxLayout,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.loading import suited_study
from workbench.widgets.basic import button, say, scrolling, status_label

_PAUSE_MS = 350  # in the typing


class WorldEditor(QWidget):
    changing = Signal(bool)  # just before another world opens; whether it only has another order

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown = ""
        self.field = QPlainTextEdit()
        self.help = status_label()
        self.field.setAccessibleName(tr("The world's text"))
        self.field.setTabChangesFocus(True)
        self.field.setObjectName("typed")
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.buttons: list[QPushButton] = []
        self._row = QHBoxLayout()
        layout = QVBoxLayout(content := QWidget())
        layout.setContentsMargins(6, 6, 6, 4)
        layout.addWidget(self.field, 1)
        layout.addLayout(self._row)
        layout.addWidget(self.help)
        QVBoxLayout(self).addWidget(scrolling(content))
        self.layout().setContentsMargins(0, 0, 0, 0)  # type: ignore[union-attr]
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self.open_text(self.field.toPlainText(), False))
        self.field.textChanged.connect(self._pause.start)

    def follow(self) -> None:
        """The user's own spelling stays for as long as it stands for the open position."""
        game, position = self._document.game, self._document.position
        if not (view := view_for(game)).text_help or self._shown == game.text(position):
            return
        self._pause.stop()
        self._shown = game.text(position)
        with QSignalBlocker(self.field):
            self.field.setPlainText(game.presentation.diagram(position))
        say(self.help, tr(view.text_help))
        if (titles := list(view.rewritings(position))) != [each.text() for each in self.buttons]:
            for old in self.buttons:
                old.hide()
                old.deleteLater()
            self.buttons = [button(title, partial(self._rewrite, title)) for title in titles]
            for each in self.buttons:
                self._row.addWidget(each)

    def open_text(self, text: str, is_reordered: bool = True) -> None:
        document = self._document
        if not (help_text := view_for(document.game).text_help):
            return
        try:
            study, _ = suited_study(document.game, text)
        except PlyscopeError as error:
            say(self.help, str(error), is_error=True)
            return
        say(self.help, tr(help_text))
        if not is_reordered:
            self._shown = study.game.text(study.first_shown.position)
        self.changing.emit(is_reordered)
        document.open(study)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (
            QEvent.Type.FontChange,
            QEvent.Type.StyleChange,
            QEvent.Type.ParentChange,
        ):
            font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
            font.setPointSizeF(self.font().pointSizeF())
            self.field.document().setDefaultFont(font)
            self.field.setMinimumHeight(3 * self.fontMetrics().lineSpacing())

    def _rewrite(self, title: str) -> None:
        view = view_for(self._document.game)
        if text := view.rewritings(self._document.position).get(title):
            self.open_text(text)
