"""How the Arena dock shows a match: plain tables, and a histogram for one-player games."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView, QWidget

from agents.arena.results import SoloResult
from workbench.boards.drawing import draw_text
from workbench.boards.theme import DARK, faded
from workbench.ui.docks.candidate_table import Index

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
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setResizeContentsPrecision(20)

    def show_rows(
        self, headings: Sequence[object], count: int, row_at: Callable[[int], Sequence[object]]
    ) -> None:
        self.rows.beginResetModel()
        self.rows.headings, self.rows.count, self.rows.row_at = headings, count, row_at
        self.rows.endResetModel()
        self.resizeColumnsToContents()


class Histogram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.theme = DARK
        self.results: Sequence[SoloResult] = ()
        self.setAccessibleName("Histogram of the scores")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.results:
            return
        edges, text_height = self.results[0].edges, 16
        most = max(1, *(count for result in self.results for count in result.counts))
        floor, bin_width = self.height() - text_height, self.width() / (len(edges) - 1)
        bar_width = (bin_width - 2) / len(self.results)
        with QPainter(self) as painter:
            for index, result in enumerate(self.results):
                colour = self.theme.series[index % len(self.theme.series)]
                for place, count in enumerate(result.counts):
                    height = floor * count / most
                    bar = QRectF(
                        place * bin_width + index * bar_width, floor - height, bar_width, height
                    )
                    painter.fillRect(bar, faded(colour, 0.8))
                name_box = QRectF(0, index * text_height, self.width(), text_height)
                draw_text(
                    painter, name_box, result.name, colour, 11, align=Qt.AlignmentFlag.AlignRight
                )
            axis = QRectF(0, floor, self.width(), text_height)
            for edge, side in ((0, Qt.AlignmentFlag.AlignLeft), (-1, Qt.AlignmentFlag.AlignRight)):
                draw_text(painter, axis, f"{edges[edge]:g}", self.theme.muted, 11, align=side)
