"""A tab for each plot. Those that find no room are in a menu."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from engines.support.translation import tr
from workbench.widgets.actions import Command, offer
from workbench.widgets.basic import button, row
from workbench.widgets.drawing import scaled, shortened

_WIDEST = 190


class PlotTabs(QWidget):
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.titles: Sequence[str] = ()
        self._current = 0
        self._shown = list[int]()
        self.bar = QTabBar(expanding=False, usesScrollButtons=False)
        self.bar.setAccessibleName(tr("Plots"))
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.currentChanged.connect(lambda place: self.chosen.emit(self._shown[place]))
        self.more_button = button(tr("More…"), self._offer_the_rest)
        self.more_button.setFlat(True)
        self.setLayout(row(self.bar, self.more_button, None))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_titles(self, titles: Sequence[str], current: int) -> None:
        if (titles, current) != (self.titles, self._current):
            self.titles = titles
            self._current = current
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        texts = [shortened(title, scaled(_WIDEST)) for title in self.titles]
        widths = [self.fontMetrics().horizontalAdvance(text) + scaled(23) for text in texts]
        shown = [*range(len(texts))]
        room = self.width()
        if sum(widths) > room:
            room -= self.more_button.sizeHint().width() + scaled(8)
        while len(shown) > 1 and sum(widths[place] for place in shown) > room:
            shown.remove(max(place for place in shown if place != self._current))
        self._shown = shown
        with QSignalBlocker(self.bar):
            while self.bar.count() > len(shown):
                self.bar.removeTab(self.bar.count() - 1)
            while self.bar.count() < len(shown):
                self.bar.addTab("")
            for tab, place in enumerate(shown):
                self.bar.setTabText(tab, texts[place].replace("&", "&&"))
            self.bar.setCurrentIndex(shown.index(self._current) if shown else -1)
        self.more_button.setVisible(len(shown) < len(texts))

    def _offer_the_rest(self) -> None:
        commands = [
            Command(title.replace("&", "&&"), partial(self.chosen.emit, place))
            for place, title in enumerate(self.titles)
            if place not in self._shown
        ]
        offer(self.more_button, commands)
