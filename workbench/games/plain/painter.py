"""The painter of a plain game: its grid or its text, and buttons for moves with no cell."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPainter, QPen

from engines.game import Cell, Move, Position
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.games.heat import Heatmap, Mark, draw_legend, draw_mark, heat_colour, ring_pen
from workbench.games.painter import BoardPainter, Scene
from workbench.widgets.drawing import draw_disc, draw_text, fitting_pixels, scaled, text_metrics
from workbench.widgets.theme import INK, Theme, faded

_MOST_BUTTONS = 48
_TALLEST, _ROOM_FOR_TWO, _EDGE = 96, 44, 6  # pixels: of a button, and around the board
_LEGEND_SHARE = 0.042
_FIRST_MARKS, _SECOND_MARKS = ("X", "x"), ("O", "o")


class PythonGamePainter(BoardPainter):
    """The buttons are further rows of cells under the grid, so the keyboard reaches them."""

    aspect = 0.8

    def __init__(self, game: PythonGame) -> None:
        self._game, self._position = game, None
        self._has_band = True  # for buttons
        self.fit(game.start())

    def fit(self, position: Position) -> None:
        if position is self._position:
            return
        game, self._position, self._problem = self._game, position, ""
        self._grid: Sequence[Sequence[str]] = ()
        self._moves: dict[Cell, Move] = {}
        self._chances: dict[Move, float] = {}
        self._text, self._hidden, buttons = "", 0, []
        try:
            self._grid, moves = game.grid(position), game.legal_moves(position)
            self._text = "" if self._grid else game.picture(position) or game.text(position)
            if game.is_chance(position):
                self._chances = dict(zip(moves, game.chances(position), strict=True))
            cells = {move: self._cell_of(move) for move in moves if not self._chances}
            uses = Counter(cells.values())
            self._moves = {cell: move for move, cell in cells.items() if cell and uses[cell] == 1}
            buttons = [
                move for move in moves if self._moves.get(cells.get(move) or (-1, -1)) != move
            ]
        except PlyscopeError as error:
            self._problem = str(error)
        self._rows, self._columns = len(self._grid), max(map(len, self._grid), default=0)
        self._hidden, buttons = max(0, len(buttons) - _MOST_BUTTONS), buttons[:_MOST_BUTTONS]
        self._across = min(len(buttons), 8 if len(buttons) > 12 else 6) or 1
        self._button_count = len(buttons)
        self._longest_name = max((len(game.move_text(move)) for move in buttons), default=0)
        if buttons or self._moves:  # The end of a game leaves the board where it was.
            self._has_band = bool(buttons)
        for index, move in enumerate(buttons):
            self._moves[self._rows + index // self._across, index % self._across] = move

    def _cell_of(self, move: Move) -> Cell | None:
        cell = self._game.cell(move)
        is_inside = (
            cell and 0 <= cell[0] < len(self._grid) and 0 <= cell[1] < len(self._grid[cell[0]])
        )
        return cell if is_inside else None

    def move_at(self, position: Position, cell: Cell, heat: Heatmap | None = None) -> Move | None:
        return self._moves.get(cell)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        cells = (*product(range(self._rows), range(self._columns)), *self._moves)
        return next((cell for cell in cells if self.cell_box(area, cell).contains(point)), None)

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        board, band = self._areas(area)
        if cell[0] < self._rows:
            size = board.width() / self._columns
            return QRectF(board.x() + cell[1] * size, board.y() + cell[0] * size, size, size)
        rows = max(1, math.ceil(self._button_count / self._across))
        width, height = band.width() / self._across, min(band.height() / rows, scaled(_TALLEST))
        top = band.top() + (cell[0] - self._rows) * height
        return QRectF(band.left() + cell[1] * width, top, width, height)

    def board_box(self, area: QRectF) -> QRectF:
        """With the buttons, since moves are made there."""
        board, band = self._areas(area)
        return board.united(band) if self._has_band else board

    def outer_box(self, area: QRectF) -> QRectF:
        return self.board_box(area)

    def move_box(self, area: QRectF, position: Position, move: Move) -> QRectF | None:
        cell = next((cell for cell, each in self._moves.items() if each == move), None)
        return self.cell_box(area, cell) if cell else None

    def _areas(self, area: QRectF) -> tuple[QRectF, QRectF]:
        """Where the grid or the text lies, and where the buttons lie."""
        inner = area.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE - self._footing_height(area))
        share = 0 if not self._has_band else 0.2 if self._grid or "\n" in self._text else 0.55
        band_height, gap = share * inner.height(), 0.03 * inner.height() * self._has_band
        size = QSizeF(inner.width(), inner.height() - band_height - gap)
        if self._grid:
            cell = min(size.width() / self._columns, size.height() / self._rows, area.height() / 3)
            size = QSizeF(self._columns, self._rows) * cell
        board = QRectF(QPointF(), size)
        board.moveCenter(inner.center() - QPointF(0, band_height + gap) / 2)
        needed = self._across * (self._longest_name + 2) * text_metrics().averageCharWidth()
        width = min(inner.width(), max(size.width(), needed))
        return board, QRectF(
            inner.center().x() - width / 2, board.bottom() + gap, width, band_height
        )

    def _footing_height(self, area: QRectF) -> float:
        """For the legend, or for the note that some moves have no button."""
        legend = min(area.height(), area.width()) * _LEGEND_SHARE * self.has_legend
        return max(legend, scaled(24) * bool(self._hidden))

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(scene.position)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._problem:
            painter.setPen(QColor(theme.loss))
            painter.drawText(
                area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._problem
            )
            return
        if self._grid:
            self._draw_grid(painter, self.cell_box(area, (0, 0)), scene, theme)
        else:
            self._draw_text(painter, area, theme)
        heat = None if self._chances or scene.preview else scene.heat
        marks = {mark.move: mark for mark in heat.marks} if heat else {}
        for cell, move in self._moves.items():
            box, is_lit = (
                self.cell_box(area, cell),
                move == scene.hovered or (move,) == scene.preview[:1],
            )
            if cell[0] >= self._rows:
                self._draw_button(painter, box, move, heat, marks.get(move), is_lit, theme)
                continue
            if is_lit:
                _draw_tile(painter, box, faded(theme.text, 0.15), QPen(QColor(theme.text), 2))
            if heat and move in marks:
                self._draw_mark(
                    painter,
                    box,
                    bool(self._grid[cell[0]][cell[1]].strip(" .")),
                    marks[move],
                    heat,
                    theme,
                )
        legend = area.adjusted(0, area.height() - self._footing_height(area), 0, 0)
        if self._hidden:
            text = tr("{} more moves are in the candidates", self._hidden)
            draw_text(painter, legend, text, theme.muted, legend.height() * 0.5)
        elif heat and self.has_legend:
            draw_legend(painter, legend, heat, theme)

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(scene.position)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._grid:
            cell = min(area.width() / (self._columns + 0.1), area.height() / (self._rows + 0.1))
            first = QRectF(
                area.center() - QPointF(self._columns, self._rows) * cell / 2, QSizeF(cell, cell)
            )
            self._draw_grid(painter, first, scene, theme, is_small=True)
            return
        font = painter.font()
        font.setPixelSize(round(area.height() / (5 if len(self._text) < 40 else 8)))
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self._text)

    def _draw_grid(
        self, painter: QPainter, first: QRectF, scene: Scene, theme: Theme, is_small: bool = False
    ) -> None:
        """In a small picture the texts are hard to read, so the cells have stronger colours."""
        size, gap = first.width(), first.width() * 0.07
        frame = QRectF(first.x(), first.y(), size * self._columns, size * self._rows)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.board))
        painter.drawRoundedRect(
            frame.adjusted(-gap / 2, -gap / 2, gap / 2, gap / 2), 2 * gap, 2 * gap
        )
        before = self._grid_before(scene)
        for row, column in ((r, c) for r in range(self._rows) for c in range(len(self._grid[r]))):
            box, text = first.translated(column * size, row * size), self._grid[row][column]
            is_new = bool(before) and before[row][column] != text
            _draw_tile(
                painter,
                box,
                QColor(theme.hole),
                QPen(faded(theme.accent, 0.7), 1.5) if is_new else None,
            )
            if text.isdecimal() and len(text) < 10 and int(text) > 1:  # Larger numbers are warmer.
                warmth = min(0.5, 0.04 * math.log2(int(text)))
                _draw_tile(painter, box, faded(theme.yellow, warmth + 0.4 * is_small))
            elif is_small and text.strip(" .") and text not in _FIRST_MARKS + _SECOND_MARKS:
                _draw_tile(painter, box, faded(theme.accent, 0.45))
            colour = (
                theme.red
                if text in _FIRST_MARKS
                else theme.blue
                if text in _SECOND_MARKS
                else theme.text
            )
            pixels = fitting_pixels(text, 0.8 * size, 0.5 * size, is_bold=True)
            if scene.heat and (row, column) in self._moves:  # Its mark needs the other corner.
                box, pixels = box.translated(-size / 5, -size / 5), 0.75 * pixels
            draw_text(painter, box, "" if text == "." else text, colour, pixels, bold=True)

    def _grid_before(self, scene: Scene) -> Sequence[Sequence[str]]:
        """Empty unless there was one of the same shape."""
        try:
            before = self._game.grid(scene.last_move.position) if scene.last_move else ()
        except PlyscopeError:
            return ()
        return before if [*map(len, before)] == [*map(len, self._grid)] else ()

    def _draw_text(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        board, lines = self._areas(area)[0], self._text.splitlines() or [tr("start")]
        width = max(1, *map(len, lines))
        pixels = min(
            1.55 * board.width() / width, 0.8 * board.height() / len(lines), area.height() / 14
        )
        painter.save()
        painter.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        text = "\n".join(line.ljust(width).replace(" ", "\u00a0") for line in lines)
        draw_text(painter, board, text, theme.text, pixels)
        painter.restore()

    @staticmethod
    def _draw_mark(
        painter: QPainter, box: QRectF, is_taken: bool, mark: Mark, heat: Heatmap, theme: Theme
    ) -> None:
        """In the corner of a cell that shows something, so that it stays in view."""
        if is_taken:
            box = QRectF(box.center() - QPointF(0.06, 0.06) * box.width(), box.bottomRight())
            draw_disc(
                painter, box.center(), box.width() * 0.38 * bool(mark.labels), QColor(theme.hole)
            )
        draw_mark(painter, box, mark, heat.metric, theme)

    def _draw_button(
        self,
        painter: QPainter,
        box: QRectF,
        move: Move,
        heat: Heatmap | None,
        mark: Mark | None,
        is_lit: bool,
        theme: Theme,
    ) -> None:
        gap = min(4, box.height() * 0.06)
        box = box.adjusted(gap, gap, -gap, -gap)
        is_ringed = is_lit or (mark and mark.is_choice)
        ring = ring_pen(bool(mark and mark.is_wrong), 2, theme)
        painter.setPen(ring if is_ringed else QPen(QColor(theme.border), 1))
        painter.setBrush(
            heat_colour(heat.metric, mark.heat, theme) if heat and mark else QColor(theme.field)
        )
        painter.drawRoundedRect(box, 2 * gap, 2 * gap)
        about = f"{self._chances[move]:.1%}" if self._chances else ""
        if mark:
            verdict, labels = str(mark.verdict or ""), mark.labels[: 1 if mark.verdict else None]
            scores = (text for text in labels if text != "?" and text not in verdict)
            about = " · ".join(filter(None, (*scores, verdict)))
        ink, has_room = (
            INK if mark and mark.heat > 0.55 else theme.text,
            box.height() > scaled(_ROOM_FOR_TWO) and about,
        )
        name_box = box.adjusted(0, 0, 0, -0.38 * box.height()) if has_room else box
        _draw_fitted(
            painter,
            name_box,
            self._game.move_text(move),
            ink,
            box.height() * (0.38 if has_room else 0.55),
            True,
        )
        if has_room:
            _draw_fitted(
                painter,
                box.adjusted(0, 0.52 * box.height(), 0, 0),
                about,
                ink,
                box.height() * 0.26,
                False,
            )


def _draw_fitted(
    painter: QPainter, box: QRectF, text: str, colour: str, pixels: float, bold: bool
) -> None:
    pixels = fitting_pixels(text, 0.92 * box.width(), min(pixels, scaled(24 if bold else 15)), bold)
    draw_text(painter, box, text, colour, pixels, bold)


def _draw_tile(painter: QPainter, box: QRectF, fill: QColor, outline: QPen | None = None) -> None:
    gap = box.width() * 0.035
    painter.setPen(outline or Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap)
