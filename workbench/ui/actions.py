"""Commands declared as data, and the menus and shortcuts built from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, cast

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMainWindow,
    QMenu,
    QWidget,
)


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: Sequence[str] = ()
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Menu:
    text: str
    entries: Sequence["Entry"]
    # For a menu that changes: its commands, asked for each time that it opens.
    live: Callable[[], Sequence[Command]] | None = None


Entry: TypeAlias = Command | Menu | QAction | None  # None is a separator
_CONTROL_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class Actions(QObject):
    def __init__(self, window: QMainWindow, menus: Sequence[Menu]) -> None:
        super().__init__(window)
        self._window = window
        self._actions: list[tuple[Command, QAction]] = []
        for menu in menus:
            self._fill(window.menuBar().addMenu(menu.text), menu.entries)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus)

    def __getitem__(self, text: str) -> QAction:
        return next(a for command, a in self._actions if command.text.replace("&", "") == text)

    def refresh(self) -> None:
        for command, action in self._actions:
            if command.enabled:
                action.setEnabled(command.enabled())
            if command.checked:
                action.setChecked(command.checked())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter and Space belong to a control that has the keyboard, not to the board."""
        is_key = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        if is_key and cast(QKeyEvent, event).key() in _CONTROL_KEYS:
            event.accept()
        return False

    def _on_focus(self, _left: QWidget | None, entered: QWidget | None) -> None:
        if isinstance(entered, QLineEdit | QAbstractSpinBox | QAbstractButton | QComboBox):
            entered.installEventFilter(self)  # Installing it twice has no further effect.

    def _fill(self, menu: QMenu, entries: Sequence[Entry]) -> None:
        menu.aboutToShow.connect(self.refresh)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(submenu := menu.addMenu(entry.text), entry.entries)
                if entry.live:
                    submenu.aboutToShow.connect(partial(_refill, submenu, entry.live))
            else:
                menu.addAction(self._action(entry) if isinstance(entry, Command) else entry)

    def _action(self, command: Command) -> QAction:
        def run() -> None:
            command.run()
            self.refresh()

        action = QAction(command.text, self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setCheckable(command.checked is not None)
        action.triggered.connect(run)
        self._actions.append((command, action))
        return action


def _refill(menu: QMenu, commands: Callable[[], Sequence[Command]]) -> None:
    menu.clear()
    for command in commands():
        menu.addAction(command.text.replace("&", "&&"), command.run)
    if menu.isEmpty():
        menu.addAction("Nothing yet").setEnabled(False)
