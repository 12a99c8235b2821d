"""A table of plain text."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    QTimer,
)
from PySide6.QtWidgets import QAbstractItemView, QTableView

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_NO_PARENT = QModelIndex()


class _Rows(QAbstractTableModel):
    headings: Sequence[object] = ()
    count = 0
    row_at: Callable[[int], Sequence[object]]

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        is_heading = (
            orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        )
        return str(self.headings[section]) if is_heading else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_text = role == Qt.ItemDataRole.DisplayRole
        return str(self.row_at(index.row())[index.column()]) if is_text else None


class TextTable(QTableView):
    """Rows are made only as they come into view, so a million games cost no more than ten."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows = _Rows(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setResizeContentsPrecision(20)

    def show_rows(
        self, headings: Sequence[object], count: int, row_at: Callable[[int], Sequence[object]]
    ) -> None:
        self.rows.beginResetModel()
        self.rows.headings = headings
        self.rows.count = count
        self.rows.row_at = row_at
        self.rows.endResetModel()
        self.resizeColumnsToContents()

    def show_whole(self, table: Sequence[Sequence[object]], most_rows: int = 5) -> None:
        """Headings and rows, in no more height than they need. An empty table is hidden."""
        headings, *rows = table or [()]
        self.show_rows(headings, len(rows), rows.__getitem__)
        self.setVisible(bool(rows))
        row_height = self.verticalHeader().defaultSectionSize()
        self.setFixedHeight((min(most_rows, len(rows)) + 1) * row_height + 18)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
            QTimer.singleShot(0, self, self.resizeColumnsToContents)  # once the heading has it too
