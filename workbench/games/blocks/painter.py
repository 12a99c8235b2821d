"""Falling blocks: the field, with the ghosts of the candidates or of one line."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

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
from workbench.games.blocks.art import (
    PICTURE_ROWS,
    Grid,
    draw_block,
    draw_blocks,
    draw_ghost,
    draw_number,
    draw_outline,
    draw_placement,
)
from workbench.games.blocks.reasons import draw_reasons
from workbench.games.blocks.sides import Column, draw_hold, draw_queue, draw_steps, draw_stint
from workbench.games.heat import Heatmap, Mark
from workbench.games.painter import Beat, BoardPainter, Scene
from workbench.widgets.drawing import (
    Stamps,
    draw_disc,
    draw_pill,
    draw_text,
    fitting_pixels,
    pill_size,
    scaled,
)
from workbench.widgets.theme import INK, Theme, faded

# In sizes of the text: the columns beside the field, and the gap between two.
_HOLD, _QUEUE, _LEAST_ADVICE, _ADVICE, _GAP = 5.2, 4.4, 13, 20, 0.9
_TEXT, _LEAST_TEXT = 13, 11  # pixels
_NARROW = 300  # pixels; below this, only the field is shown
_ABOVE = 2  # the rows above the field that are in sight, unless the stack is higher
_TALLEST = 1.2  # of an animation, as a share of its width
_GHOSTS = 3
_PICTURE_CELL = 0.47  # of a line of text
_KEY, _SOFT_DROP, _HARD_DROP, _CLEAR = 0.09, 0.03, 0.15, 0.25  # seconds


class _Layout(NamedTuple):
    grid: Grid
    em: float  # the size of the text
    hold: QRectF
    queue: QRectF
    advice: QRectF


class BlocksPainter(BoardPainter):
    aspect = 0.8
    rest_seconds = 0.06
    has_brush_icons = has_long_moves = True

    def __init__(self, game: Blocks) -> None:
        self._game = game
        self._well = game.well
        self._stamps = Stamps()
        self._rows = game.well.height + ROOM
        self._has_advice = True
        self.move_picture = _PICTURE_CELL * game.well.width, _PICTURE_CELL * PICTURE_ROWS
        self.fit(game.start())

    def fit(self, position: BlocksPosition) -> None:
        above = ROOM if self._well.drops else _ABOVE  # Pieces that drop are steered higher up.
        self._shown_rows = max(self._well.height + above, len(position.rows))

    def leave_out_analysis(self) -> None:
        self._has_advice = False
        self.aspect = min(_TALLEST, (self._shown_rows + 1) / (self._well.width + 8))

    def board_box(self, area: QRectF) -> QRectF:
        return self._layout(area).grid.around(
            [(0, 0), (self._well.width - 1, self._shown_rows - 1)]
        )

    def outer_box(self, area: QRectF) -> QRectF:
        layout = self._layout(area)
        return self.board_box(area) | layout.hold | layout.queue | layout.advice

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        return self._layout(area).grid.box(cell[1], self._rows - 1 - cell[0])

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        corner = self.cell_box(area, (0, 0))
        offset = (point - corner.topLeft()) / corner.width()
        inside = 0 <= offset.x() < self._well.width and 0 <= offset.y() < self._rows
        return (int(offset.y()), int(offset.x())) if inside else None

    def move_box(self, area: QRectF, position: BlocksPosition, move: int) -> QRectF:
        return self._layout(area).grid.around(_cells(move))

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

    def draw_move(
        self, painter: QPainter, box: QRectF, position: BlocksPosition, move: int, theme: Theme
    ) -> None:
        draw_placement(painter, box, self._well.width, position.rows, move, theme)

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """The top of the stack, with the piece to place above it."""
        position, width = scene.position, self._well.width
        size = max(1, int(min(area.width(), area.height()) / width))
        rows = position.rows[3 - width :]
        grid = Grid(QPointF(area.center().toPoint()) + QPointF(-width, width) * size / 2, size)
        self._draw_well(painter, grid, width, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_rows(painter, grid, rows)
        piece = position.queue[0]
        draw_blocks(
            painter, grid, cells_of(4 * PIECES.index(piece), (width - 1) // 2, width - 2), piece
        )

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        layout = self._layout(area)
        last = scene.last_move
        position = scene.position
        grid = layout.grid
        advice = Column(painter, layout.advice, layout.em, theme)
        self._draw_well(painter, grid, self._well.height, theme)
        for x in range(self._well.width):
            box = QRectF(
                grid.box(x, -1).left() - 4, grid.origin.y() + 3, grid.size + 8, 1.2 * layout.em
            )
            pixels = min(0.9 * layout.em, 0.8 * grid.size)
            draw_text(painter, box, str(x + 1), theme.muted, pixels)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if last and last.move is not None and scene.progress < 1:
            held = self._game.controller(last.position)
            if piece_of(last.move) != last.position.queue[0]:
                held.press(Key.HOLD)
            self._draw_pieces(painter, layout, held.position, scene, theme)
            self._draw_beat(painter, layout, scene, last, theme)
            return
        if scene.stint:
            draw_stint(advice, self._game, position, scene.stint)
        self._draw_rows(painter, grid, position.rows)
        self._draw_news(painter, layout, position, last, theme)
        if isinstance(controller := scene.controller, BlocksController):
            self._draw_pieces(painter, layout, controller.position, scene, theme)
            draw_ghost(painter, grid, controller.landed.cells, _piece(controller.falling), 0.15)
            draw_blocks(painter, grid, controller.falling.cells, _piece(controller.falling))
            return
        self._draw_pieces(painter, layout, position, scene, theme)
        if self._game.outcome(position) is None:
            piece = position.queue[0]
            painter.setOpacity(1 if self._known(position, scene) > 0 else 0.25)
            draw_blocks(painter, grid, self._trail(position, piece, ())[0].cells, piece)
            painter.setOpacity(1)
            if line := self._line(scene):
                self._draw_advice(grid, advice, scene, line)

    def draw_tags(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """Placements may overlap, so the labels float above the stack, each tied to its piece."""
        if not scene.tags or scene.controller or scene.progress < 1:
            return
        grid = self._layout(area).grid
        board = self.board_box(area)
        labels = list[QRectF]()
        ghosts = [each.cells for each in self._line(scene) if not _compares(scene)]
        ghosts += [_cells(tag.move) for tag in scene.tags]
        top = max(len(scene.position.rows) - 1, *(y for cells in ghosts for _, y in cells))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for tag in scene.tags:
            cells = _cells(tag.move)
            colour = QColor(tag.colour(theme))
            style = (
                Qt.PenStyle.DotLine if tag.is_played and _compares(scene) else Qt.PenStyle.SolidLine
            )
            draw_outline(painter, grid, cells, QPen(colour, max(2, 0.12 * grid.size), style))
            others = {c for each in scene.tags if each is not tag for c in _cells(each.move)}
            peak = grid.box(*max(cells, key=lambda cell: (cell not in others, cell[1])))
            label = QRectF(QPointF(), pill_size(tag.text))
            label.moveCenter(QPointF(peak.center().x(), grid.box(0, top + 1.2).center().y()))
            label.moveLeft(max(board.left(), min(label.left(), board.right() - label.width())))
            label.moveTop(max(label.top(), board.top() + label.height()))
            while any(map(label.intersects, labels)):
                label.translate(0, -label.height() - 2)
            labels.append(label)
            painter.setPen(QPen(colour, 1.5))
            painter.drawLine(
                QPointF(peak.center().x(), label.bottom()), QPointF(peak.center().x(), peak.top())
            )
        for tag, label in zip(scene.tags, labels, strict=True):
            draw_pill(painter, label, tag.text, tag.colour(theme))

    def _line(self, scene: Scene) -> list[Placement]:
        """What is still to come of the line that is showing."""
        moves = scene.shown_line or [step.move or 0 for step in scene.line[_made(scene) + 1 :]]
        return placements(self._game, scene.position, moves)

    def _known(self, position: BlocksPosition, scene: Scene) -> int:
        """How many of the queue are known. A line that is stepped through reveals no more."""
        start: BlocksPosition = scene.line[0].position if scene.line else scene.position
        used = position.placed - start.placed + bool(position.hold) - bool(start.hold)
        return len(self._game.view(start).known) - (used if scene.line else 0)

    def _draw_pieces(
        self,
        painter: QPainter,
        layout: _Layout,
        position: BlocksPosition,
        scene: Scene,
        theme: Theme,
    ) -> None:
        size = min(0.75 * layout.grid.size, 1.1 * layout.em)
        coming = self._game.view(position).queue[1:]
        draw_hold(Column(painter, layout.hold, layout.em, theme), self._game, position, size)
        known = self._known(position, scene) - 1
        draw_queue(Column(painter, layout.queue, layout.em, theme), coming, known, size)

    def _draw_advice(
        self, grid: Grid, column: Column, scene: Scene, line: Sequence[Placement]
    ) -> None:
        """A line's ghosts are numbered in their order; those of single moves by their rank."""
        game, painter, theme, position = self._game, column.painter, column.theme, scene.position
        marks = scene.heat.marks if scene.heat else ()
        move = line[0].move
        mark = next((mark for mark in marks if mark.move == move), None)
        first = mark.rank if mark and len(line) == 1 else _made(scene) + 1
        has_heat = len(line) == 1 and marks and not scene.preview and scene.hovered is None
        if _compares(scene):
            for tag in scene.tags:
                draw_ghost(painter, grid, _cells(tag.move), piece_of(tag.move), 0.45)
        else:
            if has_heat:
                self._draw_heat(painter, grid, marks, theme)
            for number, each in reversed(list(enumerate(line, start=first))):
                look = (0.6, theme.text) if number == first else (0.25, "")
                draw_ghost(painter, grid, each.cells, piece_of(each.move), *look)
                draw_number(painter, grid, each.cells, number, theme.text)
            trail = self._trail(position, piece_of(move), game.keys(position, move))
            painter.setPen(QPen(faded(theme.text, 0.45), 1.5, Qt.PenStyle.DotLine))
            painter.drawPolyline([grid.box(each.x, each.y).center() for each in trail])
        title = tr("Choice {} of {}", mark.rank, len(marks)) if mark else ""
        column.write(title or (tr("Still to come") if scene.line else ""), theme.muted)
        if piece_of(move) != position.queue[0]:
            column.write(tr("Hold the {} first.", position.queue[0]), theme.text)
        draw_steps(column, game, position, line, first)
        column.take(1)
        draw_reasons(column, mark.details if mark else {})
        if has_heat and mark and mark.score and not _compares(scene):
            column.take(1)
            column.write(tr("The best moves fill the most strongly shaded cells."), theme.muted)

    def _draw_heat(
        self, painter: QPainter, grid: Grid, marks: Sequence[Mark], theme: Theme
    ) -> None:
        """A cell is as hot as the best placement that fills it. Runners-up show where they fit."""
        heats = {cell: mark.heat for mark in reversed(marks) for cell in _cells(mark.move)}
        for cell, heat in heats.items() if len({mark.heat for mark in marks}) > 1 else ():
            painter.fillRect(grid.box(*cell), faded(theme.value, 0.5 * heat**2))
        taken = set(_cells(marks[0].move))
        shown = 1
        for mark in marks[1:]:
            if shown < _GHOSTS and mark.labels and taken.isdisjoint(cells := _cells(mark.move)):
                taken = taken | set(cells)
                shown = shown + 1
                draw_ghost(painter, grid, cells, piece_of(mark.move), 0.1)
                draw_number(painter, grid, cells, mark.rank, theme.muted)

    def _draw_news(
        self,
        painter: QPainter,
        layout: _Layout,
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
        row = self._well.height + 1
        box = layout.grid.around([(0, row), (self._well.width - 1, row)])
        box.adjust(-_GAP * layout.em, 0, _GAP * layout.em, 0)
        if fitting_pixels(text, box.width(), layout.em, is_fresh) < _LEAST_TEXT:
            text = text.partition(",")[0]
        pixels = fitting_pixels(text, box.width(), layout.em, is_fresh)
        draw_text(painter, box, text, theme.accent if is_fresh else theme.muted, pixels, is_fresh)

    def _draw_beat(
        self, painter: QPainter, layout: _Layout, scene: Scene, last: Step, theme: Theme
    ) -> None:
        grid = layout.grid
        position, move = last.position, last.move or 0
        keys = self._game.keys(position, move)
        index, fraction = scene.beat(len(self.beats(last)))
        if index == len(keys):
            rows = position.with_piece(self._well.width, move)
            self._draw_rows(painter, grid, rows)
            self._draw_news(painter, layout, position, last, theme)
            for y in (y for y, row in enumerate(rows) if EMPTY not in row):
                line = grid.around([(0, y), (self._well.width - 1, y)])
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

    def _draw_well(self, painter: QPainter, grid: Grid, height: int, theme: Theme) -> None:
        width, size = self._well.width, grid.size
        field = grid.around([(0, 0), (width - 1, height - 1)])
        painter.fillRect(field.adjusted(-3, 0, 3, 3), QColor(theme.board))
        painter.fillRect(field, QColor(theme.hole))
        rule = faded(theme.board, 0.45)
        for x in range(width):
            painter.fillRect(QRectF(field.left() + x * size, field.top(), 1, field.height()), rule)
        for y in range(height):
            painter.fillRect(QRectF(field.left(), field.top() + y * size, field.width(), 1), rule)

    def _draw_rows(self, painter: QPainter, grid: Grid, rows: Sequence[str]) -> None:
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell != EMPTY:
                    self._stamps.draw(painter, grid.box(x, y), cell, partial(draw_block, cell=cell))

    def _layout(self, area: QRectF) -> _Layout:
        """The field takes the whole height, if that leaves the columns beside it their least."""
        rows, width = self._shown_rows, self._well.width
        em = max(scaled(_TEXT), min(area.height() / 50, area.width() / 56))
        lengths = (
            [_HOLD, _QUEUE, _LEAST_ADVICE][: 3 if self._has_advice else 2]
            if area.width() >= _NARROW
            else []
        )
        beside = sum(lengths) + _GAP * len(lengths)
        em = min(em, max(_LEAST_TEXT, 0.72 * area.width() / max(1, beside)))
        foot = 1.2 * em + 3
        across = area.width() - beside * em - 6
        size = max(
            1, int(min(max(across, area.width() / 4) / width, (area.height() - foot) / rows))
        )
        if len(lengths) == 3:
            lengths[2] = min(_ADVICE, lengths[2] + (across - width * size) / em)
        left = area.center().x() - (width * size + (sum(lengths) + _GAP * len(lengths)) * em) / 2
        top = round(area.center().y() - (rows * size + foot) / 2)
        field_left = left
        boxes = [QRectF()] * 3
        for place, length in enumerate(lengths):
            boxes[place] = QRectF(left, top + size, length * em, (rows - 1) * size + foot)
            left += (length + _GAP) * em
            if place == 0:
                field_left, left = left - _GAP * em / 2, left + width * size + _GAP * em / 2
        return _Layout(Grid(QPointF(round(field_left), top + rows * size), size), em, *boxes)


def _compares(scene: Scene) -> bool:
    """Whether two placements are tagged, which no other ghost may then cover."""
    return len(scene.tags) > 1 and scene.hovered is None


def _made(scene: Scene) -> int:
    """How many moves of a line that is stepped through are on the field."""
    return int(scene.position.placed - scene.line[0].position.placed) if scene.line else 0


def _cells(move: int) -> list[tuple[int, int]]:
    return cells_of(*parts_of(move))


def _piece(falling: Falling) -> str:
    return PIECES[falling.shape // 4]
