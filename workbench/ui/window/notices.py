"""The bar that tells of a file whose encoding was guessed, or of a model that is out of date."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QToolBar, QWidget

from engines.support import encodings, notices
from engines.support.errors import PlyscopeError
from engines.support.notices import Notice
from engines.support.translation import tr
from workbench.widgets.actions import Command, Commands, Menu
from workbench.widgets.basic import Listed, Saved, button, label, row, say, sentence, set_role
from workbench.widgets.parts import Part

_REMEMBERED_FILES = 100


class NoticeBar(QToolBar, Part):
    _heard = Signal(object)

    def __init__(self, window: QMainWindow, reopen: Callable[[Path], None]) -> None:
        super().__init__(window, movable=False)
        self.setObjectName("notices")
        self._reopen = reopen
        self._file: Path | None = None  # the last one that was not in Unicode
        self.text = label(role="changed", wrap=True)
        self.text.setMinimumWidth(500)  # or else the bar takes the height of many short lines
        self.reopen_button = QPushButton(tr("Reopen as"))
        self.reopen_button.setMenu(menu := QMenu(self))
        for command in self._encodings():
            menu.addAction(command.text, command.run)
        content = QWidget()
        close = button(tr("Close"), self.dismiss)
        content.setLayout(row(self.text, self.reopen_button, close, stretch=self.text))
        content.setContentsMargins(10, 0, 4, 0)
        self.addWidget(content)
        self.toggleViewAction().setVisible(False)
        window.addToolBar(Qt.ToolBarArea.BottomToolBarArea, self)
        self.hide()
        self._heard.connect(self.show_notice)
        self._listener = self._heard.emit  # It may be called on any thread.
        notices.listeners.append(self._listener)

    def show_notice(self, notice: Notice) -> None:
        self._file = notice.guessed or self._file
        advice = tr("If its letters look wrong, reopen it in another encoding.")
        self.text.setText(f"{sentence(notice.text)}. " + (advice if notice.guessed else ""))
        set_role(self.text, "changed")
        self.reopen_button.setVisible(bool(notice.guessed))
        self.show()

    def show_error(self, text: str) -> None:
        """While no board is showing, above which it would stand."""
        say(self.text, text, is_error=True)
        self.reopen_button.hide()
        self.show()

    def dismiss(self) -> None:
        self.text.clear()
        self.hide()

    def retire(self) -> None:
        with suppress(ValueError):
            notices.listeners.remove(self._listener)

    def commands(self) -> Commands:
        def live() -> list[Command]:
            return self._encodings() if self._file else []

        return {"file": [Menu(tr("Reopen in another encoding"), [], live)]}

    def remembered(self) -> dict[str, object]:
        lines = [f"{name} {file}" for file, name in encodings.named.items() if file]
        return {
            "encodings": Listed(lines[-_REMEMBERED_FILES:], lambda line: line.partition(" ")[2])
        }

    def restore(self, saved: Saved) -> None:
        for name, _, file in (line.partition(" ") for line in saved("encodings").splitlines()):
            with suppress(PlyscopeError, ValueError, OSError):
                encodings.name_encoding(name, Path(file))

    def _encodings(self) -> list[Command]:
        titles = encodings.TITLES.items()
        return [Command(tr(title), partial(self._reopen_as, name)) for name, title in titles]

    def _reopen_as(self, encoding: str) -> None:
        if self._file:
            encodings.name_encoding(encoding, self._file)
            self._reopen(file := self._file)
            self.text.setText(tr("{} is read as {}.", file.name, tr(encodings.TITLES[encoding])))
            self.show()
