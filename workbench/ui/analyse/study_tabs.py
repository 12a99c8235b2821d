"""A tab for each open study."""

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QTabBar, QWidget

from engines.support.translation import tr
from workbench.study.document import Document
from workbench.study.titles import study_title
from workbench.study.tree import Study
from workbench.ui.analyse.files import Files
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import row, tooltip
from workbench.widgets.drawing import scaled, shortened
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_WIDEST = 340  # pixels


class StudyTabs(QWidget, Part):
    def __init__(self, document: Document, files: Files) -> None:
        super().__init__()
        self._document = document
        self._files = files
        self.bar = QTabBar(expanding=False, tabsClosable=True, movable=True)
        self.bar.setObjectName("studies")
        self.bar.setAccessibleName(tr("Studies"))
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setElideMode(Qt.TextElideMode.ElideNone)
        self.bar.setUsesScrollButtons(True)
        self.bar.currentChanged.connect(lambda index: document.switch(document.tabs[index]))
        self.bar.tabCloseRequested.connect(lambda index: files.close_tab(document.tabs[index]))
        self.bar.tabMoved.connect(
            lambda old, new: document.tabs.insert(new, document.tabs.pop(old))
        )
        self.add_button = IconButton(
            "plus", self.add, tr("A new board, in a tab of its own (Ctrl+N)")
        )
        self.add_button.setFlat(True)
        self.setLayout(layout := row(self.bar, self.add_button, None))
        layout.setStretch(0, 1_000)  # It takes what its tabs need, before the gap gets any.
        document.listeners.append(self._refresh)
        self._refresh()

    def add(self) -> None:
        self._document.add_tab(Study.new(self._document.game))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.FontChange, QEvent.Type.StyleChange):
            QTimer.singleShot(0, self, self._refresh)  # once the bar has the new sizes too
        return super().event(event)

    def commands(self) -> Commands:
        document = self._document

        def turn(offset: int) -> None:
            self.bar.setCurrentIndex((self.bar.currentIndex() + offset) % self.bar.count())

        return {
            "file": [
                Command(
                    tr("Close the study"), lambda: self._files.close_tab(document.tab), ["Ctrl+W"]
                )
            ],
            "view": [
                Command(tr("Next study"), lambda: turn(1), ["Ctrl+Tab"]),
                Command(tr("Previous study"), lambda: turn(-1), ["Ctrl+Shift+Tab"]),
            ],
        }

    def _refresh(self) -> None:
        bar, tabs = self.bar, self._document.tabs
        with QSignalBlocker(bar):
            while bar.count() > len(tabs):
                bar.removeTab(bar.count() - 1)
            for index, tab in enumerate(tabs):
                study = tab.study
                title = study_title(tab.study)
                text = shortened(title, scaled(_WIDEST)).replace("&", "&&")
                if study.path and study.is_unsaved:
                    text += " •"
                if index == bar.count():
                    bar.addTab(text)
                elif bar.tabText(index) != text:
                    bar.setTabText(index, text)
                bar.setTabToolTip(
                    index, tooltip(f"{title}\n{study.path or study.game.shown_title()}")
                )
            bar.setMaximumWidth(sum(bar.tabSizeHint(i).width() for i in range(bar.count())) + 2)
            bar.setCurrentIndex(tabs.index(self._document.tab))
