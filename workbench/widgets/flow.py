"""A layout that sets widgets like words, and starts a new row where one is full."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem


class Flow(QLayout):
    def __init__(self, spacing: int, fills: bool = False) -> None:
        """With `fills`, the widgets of each row share its spare width."""
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = spacing
        self._fills = fills
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max(0, sum(_height(row) + self._gap for row in self._rows(width)) - self._gap)

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.sizeHint())
        return size

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        top = area.top()
        for row in self._rows(area.width()):
            used = sum(item.sizeHint().width() + self._gap for item in row) - self._gap
            left = float(area.left())
            extra = (area.width() - used if self._fills else 0) / len(row)
            for item in row:
                width = item.sizeHint().width() + extra
                item.setGeometry(QRect(round(left), top, round(width), _height(row)))
                left += width + self._gap
            top += _height(row) + self._gap

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        rows = list[list[QLayoutItem]]()
        room = -1
        for item in (item for item in self._items if not item.isEmpty()):
            if item.sizeHint().width() > room:
                rows, room = [*rows, []], width
            rows[-1].append(item)
            room -= item.sizeHint().width() + self._gap
        return rows


def _height(row: list[QLayoutItem]) -> int:
    return max(item.sizeHint().height() for item in row)
