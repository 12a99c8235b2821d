"""The table of ranked moves, and what the user does in it."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QKeyEvent, QPainter, QResizeEvent

from agents.agent import Analysis, Candidate
from engines.game import Game, Move
from engines.support.translation import tr
from workbench.games.catalog import columns_for, painter_for
from workbench.games.columns import LINE, MOVE, SCORE, VISITS, Column
from workbench.games.heat import log_shares
from workbench.games.tags import Tag
from workbench.study.report import is_unsure
from workbench.widgets.basic import sentence
from workbench.widgets.drawing import (
    SMALL,
    draw_pill,
    pill_size,
    scaled,
    shortened,
    text_metrics,
    write,
)
from workbench.widgets.painted_table import PaintedTable
from workbench.widgets.theme import faded

_PAD, _ROW, _LEAST_PROSE, _LEAST_BAR = 7, 27, 70, 84  # pixels


class CandidateTable(PaintedTable):
    """The candidates, and after them the moves that are left out of the search."""

    previewed = Signal(object)  # the hovered row's line; empty when the mouse leaves
    selected = Signal(object)  # a line to step through
    chosen = Signal(object)  # a move to play
    toggled = Signal(object)  # a move, to leave out of the search or to take back in
    menu_requested = Signal(object, object)  # move, screen point

    def __init__(self) -> None:
        super().__init__(tr("Candidates"))
        self.candidates: list[Candidate] = []
        self.columns: list[Column] = []  # all that this analysis has, shown or not
        self.turned_on: Collection[str] = ()  # the keys of the optional columns that show
        self.selected_move: Move | None = None
        self._game: Game[Any, Any] | None = None
        self._analysis: Analysis | None = None
        self._excluded: Sequence[Move] = ()
        self._tags: Sequence[Tag] = ()
        self._shown: list[Column] = []
        self._texts: dict[str, list[str]] = {}  # by the column's key
        self._shares: list[float] = []
        self._widths: dict[str, int] = {}  # They only grow, so that the table stays calm.
        self._sorted_by = ""
        self.horizontalHeader().sectionClicked.connect(self._sort)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.DescendingOrder)
        self.clicked.connect(lambda index: self._select(index.row()))
        self.doubleClicked.connect(lambda index: self.chosen.emit(self.moves[index.row()]))

    @property
    def moves(self) -> list[Move]:
        return [*(candidate.move for candidate in self.candidates), *self._excluded]

    def show_analysis(
        self,
        game: Game[Any, Any],
        analysis: Analysis | None,
        tags: Sequence[Tag] = (),
        excluded: Sequence[Move] = (),
    ) -> None:
        if game is not self._game:
            self._game, self._painter = game, painter_for(game)
            self.columns = []
            self._widths = {}
            self._sorted_by = ""
        shown = self._analysis
        is_update = bool(analysis and shown and analysis.position is shown.position)
        if analysis and not is_update:
            self._widths = {}
        self._analysis = analysis
        self._tags = tags
        self._excluded = excluded
        self.candidates = list(analysis.candidates) if analysis else []
        if analysis and self.candidates:
            self.columns = columns_for(game).of(analysis)
        if order := next((c.order for c in self.columns if c.key == self._sorted_by), None):
            self.candidates.sort(key=order, reverse=True)
        self._lay_out(may_wait=is_update and analysis is not shown)
        if self.hovered_row >= 0:
            self.previewed.emit(self._line_at(self.hovered_row))

    def texts(self, key: str) -> list[str]:
        """One column's, from the top."""
        if key not in self._texts:
            column = next((each for each in self.columns if each.key == key), None)
            texts = [column.text(each) if column else "" for each in self.candidates]
            self._texts[key] = [*map(sentence, texts)] if key == SCORE else texts
        return self._texts[key]

    def text_at(self, row: int, column: int) -> str:
        key = self._shown[column].key
        if row < len(self.candidates):
            return self.texts(key)[row]
        assert self._game and self._analysis
        name = self._game.presentation.move_name(self._analysis.position, self.moves[row])
        return {MOVE: name, SCORE: tr("left out")}.get(key, "")

    def tip_at(self, row: int, column: int) -> str:
        if self._shown[column].is_prose:
            return self.text_at(row, column)
        is_faint = row < len(self.candidates) and is_unsure(self.candidates[row])
        return tr("This rests on only a few visits.") if is_faint else ""

    def hover(self, row: int) -> None:
        if row != self.hovered_row:
            super().hover(row)
            self.previewed.emit(self._line_at(row))

    def offer_menu(self, row: int) -> None:
        if 0 <= row < len(self.moves):
            corner = self.visualRect(self.cells.index(row, 0)).bottomRight()
            self.menu_requested.emit(self.moves[row], self.viewport().mapToGlobal(corner))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = self.moves
        row = self.hovered_row
        key = Qt.Key(event.key())
        steps = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if moves and key in steps:
            self.hover(min(max(row + steps[key], 0), len(moves) - 1))
            self.scrollTo(self.cells.index(self.hovered_row, 0))
        elif not 0 <= row < len(moves):
            event.ignore()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(moves[row])
        elif key == Qt.Key.Key_Right:
            self._select(row)
        elif key == Qt.Key.Key_X:
            self.toggled.emit(moves[row])
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.hover(max(0, self.hovered_row))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.window().focusWidget() is not self:
            self.hover(-1)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        is_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.offer_menu(self.rowAt(event.pos().y()) if is_mouse else self.hovered_row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_out()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._widths = {}
            self._lay_out()

    def _line_at(self, row: int) -> tuple[Move, ...]:
        return self.candidates[row].line if 0 <= row < len(self.candidates) else ()

    def _select(self, row: int) -> None:
        if row >= len(self.candidates):
            self.toggled.emit(self.moves[row])
        else:
            self.selected.emit(self._line_at(row))

    def _sort(self, section: int) -> None:
        """Sort by a column that has an order of its own. Any other brings the ranking back."""
        column = self._shown[section]
        self._sorted_by = column.key if column.order and column.key != self._sorted_by else ""
        if self._game:
            self.show_analysis(self._game, self._analysis, self._tags, self._excluded)

    def _lay_out(self, may_wait: bool = False) -> None:
        """Columns that do not fit give way from the right, but not those that the user chose."""
        self._texts = {}
        self._shares = log_shares([each.visits or 0 for each in self.candidates] or [0])
        shown = [c for c in self.columns if not c.is_optional or c.key in self.turned_on]
        widths = {c.key: self._width_of(c) for c in shown}
        room = self.viewport().width()
        for column in reversed([c for c in shown[2:] if not c.is_optional]):
            if sum(widths.values()) > room:
                shown.remove(column)
                del widths[column.key]
        growing = [c.key for c in shown if c.is_prose] or list(widths)
        spare = max(0, room - sum(widths.values())) // max(1, len(growing))
        self._shown = shown
        self.fit_rows(_ROW, self._painter.move_picture if self._game else None)
        headings = [
            (c.heading + (" ▾" if c.key == self._sorted_by else ""), c.meaning) for c in shown
        ]
        self.reshape(headings, len(self.moves), may_wait)
        self.horizontalHeader().setVisible(bool(self.moves))
        for index, (key, width) in enumerate(widths.items()):
            self.setColumnWidth(index, width + (spare if key in growing else 0))

    def _width_of(self, column: Column) -> int:
        key = column.key
        measure = text_metrics(1, column.key in (MOVE, SCORE)).horizontalAdvance
        if column.is_prose:
            needed = scaled(_LEAST_PROSE)
        elif key == MOVE:
            names = zip(self.candidates, self.texts(key), strict=True)
            extras = {tag.move: round(pill_size(tag.text).width()) + _PAD for tag in self._tags}
            needed = max((measure(n) + extras.get(c.move, 0) for c, n in names), default=0)
            needed += self._picture_width()
        else:
            texts = {*self.texts(key), (tr("left out") if self._excluded and key == SCORE else "")}
            needed = max(*map(measure, texts), scaled(_LEAST_BAR) if key == VISITS else 0)
        heading = text_metrics().horizontalAdvance(column.heading + (" ▾" if column.order else ""))
        self._widths[key] = max(self._widths.get(key, 0), max(needed, heading) + 2 * _PAD + 4)
        return self._widths[key]

    def _picture_width(self) -> int:
        picture = self._painter.move_picture
        return round(picture[0] * text_metrics().height()) + _PAD if picture else 0

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        move = self.moves[row]
        tag = next((tag for tag in self._tags if tag.move == move), None)
        if move == self.selected_move:
            self.light(painter, box, 0.14)
        elif row == self.hovered_row or (tag and tag.is_played):
            self.light(painter, box)
        candidate = self.candidates[row] if row < len(self.candidates) else None
        is_faint = candidate is None or is_unsure(candidate)
        ink = self.theme.muted if is_faint else self.theme.text
        for index, column in enumerate(self._shown):
            left, width = self.columnViewportPosition(index), self.columnWidth(index)
            cell = QRect(left + _PAD, box.top(), width - 2 * _PAD, box.height())
            text = self.text_at(row, index)
            if column.key == MOVE:
                self._paint_move(painter, cell, move, text, ink, tag)
            elif column.key == SCORE:
                result = candidate.verdict.result if candidate and candidate.verdict else 0
                colour = self.theme.result_colour(result) if result else ink
                write(painter, cell, text, colour, is_bold=not is_faint)
            elif column.key == VISITS and candidate:
                self._paint_visits(painter, cell, text, self._shares[row], ink)
            elif column.is_prose:
                colour = self.theme.muted if column.key == LINE else ink
                write(painter, cell, shortened(text, cell.width()), colour)
            else:
                write(painter, cell, text, ink)

    def _paint_move(
        self, painter: QPainter, cell: QRect, move: Move, text: str, ink: str, tag: Tag | None
    ) -> None:
        if (width := self._picture_width()) and self._analysis:
            picture = QRectF(cell.left(), cell.top() + 3, width - _PAD, cell.height() - 6)
            self._painter.draw_move(painter, picture, self._analysis.position, move, self.theme)
            cell = cell.adjusted(width, 0, 0, 0)
        write(painter, cell, text, ink, is_bold=True)
        if tag:
            pill = QRectF(QPointF(), pill_size(tag.text))
            pill.moveCenter(QRectF(cell).center())
            pill.moveLeft(cell.left() + text_metrics(1, True).horizontalAdvance(text) + _PAD)
            draw_pill(painter, pill, tag.text, tag.colour(self.theme))

    def _paint_visits(
        self, painter: QPainter, cell: QRect, text: str, share: float, ink: str
    ) -> None:
        write(painter, cell.adjusted(0, 0, 0, -scaled(5)), text, ink, SMALL)
        length = max(2, round(min(cell.width(), scaled(120)) * share))
        bar = QRect(cell.left(), cell.center().y() + scaled(7), length, scaled(3))
        is_faint = ink == self.theme.muted
        painter.fillRect(
            bar, faded(self.theme.visits, 0.5) if is_faint else QColor(self.theme.visits)
        )
