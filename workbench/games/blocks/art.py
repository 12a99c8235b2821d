"""Blocks and ghosts, on a grid of any size."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.blocks.board import EMPTY
from engines.blocks.lines import Placement
from engines.blocks.pieces import cells_of, parts_of, piece_of
from workbench.widgets.drawing import draw_text, round_pen
from workbench.widgets.theme import INK, Theme, faded

COLOURS = {
    "I": "#3fc1d9",
    "O": "#eec643",
    "T": "#a970d8",
    "L": "#ee9238",
    "J": "#4f7be0",
    "S": "#5fbf62",
    "Z": "#e2574c",
    "X": "#7d8594",
}
PICTURE_ROWS = 5  # in the picture of a move
_FILLED = re.compile(f"[^{EMPTY}]+")
Cells = Sequence[tuple[int, int]]


class Grid(NamedTuple):
    origin: QPointF  # the bottom left corner
    size: float  # of a cell

    def box(self, x: float, y: float) -> QRectF:
        left = self.origin.x()
        floor = self.origin.y()
        size = self.size
        return QRectF(left + x * size, floor - (y + 1) * size, size, size)

    def around(self, cells: Cells) -> QRectF:
        xs, ys = zip(*cells, strict=True)
        return self.box(min(xs), min(ys)) | self.box(max(xs), max(ys))


def draw_block(painter: QPainter, box: QRectF, cell: str) -> None:
    gap = box.width() * 0.05
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(COLOURS[cell]))
    painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 2.5 * gap, 2.5 * gap)


def draw_blocks(
    painter: QPainter, grid: Grid, cells: Iterable[tuple[int, int]], piece: str
) -> None:
    for x, y in cells:
        draw_block(painter, grid.box(x, y), piece)


def draw_ghost(
    painter: QPainter, grid: Grid, cells: Cells, piece: str, opacity: float, rim: str = ""
) -> None:
    for x, y in cells:
        painter.fillRect(grid.box(x, y), faded(COLOURS[piece], opacity))
    pen = round_pen(QColor(rim or COLOURS[piece]), grid.size * (0.1 if rim else 0.06))
    draw_outline(painter, grid, cells, pen)


def draw_outline(painter: QPainter, grid: Grid, cells: Cells, pen: QPen) -> None:
    painter.setPen(pen)
    for x, y in cells:
        box = grid.box(x, y)
        corners = box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()
        for side, beyond in enumerate(((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y))):
            if beyond not in cells:
                painter.drawLine(corners[side], corners[(side + 1) % 4])


def draw_number(painter: QPainter, grid: Grid, cells: Cells, number: int, colour: str) -> None:
    """Number the cell with the most neighbours, in each part of a piece whose rows lie apart."""

    def neighbours(cell: tuple[int, int]) -> int:
        return sum(abs(x - cell[0]) + abs(y - cell[1]) == 1 for x, y in cells)

    rows = {y for _, y in cells}
    for floor in (y for y in rows if y - 1 not in rows):
        top = next(y for y in range(floor, floor + 5) if y not in rows)
        middle = max((cell for cell in cells if floor <= cell[1] < top), key=neighbours)
        draw_text(painter, grid.box(*middle), str(number), colour, grid.size * 0.6, bold=True)


def draw_placement(
    painter: QPainter, area: QRectF, width: int, rows: Sequence[str], move: int, theme: Theme
) -> None:
    """A move at a glance: the piece where it lands, and the rows around it in grey."""
    cells = cells_of(*parts_of(move))
    heights = [y for _, y in cells]
    floor = max(0, min(min(heights) - 1, max(heights) + 2 - PICTURE_ROWS))
    size = max(1, int(min(area.width() / width, area.height() / PICTURE_ROWS) + 0.2))
    corner = area.center() + QPointF(-width, PICTURE_ROWS) * size / 2
    grid = Grid(QPointF(corner.toPoint()), size)
    grey = faded(COLOURS["X"], 0.5)
    field = grid.around([(0, 0), (width - 1, PICTURE_ROWS - 1)])
    painter.fillRect(field.adjusted(-1, -1, 1, 1), QColor(theme.border))
    painter.fillRect(field, QColor(theme.hole))
    for y, row in enumerate(rows[floor : floor + PICTURE_ROWS]):
        for run in _FILLED.finditer(row):
            painter.fillRect(grid.box(run.start(), y) | grid.box(run.end() - 1, y), grey)
    for x, y in cells:
        painter.fillRect(grid.box(x, y - floor), QColor(COLOURS[piece_of(move)]))


def draw_solution(
    painter: QPainter,
    area: QRectF,
    width: int,
    rows: Sequence[str],
    line: Sequence[Placement],
    theme: Theme,
) -> None:
    """A perfect clear at a glance: the field in grey, and each piece where it will lie."""
    grid = Grid(area.bottomLeft(), area.width() / width)
    painter.fillRect(area, QColor(theme.hole))
    for y, row in enumerate(rows):
        for x in (x for x, cell in enumerate(row) if cell != EMPTY):
            painter.fillRect(grid.box(x, y), faded(COLOURS["X"], 0.55))
    for placement in line:
        draw_ghost(painter, grid, placement.cells, piece_of(placement.move), 1, INK)
