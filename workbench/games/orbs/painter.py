"""The orb puzzle: the board, paths on it, and a path played out to its last cascade."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.game import Cell, Step
from engines.orbs.board import EMPTY, ORB_NAMES, OrbPosition, Path, Wave, waves
from engines.orbs.game import Orbs
from engines.support.translation import counted, tr
from workbench.games.drawing import Stamps, draw_disc, draw_doubt, draw_text
from workbench.games.heat import Heatmap, Mark, draw_legend
from workbench.games.orbs.art import draw_orb
from workbench.games.orbs.path import draw_path
from workbench.games.painter import Beat, BoardPainter, Drag, Scene
from workbench.games.theme import INK, Theme, faded

_TILES = "#1a1f29", "#222936"  # dark in both themes, as orbs are made for
_CELL_NUMBER = "#c3cad6"
_FOOT = 0.06  # of the height, for the caption or the legend
_DIAGONAL_REACH = 0.42  # from a cell's centre; the corners are left free to pass through
_LIFT, _SWAP, _POP, _FALL, _HOLD = 0.5, 0.12, 0.33, 0.3, 0.6  # seconds


class OrbPainter(BoardPainter):
    aspect = 0.9
    has_brush_icons = has_long_moves = is_dragged = True
    rest_seconds = 0.6

    def __init__(self, game: Orbs) -> None:
        self._game, self._stamps = game, Stamps()
        self._shape = game.start()

    def fit(self, position: OrbPosition) -> None:
        self._shape = position

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        rows, columns = self._shape.rows, self._shape.columns
        height = area.height() * (1 - _FOOT)
        size = max(1, int(min(area.width() / columns, height / rows)))
        left = round(area.center().x() - size * columns / 2)
        top = round(area.top() + (height - size * rows) / 2)
        return QRectF(left + cell[1] * size, top + cell[0] * size, size, size)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        row, column = map(math.floor, self._place_of(area, point))
        inside = 0 <= row < self._shape.rows and 0 <= column < self._shape.columns
        return (row, column) if inside else None

    def move_at(
        self, position: OrbPosition, cell: Cell, heat: Heatmap | None = None
    ) -> Path | None:
        """The best path from that cell."""
        paths = (mark.move for mark in heat.marks) if heat else ()
        return next((path for path in paths if position.cell(path[0]) == cell), None)

    def drag_to(
        self, area: QRectF, position: OrbPosition, drag: Drag | None, point: QPointF
    ) -> Drag | None:
        """A quick mouse skips cells, so the orb walks to it. Stepping back takes a step back."""
        rules, (y, x) = self._game.settings, self._place_of(area, point)
        row = min(max(math.floor(y), 0), position.rows - 1)
        column = min(max(math.floor(x), 0), position.columns - 1)
        path: Path = drag.move if drag else (row * position.columns + column,)
        is_in_corner = min(abs(y % 1 - 0.5), abs(x % 1 - 0.5)) > _DIAGONAL_REACH * 0.6
        while position.cell(path[-1]) != (row, column) and not (rules.diagonals and is_in_corner):
            options = position.neighbours(path[-1], rules.diagonals)
            nearest = min(options, key=lambda i: math.dist(position.cell(i), (row, column)))
            if path[-2:-1] == (nearest,):
                path = path[:-1]
            elif len(path) <= rules.steps:
                path += (nearest,)
            else:
                break
        return Drag(path, point, self._game.result_text(position, path))

    def beats(self, last_move: Step) -> Sequence[Beat]:
        path, found = last_move.move or (), self._waves(last_move)
        beats = [Beat(tr("Lift the orb"), _LIFT)]
        beats += [Beat(tr("Step {} of {}", n, len(path) - 1), _SWAP) for n in range(1, len(path))]
        number = 0
        for wave in found:
            for cells in wave.combos:
                number += 1
                kind = f"{len(cells)} {tr(ORB_NAMES[wave.orbs[cells[0]]])}"
                beats.append(Beat(tr("Combo {}: {}", number, kind), _POP))
            if any(source != target for source, target in wave.landings.items()):
                beats.append(Beat(tr("The orbs fall"), _FALL))
        return [*beats, Beat(self._game.result_text(last_move.position, path), _HOLD, True)]

    def storyboard(self, steps: Sequence[Step]) -> tuple[dict[str, Scene], str]:
        """A new picture begins wherever the path would come back to a cell."""
        board, path = steps[-2].position, steps[-1].move or ()
        scenes = {"initBoard": Scene(board), "bestBoard": Scene(steps[-1].position)}
        legs = [path[:1]]
        for cell in path[1:]:
            legs += [legs[-1][-1:]] if cell in legs[-1] else []
            legs[-1] += (cell,)
        for number, leg in enumerate(legs, start=1):
            scenes[f"path{number:02d}"] = Scene(board, preview=(leg,))
            board = board.dragged(leg)
        return scenes, "path"

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        if brush < len(ORB_NAMES):
            draw_orb(painter, box, list(ORB_NAMES)[brush])
        else:
            draw_disc(painter, box.center(), box.width() * 0.4, None, QPen(QColor(theme.muted)))

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(board := scene.position)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for index in range(len(board.orbs)):
            tile = _TILES[sum(board.cell(index)) % 2]
            painter.fillRect(self._box(area, index), QColor(tile))
        last, caption = scene.last_move, ""
        if scene.drag:
            self._draw_drag(painter, area, board, scene.drag)
            caption = scene.drag.caption
        elif last and last.move and scene.progress < 1:
            caption = self._draw_beat(painter, area, scene, last)
        elif board.released:
            self._draw_result(painter, area, board)
            caption = self._game.presentation.status(board)
            if last and last.move:
                caption = self._game.result_text(last.position, last.move)
        else:
            caption = self._draw_plans(painter, area, scene, theme)
        for cell in scene.doubtful:
            draw_doubt(painter, self.cell_box(area, cell), theme.loss)
        bottom = self._box(area, len(board.orbs) - 1).bottom()
        foot = QRectF(area.left(), bottom, area.width(), area.height() * _FOOT)
        if caption:
            draw_text(painter, foot, caption, theme.text, foot.height() * 0.55)
        elif scene.heat:
            margin = (foot.height() - min(foot.height() * 0.7, foot.width() / 20)) / 2
            draw_legend(painter, foot.adjusted(0, margin, 0, -margin), scene.heat, theme)

    def _draw_plans(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> str:
        """The heat of each start cell, and the best or the previewed path."""
        board, marks = scene.position, scene.heat.marks if scene.heat else ()
        by_start = {mark.move[0]: mark for mark in reversed(marks) if not scene.preview}
        for index, mark in by_start.items():
            painter.fillRect(self._box(area, index), faded(theme.value, 0.75 * mark.heat))
        self._draw_orbs(painter, area, board.orbs)
        for index in range(len(board.orbs) if marks else 0):
            _draw_cell_number(painter, self._box(area, index), index)
        chosen = scene.preview[0] if scene.preview else scene.hovered
        if path := chosen or (marks[0].move if marks else None):
            self._draw_path(painter, area, path)
        for index, mark in by_start.items():
            _draw_badge(painter, self._box(area, index), mark)
        if chosen and marks:
            return self._game.result_text(board, chosen)
        return counted(len(chosen) - 1, "step") if chosen else ""

    def _draw_drag(self, painter: QPainter, area: QRectF, board: OrbPosition, drag: Drag) -> None:
        held = drag.move[-1]
        self._draw_orbs(painter, area, board.dragged(drag.move).with_orb(held, EMPTY).orbs)
        self._draw_path(painter, area, drag.move)
        box = self._box(area, held)
        box.moveCenter(drag.pointer)
        _draw_held(painter, box, board.orbs[drag.move[0]], 1)

    def _draw_beat(self, painter: QPainter, area: QRectF, scene: Scene, last: Step) -> str:
        beats, board = self.beats(last), last.position
        path: Path = last.move or ()
        index, fraction = scene.beat(len(beats))
        if index < len(path):
            here, there = path[max(0, index - 1)], path[index]
            before = board.dragged(path[:index])
            self._draw_orbs(painter, area, before.with_orb(here, EMPTY).with_orb(there, EMPTY).orbs)
            if index:
                self._stamp(painter, self._between(area, there, here, fraction), before.orbs[there])
            # The whole path while the orb is lifted, and then as far as it has come.
            self._draw_path(painter, area, path[: index + 1] if index else path)
            box = self._between(area, here, there, fraction)
            _draw_held(painter, box, board.orbs[path[0]], 1 if index else fraction)
        else:
            self._draw_clearing(painter, area, last, index - len(path), fraction)
        # Between two beats, the one that has just ended is the one to name.
        return beats[index - (fraction == 0 and index > 0)].caption

    def _draw_clearing(
        self, painter: QPainter, area: QRectF, last: Step, beat: int, fraction: float
    ) -> None:
        left, number = dict(enumerate(last.position.dragged(last.move).orbs)), 0
        boxes = {index: self._box(area, index) for index in left}
        numbered: list[tuple[int, tuple[int, ...]]] = []
        for wave in self._waves(last):
            for cells in wave.combos:
                number += 1
                if beat > 0 or (beat == 0 and fraction):
                    numbered.append((number, cells))
                for index in cells if beat >= 0 else ():
                    boxes[index] = _scaled(boxes[index], _pop(fraction) if beat == 0 else 0)
                beat -= 1
            falls = any(source != target for source, target in wave.landings.items())
            if falls and beat == 0:
                for source, target in wave.landings.items():
                    boxes[source] = self._between(area, source, target, fraction**2)
            elif beat >= 0:
                left = {target: wave.orbs[source] for source, target in wave.landings.items()}
                boxes = {index: self._box(area, index) for index in left}
                numbered = [] if falls else numbered
            if (beat := beat - falls) < 0:
                break
        for index, orb in left.items():
            if boxes[index].width() == self._box(area, index).width():
                self._stamp(painter, boxes[index], orb)
            elif boxes[index].width() > 0:
                draw_orb(painter, boxes[index], orb)
        for number, cells in numbered:
            _draw_number(painter, self._box(area, cells[len(cells) // 2]), number, 0.3)

    def _draw_result(self, painter: QPainter, area: QRectF, board: OrbPosition) -> None:
        """Each orb carries the number of the combo that takes it; the others are dimmed."""
        self._draw_orbs(painter, area, board.orbs)
        origins, numbers, number = {i: i for i in range(len(board.orbs))}, dict[int, int](), 0
        for wave in waves(board.orbs, self._game.settings.cascades):
            for cells in wave.combos:
                number += 1
                numbers |= {origins[index]: number for index in cells}
            origins = {target: origins[source] for source, target in wave.landings.items()}
        for index in range(len(board.orbs)):
            box = self._box(area, index)
            if index in numbers:
                corner = box.translated(box.width() * 0.3, box.width() * 0.3)
                _draw_number(painter, corner, numbers[index], 0.17)
            else:
                painter.fillRect(box, faded(_TILES[sum(board.cell(index)) % 2], 0.6))

    def _draw_orbs(self, painter: QPainter, area: QRectF, orbs: str) -> None:
        for index, orb in enumerate(orbs):
            if orb != EMPTY:
                self._stamp(painter, self._box(area, index), orb)

    def _draw_path(self, painter: QPainter, area: QRectF, path: Path) -> None:
        corner = self.cell_box(area, (0, 0))

        def place(row: float, column: float) -> QPointF:
            return corner.center() + QPointF(column, row) * corner.width()

        draw_path(painter, [self._shape.cell(index) for index in path], place, corner.width())

    def _stamp(self, painter: QPainter, box: QRectF, orb: str) -> None:
        self._stamps.draw(painter, box, orb, partial(draw_orb, orb=orb))

    def _waves(self, last: Step) -> Sequence[Wave]:
        return waves(last.position.dragged(last.move).orbs, self._game.settings.cascades)

    def _box(self, area: QRectF, index: int) -> QRectF:
        return self.cell_box(area, self._shape.cell(index))

    def _between(self, area: QRectF, start: int, end: int, fraction: float) -> QRectF:
        box = self._box(area, start)
        return box.translated((self._box(area, end).center() - box.center()) * fraction)

    def _place_of(self, area: QRectF, point: QPointF) -> tuple[float, float]:
        corner = self.cell_box(area, (0, 0))
        offset = (point - corner.topLeft()) / corner.width()
        return offset.y(), offset.x()


def _pop(fraction: float) -> float:
    """An orb's size as it clears: it swells a little, and then shrinks away."""
    return (1 + fraction) * (1 - fraction**2)


