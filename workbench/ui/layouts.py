"""The two layouts, Analyse and Train: where their docks start out, and how they are remembered."""

from collections.abc import Mapping

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

ANALYSE, TRAIN = "analyse", "train"
_LEFT, _RIGHT = Qt.DockWidgetArea.LeftDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_STATE_VERSION = 1
# Each column of docks: its side, its share of the width, and each dock's share of the height.
_COLUMNS = {
    ANALYSE: [(_RIGHT, 0.4, {"selector": 0.3, "candidates": 0.7})],
    TRAIN: [(_LEFT, 0.23, {"training": 1.0}), (_RIGHT, 0.21, {"self_play": 0.42, "runs": 0.58})],
}


class Layouts:
    def __init__(self, window: QMainWindow, contents: Mapping[str, tuple[str, QWidget]]) -> None:
        """`contents` gives each dock's title and widget, by name."""
        self._window = window
        self._states: dict[str, QByteArray] = {}
        self.current = ANALYSE
        self.docks = {name: self._dock(name, *content) for name, content in contents.items()}
        window.setDockNestingEnabled(True)

    def switch(self, name: str) -> None:
        self._states[self.current] = self._window.saveState(_STATE_VERSION)
        self.current = name
        self._apply()

    def reset(self) -> None:
        window = self._window
        for dock in self.docks.values():
            dock.setFloating(False)
            window.addDockWidget(_RIGHT, dock)
            dock.hide()
        for side, width, heights in _COLUMNS[self.current]:
            docks = [self.docks[name] for name in heights]
            for dock in docks:
                window.addDockWidget(side, dock)
                dock.show()
            widths = [round(window.width() * width)] * len(docks)
            window.resizeDocks(docks, widths, Qt.Orientation.Horizontal)
            pixels = [round(window.height() * share) for share in heights.values()]
            window.resizeDocks(docks, pixels, Qt.Orientation.Vertical)

    def save(self, store: QSettings) -> None:
        self._states[self.current] = self._window.saveState(_STATE_VERSION)
        for name, state in self._states.items():
            store.setValue(f"layout/{name}", state)

    def restore(self, store: QSettings) -> None:
        saved = {name: store.value(f"layout/{name}") for name in _COLUMNS}
        self._states = {name: s for name, s in saved.items() if isinstance(s, QByteArray)}
        self._apply()

    def _apply(self) -> None:
        self.reset()
        if self.current in self._states:
            self._window.restoreState(self._states[self.current], _STATE_VERSION)

    def _dock(self, name: str, title: str, body: QWidget) -> QDockWidget:
        dock = QDockWidget(title, self._window)
        dock.setObjectName(name)
        body.setObjectName("dockBody")
        body.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        dock.setWidget(body)
        return dock
