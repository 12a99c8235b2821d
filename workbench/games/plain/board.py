"""Draws a board: its cells and pieces, the last move, the legal moves and the heat."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from engines.game import Cell
from engines.support.errors import PlyscopeError
from workbench.games.heat import Heatmap, Mark, draw_mark, heat_colour
from workbench.games.painter import Scene
from workbench.games.plain.entry import CellEntry
from workbench.games.plain.layout import BLOCKED, Cells, Layout, Look
from workbench.widgets.drawing import (
    Stamps,
    draw_cross,
    draw_disc,
    draw_text,
    fitting_pixels,
    round_pen,
)
from workbench.widgets.theme import INK, Theme, faded, ink_on

# A theme's own black and white are made to show on a panel. On a board they can be true.
_ON_THE_BOARD = {"black": "#16181d", "white": "#f6f4ee"}
_MOST_ARROWS = 5


def piece_colour(colour: str, theme: Theme) -> str:
    return _ON_THE_BOARD.get(colour) or str(getattr(theme, colour, colour))


def draw_piece(painter: QPainter, box: QRectF, look: Look, theme: Theme) -> None:
    colour = piece_colour(look.colour, theme)
    size = box.width()
    rim = QPen(
        faded(INK, 0.55) if ink_on(colour) == INK else faded("white", 0.25), max(1, size / 60)
    )
    draw_disc(painter, box.center(), 0.4 * size, QColor(colour), rim)
    if look.text:
        pixels = fitting_pixels(look.text, 0.6 * size, 0.42 * size, is_bold=True)
        draw_text(painter, box, look.text, ink_on(colour), pixels, bold=True)


def draw_tile(painter: QPainter, box: QRectF, fill: QColor, outline: QPen | None = None) -> None:
    gap = box.width() * 0.025
    painter.setPen(outline or Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 3 * gap, 3 * gap)


class BoardDrawing:
    """One drawing of one scene. `first` is the box of the cell at the top left."""

    def __init__(
        self,
        painter: QPainter,
        first: QRectF,
        layout: Layout,
        scene: Scene,
        theme: Theme,
        stamps: Stamps,
    ) -> None:
        self._painter = painter
        self._first = first
        self._size = first.width()
        self._layout = layout
        self._scene = scene
        self._theme = theme
        self._stamps = stamps
        self._origin = scene.entry.origin if isinstance(scene.entry, CellEntry) else None

    def _box(self, cell: Cell) -> QRectF:
        return self._first.translated(cell[1] * self._size, cell[0] * self._size)

    def _colour_of(self, player: int) -> str:
        return piece_colour(self._layout.game.presentation.piece_colours[player < 0], self._theme)

    def cells(self, before: Layout | None, has_pieces: bool, is_small: bool = False) -> None:
        """`before` is the position in which the last move was made."""
        painter, layout, scene, theme = self._painter, self._layout, self._scene, self._theme
        gap = self._size * 0.05
        frame = self._first.united(self._box((layout.rows - 1, layout.columns - 1)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.board))
        painter.drawRoundedRect(frame.adjusted(-gap, -gap, gap, gap), 3 * gap, 3 * gap)
        last = self._last_cells(before)
        moving = (
            last[-1] if last and scene.progress < 1 and layout.look_at(last[-1]).colour else None
        )
        held = self._origin if scene.pointer else None
        tile = QColor(theme.felt if has_pieces else theme.hole)
        for row, looks in enumerate(layout.looks):
            for column, look in enumerate(looks):
                cell = row, column
                is_lit = cell in last or cell == self._origin
                look = Look() if cell in (moving, held) else look
                draw = partial(self._cell, look=look, tile=tile, is_lit=is_lit, is_small=is_small)
                key = look, tile.name(), is_lit, is_small, theme.name
                if look.colour or not look:
                    self._stamps.draw(painter, self._box(cell), key, draw)
                else:
                    draw(
                        painter,
                        self._box(cell),
                        has_mark=bool(scene.heat) and (cell,) in layout.on_board,
                    )
                if before and not last and before.look_at(cell) != look:
                    draw_tile(
                        painter,
                        self._box(cell),
                        QColor(0, 0, 0, 0),
                        QPen(faded(theme.accent, 0.7), 1.5),
                    )
        if moving:
            draw_piece(painter, self._on_the_way(last), layout.look_at(moving), theme)
        elif last and (look := layout.look_at(last[-1])).colour and not look.text:
            dot = QColor(ink_on(piece_colour(look.colour, theme)))
            draw_disc(painter, self._box(last[-1]).center(), self._size * 0.07, dot)

    def _last_cells(self, before: Layout | None) -> Cells:
        with suppress(PlyscopeError):
            if before and (last := self._scene.last_move) and last.move is not None:
                return before.cells_of(last.move)
        return ()

    def _on_the_way(self, cells: Cells) -> QRectF:
        """A piece slides, or else grows."""
        box = self._box(cells[-1])
        left = 1 - self._scene.progress
        if len(cells) == 2:
            return box.translated((self._box(cells[0]).center() - box.center()) * left)
        inset = 0.4 * self._size * left
        return box.adjusted(inset, inset, -inset, -inset)

    def _cell(
        self,
        painter: QPainter,
        box: QRectF,
        look: Look,
        tile: QColor,
        is_lit: bool,
        is_small: bool,
        has_mark: bool = False,
    ) -> None:
        """In a small picture the texts are hard to read, so the cells have stronger colours."""
        theme = self._theme
        text = look.text
        size = box.width()
        draw_tile(painter, box, tile)
        if is_lit:
            draw_tile(painter, box, faded(theme.yellow, 0.35))
        if look.colour:
            draw_piece(painter, box, look, theme)
        elif text == BLOCKED:
            draw_tile(painter, box, faded(theme.muted, 0.35))
        elif text:
            if text.isdecimal() and len(text) < 10 and int(text) > 1:  # Larger numbers are warmer.
                warmth = min(0.5, 0.04 * math.log2(int(text)))
                draw_tile(painter, box, faded(theme.yellow, warmth + (0.4 if is_small else 0.0)))
            elif is_small:
                draw_tile(painter, box, faded(theme.accent, 0.45))
            pixels = fitting_pixels(text, 0.8 * size, 0.5 * size, is_bold=True)
            if has_mark:  # The mark needs the other corner.
                box = box.translated(-size / 5, -size / 5)
                pixels = 0.75 * pixels
            draw_text(painter, box, text, theme.text, pixels, bold=True)

    def coordinates(self, rows: Sequence[str], columns: Sequence[str], band: float) -> None:
        pixels = min(0.56 * band, 0.6 * self._size)
        gap = self._size * 0.05
        muted = self._theme.muted
        for row, text in enumerate(rows):
            box = self._box((row, 0))
            place = QRectF(box.left() - gap - band, box.top(), band, self._size)
            draw_text(self._painter, place, text, muted, pixels)
        for column, text in enumerate(columns):
            box = self._box((self._layout.rows - 1, column))
            place = QRectF(box.left(), box.bottom() + gap, self._size, band)
            draw_text(self._painter, place, text, muted, pixels)

    def moves(self, heat: Heatmap | None) -> None:
        """Once a piece is chosen, only its own moves show."""
        layout, scene, painter, theme = self._layout, self._scene, self._painter, self._theme
        shown = {
            m: c for c, m in layout.on_board.items() if not self._origin or c[0] == self._origin
        }
        marks = [mark for mark in heat.marks if mark.move in shown] if heat else []
        arrows = [*islice((m for m in marks if len(shown[m.move]) == 2 and m.labels), _MOST_ARROWS)]
        placed = [m for m in marks if len(shown[m.move]) == 1 or self._origin or m in arrows]
        by_cell = {shown[mark.move][-1]: mark for mark in reversed(placed)}
        if scene.hovered in shown:
            lit = faded(theme.text, 0.15)
            for cell in shown[scene.hovered]:
                draw_tile(painter, self._box(cell), lit, QPen(QColor(theme.text), 2))
        for cell in {cells[-1 if self._origin else 0] for cells in shown.values()} - by_cell.keys():
            self._legal(cell)
        for cell in (shown[move][-1] for move in scene.excluded if move in shown):
            pen = round_pen(faded(theme.text, 0.7), self._size * 0.035)
            draw_cross(painter, self._box(cell).center(), self._size * 0.14, pen)
        if heat:
            for mark in reversed(arrows):
                self._arrow(shown[mark.move], heat_colour(heat.metric, max(0.5, mark.heat), theme))
            for cell, mark in by_cell.items():
                self._mark(cell, mark, heat)

    def held_piece(self) -> None:
        if (
            self._origin
            and self._scene.pointer
            and (look := self._layout.look_at(self._origin)).colour
        ):
            box = QRectF(self._first)
            box.moveCenter(self._scene.pointer)
            draw_piece(self._painter, box, look, self._theme)

    def _legal(self, cell: Cell) -> None:
        """A dot on a free cell, and a ring around what stands on any other."""
        centre = self._box(cell).center()
        size = self._size
        if not (look := self._layout.look_at(cell)):
            draw_disc(self._painter, centre, 0.09 * size, faded(self._theme.text, 0.45))
        elif look.colour:
            pen = QPen(faded(self._theme.accent, 0.9), max(1.5, 0.035 * size))
            draw_disc(self._painter, centre, 0.42 * size, None, pen)

    def _mark(self, cell: Cell, mark: Mark, heat: Heatmap) -> None:
        """In the corner of a cell that shows something, so that it stays in view."""
        box = self._box(cell)
        if self._layout.look_at(cell):
            box = QRectF(box.center() - QPointF(0.12, 0.12) * box.width(), box.bottomRight())
        if mark.labels:
            draw_disc(self._painter, box.center(), box.width() * 0.4, QColor(self._theme.hole))
        draw_mark(self._painter, box, mark, heat.metric, self._theme)

    def _arrow(self, cells: Cells, colour: QColor) -> None:
        line = QLineF(*(self._box(cell).center() for cell in cells))
        if not line.length():
            return
        along = (line.p2() - line.p1()) * (self._size / line.length())
        across = QPointF(-along.y(), along.x())
        tip = line.p2() - along * 0.4
        neck = tip - along * 0.24
        tail = line.p1() + along * 0.05
        side = [(tail, 0.055), (neck, 0.055), (neck, 0.17)]
        points = [at + across * width for at, width in side]
        points += [tip, *(at - across * width for at, width in reversed(side))]
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(colour)
        self._painter.drawPolygon(QPolygonF(points))

    def line(self) -> None:
        """The previewed line, numbered. A cell shows only the first move that reaches it."""
        layout = self._layout
        game = self._layout.game
        taken = set[Cell]()
        position = layout.position
        with suppress(PlyscopeError):
            for number, move in enumerate(self._scene.preview, start=1):
                now = layout if number == 1 else Layout(game, position)
                cells, position = now.cells_of(move), game.play(position, move)
                if (
                    not cells
                    or cells[-1] in taken
                    or (now.rows, now.columns) != (layout.rows, layout.columns)
                ):
                    continue
                taken.add(cells[-1])
                colour, box = self._colour_of(now.mover), self._box(cells[-1])
                if len(cells) == 2:
                    self._arrow(cells, faded(self._theme.accent, 0.8))
                ring = QPen(QColor(self._theme.accent), max(1.5, 0.03 * self._size))
                draw_disc(self._painter, box.center(), 0.3 * self._size, faded(colour, 0.85), ring)
                draw_text(
                    self._painter, box, str(number), ink_on(colour), 0.3 * self._size, bold=True
                )
