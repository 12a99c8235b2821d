"""A table of a few thousand rows at most, which a click on a heading sorts."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import scaled

_KEY = Qt.ItemDataRole.UserRole + 1


class SortedRow(QTreeWidgetItem):
    def set_cell(self, column: int, text: str, key: float | None = None, tip: str = "") -> None:
        """With a `key`, the cell sorts by that number."""
        self.setText(column, text)
        self.setData(column, _KEY, None if key is None else float(key))
        self.setToolTip(column, tooltip(tip or text))

    def __lt__(self, other: QTreeWidgetItem) -> bool:
        column = tree.sortColumn() if (tree := self.treeWidget()) else 0

        def key(item: QTreeWidgetItem) -> tuple[bool, float, str]:
            number = item.data(column, _KEY)
            return number is not None, number or 0, item.text(column).casefold()

        return key(self) < key(other)


class SortedTable(QTreeWidget):
    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__()
        self.setObjectName("sorted")
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setSortingEnabled(True)
        self.setIndentation(14)

    def fit_columns(self) -> None:
        """Where the room runs out, long cells give way, but no heading does."""
        header = self.header()
        columns = [
            column for column in range(self.columnCount()) if not self.isColumnHidden(column)
        ]
        least = [
            self.fontMetrics().horizontalAdvance(self.headerItem().text(c)) + scaled(20)
            for c in columns
        ]
        wanted = [
            max(0, min(self.sizeHintForColumn(c) + scaled(14), scaled(250)) - own)
            for c, own in zip(columns, least, strict=True)
        ]
        room = max(0, self.viewport().width() - sum(least))
        least[0] += (first := min(wanted[0], room))  # It names the row, so it gives way last.
        wanted[0] = 0
        share = min(1, (room - first) / max(1, sum(wanted)))
        header.setStretchLastSection(False)  # or it would keep its old width
        for column, own, more in zip(columns, least, wanted, strict=True):
            self.setColumnWidth(column, own + int(share * more))
        header.setStretchLastSection(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit_columns()
