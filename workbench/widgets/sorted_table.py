"""A table of a few thousand rows at most, which a click on a heading sorts."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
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
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setSortingEnabled(True)
        self.setIndentation(14)

    def fit_columns(self) -> None:
        """The last takes the room that is left."""
        for column in range(self.columnCount() - 1):
            self.resizeColumnToContents(column)
            self.setColumnWidth(column, min(self.columnWidth(column) + scaled(12), scaled(250)))
