"""Commands declared as data, and the menus and shortcuts built from them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMainWindow,
    QMenu,
    QTabBar,
    QWidget,
)

from engines.support.translation import tr
from workbench.widgets.basic import popup


class Needs(Enum):
    """What must be showing for a command to work."""

    NOTHING = auto()
    BOARD = auto()
    STUDY = auto()  # the board, and not in the editor


@dataclass(frozen=True)
class Command:
    text: str
    run: Callable[[], object]
    keys: Sequence[str] = ()
    enabled: Callable[[], bool] | None = None
    checked: Callable[[], bool] | None = None
    needs: Needs = Needs.NOTHING
    dock: str = ""  # which is brought up first


@dataclass(frozen=True)
class Menu:
    text: str
    entries: Sequence["Entry"]
    # For a menu that changes: its commands, asked for each time that it opens.
    live: Callable[[], Sequence["Entry"]] | None = None


Entry: TypeAlias = Command | Menu | None  # None is a separator
Commands: TypeAlias = dict[str, list[Entry]]  # what one part declares, by the name of a menu
_Key = Qt.Key
# These belong to a control that has the keyboard, and not to the board.
_CONTROL_KEYS = (
    *(_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space, _Key.Key_Home, _Key.Key_End),
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
)
_CONTROLS = (
    *(QLineEdit, QAbstractSpinBox, QAbstractButton, QComboBox),
    *(QAbstractItemView, QAbstractSlider, QTabBar),
)


class Actions(QObject):
    def __init__(
        self, window: QMainWindow, is_met: Callable[[Needs], bool], show_dock: Callable[[str], None]
    ) -> None:
        super().__init__(window)
        self._window = window
        self._is_met = is_met
        self._show_dock = show_dock
        self._menus: Sequence[Menu] = ()
        self._actions: list[tuple[Command, QAction]] = []
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._on_focus)

    def set_menus(self, menus: Sequence[Menu]) -> None:
        """Replace the menus. One of their commands may be running."""
        bar = self._window.menuBar()
        for action in self.actions:
            self._window.removeAction(action)
            action.setShortcuts([])
            action.deleteLater()
        for title in bar.actions():
            title.parent().deleteLater()  # type: ignore[union-attr]
        bar.clear()
        self._menus = menus
        self._actions = []
        for menu in menus:
            self._fill(bar.addMenu(menu.text), menu.entries)
        self._window.addActions(self.actions)  # so that the keys work in a panel that floats
        self.refresh()

    def __getitem__(self, text: str) -> QAction:
        return next(a for command, a in self._actions if command.text == text)

    @property
    def actions(self) -> list[QAction]:
        return [action for _, action in self._actions]

    def keys_by_menu(self) -> dict[str, list[tuple[str, str]]]:
        return {_plain(menu.text): keys for menu in self._menus if (keys := list(_keys_of(menu)))}

    def refresh(self) -> None:
        for command, action in self._actions:
            if command.enabled or command.needs is not Needs.NOTHING:
                action.setEnabled(self._is_met(command.needs) and (command.enabled or _yes)())
            if command.checked:
                action.setChecked(command.checked())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            if is_plain and event.key() in _CONTROL_KEYS:
                event.accept()
            elif event.text().isalpha() and _takes_no_letters(watched):
                event.ignore()  # A letter is a shortcut, wherever it cannot be text.
                return True
        return False

    def _on_focus(self, _left: QWidget | None, entered: QWidget | None) -> None:
        if isinstance(entered, _CONTROLS):
            entered.installEventFilter(self)  # Installing it twice has no further effect.

    def _fill(self, menu: QMenu, entries: Sequence[Entry]) -> None:
        menu.aboutToShow.connect(self.refresh)
        taken: set[str] = set()
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(
                    submenu := menu.addMenu(_with_mnemonic(entry.text, taken)), entry.entries
                )
                if entry.live:
                    submenu.aboutToShow.connect(partial(_refill, submenu, entry.live))
            else:
                menu.addAction(self._action(entry, _with_mnemonic(entry.text, taken)))

    def _action(self, command: Command, text: str) -> QAction:
        def run() -> None:
            if command.dock:
                self._show_dock(command.dock)
            command.run()
            self.refresh()

        action = QAction(text, self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setCheckable(command.checked is not None)
        action.triggered.connect(run)
        self._actions.append((command, action))
        return action


def _yes() -> bool:
    return True


def _takes_no_letters(widget: QObject) -> bool:
    return isinstance(widget, QAbstractSpinBox | QComboBox)


def _with_mnemonic(text: str, taken: set[str]) -> str:
    """Underlines a letter that is still free in its menu, if possible one that begins a word."""
    text = text.replace("&", "&&")
    for found in (*re.finditer(r"\b[A-Za-z]", text), *re.finditer("[A-Za-z]", text)):
        if (letter := found[0].lower()) not in taken:
            taken.add(letter)
            return f"{text[: found.start()]}&{text[found.start() :]}"
    return text


def _plain(text: str) -> str:
    """Without its mnemonic, which Chinese puts in brackets."""
    return re.sub(r"\(&.\)|&", "", text)


def _keys_of(menu: Menu) -> Iterator[tuple[str, str]]:
    for entry in menu.entries:
        if isinstance(entry, Menu):
            yield from _keys_of(entry)
        elif entry and entry.keys:
            keys = QKeySequence(entry.keys[0]).toString(QKeySequence.SequenceFormat.NativeText)
            yield keys, entry.text


def _refill(menu: QMenu, entries: Callable[[], Sequence[Entry]]) -> None:
    menu.clear()
    fill_menu(menu, entries())


def fill_menu(menu: QMenu, entries: Sequence[Entry]) -> None:
    """For a menu that is made as it opens, and so has no shortcuts."""
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, Menu):
            own = entry.live() if entry.live else entry.entries
            fill_menu(menu.addMenu(entry.text.replace("&", "&&")), own)
        else:
            action = menu.addAction(entry.text.replace("&", "&&"))
            action.triggered.connect(lambda _=False, run=entry.run: run())
            action.setEnabled((entry.enabled or _yes)())
            action.setCheckable(entry.checked is not None)
            action.setChecked(bool(entry.checked and entry.checked()))
    if menu.isEmpty():
        menu.addAction(tr("Nothing yet")).setEnabled(False)


def offer(source: QWidget, entries: Sequence[Entry], at: QPoint | None = None) -> None:
    """Opens a menu under a button, or at a point of the screen."""
    fill_menu(menu := popup(source), entries)
    menu.popup(at or source.mapToGlobal(source.rect().bottomLeft()))
