"""The painter of a user's game: its board or its text, and buttons for moves with no cell."""

import math
from itertools import product
from typing import Any

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPainter, QPen

from engines.board.game import BoardGame
from engines.game import Cell, ListableGame, Move, Position
from engines.support.translation import tr
from workbench.games.heat import Heatmap, Mark, draw_legend, heat_colour, ring_pen
from workbench.games.painter import BoardPainter, Scene
from workbench.games.plain.board import BoardDrawing, draw_piece, draw_tile
from workbench.games.plain.entry import CellEntry
from workbench.games.plain.layout import Layout, piece_look
from workbench.widgets.drawing import (
    Stamps,
    draw_cross,
    draw_text,
    fitting_pixels,
    round_pen,
    scaled,
    text_metrics,
)
from workbench.widgets.theme import INK, Theme

_MOST_BUTTONS = 48
_TALLEST, _ROOM_FOR_TWO, _EDGE = 96, 44, 6  # pixels: of a button, and around the board
_LEGEND_SHARE = 0.042


class PlainPainter(BoardPainter):
    """The buttons are further rows of cells under the grid, so the keyboard reaches them."""

    has_grid = True  # It draws the game's grid, if there is one.

    def __init__(self, game: ListableGame[Any, Any]) -> None:
        self._game = game
        self._stamps = Stamps()
        self._layout = self._before = start = Layout(game, game.start(), self.has_grid)
        self._entry: CellEntry | None = None
        self._has_band = True  # for buttons
        self._labels: tuple[list[str], list[str]] = [], []
        self._is_board = bool(start.on_board) and not start.buttons
        self._has_pieces = self.has_round_moves = self._is_board
        self.has_brush_icons = isinstance(game, BoardGame)
        self.aspect = BoardPainter.aspect if self._is_board else 0.8
        self._arrange()

    def fit(self, position: Position) -> None:
        if position is not self._layout.position:
            self._before = self._layout
            self._layout = Layout(self._game, position, self.has_grid)
            self._arrange()

    def _arrange(self) -> None:
        layout = self._layout
        # A forced pass is offered on the board, which then need not shrink.
        is_forced = self._is_board and len(layout.buttons) == 1 and not layout.on_board
        self._offered, buttons = (layout.buttons, []) if is_forced else ([], layout.buttons)
        self._hidden = max(0, len(buttons) - _MOST_BUTTONS)
        buttons = buttons[:_MOST_BUTTONS]
        self._across = min(len(buttons), 8 if len(buttons) > 12 else 6) or 1
        self._longest_name = max((len(self._game.move_text(move)) for move in buttons), default=0)
        if buttons or layout.on_board:  # The end of a game leaves the board where it was.
            self._has_band = bool(buttons)
        self._buttons = {
            (layout.rows + index // self._across, index % self._across): move
            for index, move in enumerate(buttons)
        }
        self._has_pieces |= any(look.colour for row in layout.looks for look in row)
        if len(self._labels[1]) != layout.columns or len(self._labels[0]) not in (0, layout.rows):
            self._labels = layout.labels()

    def entry(self, position: Position) -> CellEntry:
        self.fit(position)
        self._entry = CellEntry(self._layout, self._buttons, self._offered)
        return self._entry

    def choices_place(self, area: QRectF, position: Position) -> QPointF:
        return self._areas(area)[0].center()

    def move_at(self, position: Position, cell: Cell, heat: Heatmap | None = None) -> Move | None:
        """The move that leads to a cell: that of the chosen piece, or else the best."""
        moves = self._layout.on_board
        if self._entry and self._entry.origin:
            return moves.get((self._entry.origin, cell))
        arriving = {move for cells, move in moves.items() if cells[-1] == cell}
        best = (mark.move for mark in (heat.marks if heat else ()) if mark.move in arriving)
        return self._buttons.get(cell, moves.get((cell,), next(best, None)))

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        layout = self._layout
        first = self.cell_box(area, (0, 0))
        on_grid = (
            (row, column)
            for row, column in product(range(layout.rows), range(layout.columns))
            if first.translated(column * first.width(), row * first.width()).contains(point)
        )
        on_button = (cell for cell in self._buttons if self.cell_box(area, cell).contains(point))
        return next(on_grid, None) or next(on_button, None)

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        (board, band) = self._areas(area)
        layout = self._layout
        if cell[0] < layout.rows:
            size = board.width() / layout.columns
            return QRectF(board.x() + cell[1] * size, board.y() + cell[0] * size, size, size)
        rows = max(1, math.ceil(len(self._buttons) / self._across))
        width = band.width() / self._across
        height = min(band.height() / rows, scaled(_TALLEST))
        top = band.top() + (cell[0] - layout.rows) * height
        return QRectF(band.left() + cell[1] * width, top, width, height)

    def board_box(self, area: QRectF) -> QRectF:
        """With the buttons, since moves are made there."""
        board, band = self._areas(area)
        return board.united(band) if self._has_band else board

    def outer_box(self, area: QRectF) -> QRectF:
        return self.board_box(area).adjusted(
            -self._margin(area) if self._labels[0] else 0.0, 0, 0, 0
        )

    def move_box(self, area: QRectF, position: Position, move: Move) -> QRectF | None:
        places = {cells[-1]: each for cells, each in self._layout.on_board.items() if each == move}
        cell = next((c for c, each in (places | self._buttons).items() if each == move), None)
        return self.cell_box(area, cell) if cell else None

    def _margin(self, area: QRectF) -> float:
        """The room for the coordinates."""
        return min(scaled(22), area.height() / 14) if self._labels[1] else 0.0

    def _areas(self, area: QRectF) -> tuple[QRectF, QRectF]:
        """Where the grid or the text lies, and where the buttons lie."""
        layout = self._layout
        margin = self._margin(area)
        side = _EDGE + margin
        foot = _EDGE + self._footing_height(area)
        inner = area.adjusted(side, _EDGE, -side, -foot)
        share = (0.2 if self.has_picture() else 0.55) if self._has_band else 0.0
        band_height = share * inner.height()
        gap = (0.03 * inner.height() if self._has_band else 0.0) + margin
        size = QSizeF(inner.width(), inner.height() - band_height - gap)
        if layout.columns:
            cell = min(
                size.width() / layout.columns, size.height() / layout.rows, area.height() / 3
            )
            # Whole pixels, so that one picture of a cell serves them all.
            size = QSizeF(layout.columns, layout.rows) * max(1, int(cell))
        board = QRectF(QPointF(), size)
        board.moveCenter(inner.center() - QPointF(0, band_height + gap) / 2)
        board.moveTopLeft(QPointF(board.topLeft().toPoint()))
        needed = self._across * (self._longest_name + 2) * text_metrics().averageCharWidth()
        width = min(inner.width(), max(size.width(), needed))
        return board, QRectF(
            inner.center().x() - width / 2, board.bottom() + gap, width, band_height
        )

    def has_picture(self) -> bool:
        """Whether there is more to show than one line of text."""
        return bool(self._layout.looks) or "\n" in self._layout.text

    def _footing_height(self, area: QRectF) -> float:
        """For the legend, or for the note that some moves have no button."""
        legend = min(area.height(), area.width()) * _LEGEND_SHARE if self.has_legend else 0.0
        return max(legend, scaled(24) if self._hidden else 0)

    def _layout_before(self, scene: Scene) -> Layout | None:
        """None unless there was a position of the same shape."""
        if not scene.last_move:
            return None
        if scene.last_move.position is not self._before.position:
            self._before = Layout(self._game, scene.last_move.position)
        is_alike = [*map(len, self._before.looks)] == [*map(len, self._layout.looks)]
        return self._before if is_alike else None

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(scene.position)
        layout = self._layout
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if layout.problem:
            painter.setPen(QColor(theme.loss))
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(area, flags, layout.problem)
            return
        heat = None if layout.chances or scene.preview else scene.heat
        if layout.columns:
            first = self.cell_box(area, (0, 0))
            board = BoardDrawing(painter, first, layout, scene, theme, self._stamps)
            board.cells(self._layout_before(scene), self._has_pieces)
            board.coordinates(*self._labels, self._margin(area))
            if scene.preview:
                board.line()
            elif not scene.is_draft:
                board.moves(heat)
            board.held_piece()
        else:
            self.draw_without_grid(painter, area, theme)
        marks = {mark.move: mark for mark in heat.marks} if heat else {}
        for cell, move in self._buttons.items():
            is_lit = move == scene.hovered or (move,) == scene.preview[:1]
            box = self.cell_box(area, cell)
            self._draw_button(painter, box, move, heat, marks.get(move), is_lit, theme)
        legend = area.adjusted(0, area.height() - self._footing_height(area), 0, 0)
        if self._hidden:
            text = tr("{} more moves are in the candidates", self._hidden)
            draw_text(painter, legend, text, theme.muted, legend.height() * 0.5)
        elif heat and self.has_legend:
            draw_legend(painter, legend, heat, theme)

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(scene.position)
        layout = self._layout
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if layout.columns:
            cell = min(area.width() / (layout.columns + 0.1), area.height() / (layout.rows + 0.1))
            corner = area.center() - QPointF(layout.columns, layout.rows) * cell / 2
            first = QRectF(corner, QSizeF(cell, cell))
            board = BoardDrawing(painter, first, layout, scene, theme, self._stamps)
            board.cells(self._layout_before(scene), self._has_pieces, is_small=True)
            return
        font = painter.font()
        font.setPixelSize(round(area.height() / (5 if len(layout.text) < 40 else 8)))
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, layout.text)

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        game = self._game
        assert isinstance(game, BoardGame)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_tile(painter, box, QColor(theme.felt))
        if piece := game.brush_pieces[brush]:
            draw_piece(painter, box, piece_look(game, piece), theme)
        else:
            draw_cross(painter, box.center(), box.width() / 5, round_pen(QColor(theme.text), 2))

    def draw_without_grid(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        board = self._areas(area)[0]
        lines = self._layout.text.splitlines() or [tr("start")]
        width = max(1, *map(len, lines))
        pixels = min(
            1.55 * board.width() / width, 0.8 * board.height() / len(lines), area.height() / 14
        )
        painter.save()
        painter.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        text = "\n".join(line.ljust(width).replace(" ", "\u00a0") for line in lines)
        draw_text(painter, board, text, theme.text, pixels)
        painter.restore()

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
        about = f"{self._layout.chances[move]:.1%}" if self._layout.chances else ""
        if mark:
            verdict = str(mark.verdict or "")
            labels = mark.labels[: 1 if mark.verdict else None]
            scores = (text for text in labels if text != "?" and text not in verdict)
            about = " · ".join(filter(None, (*scores, verdict)))
        ink = INK if mark and mark.heat > 0.55 else theme.text
        has_room = box.height() > scaled(_ROOM_FOR_TWO) and about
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
