"""The docks, where they start out, and how their places are remembered."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QSettings, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QScrollArea, QWidget

_RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
_STATE_VERSION = 1
_DOCK_WIDTH_SHARE = 0.4


class DockContent(NamedTuple):
    title: str
    widget: QWidget
    scrolls: bool = False


class Layouts:
    def __init__(self, window: QMainWindow, contents: Mapping[str, DockContent]) -> None:
        self._window = window
        self.docks = {name: self._dock(name, content) for name, content in contents.items()}
        window.setDockNestingEnabled(True)

    def reset(self) -> None:
        window, docks = self._window, list(self.docks.values())
        for dock in docks:
            dock.setFloating(False)
            window.addDockWidget(_RIGHT, dock)
            dock.show()
        width = round(window.width() * _DOCK_WIDTH_SHARE)
        window.resizeDocks(docks, [width] * len(docks), Qt.Orientation.Horizontal)
        window.resizeDocks(docks, [210, 490], Qt.Orientation.Vertical)

    def save(self, store: QSettings) -> None:
        store.setValue("layout/analyse", self._window.saveState(_STATE_VERSION))

    def restore(self, store: QSettings) -> None:
        self.reset()
        if isinstance(state := store.value("layout/analyse"), QByteArray):
            self._window.restoreState(state, _STATE_VERSION)

    def _dock(self, name: str, content: DockContent) -> QDockWidget:
        dock = QDockWidget(content.title, self._window)
        dock.setObjectName(name)
        body = content.widget
        body.setObjectName("dockBody")
        body.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        if content.scrolls:
            scroller = QScrollArea()
            scroller.setWidgetResizable(True)
            scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            scroller.setWidget(body)
            body = scroller
        dock.setWidget(body)
        return dock
