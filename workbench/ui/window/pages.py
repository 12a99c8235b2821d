"""The centre of the window: the pages that a layout has, under tabs if there are several."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from engines.support.translation import tr


class Pages(QWidget):
    changed = Signal()

    def __init__(self, pages: Mapping[str, tuple[str, QWidget]]) -> None:
        super().__init__()
        self._pages, self.offered = pages, list(pages)[:1]
        self.current = self.offered[0]
        self.tabs, self._stack = QTabBar(expanding=False), QStackedWidget()
        self.tabs.setAccessibleName(tr("Page"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.currentChanged.connect(lambda index: self.show_page(self.offered[index]))
        for _, page in pages.values():
            self._stack.addWidget(page)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tabs)
        layout.addWidget(self._stack, 1)
        self.offer(self.offered)

    @property
    def page(self) -> QWidget:
        return self._pages[self.current][1]

    def offer(self, names: Sequence[str]) -> None:
        self.offered = list(names)
        with QSignalBlocker(self.tabs):
            while self.tabs.count():
                self.tabs.removeTab(0)
            for name in names:
                self.tabs.addTab(self._pages[name][0])
        self.tabs.setVisible(len(names) > 1)
        self.show_page(names[0])

    def show_page(self, name: str) -> None:
        if name in self.offered:
            self.current = name
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(self.offered.index(name))
            for _, page in self._pages.values():  # A hidden page must not keep the docks narrow.
                policy = (
                    QSizePolicy.Policy.Preferred
                    if page is self.page
                    else QSizePolicy.Policy.Ignored
                )
                page.setSizePolicy(policy, policy)
            self._stack.setCurrentWidget(self.page)
            self.changed.emit()

    def show_next(self) -> None:
        self.show_page(self.offered[(self.offered.index(self.current) + 1) % len(self.offered)])
