"""The standings, with each rating's interval and the coloured cross-table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QHeaderView

from agents.arena.hand_ins import Entry
from agents.arena.matches import Match
from agents.arena.referee import PlayedGame
from agents.arena.results import Fault, Record, Standing, faults
from engines.support.translation import counted, tr
from workbench.study import match_report
from workbench.widgets.drawing import (
    draw_disc,
    fill_rounded,
    round_pen,
    scaled,
    shortened,
    text_metrics,
    write,
)
from workbench.widgets.painted_table import PaintedTable
from workbench.widgets.theme import ink_on, mixed

_LEAST_ROW, _MOST_ROW = 17, 44  # pixels
_LEAST_SQUARE, _ROOMY_SQUARE, _WIDE_SQUARE, _MOST_SQUARE = 15, 24, 44, 64
_PAD, _PLACE, _LEAST_NAME, _MOST_NAME, _BAR = 6, 22, 110, 260, 56
_TINY, _LARGEST = 0.78, 1.6  # sizes of text
_WIDEST_RATING = "+1000 ± 100"
_WINS, _LOSES = "#46a7dd", "#e0a63e"  # blue and amber, which colour-blind eyes tell apart too
NAME, POINTS, WON, DRAWN, LOST, SCORE, RATING, FAULTS = range(8)
_FIRST_SQUARE = FAULTS + 1


class _Row(NamedTuple):
    place: int
    agent: int
    standing: Standing
    faults: Sequence[Fault]

    @property
    def is_withdrawn(self) -> bool:
        return any(fault.is_withdrawn for fault in self.faults)

    @property
    def has_bar(self) -> bool:
        """An agent that forfeits every game would crowd the others' bars into a corner."""
        return sum(self.standing.record) > self.standing.forfeits


class _Headings(QHeaderView):
    """A square's column may be too narrow for the usual padding."""

    def __init__(self, table: "Standings") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self.setMinimumSectionSize(0)
        self.setSectionsClickable(True)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)

    def paintSection(self, painter: QPainter, box: QRect, section: int) -> None:
        table: Any = self.parent()
        if section < _FIRST_SQUARE:
            super().paintSection(painter, box, section)
        else:
            size = 1 if box.width() >= scaled(_ROOMY_SQUARE) else 0.9 * _TINY
            place = str(section - _FIRST_SQUARE + 1)
            write(painter, box, place, table.theme.muted, size, is_centred=True)


