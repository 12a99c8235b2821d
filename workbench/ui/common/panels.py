"""A middle with panels around it. They are docks, which the user can move, float and close."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QTabBar, QTabWidget, QWidget

from engines.support.translation import tr
from workbench.widgets.actions import Command, Commands, Entry, Menu, offer
from workbench.widgets.basic import Saved, row
from workbench.widgets.drawing import scaled, text_scale
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_Area = Qt.DockWidgetArea
LEFT = _Area.LeftDockWidgetArea
RIGHT = _Area.RightDockWidgetArea
BOTTOM = _Area.BottomDockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly
_SIZED = "sized:"  # before a stored state whose sizes the user has chosen
_USUAL_WIDTH = 1_200  # Beyond it, a side grows only half as fast, and the middle gets the rest.


class Side(NamedTuple):
    area: _Area
    share: float  # of the width or, at the bottom, of the height
    rows: Mapping[str, float]  # the names of each row's tabs, and its share of the side
    closed: Collection[str] = ()  # until the user opens them
    is_strip: bool = True  # A panel at the bottom is too low for a title.


class _Handle(QWidget):
    """In the place of a title, for a panel whose tab or whose picture says what it is."""

    def __init__(self, menu_button: QWidget | None = None) -> None:
        super().__init__()
        if menu_button:
            self.setLayout(row(menu_button))
            self.setObjectName("handle")
            self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
            self.setCursor(Qt.CursorShape.SizeAllCursor)


class Panels(QMainWindow, Part):
    def __init__(self, middle: QWidget) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.docks: dict[str, QDockWidget] = {}
        self._sides: Sequence[Side] = ()
        self._key = ""
        self._saved: Saved = lambda _: ""
        self._states: dict[str, str] = {}  # of each arrangement that has been shown
        self._is_sized = self._is_arranging = False
        self._afloat: list[QWidget] = []  # hidden along with this page
        self._settling = QTimer(self, singleShot=True, interval=0)
        self._settling.timeout.connect(self._dress)
        self.setCentralWidget(middle)
        self.setDockNestingEnabled(True)
        self.setDockOptions(self.dockOptions() | QMainWindow.DockOption.GroupedDragging)
        self.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setCorner(Qt.Corner.BottomRightCorner, RIGHT)
        self.setCorner(Qt.Corner.BottomLeftCorner, LEFT)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    @property
    def names(self) -> list[str]:
        """The names of the panels in the present arrangement."""
        return [name for side in self._sides for tabs in side.rows for name in tabs.split()]

    def add(self, name: str, title: str, body: QWidget) -> QDockWidget:
        """It shows once an arrangement names it."""
        dock = self.docks[name] = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.hide()
        body.setObjectName("dockBody")
        body.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        dock.setWidget(body)
        dock.visibilityChanged.connect(lambda: self._settling.start())
        for moved in (dock.dockLocationChanged, dock.topLevelChanged):
            moved.connect(self._on_moved)
        return dock

    def arrange(self, key: str, sides: Sequence[Side]) -> None:
        """Arrange the panels as the user last left them under this key, or else as `sides` say."""
        if key == self._key:
            return
        self._note_state()
        self._key = key
        self._sides = sides
        self.reset()
        if state := self._states.get(key) or self._saved(f"panels/{key}"):
            self._is_arranging = True
            self.setMinimumSize(1, 1)  # Qt shows other games' panels for a moment, and would grow.
            text = state.removeprefix(_SIZED).encode(errors="replace")
            self._is_sized = self.restoreState(QByteArray.fromBase64(text)) and _SIZED in state
            self._remove_others()
            self.setMinimumSize(0, 0)
            self._is_arranging = False
            self._fit()

    def reset(self) -> None:
        self._is_arranging = True
        self._is_sized = False
        self._afloat = []
        for dock in self.docks.values():
            dock.setFloating(False)
            self.removeDockWidget(dock)
        for side in self._sides:
            for tabs in side.rows:
                docks = [self.docks[name] for name in tabs.split()]
                self.addDockWidget(side.area, docks[0])
                for before, dock in pairwise(docks):
                    self.tabifyDockWidget(before, dock)
                for dock in docks:
                    dock.setVisible(dock.objectName() not in side.closed)
                docks[0].raise_()
        self._is_arranging = False
        self._dress()
        self._fit()

    def is_open(self, name: str) -> bool:
        return name in self.names and not self.docks[name].isHidden()

    def bring_up(self, name: str) -> None:
        if name in self.names:
            was_closed = self.docks[name].isHidden()
            self.docks[name].show()
            self.docks[name].raise_()
            if was_closed:
                self._fit()

    def toggle(self, name: str) -> None:
        self.docks[name].close() if self.is_open(name) else self.bring_up(name)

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

    def commands(self) -> Commands:
        def has_focus() -> bool:
            return self.focused is not None

        going = [
            Command(self.docks[name].windowTitle(), partial(self.focus, name), keys)
            for number, name in enumerate(self.names, start=1)
            for keys in [[f"Alt+{number % 10}"] if number <= 10 else []]
        ]
        return {
            "view": [
                Menu(tr("Panels"), going),
                Command(tr("Close panel"), self._close_focused, ["Ctrl+Shift+W"], has_focus),
                Command(tr("Float panel"), self._float_focused, ["Ctrl+Shift+F"], has_focus),
                Command(tr("Reset the panels"), self.reset, ["Ctrl+0"]),
            ]
        }

    def remembered(self) -> dict[str, object]:
        self._note_state()
        return {f"panels/{key}": state for key, state in self._states.items()}

    def restore(self, saved: Saved) -> None:
        self._saved = saved

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and self.cursor().shape() in (
            Qt.CursorShape.SplitHCursor,
            Qt.CursorShape.SplitVCursor,
        ):
            self._is_sized = True  # The user has dragged the gap between two panels.
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QTabBar):
            _place_menu_button(watched)
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        for window in self._afloat:
            window.show()
        self._afloat = []
        self._fit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._note_state()
            windows = {dock.window() for dock in self.docks.values()} - {self.window()}
            self._afloat = [window for window in windows if window.isVisible()]
            for window in self._afloat:
                window.hide()

    def _note_state(self) -> None:
        if self._key and not self._afloat:
            state = bytes(self.saveState().toBase64().data()).decode()
            self._states[self._key] = (_SIZED if self._is_sized else "") + state

    def _remove_others(self) -> None:
        for name in self.docks.keys() - self.names:
            self.removeDockWidget(self.docks[name])

    def _on_moved(self) -> None:
        self._is_sized |= not self._is_arranging and self.isVisible()
        self._settling.start()

    def _fit(self) -> None:
        """The sides keep their shares of the window, until the user chooses other sizes."""
        if self._is_sized or min(self.width(), self.height()) < 20:
            return
        usual = _USUAL_WIDTH * text_scale()
        width = min(self.width(), (self.width() + usual) / 2)
        for side in self._sides:
            fronts = [self._front_of(tabs.split()) for tabs in side.rows]
            if any(self.dockWidgetArea(dock) != side.area or dock.isHidden() for dock in fronts):
                continue
            if side.area == BOTTOM:
                self.resizeDocks(fronts, [round(self.height() * side.share)] * len(fronts), _DOWN)
                if len(fronts) > 1:
                    whole = sum(dock.width() for dock in fronts)
                    widths = [round(whole * share) for share in side.rows.values()]
                    self.resizeDocks(fronts, widths, _ACROSS)
            else:
                heights = [round(self.height() * share) for share in side.rows.values()]
                self.resizeDocks(fronts, [round(width * side.share)] * len(fronts), _ACROSS)
                self.resizeDocks(fronts, heights, _DOWN)

    def _front_of(self, names: Sequence[str]) -> QDockWidget:
        """Qt keeps the docks of the other tabs out of sight, at negative places."""
        docks = [self.docks[name] for name in names]
        return next((dock for dock in docks if dock.x() >= 0 and not dock.isHidden()), docks[0])

    def _dress(self) -> None:
        """A panel whose tab has its title needs no title row. The tabs get a menu instead."""
        for name in self.names:
            dock = self.docks[name]
            is_tabbed = any(not other.isHidden() for other in self.tabifiedDockWidgets(dock))
            is_strip = self.dockWidgetArea(dock) == BOTTOM and not dock.isFloating()
            is_strip &= all(side.is_strip for side in self._sides)
            look = "tabbed" if is_tabbed else "strip" if is_strip else "titled"
            if dock.property("look") != look:
                self._give_look(dock, look)
        for bar in self.findChildren(QTabBar, options=_DIRECT):
            if not bar.findChild(IconButton):
                bar.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
                bar.setElideMode(Qt.TextElideMode.ElideNone)
                bar.setUsesScrollButtons(True)
                bar.setExpanding(False)
                bar.setAccessibleName(tr("Panels"))
                self._menu_button(partial(self._front_in, bar)).setParent(bar)
                bar.installEventFilter(self)
            _place_menu_button(bar)

    def _give_look(self, dock: QDockWidget, look: str) -> None:
        dock.setProperty("look", look)
        if old := dock.titleBarWidget():
            old.deleteLater()
        handle = _Handle(self._menu_button(lambda: dock) if look == "strip" else None)
        dock.setTitleBarWidget(None if look == "titled" else handle)  # type: ignore[arg-type]
        upright = QDockWidget.DockWidgetFeature.DockWidgetVerticalTitleBar
        dock.setFeatures(
            dock.features() | upright if look == "strip" else dock.features() & ~upright
        )

    def _front_in(self, bar: QTabBar) -> QDockWidget | None:
        """There is none in a bar that Qt has put aside."""
        title = bar.tabText(bar.currentIndex())
        return next((d for n in self.names if (d := self.docks[n]).windowTitle() == title), None)

    def _menu_button(self, dock_of: Callable[[], QDockWidget | None]) -> IconButton:
        def open_menu() -> None:
            if dock := dock_of():
                offer(menu_button, self._menu_of(dock))

        menu_button = IconButton("dots-vertical", open_menu, tr("Float, close or open panels"))
        menu_button.setFlat(True)
        return menu_button

    def _menu_of(self, dock: QDockWidget) -> list[Entry]:
        switches = (
            Command(
                self.docks[name].windowTitle(),
                partial(self.toggle, name),
                checked=partial(self.is_open, name),
            )
            for name in self.names
        )
        return [
            Command(tr("Float panel"), partial(dock.setFloating, True)),
            Command(tr("Close panel"), dock.close),
            None,
            *switches,
            None,
            Command(tr("Reset the panels"), self.reset),
        ]

    def _close_focused(self) -> None:
        if dock := self.focused:
            dock.close()

    def _float_focused(self) -> None:
        if dock := self.focused:
            dock.setFloating(not dock.isFloating())
            self.focus(dock.objectName())


def _place_menu_button(bar: QTabBar) -> None:
    """At the right, if the tabs leave room for it."""
    if menu_button := bar.findChild(IconButton):
        side = scaled(24)
        menu_button.setGeometry(bar.width() - side - 4, (bar.height() - side) // 2, side, side)
        # Qt keeps the bars that it no longer needs, empty and out of sight.
        menu_button.setVisible(bar.count() > 0 and bar.sizeHint().width() + side <= bar.width())
