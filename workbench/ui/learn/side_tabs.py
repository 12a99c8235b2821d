"""The tabs beside a trace's picture: its pseudocode, its source, its table and its world's text."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar, QVBoxLayout, QWidget

from agents.trace import Trace, TreeNode, pseudocode_of
from engines.support.translation import tr
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.trace_report import children_table
from workbench.ui.learn.code_views import PseudocodeView, SourceView
from workbench.ui.learn.world_editor import WorldEditor
from workbench.widgets.basic import status_label
from workbench.widgets.drawing import scaled
from workbench.widgets.text_table import TextTable

PSEUDOCODE, SOURCE, TABLE, EDIT = range(4)


class SideTabs(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._trace: Trace | None = None
        self._parent: TreeNode | None = None  # whose children the table lists
        self._wanted = PSEUDOCODE
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.pseudocode = PseudocodeView()
        self.source = SourceView()
        self.table = TextTable(tr("The moves' numbers"))
        self.editor = WorldEditor(document)
        self.table.horizontalHeader().setMinimumSectionSize(scaled(48))
        self.caption = status_label()
        self.bar = QTabBar(expanding=False, usesScrollButtons=False)
        self.bar.setAccessibleName(tr("Code and numbers"))
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pages = QStackedWidget()
        for title, page in (
            (tr("Pseudocode"), self.pseudocode),
            (tr("Source"), self.source),
            (tr("Table"), self.table),
            (tr("Edit"), self.editor),
        ):
            self.bar.addTab(title)
            self._pages.addWidget(page)
            page.setMinimumHeight(40)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 0, 4, 4)
        layout.setSpacing(2)
        layout.addWidget(self.bar)
        layout.addWidget(self._pages, 1)
        layout.addWidget(self.caption)
        self.bar.currentChanged.connect(self.choose)

    def choose(self, tab: int) -> None:
        self._wanted = tab
        self.show_trace(self._trace, self._parent)

    def show_trace(self, trace: Trace | None, parent: TreeNode | None) -> None:
        """A tab with nothing to say is absent. The one that the user chose comes back with it."""
        self._trace = trace
        self._parent = parent
        offered = {
            PSEUDOCODE: bool(trace.pseudocode) if trace else True,
            SOURCE: bool(trace and trace.source_files),
            TABLE: bool(trace),
            EDIT: bool(view_for(self._document.game).text_help),
        }
        tab = next(each for each in (self._wanted, *offered) if offered[each])
        with QSignalBlocker(self.bar):
            for index, is_offered in offered.items():
                if self.bar.isTabVisible(index) != is_offered:
                    self.bar.setTabVisible(index, is_offered)
            self.bar.setCurrentIndex(tab)
        self._pages.setCurrentIndex(tab)
        self.editor.follow()
        self.pseudocode.show_lines(pseudocode_of(trace) if trace else [])
        caption = ""
        if trace and tab == SOURCE:
            lines = trace.current.lines if trace.current else ()
            self.source.show_lines(lines, trace.source_files[0])
            caption = self.source.name
        elif trace and tab == TABLE:
            headings, *rows = children_table(trace, parent or trace.root)
            self.table.show_rows(headings, len(rows), rows.__getitem__)
            if after := " ".join(trace.moves_to(parent)[-4:] if parent else ()):
                caption = tr("After {}", after)
        self.caption.setText(caption)
        self.caption.setVisible(bool(caption))