class Standings(PaintedTable):
    games_wanted = Signal(int, int)  # of an agent, and against another or else -1
    faults_wanted = Signal(int)  # of an agent, or -1 for all

    def __init__(self) -> None:
        super().__init__(tr("Standings"))
        self.setHorizontalHeader(_Headings(self))
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().sectionClicked.connect(self._sort)
        self.ranked: list[_Row] = []
        self.rows: list[_Row] = []
        self.absent: Sequence[Entry] = ()
        self._has_points = False
        self._order = RATING
        self._column = NAME
        self._size = 1.0  # of its text
        self._span = 0.0, 1.0  # of all the intervals

    @property
    def has_wide_squares(self) -> bool:
        """They then give a score in per cent, and else out of 10."""
        return self.columnWidth(_FIRST_SQUARE) >= scaled(_WIDE_SQUARE * self._size)

    def show_results(
        self, match: Match | None, games: Sequence[PlayedGame], absent: Sequence[Entry]
    ) -> None:
        all_faults = faults(games)
        ranking = match_report.ranking(match, games) if match else []
        self.ranked = [
            _Row(place, agent, standing, [each for each in all_faults if each.agent == agent])
            for place, (agent, standing) in enumerate(ranking, start=1)
        ]
        self.absent = absent
        self._has_points = bool(match and match.is_for_points)
        rated = (each.standing for each in self.ranked if each.has_bar)
        ends = [own.elo + side * own.elo_margin for own in rated for side in (-1, 1)]
        self._span = min(ends, default=0), max(ends, default=1)
        self._arrange()

    def text_at(self, row: int, column: int) -> str:
        if row >= len(self.rows):
            entry = self.absent[row - len(self.rows)]
            return entry.name if column == NAME else (entry.problem if column == FAULTS else "")
        own, standing = self.rows[row], self.rows[row].standing
        if column >= _FIRST_SQUARE:
            record = self._record_at(row, column)
            return self._square_text(record) if sum(record) else ""
        has_played = bool(sum(standing.record))
        return (
            standing.name,
            f"{standing.points:+.2f} ± {standing.points_stderr:.2f}",
            *(f"{count:,}" for count in standing.record),
            f"{standing.record.score:.0%}" if has_played else "",
            f"{round(standing.elo):+d} ± {standing.elo_margin:.0f}" if has_played else "",
            tr("out") if own.is_withdrawn else f"{standing.forfeits or ''}",
        )[column]

    def tip_at(self, row: int, column: int) -> str:
        if row >= len(self.rows):
            entry = self.absent[row - len(self.rows)]
            return f"{entry.name}\n{entry.problem}"
        own = self.rows[row]
        if column == FAULTS and own.faults:
            return "\n".join(f"{counted(f.games, 'game')}: {f.reason}" for f in own.faults)
        title, record = own.standing.name, own.standing.record
        if column >= _FIRST_SQUARE:
            other = self.ranked[column - _FIRST_SQUARE]
            record = self._record_at(row, column)
            title = title if other is own else tr("{} against {}", title, other.standing.name)
        counts = tr("{:,} won, {:,} drawn, {:,} lost. Click for the games.", *record)
        return f"{title}\n{counts}" if sum(record) else title

    def fit(self) -> None:
        count = len(self.rows) + len(self.absent)
        titles = self._headings()
        self.reshape(titles, count)
        self.horizontalHeader().setVisible(bool(self.rows))
        widths = self._wanted_widths(titles)
        squares = len(titles) - _FIRST_SQUARE
        width = self.viewport().width()
        height = self.maximumViewportSize().height() // max(1, count)
        roomy, least = scaled(_ROOMY_SQUARE), scaled(_LEAST_SQUARE)
        # Where there is room, the text grows for a projector.
        spare = min(width / (sum(widths) + squares * roomy), height / roomy, _LARGEST)
        self._size = max(1, int(10 * spare) / 10)
        widths = [round(each * self._size) for each in widths]
        self.verticalHeader().setDefaultSectionSize(
            min(max(height, scaled(_LEAST_ROW)), scaled(_MOST_ROW * self._size))
        )
        if width - sum(widths) < squares * roomy:  # The tooltips give these too.
            widths[WON : LOST + 1] = 0, 0, 0
        lacking = max(0, sum(widths) + squares * least - width)
        if widths[NAME] - lacking >= scaled(_LEAST_NAME):  # Or it would have to scroll even so.
            widths[NAME] -= lacking
        room = width - sum(widths)
        square = min(max(room // max(1, squares), least), scaled(_MOST_SQUARE * self._size))
        widths[RATING] += min(max(0, room - square * squares), scaled(5 * _BAR))
        for column, each in enumerate([*widths, *[square] * squares]):
            self.setColumnHidden(column, not each)
            self.setColumnWidth(column, each)

    def _wanted_widths(self, titles: Sequence[tuple[str, str]]) -> list[int]:
        most = f"{max((sum(each.standing.record) for each in self.rows), default=0):,}"
        samples = "", "+00.00 ± 0.00", most, most, most, "100%", _WIDEST_RATING, tr("out")
        widths = [
            max(map(text_metrics().horizontalAdvance, (title, sample))) + scaled(2 * _PAD)
            for (title, _), sample in zip(titles, samples, strict=False)
        ]
        names = [each.standing.name for each in self.rows] + [each.name for each in self.absent]
        longest = max(map(text_metrics(1, True).horizontalAdvance, names), default=0)
        widths[NAME] = min(longest + scaled(_PLACE + 3 * _PAD), scaled(_MOST_NAME))
        widths[POINTS] *= self._has_points
        widths[RATING] += scaled(_BAR)
        widths[FAULTS] *= any(each.faults for each in self.rows)
        return widths

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        theme, size = self.theme, self._size
        if row == self.hovered_row:
            self.light(painter, box)
        cell = self._box_of(box, NAME)
        name = cell.adjusted(scaled(size * (_PLACE + _PAD)), 0, 0, 0)
        is_absent = row >= len(self.rows)
        is_bold = not is_absent and self.rows[row].place == 1
        short = text_metrics(size, is_bold).elidedText(
            self.text_at(row, NAME), Qt.TextElideMode.ElideRight, name.width()
        )
        write(painter, name, short, theme.muted if is_absent else theme.text, size, is_bold)
        if is_absent:
            rest = box.adjusted(cell.right() + scaled(_PAD), 0, 0, 0)
            reason = tr("Did not load: {}", self.text_at(row, FAULTS))
            write(painter, rest, shortened(reason, rest.width()), theme.warning)
            return
        write(painter, cell, str(self.rows[row].place), theme.muted, size)
        for column in range(POINTS, _FIRST_SQUARE):
            if not self.isColumnHidden(column):
                ink = theme.warning if column == FAULTS else theme.text
                write(painter, self._box_of(box, column), self.text_at(row, column), ink, size)
        if self.rows[row].has_bar:
            self._paint_interval(painter, self._box_of(box, RATING), self.rows[row].standing)
        for column in range(_FIRST_SQUARE, len(self.cells.headings)):
            self._paint_square(painter, self._box_of(box, column, 0), row, column)
        if self.hasFocus() and row == self.hovered_row:
            painter.setPen(QColor(theme.text))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self._box_of(box, self._column, 0).adjusted(1, 1, -1, -1), 3, 3)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self._open(index.row(), index.column())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, last = Qt.Key, self.cells.count - 1
        down = {keys.Key_Up: -1, keys.Key_Down: 1}.get(keys(event.key()), 0)
        across = {keys.Key_Left: -1, keys.Key_Right: 1}.get(keys(event.key()), 0)
        if event.key() in (keys.Key_Return, keys.Key_Enter) and 0 <= self.hovered_row <= last:
            self._open(self.hovered_row, self._column)
        elif (down or across) and last >= 0:
            later = range(FAULTS, len(self.cells.headings))
            stops = [NAME, *(column for column in later if not self.isColumnHidden(column))]
            place = sum(stop < self._column for stop in stops) + across
            self._column = stops[min(max(place, 0), len(stops) - 1)]
            self.hover(min(max(self.hovered_row + down, 0), last))
            self.scrollTo(self.cells.index(self.hovered_row, self._column))
            self.redraw()
        else:
            event.ignore()

    def _open(self, row: int, column: int) -> None:
        if row >= len(self.rows):
            self.faults_wanted.emit(-1)
        elif column == FAULTS and self.rows[row].faults:
            self.faults_wanted.emit(self.rows[row].agent)
        else:
            agent = self.rows[row].agent
            other = self.ranked[column - _FIRST_SQUARE].agent if column >= _FIRST_SQUARE else agent
            self.games_wanted.emit(agent, -1 if other == agent else other)

    def _sort(self, section: int) -> None:
        self._order = section
        self._arrange()

    def _arrange(self) -> None:
        def key(own: _Row) -> Any:
            standing = own.standing
            if self._order >= _FIRST_SQUARE + len(self.ranked) or self._order == RATING:
                return own.place
            if self._order >= _FIRST_SQUARE:
                return -standing.against[self.ranked[self._order - _FIRST_SQUARE].agent].score
            figures = standing.points, *standing.record, standing.record.score, 0, standing.forfeits
            return standing.name.casefold() if self._order == NAME else -figures[self._order - 1]

        self.rows = sorted(self.ranked, key=key)
        self.fit()

    def _headings(self) -> list[tuple[str, str]]:
        rating = tr(
            "Elo rating: 0 is the average, and a lead of 400 means odds of ten to one. The true "
            "rating lies within the bar 19 times out of 20."
        )
        return [
            (tr("Agent"), tr("Click to sort by this.")),
            (tr("Points a game"), tr("With their standard error")),
            *((title, "") for title in (tr("Won"), tr("Drawn"), tr("Lost"))),
            (tr("Score"), tr("The share of its games that it won. A draw counts as half.")),
            (tr("Rating"), rating),
            (tr("Faults"), tr("The games that it forfeited. “Out” means that it was withdrawn.")),
            *(("", own.standing.name) for own in self.ranked if len(self.ranked) > 2),
        ]

    def _record_at(self, row: int, column: int) -> Record:
        return self.rows[row].standing.against[self.ranked[column - _FIRST_SQUARE].agent]

    def _square_text(self, record: Record) -> str:
        return f"{record.score:.0%}" if self.has_wide_squares else str(round(10 * record.score))

    def _box_of(self, box: QRect, column: int, pad: int = _PAD) -> QRect:
        left, width = self.columnViewportPosition(column), self.columnWidth(column)
        return QRect(left + scaled(pad), box.top(), width - scaled(pad), box.height())

    def _paint_interval(self, painter: QPainter, cell: QRect, standing: Standing) -> None:
        left = cell.left() + text_metrics(self._size).horizontalAdvance(_WIDEST_RATING) + scaled(2)
        low, high = self._span
        unit = (cell.right() - scaled(_PAD) - left) / max(1, high - low)
        middle = QPointF(left + (standing.elo - low) * unit, QRectF(cell).center().y())
        reach = QPointF(standing.elo_margin * unit, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(QColor(self.theme.muted), scaled(2)))
        painter.drawLine(middle - reach, middle + reach)
        draw_disc(painter, middle, scaled(2.5 * self._size), QColor(self.theme.accent))

    def _paint_square(self, painter: QPainter, box: QRect, row: int, column: int) -> None:
        record = self._record_at(row, column)
        theme = self.theme
        square = QRectF(box)
        if self.ranked[column - _FIRST_SQUARE] is self.rows[row]:
            return
        lead = 2 * record.score - 1 if sum(record) else 0
        even = theme.border if sum(record) else mixed(theme.panel, theme.border, 0.3)
        colour = mixed(even, _WINS if lead > 0 else _LOSES, abs(lead))
        fill_rounded(painter, square.adjusted(0.5, 0.5, -0.5, -0.5), QColor(colour), 2)
        size = self._size if box.width() >= scaled(_ROOMY_SQUARE) else _TINY
        write(painter, box, self.text_at(row, column), ink_on(colour), size, is_centred=True)
