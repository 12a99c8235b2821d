"""The table of ranked moves: its model, its visit bars, and what the user does in it."""

from functools import cache
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableView,
)

from agents.agent import Analysis, Candidate
from engines.game import Game, Move
from engines.support.translation import tr
from workbench.games import columns
from workbench.games.catalog import columns_for
from workbench.study import report
from workbench.study.verdicts import shows_verdict
from workbench.widgets.basic import tooltip
from workbench.widgets.text_table import Index
from workbench.widgets.theme import DARK, faded

_Role = Qt.ItemDataRole
_NO_PARENT = QModelIndex()
_LONGEST_MOVE = 28


class CandidateModel(QAbstractTableModel):
    """The candidates, and after them the moves that are left out of the search."""

    def __init__(self) -> None:
        super().__init__()
        self.candidates: tuple[Candidate, ...] = ()
        self.moves: list[Move] = []
        self.texts: list[list[str]] = []
        self.choice: Move | None = None  # the agent's, if that is not the first
        self.can_exclude = False
        self.has_whole_moves = False
        self.headings, self.columns = [""] * len(columns.HELP), list(columns.HELP)
        self.short_lines: list[str] = []
        self._game = ""  # the spec of the one that the headings are for

    def show(self, game: Game[Any, Any], analysis: Analysis | None, excluded: list[Move]) -> None:
        candidates = analysis.candidates if analysis else ()
        own = columns_for(game)
        self.short_lines = [*map(own.short_line, candidates)]
        texts = own.rows(analysis) if analysis else []
        for cells, candidate in zip(texts, candidates, strict=True):
            if candidate.visits and len(cells[columns.VISITS]) > len(
                columns.HELP[columns.VISITS][0]
            ):
                cells[columns.VISITS] = report.short_count(candidate.visits)
        texts += [["", game.move_text(move), "", "", "", "", tr("excluded")] for move in excluded]
        self.can_exclude = bool(analysis and game.legal_moves(analysis.position))
        # Between two analyses of one game the columns stay, so that they do not flicker.
        is_other_game, self._game = game.spec != self._game, game.spec
        if candidates or is_other_game:
            self.columns = own.help(analysis)
        self.has_whole_moves = game.presentation.names_moves_whole
        reshaped = len(texts) != len(self.texts)
        if reshaped:
            self.beginResetModel()
        self.candidates, self.texts = candidates, texts
        self.choice = analysis.choice if analysis else None
        self.moves = [candidate.move for candidate in candidates] + excluded
        if reshaped:
            self.endResetModel()
        elif texts:
            self.dataChanged.emit(self.index(0, 0), self.index(len(texts) - 1, columns.LINE))
        if (candidates or is_other_game) and (headings := own.headings(analysis)) != self.headings:
            self.headings = headings
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, columns.LINE)

    def has_text(self, column: int) -> bool:
        return any(texts[column] for texts in self.texts)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return 0 if parent.isValid() else len(self.texts)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(columns.HELP)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _Role.TextAlignmentRole:
            return _alignment(section)
        if role == _Role.ToolTipRole:
            return tooltip(tr(self.columns[section][1]))
        return self.headings[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role == _Role.DisplayRole:
            return self.texts[row][column]
        if role == _Role.ToolTipRole and column == columns.LINE:  # It is often cut short.
            return tooltip(self.texts[row][column])
        if role == _Role.CheckStateRole and column == columns.RANK:
            return Qt.CheckState.Checked if row < len(self.candidates) else Qt.CheckState.Unchecked
        return None


@cache
def _alignment(column: int) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignLeft
    if column == columns.MOVE:
        across = Qt.AlignmentFlag.AlignHCenter
    elif column in (columns.SCORE, columns.VISITS, columns.PRIOR):
        across = Qt.AlignmentFlag.AlignRight
    return across | Qt.AlignmentFlag.AlignVCenter


class CandidateTable(QTableView):
    previewed = Signal(object)  # the hovered row's line; empty when the mouse leaves
    chosen = Signal(object)  # move
    toggled = Signal(object)  # a move, to leave out of the search or to take back in
    menu_requested = Signal(object, object)  # move, screen point

    def __init__(self) -> None:
        super().__init__()
        self.rows = CandidateModel()
        self.rows.setParent(self)
        self.theme = DARK
        self.hovered_row = -1
        self.setModel(self.rows)
        self.rows.dataChanged.connect(self._on_new_rows)
        self.rows.modelReset.connect(self._on_new_rows)
        self.setAccessibleName(tr("Candidates"))
        self.setMouseTracking(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.clicked.connect(self._on_click)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.horizontalHeader().setSectionResizeMode(columns.LINE, QHeaderView.ResizeMode.Stretch)
        self._fitted: object = None
        self.fit_columns()

    def fit_columns(self) -> None:
        """Only when other widths are needed, so that those which a user has set stay."""
        width = self.fontMetrics().horizontalAdvance
        widest = [text for text, _ in self.rows.columns[: columns.LINE]]
        moves = (texts[columns.MOVE][:_LONGEST_MOVE] for texts in self.rows.texts)
        if self.rows.has_whole_moves:
            widest[columns.MOVE] = max(widest[columns.MOVE], *moves, "", key=width)
        if any(map(shows_verdict, self.rows.candidates)):
            widest[columns.SCORE] = tr("loss in {}", "00")
        if widest[columns.VERDICT] == columns.HELP[columns.VERDICT][0]:
            widest[columns.VERDICT] = tr("loss in {}", "00")
        if "✓" in widest[columns.VERDICT]:
            marks = (texts[columns.VERDICT] for texts in self.rows.texts)
            widest[columns.VERDICT] = "✓" * max(4, *map(len, marks), 0)
        if (needed := (widest, self.rows.headings)) != self._fitted:
            self._fitted = needed
            for column, (text, heading) in enumerate(zip(*needed, strict=False)):
                self.setColumnWidth(column, max(width(text) + 14, width(heading) + 12))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.rowAt(int(event.position().y())))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves, row, key = self.rows.moves, self.hovered_row, Qt.Key(event.key())
        steps = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if moves and key in steps:
            self._hover(min(max(row + steps[key], 0), len(moves) - 1))
            self.scrollTo(self.rows.index(self.hovered_row, columns.MOVE))
        elif 0 <= row < len(moves) and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(moves[row])
        elif 0 <= row < len(moves) and key == Qt.Key.Key_Space and self.rows.can_exclude:
            self.toggled.emit(moves[row])
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._hover(max(0, self.hovered_row))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._let_go()

    def _let_go(self) -> None:
        """The keyboard's row stays, whatever the mouse, a menu or another window does."""
        if self.window().focusWidget() is not self:
            self._hover(-1)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.offer_menu(self.rowAt(event.pos().y()) if is_mouse else self.hovered_row)

    def offer_menu(self, row: int) -> None:
        if 0 <= row < len(self.rows.moves):
            corner = self.visualRect(self.rows.index(row, columns.MOVE)).bottomRight()
            self.menu_requested.emit(self.rows.moves[row], self.viewport().mapToGlobal(corner))

    def _on_click(self, index: QModelIndex) -> None:
        is_tick = index.column() == columns.RANK and self.rows.can_exclude
        (self.toggled if is_tick else self.chosen).emit(self.rows.moves[index.row()])

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._let_go()
        return super().viewportEvent(event)

    def _hover(self, row: int) -> None:
        if row != self.hovered_row:
            self.hovered_row = row
            self.viewport().update()
            self.previewed.emit(self._hovered_line())

    def _hovered_line(self) -> tuple[Move, ...]:
        candidates = self.rows.candidates
        return candidates[self.hovered_row].line if 0 <= self.hovered_row < len(candidates) else ()

    def _on_new_rows(self) -> None:
        if self.hovered_row >= 0:
            self.previewed.emit(self._hovered_line())

    def paintEvent(self, event: QPaintEvent) -> None:
        # In one pass: Qt's own painting would call into Python eight times for every cell.
        shown = [c for c in range(len(columns.HELP)) if not self.isColumnHidden(c)]
        spans = [(c, self.columnViewportPosition(c), self.columnWidth(c)) for c in shown]
        with QPainter(self.viewport()) as painter:
            for row in range(len(self.rows.texts)):
                box = QRect(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))
                if not box.intersects(event.rect()):
                    continue
                if row == self.hovered_row:
                    painter.fillRect(box, faded(self.theme.text, 0.08))
                for column, left, width in spans:
                    cell = QRect(left + 5, box.top(), width - 10, box.height())
                    self._paint_cell(painter, cell, row, column)

    def _paint_cell(self, painter: QPainter, cell: QRect, row: int, column: int) -> None:
        theme, candidates, text = self.theme, self.rows.candidates, self.rows.texts[row][column]
        candidate = candidates[row] if row < len(candidates) else None
        colour = (
            theme.text if candidate and column not in (columns.RANK, columns.LINE) else theme.muted
        )
        if column == columns.RANK and self.rows.can_exclude:
            text = f"{'☑' if candidate else '☐'} {text}"
        elif column == columns.LINE:
            if candidate and self.fontMetrics().horizontalAdvance(text) > cell.width():
                text = self.rows.short_lines[row] or text
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, cell.width())
            colour = theme.text if candidate and candidate.move == self.rows.choice else colour
        elif candidate and candidate.verdict and column == _column_of_verdict(candidate):
            colour = theme.result_colour(candidate.verdict.result)
        elif candidate and column == columns.VISITS and candidate.visits is not None:
            most = max(other.visits or 1 for other in candidates)
            _paint_bar(painter, cell, (candidate.visits or 0) / most, theme.visits)
        elif candidate and column == columns.PRIOR and candidate.prior is not None:
            _paint_bar(painter, cell, candidate.prior or 0, theme.prior)
        painter.setPen(QColor(colour))
        painter.drawText(cell, _alignment(column), text)


def _column_of_verdict(candidate: Candidate) -> int:
    return columns.SCORE if shows_verdict(candidate) else columns.VERDICT


def _paint_bar(painter: QPainter, cell: QRect, share: float, colour: str) -> None:
    bar = QRectF(cell).adjusted(0, 4, 0, -4)
    bar.setWidth((bar.width() + 3) * share)
    painter.fillRect(bar, faded(colour, 0.42))
