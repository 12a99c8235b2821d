"""The table of ranked moves: its model, its visit bars, and what the mouse does in it."""

from typing import Any, TypeAlias

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from agents.agent import Analysis, Candidate
from engines.game import Game, Move
from workbench.boards.theme import DARK, faded
from workbench.study import report
from workbench.ui.widgets import tooltip

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
# For each column: its widest likely text, and what it means.
_COLUMNS = (
    ("00000", "The agent's ranking. Untick a move to leave it out of the search."),
    ("Move", "Hover to preview its line on the board; click to play it."),
    ("100.0%", "For the player to move. In a win chance, a draw counts as half a win."),
    ("00,000,000", "How many simulations began with this move. More visits, more trust."),
    ("100%", "How promising the move looked before any search."),
    ("loss in 00", "The result with perfect play, and how many more moves the winner makes."),
    ("", "The play that the agent expects."),
)


class CandidateModel(QAbstractTableModel):
    """The candidates, and after them the moves that are left out of the search."""

    def __init__(self) -> None:
        super().__init__()
        self.theme = DARK
        self.candidates: tuple[Candidate, ...] = ()
        self.moves: list[Move] = []
        self._texts: list[list[str]] = []
        self._headings = report.headings(None)

    def show(self, game: Game[Any, Any], analysis: Analysis | None, excluded: list[Move]) -> None:
        candidates = analysis.candidates if analysis else ()
        texts = [report.row(game, rank, c) for rank, c in enumerate(candidates, start=1)]
        texts += [["", game.move_text(move), "", "", "", "", "excluded"] for move in excluded]
        reshaped = len(texts) != len(self._texts)
        if reshaped:
            self.beginResetModel()
        self.candidates, self._texts = candidates, texts
        self.moves = [candidate.move for candidate in candidates] + excluded
        if reshaped:
            self.endResetModel()
        elif texts:
            self.dataChanged.emit(self.index(0, 0), self.index(len(texts) - 1, report.LINE))
        if analysis and (headings := report.headings(analysis)) != self._headings:
            self._headings = headings
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, report.LINE)

    def has_text(self, column: int) -> bool:
        return any(texts[column] for texts in self._texts)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self._texts)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(_COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _Role.TextAlignmentRole:
            return _alignment(section)
        if role == _Role.ToolTipRole:
            return tooltip(_COLUMNS[section][1])
        return self._headings[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role == _Role.DisplayRole:
            return self._texts[row][column]
        if role == _Role.TextAlignmentRole:
            return _alignment(column)
        candidate = self.candidates[row] if row < len(self.candidates) else None
        if role == _Role.CheckStateRole and column == report.RANK:
            return Qt.CheckState.Checked if candidate else Qt.CheckState.Unchecked
        if role == _Role.ForegroundRole:
            if candidate is None or column in (report.RANK, report.LINE):
                return QColor(self.theme.muted)
            if column == report.VERDICT and candidate.verdict:
                return QColor(self.theme.result_colour(candidate.verdict.result))
        return None


def _alignment(column: int) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignLeft
    if column == report.MOVE:
        across = Qt.AlignmentFlag.AlignHCenter
    elif column in (report.SCORE, report.VISITS, report.PRIOR):
        across = Qt.AlignmentFlag.AlignRight
    return across | Qt.AlignmentFlag.AlignVCenter


class CandidateTable(QTableView):
    hover_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows = CandidateModel()
        self.rows.setParent(self)
        self.hovered_row = -1
        self.setModel(self.rows)
        self.setItemDelegate(_BarDelegate(self))
        self.setAccessibleName("Candidates")
        self.setMouseTracking(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 14)
        self.horizontalHeader().setSectionResizeMode(report.LINE, QHeaderView.ResizeMode.Stretch)
        for column, (widest, _) in enumerate(_COLUMNS[: report.LINE]):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(widest) + 14)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.rowAt(int(event.position().y())))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(-1)
        return super().viewportEvent(event)

    def _hover(self, row: int) -> None:
        if row != self.hovered_row:
            self.hovered_row = row
            self.viewport().update()
            self.hover_changed.emit()


class _BarDelegate(QStyledItemDelegate):
    """Tints the hovered row, and draws a bar behind the visits and the prior."""

    def __init__(self, table: CandidateTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        candidates, theme = self._table.rows.candidates, self._table.rows.theme
        if index.row() == self._table.hovered_row:
            painter.fillRect(option.rect, faded(theme.text, 0.08))
        if index.column() in (report.VISITS, report.PRIOR) and index.row() < len(candidates):
            is_visits = index.column() == report.VISITS
            amounts = [(c.visits if is_visits else c.prior) or 0 for c in candidates]
            whole = (max(amounts) or 1) if is_visits else 1
            bar = option.rect.adjusted(4, 5, -1, -5)
            bar.setWidth(round(bar.width() * amounts[index.row()] / whole))
            if bar.width() > 0:
                painter.fillRect(bar, faded(theme.visits if is_visits else theme.prior, 0.42))
        super().paint(painter, option, index)
