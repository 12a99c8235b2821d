"""Falling blocks: the field, ghosts of the candidates, the queue, and why a placement scores so."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.blocks.board import EMPTY, BlocksPosition
from engines.blocks.controls import LINES_A_LEVEL, BlocksController, Falling, Shaft
from engines.blocks.game import BRUSH_CELLS, Blocks
from engines.blocks.pieces import PIECES, cells_of, parts_of, piece_of
from engines.blocks.placements import ROOM
from engines.game import Cell, Key, Step
from engines.support.translation import tr
from workbench.games.blocks.reasons import draw_reasons
from workbench.games.drawing import Stamps, draw_disc, draw_text, round_pen
from workbench.games.heat import Heatmap, Mark, draw_legend
from workbench.games.painter import Beat, BoardPainter, Scene
from workbench.games.theme import INK, Theme, faded

_COLOURS = {
    "I": "#3fc1d9",
    "O": "#eec643",
    "T": "#a970d8",
    "L": "#ee9238",
    "J": "#4f7be0",
    "S": "#5fbf62",
    "Z": "#e2574c",
    "X": "#7d8594",
}
# In cells: the queue on the left, the reasons on the right, and the coordinates below.
_LEFT, _RIGHT, _FOOT = 5.5, 12.5, 1.0
_NARROW = 300  # pixels; below this, only the field is shown
_TALLEST = 1.2  # of an animation, as a share of its width
_GHOSTS = 3
_KEY, _SOFT_DROP, _HARD_DROP, _CLEAR = 0.09, 0.03, 0.15, 0.25  # seconds
_LEFT_ALIGNED = Qt.AlignmentFlag.AlignLeft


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
        return self._box(area, cell[1], self._rows - 1 - cell[0])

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
        moves = [mark.move for mark in heat.marks] if heat else lowest_first
        return next((m for m in moves if (cell[1], self._rows - 1 - cell[0]) in _cells(m)), None)

    def beats(self, last_move: Step) -> Sequence[Beat]:
        position, move = last_move.position, last_move.move or 0
        lengths = {Key.DOWN: _SOFT_DROP, Key.DROP: _HARD_DROP}
        keys = self._game.keys(position, move)
        beats = [
            Beat(tr("Key {} of {}: {}", n, len(keys), tr(key)), lengths.get(key, _KEY))
            for n, key in enumerate(keys, 1)
        ]
        clears = any(EMPTY not in row for row in position.with_piece(self._well.width, move))
        return beats + [Beat(tr("The full rows clear"), _CLEAR)] * clears

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        if BRUSH_CELLS[brush] == EMPTY:
            draw_disc(painter, box.center(), box.width() * 0.4, None, QPen(QColor(theme.muted)))
        else:
            _draw_block(painter, box, BRUSH_CELLS[brush])
            draw_text(painter, box, BRUSH_CELLS[brush], INK, box.width() * 0.6, bold=True)

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self._draw_well(painter, area, theme)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        last, position = scene.last_move, scene.position
        if last and last.move is not None and scene.progress < 1:
            self._draw_side(painter, area, last.position, theme)
            self._draw_beat(painter, area, scene, last, theme)
            return
        self._draw_side(painter, area, position, theme)
        self._draw_rows(painter, area, position.rows)
        if isinstance(scene.controller, BlocksController):
            falling = scene.controller.falling
            self._draw_ghost(
                painter, area, cells_of(*scene.controller.landed), _colour(falling), 0.15
            )
            self._draw_piece(painter, area, falling)
            self._draw_keys_help(painter, area, theme)
            return
        if self._game.outcome(position) is None:
            self._draw_piece(painter, area, self._trail(position, position.queue[0], ())[0])
            self._draw_candidates(painter, area, scene, theme)

    def _draw_candidates(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        marks = scene.heat.marks if scene.heat else ()
        move = scene.preview[0] if scene.preview else scene.hovered
        if move is None and marks:
            self._draw_heat(painter, area, marks, theme)
            move = marks[0].move
        if move is None:
            return
        keys = self._game.keys(scene.position, move)
        centres = [
            self._box(area, x, y).center()
            for _, x, y in self._trail(scene.position, piece_of(move), keys)
        ]
        painter.setPen(QPen(faded(theme.text, 0.45), 1.5, Qt.PenStyle.DotLine))
        painter.drawPolyline(centres)
        self._draw_ghost(painter, area, _cells(move), _COLOURS[piece_of(move)], 0.55, theme.text)
        if (
            len(scene.preview) > 1
            and self._game.play(scene.position, move).lines == scene.position.lines
        ):
            self._draw_ghost(
                painter, area, _cells(scene.preview[1]), _COLOURS[piece_of(scene.preview[1])], 0.2
            )
        rank, mark = next(((n, m) for n, m in enumerate(marks, 1) if m.move == move), (0, None))
        panel, size = self._right_panel(area), self._box(area, 0, 0).width()
        title = self._game.move_text(move) + (tr("  ·  {} of {}", rank, len(marks)) if rank else "")
        for line, (text, is_bold) in enumerate(
            ((title, True), (self._game.keys_text(scene.position, move), False))
        ):
            box = QRectF(panel.left(), panel.top() + line * size * 1.1, panel.width(), size)
            draw_text(painter, box, text, theme.text, size * 0.6, is_bold, _LEFT_ALIGNED)
        if mark and scene.heat and area.width() >= _NARROW:
            self._draw_label(painter, area, mark, theme.text)
            draw_reasons(
                painter, panel.adjusted(0, 2.6 * size, 0, -2 * size), mark.details, size, theme
            )
            legend = QRectF(panel.left(), panel.bottom() - size, panel.width(), size * 0.85)
            draw_legend(painter, legend, scene.heat, theme)

    def _draw_heat(
        self, painter: QPainter, area: QRectF, marks: Sequence[Mark], theme: Theme
    ) -> None:
        """A cell is as hot as the best placement that fills it. Runners-up show where they fit."""
        for (x, y), heat in {
            cell: m.heat for m in reversed(marks) for cell in _cells(m.move)
        }.items():
            painter.fillRect(self._box(area, x, y), faded(theme.value, 0.5 * heat**2))
        taken, shown = set(_cells(marks[0].move)), 1
        for mark in marks[1:]:
            if shown < _GHOSTS and mark.labels and taken.isdisjoint(_cells(mark.move)):
                taken, shown = taken | set(_cells(mark.move)), shown + 1
                self._draw_ghost(
                    painter, area, _cells(mark.move), _COLOURS[piece_of(mark.move)], 0.1
                )
                self._draw_label(painter, area, mark, theme.muted)

    def _draw_label(self, painter: QPainter, area: QRectF, mark: Mark, colour: str) -> None:
        box = self._box(area, *parts_of(mark.move)[1:])
        draw_text(painter, box, str(mark.rank), colour, box.width() * 0.6, bold=True)

    def _draw_beat(
        self, painter: QPainter, area: QRectF, scene: Scene, last: Step, theme: Theme
    ) -> None:
        position, move = last.position, last.move or 0
        keys = self._game.keys(position, move)
        index, fraction = scene.beat(len(self.beats(last)))
        if index == len(keys):
            rows = position.with_piece(self._well.width, move)
            self._draw_rows(painter, area, rows)
            for y in (y for y, row in enumerate(rows) if EMPTY not in row):
                line = self._box(area, 0, y).united(self._box(area, self._well.width - 1, y))
                painter.fillRect(
                    line, faded(theme.text if fraction < 0.5 else theme.hole, 0.9 * fraction**0.5)
                )
            return
        self._draw_rows(painter, area, position.rows)
        self._draw_ghost(painter, area, _cells(move), _COLOURS[piece_of(move)], 0.15)
        before, after = self._trail(position, piece_of(move), keys)[index : index + 2]
        if keys[index] is Key.DROP:
            after = after._replace(y=round(before.y + (after.y - before.y) * fraction**2))
        self._draw_piece(painter, area, after if fraction else before)

    def _trail(self, position: BlocksPosition, piece: str, keys: Iterable[Key]) -> list[Falling]:
        return Shaft(self._well, position).trail(piece, keys)

    def _draw_well(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        width, height = self._well.width, self._well.height
        field = self._box(area, 0, 0).united(self._box(area, width - 1, height - 1))
        size = field.width() / width
        painter.fillRect(field.adjusted(-3, 0, 3, 3), QColor(theme.board))
        painter.fillRect(field, QColor(theme.hole))
        grid = faded(theme.board, 0.45)
        for x in range(width):
            painter.fillRect(QRectF(field.left() + x * size, field.top(), 1, field.height()), grid)
            draw_text(painter, self._box(area, x, -1), str(x), theme.muted, size * 0.45)
        for y in range(height):
            painter.fillRect(QRectF(field.left(), field.top() + y * size, field.width(), 1), grid)
        for y in range(0, height, 5):
            draw_text(painter, self._box(area, -1, y), str(y), theme.muted, size * 0.45)

    def _draw_side(
        self, painter: QPainter, area: QRectF, position: BlocksPosition, theme: Theme
    ) -> None:
        if area.width() < _NARROW:
            return
        corner = self._box(area, -_LEFT, self._rows - 1)
        size, top = corner.width(), corner.top()

        def write(text: str, colour: str, scale: float) -> None:
            nonlocal top
            box = QRectF(corner.left(), top, (_LEFT - 1) * size, size * scale * 1.6)
            draw_text(painter, box, text, colour, size * scale, colour == theme.text, _LEFT_ALIGNED)
            top = box.bottom()

        coming = position.upcoming(self._well, self._game.shown)[1 : self._game.shown]
        for title, pieces in (
            (tr("Next"), coming),
            (tr("Hold"), position.hold or " " * self._well.has_hold),
        ):
            write(title, theme.muted, 0.55 * bool(pieces))
            for piece in pieces:
                for x, y in cells_of(4 * PIECES.index(piece), 1, 0) if piece != " " else ():
                    unit = size * 0.7
                    _draw_block(
                        painter,
                        QRectF(corner.left() + x * unit, top + (1.3 - y) * unit, unit, unit),
                        piece,
                    )
                top += size * 1.9
        level = 1 + position.lines // LINES_A_LEVEL
        tallies = {
            tr("Lines"): position.lines,
            tr("Pieces"): position.placed,
            tr("Score"): position.score,
            tr("Level"): level,
        }
        for title, count in tallies.items():
            if top + 2 * size < self._box(area, 0, -1).bottom():
                write(title, theme.muted, 0.55)
                write(f"{count:,}", theme.text, 0.7)

    def _draw_keys_help(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        panel, size = self._right_panel(area), self._box(area, 0, 0).width()
        lines = [
            tr("← →  move"),
            tr("↑  turn;  Z  turn back"),
            tr("↓  soft drop"),
            tr("Space  hard drop"),
        ]
        lines += [tr("C  hold")] * self._well.has_hold + [tr("Esc  pause"), tr("R  restart")]
        for number, text in enumerate(lines):
            box = QRectF(panel.left(), panel.top() + number * size * 1.1, panel.width(), size)
            draw_text(painter, box, text, theme.muted, size * 0.6, align=_LEFT_ALIGNED)

    def _draw_rows(self, painter: QPainter, area: QRectF, rows: Sequence[str]) -> None:
        corner = self._box(area, 0, 0)
        for y, row in enumerate(rows):
            for x, cell in enumerate(row):
                if cell != EMPTY:
                    box = corner.translated(x * corner.width(), -y * corner.width())
                    self._stamps.draw(painter, box, cell, partial(_draw_block, cell=cell))

    def _draw_piece(self, painter: QPainter, area: QRectF, falling: Falling) -> None:
        for x, y in cells_of(*falling):
            _draw_block(painter, self._box(area, x, y), PIECES[falling.shape // 4])

    def _draw_ghost(
        self,
        painter: QPainter,
        area: QRectF,
        cells: list[tuple[int, int]],
        colour: str,
        opacity: float,
        rim: str = "",
    ) -> None:
        for x, y in cells:
            painter.fillRect(self._box(area, x, y), faded(colour, opacity))
        painter.setPen(
            round_pen(QColor(rim or colour), self._box(area, 0, 0).width() * (0.1 if rim else 0.06))
        )
        for x, y in cells:
            box = self._box(area, x, y)
            corners = box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()
            for side, beyond in enumerate(((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y))):
                if beyond not in cells:
                    painter.drawLine(corners[side], corners[(side + 1) % 4])

    def _right_panel(self, area: QRectF) -> QRectF:
        top = self._box(area, self._well.width + 1, self._rows - 1 - ROOM // 2)
        return top.united(self._box(area, self._well.width + _RIGHT - 1, 0))

    def _box(self, area: QRectF, x: float, y: float) -> QRectF:
        before, after = (_LEFT, self._right) if area.width() >= _NARROW else (1, 1)
        across, down = before + self._well.width + after, self._rows + _FOOT
        size = max(1, int(min(area.width() / across, area.height() / down)))
        left = round(area.center().x() + (before - across / 2) * size)
        floor = round(area.center().y() + (down / 2 - _FOOT) * size)
        return QRectF(left + x * size, floor - (y + 1) * size, size, size)


def _cells(move: int) -> list[tuple[int, int]]:
    return cells_of(*parts_of(move))


def _colour(falling: Falling) -> str:
    return _COLOURS[PIECES[falling.shape // 4]]


def _draw_block(painter: QPainter, box: QRectF, cell: str) -> None:
    gap = box.width() * 0.05
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_COLOURS[cell]))
    painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 2.5 * gap, 2.5 * gap)
