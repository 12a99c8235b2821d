"""Falling blocks: the field, with the ghosts of the candidates or of one line."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.blocks.board import EMPTY, BlocksPosition
from engines.blocks.controls import BlocksController, Falling, Shaft
from engines.blocks.game import BRUSH_CELLS, Blocks
from engines.blocks.lines import Placement, placements
from engines.blocks.pieces import PIECES, cells_of, parts_of, piece_of
from engines.blocks.placements import ROOM
from engines.game import Cell, Key, Step
from engines.support.translation import tr
from workbench.games.blocks.art import Grid, draw_block, draw_blocks, draw_ghost, draw_number
from workbench.games.blocks.reasons import draw_reasons
from workbench.games.blocks.sides import Column, draw_queue, draw_steps, draw_stint
from workbench.games.heat import Heatmap, Mark, draw_legend
from workbench.games.painter import Beat, BoardPainter, Scene
from workbench.widgets.drawing import Stamps, draw_disc, draw_text
from workbench.widgets.theme import INK, Theme, faded

# In cells: the queue on the left, the reasons on the right, and the coordinates below.
_LEFT, _RIGHT, _FOOT = 5.5, 12.5, 1.0
_NARROW = 300  # pixels; below this, only the field is shown
_TALLEST = 1.2  # of an animation, as a share of its width
_GHOSTS = 3
_KEY, _SOFT_DROP, _HARD_DROP, _CLEAR = 0.09, 0.03, 0.15, 0.25  # seconds


class BlocksPainter(BoardPainter):
    aspect = 0.9
    rest_seconds = 0.06
    has_brush_icons = has_long_moves = True

    def __init__(self, game: Blocks) -> None:
        self._game, self._well, self._stamps = game, game.well, Stamps()
        self._rows, self._right = game.well.height + ROOM, _RIGHT

    def leave_out_analysis(self) -> None:
        self._right = 1
        self.aspect = min(_TALLEST, (self._rows + _FOOT) / (_LEFT + self._well.width + 1))

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        return self._grid(area).box(cell[1], self._rows - 1 - cell[0])

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        corner = self.cell_box(area, (0, 0))
        offset = (point - corner.topLeft()) / corner.width()
        inside = 0 <= offset.x() < self._well.width and 0 <= offset.y() < self._rows
        return (int(offset.y()), int(offset.x())) if inside else None

    def move_at(
        self, position: BlocksPosition, cell: Cell, heat: Heatmap | None = None
    ) -> int | None:
        """The best candidate that fills the cell; without candidates, the lowest placement."""
        lowest_first = sorted(
            self._game.legal_moves(position), key=lambda m: sum(y for _, y in _cells(m))
        )
        moves = [*(mark.move for mark in (heat.marks if heat else ())), *lowest_first]
        return next((m for m in moves if (cell[1], self._rows - 1 - cell[0]) in _cells(m)), None)

    def beats(self, last_move: Step) -> Sequence[Beat]:
        position, move = last_move.position, last_move.move or 0
        lengths = {Key.DOWN: _SOFT_DROP, Key.DROP: _HARD_DROP}
        keys = self._game.keys(position, move)
        beats = [
            Beat(tr("Key {} of {}: {}", n, len(keys), tr(key)), lengths.get(key, _KEY))
            for n, key in enumerate(keys, 1)
        ]
        clears = position.clear_by(self._well, move).lines > 0
        return beats + [Beat(tr("The full rows clear"), _CLEAR)] * clears

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        if BRUSH_CELLS[brush] == EMPTY:
            draw_disc(painter, box.center(), box.width() * 0.4, None, QPen(QColor(theme.muted)))
        else:
            draw_block(painter, box, BRUSH_CELLS[brush])
            draw_text(painter, box, BRUSH_CELLS[brush], INK, box.width() * 0.6, bold=True)

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        grid, last, position = self._grid(area), scene.last_move, scene.position
        self._draw_well(painter, grid, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        left, right = self._columns(painter, area, theme)
        if last and last.move is not None and scene.progress < 1:
            draw_queue(left, self._game, last.position)
            self._draw_beat(painter, grid, scene, last, theme)
            return
        if scene.stint:
            draw_stint(right, self._game, position, scene.stint)
        is_advised = not (scene.controller or self._game.outcome(position))
        line = placements(self._game, position, scene.shown_line) if is_advised else []
        made = 0
        if made:
            last = Step(line[made - 1].move, line[made - 2].after if made > 1 else position)
            position = line[made - 1].after
        self._draw_rows(painter, grid, position.rows)
        self._draw_news(painter, grid, position, last, theme)
        if isinstance(controller := scene.controller, BlocksController):
            draw_queue(left, self._game, controller.position)
            draw_ghost(painter, grid, controller.landed.cells, _piece(controller.falling), 0.15)
            draw_blocks(painter, grid, controller.falling.cells, _piece(controller.falling))
            return
        # A step through a line must not show pieces that are not known yet.
        used = made + bool(position.hold) - bool(scene.position.hold)
        known = max(0, len(self._game.view(scene.position).known) - used) if made else None
        draw_queue(left, self._game, position, known)
        if self._game.outcome(position) is None and (known != 0 or line[made:]):
            piece = piece_of(line[made].move) if line[made:] else position.queue[0]
            draw_blocks(painter, grid, self._trail(position, piece, ())[0].cells, piece)
        if line:
            self._draw_advice(grid, right, scene, line, made)

    def _draw_advice(
        self, grid: Grid, column: Column, scene: Scene, line: Sequence[Placement], made: int
    ) -> None:
        """A line's ghosts are numbered in their order; those of single moves by their rank."""
        game, painter, theme = self._game, column.painter, column.theme
        marks, first = scene.heat.marks if scene.heat else (), line[0].move
        mark = next((mark for mark in marks if mark.move == first), None)
        if len(line) == 1 and marks and not scene.preview and scene.hovered is None:
            self._draw_heat(painter, grid, marks, theme)
        position = line[made - 1].after if made else scene.position
        rest = placements(game, position, [each.move for each in line[made:]])
        for number, each in reversed(list(enumerate(rest, start=made + 1))):
            is_next = each is rest[0]
            look = (0.6, theme.text) if is_next else (0.25, "")
            draw_ghost(painter, grid, each.cells, piece_of(each.move), *look)
            if len(line) > 1 or mark:
                shown = mark.rank if mark and len(line) == 1 else number
                draw_number(painter, grid, each.cells, shown, theme.text)
        rank = tr("  ·  {} of {}", mark.rank, len(marks)) if mark else ""
        title = game.move_text(rest[0].move) + rank * (not made) if rest else tr("The line's end")
        column.write(title, theme.text, 0.6, bold=True)
        if rest:
            trail = self._trail(position, piece_of(rest[0].move), game.keys(position, rest[0].move))
            painter.setPen(QPen(faded(theme.text, 0.45), 1.5, Qt.PenStyle.DotLine))
            painter.drawPolyline([grid.box(each.x, each.y).center() for each in trail])
        column.write(game.keys_text(position, rest[0].move) if rest else "", theme.text, 0.6)
        column.take(0.3)
        if len(line) > 1:
            draw_steps(column, game, line, made)
        elif name := game.presentation.move_worth(scene.position, first):
            column.write(name, theme.accent, 0.55)
        column.take(0.3)
        if mark and scene.heat and column.area.height() > 2 * grid.size:
            area = column.area
            if len(line) == 1 and mark.score:
                legend = QRectF(
                    area.left(), area.bottom() - grid.size, area.width(), grid.size * 0.85
                )
                draw_legend(painter, legend, scene.heat, theme)
                area = area.adjusted(0, 0, 0, -2 * grid.size)
            draw_reasons(painter, area, mark.details, grid.size, theme)

    def _draw_heat(
        self, painter: QPainter, grid: Grid, marks: Sequence[Mark], theme: Theme
    ) -> None:
        """A cell is as hot as the best placement that fills it. Runners-up show where they fit."""
        heats = {cell: mark.heat for mark in reversed(marks) for cell in _cells(mark.move)}
        for cell, heat in heats.items() if len({mark.heat for mark in marks}) > 1 else ():
            painter.fillRect(grid.box(*cell), faded(theme.value, 0.5 * heat**2))
        taken, shown = set(_cells(marks[0].move)), 1
        for mark in marks[1:]:
            if shown < _GHOSTS and mark.labels and taken.isdisjoint(cells := _cells(mark.move)):
                taken, shown = taken | set(cells), shown + 1
                draw_ghost(painter, grid, cells, piece_of(mark.move), 0.1)
                draw_number(painter, grid, cells, mark.rank, theme.muted)

    def _draw_news(
        self,
        painter: QPainter,
        grid: Grid,
        position: BlocksPosition,
        last: Step | None,
        theme: Theme,
    ) -> None:
        """Above the field: what the last piece did, or else whether back-to-back is going."""
        is_fresh, text = False, ""
        if last and last.move is not None:
            is_fresh = bool(text := self._game.presentation.move_worth(last.position, last.move))
        if not text and position.back_to_back and self._well.is_guideline:
            text = tr("back-to-back is ready")
        box = grid.box(-2, self._rows - 1).united(grid.box(self._well.width + 1, self._rows - 2))
        colour = theme.accent if is_fresh else theme.muted
        draw_text(painter, box, text, colour, grid.size * 0.58, is_fresh, wraps=True)

    def _draw_beat(
        self, painter: QPainter, grid: Grid, scene: Scene, last: Step, theme: Theme
    ) -> None:
        position, move = last.position, last.move or 0
        keys = self._game.keys(position, move)
        index, fraction = scene.beat(len(self.beats(last)))
        if index == len(keys):
            rows = position.with_piece(self._well.width, move)
            self._draw_rows(painter, grid, rows)
            self._draw_news(painter, grid, position, last, theme)
            for y in (y for y, row in enumerate(rows) if EMPTY not in row):
                line = grid.box(0, y).united(grid.box(self._well.width - 1, y))
                painter.fillRect(
                    line, faded(theme.text if fraction < 0.5 else theme.hole, 0.9 * fraction**0.5)
                )
            return
        self._draw_rows(painter, grid, position.rows)
        draw_ghost(painter, grid, _cells(move), piece_of(move), 0.15)
        before, after = self._trail(position, piece_of(move), keys)[index : index + 2]
        if keys[index] is Key.DROP:
            after = after._replace(y=round(before.y + (after.y - before.y) * fraction**2))
        draw_blocks(painter, grid, (after if fraction else before).cells, piece_of(move))

    def _trail(self, position: BlocksPosition, piece: str, keys: Iterable[Key]) -> list[Falling]:
        return Shaft(self._well, position).trail(piece, keys)

    def _draw_well(self, painter: QPainter, grid: Grid, theme: Theme) -> None:
        width, height, size = self._well.width, self._well.height, grid.size
        field = grid.box(0, 0).united(grid.box(width - 1, height - 1))
        painter.fillRect(field.adjusted(-3, 0, 3, 3), QColor(theme.board))
        painter.fillRect(field, QColor(theme.hole))
        rule = faded(theme.board, 0.45)
        for x in range(width):
            painter.fillRect(QRectF(field.left() + x * size, field.top(), 1, field.height()), rule)
            draw_text(painter, grid.box(x, -1), str(x), theme.muted, size * 0.45)
        for y in range(height):
            painter.fillRect(QRectF(field.left(), field.top() + y * size, field.width(), 1), rule)
        for y in range(0, height, 5):
            draw_text(painter, grid.box(-1, y), str(y), theme.muted, size * 0.45)

    def _draw_rows(self, painter: QPainter, grid: Grid, rows: Sequence[str]) -> None:
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell != EMPTY:
                    self._stamps.draw(painter, grid.box(x, y), cell, partial(draw_block, cell=cell))

    def _columns(self, painter: QPainter, area: QRectF, theme: Theme) -> list[Column]:
        """Left and right of the field. In a narrow picture, they have no room."""
        grid, width = self._grid(area), self._well.width
        boxes = (
            grid.box(-_LEFT, self._rows - 1).united(grid.box(-2, -1)),
            grid.box(width + 1, self._rows - 2).united(grid.box(width + _RIGHT - 1, -1)),
        )
        is_narrow = area.width() < _NARROW
        return [Column(painter, QRectF() if is_narrow else box, grid.size, theme) for box in boxes]

    def _grid(self, area: QRectF) -> Grid:
        before, after = (_LEFT, self._right) if area.width() >= _NARROW else (1, 1)
        across, down = before + self._well.width + after, self._rows + _FOOT
        size = max(1, int(min(area.width() / across, area.height() / down)))
        left = round(area.center().x() + (before - across / 2) * size)
        return Grid(QPointF(left, round(area.center().y() + (down / 2 - _FOOT) * size)), size)


def _cells(move: int) -> list[tuple[int, int]]:
    return cells_of(*parts_of(move))


def _piece(falling: Falling) -> str:
    return PIECES[falling.shape // 4]
