"""The middle of a place: its pages, under tabs if there are several."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabBar, QVBoxLayout, QWidget

from engines.support.translation import tr
from workbench.widgets.basic import Strip, row

# By its name: a page's title, and what gives its widget.
Offer = Mapping[str, tuple[str, Callable[[], QWidget]]]


class Pages(QWidget):
    """Two places may offer one widget. It moves to whichever is showing."""

    changed = Signal()

    def __init__(self, pages: Offer, beside_tabs: QWidget | None = None) -> None:
        super().__init__()
        self._pages: Offer = {}
        self.current = ""
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName(tr("Page"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(lambda index: self.show_page([*self._pages][index]))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._head = (
            Strip(row(self.tabs, beside_tabs, stretch=beside_tabs)) if beside_tabs else self.tabs
        )
        self._column.addWidget(self._head)
        self.offer(pages)

    @property
    def page(self) -> QWidget:
        return self._pages[self.current][1]()

    def offer(self, pages: Offer) -> None:
        if list(pages) == list(self._pages):
            return
        self._pages = pages
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for title, _ in pages.values():
                self.tabs.addTab(title)
        self.tabs.setVisible(len(pages) > 1)
        self.show_page(self.current if self.current in pages else next(iter(pages)))

    def show_page(self, name: str) -> None:
        if name in self._pages:
            self.current = name
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex([*self._pages].index(name))
            if self.isVisible():
                self._fetch()
            self.changed.emit()

    def show_next(self) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + 1) % self.tabs.count())

    def showEvent(self, event: QShowEvent) -> None:
        self._fetch()

    def _fetch(self) -> None:
        page = self.page
        focused = self.window().focusWidget()
        had_focus = focused and self.isAncestorOf(focused)
        for other in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if other not in (page, self._head) and not other.isWindow():
                other.hide()
        if self._column.indexOf(page) < 0:
            self._column.addWidget(page, 1)
        page.show()
        if had_focus and focused and not focused.isVisible():
            page.setFocus()  # Qt would hand it on to the rail.
