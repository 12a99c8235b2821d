"""A table that paints whole rows. Qt's own painting calls into Python eight times for each cell."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import Still, fill_rounded, scaled, text_metrics, write
from workbench.widgets.text_table import Index
from workbench.widgets.theme import current_theme, faded

_Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_TURN_MS = 30  # after the board


class _Cells(QAbstractTableModel):
    """Gives the headings, and the texts for tooltips and screen readers."""

    headings: Sequence[tuple[str, str]] = ()  # each with what it means
    count = 0
    text_at: Callable[[int, int], str]
    tip_at: Callable[[int, int], str]

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else self.count

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        heading, meaning = self.headings[section]
        if role == _Role.ToolTipRole:
            return tooltip(meaning)
        return heading if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.ToolTipRole:
            return tooltip(self.tip_at(index.row(), index.column()))
        return self.text_at(index.row(), index.column()) if role == _Role.DisplayRole else None


class PaintedTable(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.theme = current_theme()
        self.hovered_row = -1
        self.excuse = ""  # stands in the place of the rows while there are none
        self._still = Still(self.viewport(), self._draw)
        self.horizontalHeader().sectionResized.connect(self.redraw)
        self.cells = _Cells(self)
        self.cells.text_at = self.text_at
        self.cells.tip_at = self.tip_at
        self.setModel(self.cells)
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        )

    def text_at(self, row: int, column: int) -> str:
        raise NotImplementedError

    def tip_at(self, row: int, column: int) -> str:
        return ""

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        raise NotImplementedError

    def fit(self) -> None:
        """The table's size or its font has changed."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.fit()

    def reshape(
        self, headings: Sequence[tuple[str, str]], count: int, may_wait: bool = False
    ) -> None:
        cells = self.cells
        if (headings, count) != (cells.headings, cells.count):
            scrolled = self.verticalScrollBar().value()
            cells.beginResetModel()
            cells.headings = headings
            cells.count = count
            cells.endResetModel()
            self.updateGeometries()
            self.verticalScrollBar().setValue(scrolled)
        elif may_wait:
            self._still.forget_after(_TURN_MS)
            return
        self.redraw()

    def fit_rows(self, least: int, picture: tuple[float, float] | None) -> None:
        """`picture` is the size of a move's picture, in lines of text."""
        needed = round(picture[1] * text_metrics().height()) + 6 if picture else 0
        rows = self.verticalHeader()
        height = max(scaled(least), needed)
        if height != rows.defaultSectionSize():  # Setting it always repaints.
            rows.setDefaultSectionSize(height)

    def hover(self, row: int) -> None:
        if row != self.hovered_row:
            self.hovered_row = row
            self.viewport().update()

    def light(self, painter: QPainter, box: QRect, strength: float = 0.06) -> None:
        fill_rounded(painter, QRectF(box), faded(self.theme.text, strength), 5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.hover(self.rowAt(int(event.position().y())))

    def viewportEvent(self, event: QEvent) -> bool:
        # The keyboard's row stays, whatever the mouse, a menu or another window does.
        if event.type() == QEvent.Type.Leave and self.window().focusWidget() is not self:
            self.hover(-1)
        return super().viewportEvent(event)

    def redraw(self) -> None:
        self._still.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        scrolled = self.horizontalOffset(), self.verticalOffset()
        self._still.paint(self.theme, self.hovered_row, self.excuse, scrolled)

    def _draw(self, painter: QPainter) -> None:
        area = self.viewport().rect()
        count = self.cells.count
        if not count:
            inside = area.adjusted(12, 4, -12, -4)
            write(painter, inside, self.excuse, self.theme.muted, is_centred=True, wraps=True)
        for row in range(max(0, self.rowAt(0)), count):
            box = QRect(0, self.rowViewportPosition(row), area.width(), self.rowHeight(row))
            if box.top() > area.bottom():
                break
            self.paint_row(painter, box, row)
