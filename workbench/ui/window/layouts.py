"""The three layouts: where their docks start out, and how they are remembered."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise
from typing import Self

from PySide6.QtCore import QByteArray, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QTabWidget, QWidget

from engines.support.translation import tr
from workbench.games.view import GameView
from workbench.widgets.actions import Command, Entry, Menu

ANALYSE, TRAIN, LEARN = "analyse", "train", "learn"
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_STATE_VERSION = 1
# Each column of docks: its side, its share of the width, and its rows with their shares of the
# height. In a row, docks apart by / are tabs and docks apart by | lie side by side.
_COLUMNS = {
    ANALYSE: [
        (
            _RIGHT,
            0.4,
            {
                "selector/play/review/practice": 0.28,
                "candidates/search_tree/compare/arena": 0.49,
                "variations|graph": 0.23,
            },
        )
    ],
    TRAIN: [
        (_LEFT, 0.23, {"training/experiments": 1.0}),
        (_RIGHT, 0.21, {"self_play": 0.42, "runs": 0.58}),
    ],
    LEARN: [(_LEFT, 0.21, {"lessons": 1.0})],
}
_KEYS = {
    **{
        name: f"Alt+{number}"
        for number, name in enumerate(
            (
                "selector",
                "play",
                "review",
                "candidates",
                "search_tree",
                "compare",
                "arena",
                "variations",
                "graph",
            ),
            start=1,
        )
    },
    "practice": "Shift+U",
    "training": "F9",
    "experiments": "F7",
    "self_play": "Shift+F9",
    "runs": "Ctrl+F9",
    "lessons": "Alt+0",
}


def _names_in(row: str) -> list[str]:
    return row.replace("|", "/").split("/")


class Layouts:
    def __init__(self, window: QMainWindow, contents: Mapping[str, tuple[str, QWidget]]) -> None:
        """`contents` gives each dock's title and widget, by name."""
        self._window = window
        self._states: dict[str, QByteArray] = {}
        self.current = ANALYSE
        self._view: GameView | None = None
        self._settling = QTimer(window, singleShot=True, interval=0)
        self._settling.timeout.connect(self._mark_tabbed)
        self.docks = {name: self._dock(name, *content) for name, content in contents.items()}
        window.setDockNestingEnabled(True)
        window.setDockOptions(window.dockOptions() | QMainWindow.DockOption.GroupedDragging)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)

    def switch(self, name: str) -> None:
        self._states[self.current] = self._window.saveState(_STATE_VERSION)
        self.current = name
        self._apply()

    def suit(self, view: GameView) -> None:
        """Each kind of game has its own sizes in the Analyse layout. The docks stay as they are."""
        if view is not self._view:
            is_first, self._view = self._view is None, view
            if self.current == ANALYSE and not is_first:
                self._resize(*self._columns()[0][1:])

    def commands(self, show_dock: Callable[[str], None]) -> list[Entry]:
        def go_to(name: str) -> None:
            show_dock(name)
            self.focus(name)

        docks = [
            Command(d.windowTitle(), partial(go_to, n), [_KEYS[n]]) for n, d in self.docks.items()
        ]
        return [
            Menu(tr("Doc&ks"), docks),
            Command(tr("&Close the dock that has the keyboard"), self.close_focused, ["Ctrl+W"]),
            Command(tr("&Float it, or put it back"), self.float_focused, ["Ctrl+Shift+F"]),
            Command(tr("&Reset the layout"), self.reset, ["Ctrl+0"]),
        ]

    def bring_up(self, name: str) -> None:
        self.docks[name].show()
        self.docks[name].raise_()

    def home_of(self, name: str) -> str:
        """The layout in which a dock starts out."""
        rows = (
            (layout, row)
            for layout, columns in _COLUMNS.items()
            for *_, rs in columns
            for row in rs
        )
        return next(layout for layout, row in rows if name in _names_in(row))

    def focus(self, name: str) -> None:
        self.bring_up(name)
        dock = self.docks[name]
        dock.activateWindow()
        body = dock.widget()
        assert body is not None
        controls = (
            widget
            for widget in body.findChildren(QWidget)
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            and widget.isVisibleTo(dock)
            and widget.isEnabled()
        )
        (body.focusProxy() or next(controls, body)).setFocus(Qt.FocusReason.TabFocusReason)

    @property
    def focused(self) -> QDockWidget | None:
        widget = QApplication.focusWidget()
        return next((d for d in self.docks.values() if widget and d.isAncestorOf(widget)), None)

    def close_focused(self) -> None:
        if dock := self.focused:
            dock.close()

    def float_focused(self) -> None:
        if dock := self.focused:
            dock.setFloating(not dock.isFloating())
            self.focus(dock.objectName())

    def reset(self) -> None:
        window = self._window
        for dock in self.docks.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        for side, width, rows in self._columns():
            for row in rows:
                self._place_row(side, row)
            self._resize(width, rows)
        for dock in self.docks.values():
            if window.dockWidgetArea(dock) == Qt.DockWidgetArea.NoDockWidgetArea:
                window.addDockWidget(_RIGHT, dock)  # hidden, with a place for when it is opened

    def save(self, store: QSettings) -> None:
        self._states[self.current] = self._window.saveState(_STATE_VERSION)
        for name, state in self._states.items():
            store.setValue(f"layout/{name}", state)

    def restore(self, store: QSettings) -> None:
        saved = {name: store.value(f"layout/{name}") for name in _COLUMNS}
        self._states = {name: s for name, s in saved.items() if isinstance(s, QByteArray)}
        self._apply()

    def take_over(self, old: Self) -> None:
        self._states, self.current = dict(old._states), old.current
        self._apply()

    def _columns(self) -> list[tuple[Qt.DockWidgetArea, float, dict[str, float]]]:
        columns = _COLUMNS[self.current]
        if self.current != ANALYSE or self._view is None:
            return columns
        rows = dict(zip(columns[0][2], self._view.dock_rows, strict=True))
        return [(_RIGHT, self._view.dock_width, rows)]

    def _resize(self, width: float, rows: Mapping[str, float]) -> None:
        window, firsts = self._window, []
        for row in rows:
            docks = [self.docks[name] for name in _names_in(row)]
            firsts.append(
                next((dock for dock in docks if not dock.visibleRegion().isEmpty()), docks[0])
            )
        window.resizeDocks(firsts[:1], [round(window.width() * width)], _ACROSS)
        window.resizeDocks(firsts, [round(window.height() * h) for h in rows.values()], _DOWN)

    def _place_row(self, side: Qt.DockWidgetArea, row: str) -> None:
        docks = [self.docks[name] for name in _names_in(row)]
        self._window.addDockWidget(side, docks[0])
        for before, dock in pairwise(docks):
            if "|" in row:
                self._window.splitDockWidget(before, dock, _ACROSS)
            else:
                self._window.tabifyDockWidget(before, dock)
        for dock in docks:
            dock.show()
        if "|" in row:
            self._window.resizeDocks(docks, [self._window.width() // 5] * len(docks), _ACROSS)
        docks[0].raise_()

    def _apply(self) -> None:
        self.reset()
        if self.current in self._states:
            self._restore(state := self._states[self.current])
            self._seat_newcomers(bytes(state.data()))

    def _restore(self, state: QByteArray) -> None:
        """Qt keeps a hidden, maximised window's state for later, and crashes if the docks move."""
        window, before = self._window, self._window.windowState()
        if is_hidden := not window.isVisible():
            window.setWindowState(Qt.WindowState.WindowNoState)
        window.restoreState(state, _STATE_VERSION)
        if is_hidden:
            window.setWindowState(before)

    def _seat_newcomers(self, state: bytes) -> None:
        """A dock that an older release's layout lacks becomes a tab beside its neighbour."""
        for row in (row for *_, rows in self._columns() for row in rows):
            for before, name in pairwise(row.split("/")):
                if name.encode("utf-16-be") not in state:
                    shown = self._window.tabifiedDockWidgets(self.docks[before])
                    self._window.tabifyDockWidget(self.docks[before], self.docks[name])
                    min([self.docks[before], *shown], key=[*self.docks.values()].index).raise_()

    def _mark_tabbed(self) -> None:
        """A dock whose tab has its title needs no title row."""
        for dock in self.docks.values():
            is_tabbed = any(
                not other.isHidden() for other in self._window.tabifiedDockWidgets(dock)
            )
            if dock.property("tabbed") != is_tabbed:
                dock.setProperty("tabbed", is_tabbed)
                if old := dock.titleBarWidget():
                    old.deleteLater()
                dock.setTitleBarWidget(QWidget() if is_tabbed else None)  # type: ignore[arg-type]

    def _dock(self, name: str, title: str, body: QWidget) -> QDockWidget:
        dock = QDockWidget(title, self._window)
        dock.setObjectName(name)
        body.setObjectName("dockBody")
        body.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        dock.setWidget(body)
        for moved in (dock.visibilityChanged, dock.dockLocationChanged, dock.topLevelChanged):
            moved.connect(lambda: self._settling.start())
        return dock