def _scaled(box: QRectF, factor: float) -> QRectF:
    inset = box.width() * (1 - factor) / 2
    return box.adjusted(inset, inset, -inset, -inset) if factor else QRectF()


def _draw_held(painter: QPainter, box: QRectF, orb: str, lift: float) -> None:
    draw_disc(
        painter, box.center(), box.width() * (0.43 + 0.12 * lift), faded("#ffffff", 0.85 * lift)
    )
    draw_orb(painter, _scaled(box, 1 + 0.12 * lift), orb)


def _draw_number(painter: QPainter, box: QRectF, number: int, radius: float) -> None:
    size = box.width() * radius
    draw_disc(painter, box.center(), size, QColor("white"), QPen(QColor(INK), size * 0.14))
    draw_text(painter, box, str(number), INK, size * 1.2, bold=True)


def _draw_cell_number(painter: QPainter, cell: QRectF, index: int) -> None:
    """Paths are written in these numbers."""
    size = cell.width()
    corner = cell.adjusted(size * 0.8, size * 0.84, 0, 0)
    draw_text(painter, corner, str(index), _CELL_NUMBER, size * 0.125)


def _draw_badge(painter: QPainter, cell: QRectF, mark: Mark) -> None:
    if mark.is_best:
        draw_disc(
            painter,
            cell.center(),
            cell.width() * 0.47,
            None,
            QPen(QColor("white"), cell.width() * 0.04),
        )
    if mark.labels:
        text = tr("{} in {}", *mark.labels) if len(mark.labels) > 1 else mark.labels[0]
        tag = QRectF(cell.left() + 1, cell.top() + 1, cell.width() * 0.48, cell.width() * 0.18)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(INK, 0.88))
        painter.drawRoundedRect(tag, tag.height() / 2, tag.height() / 2)
        draw_text(painter, tag, text, "white", tag.height() * 0.66)
