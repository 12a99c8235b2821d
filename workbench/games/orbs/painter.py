"""The orb puzzle: the board, a path on it with its stages, and a path played out."""

import math
from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from engines.game import Cell, Step
from engines.orbs.board import ORB_NAMES, OrbPosition, Path, Wave, waves
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, read_goals
from engines.orbs.legs import arrows_text, stages_of
from engines.support.errors import PlyscopeError
from engines.support.spec import parse_spec
from engines.support.translation import tr
from workbench.games.heat import Heatmap
from workbench.games.orbs import stages
from workbench.games.orbs.art import draw_orb
from workbench.games.orbs.tray import Tray, draw_number
from workbench.games.painter import Beat, BoardPainter, Drag, Scene
from workbench.widgets.drawing import Stamps, draw_disc, draw_doubt, draw_text
from workbench.widgets.theme import Theme, faded

_FOOT, _STRIP = 0.06, 0.27  # of the height: for the caption, and for the stages
_STRIP_FROM = 380  # pixels of height
_MOST_STAGES = 3  # on the large board
_DIAGONAL_REACH = 0.42  # from a cell's centre; the corners are left free to pass through
_LIFT, _SWAP, _POP, _FALL, _HOLD = 0.5, 0.12, 0.33, 0.3, 0.6  # seconds


class OrbPainter(BoardPainter):
    aspect = 1.0
    has_brush_icons = has_long_moves = is_dragged = True
    rest_seconds = 0.6
    sheet_size = stages.SHEET_SIZE

    def __init__(self, game: Orbs) -> None:
        self._game, self._stamps, self._small_stamps = game, Stamps(), Stamps()
        self._shape, self._wants_strip = game.start(), True

    def fit(self, position: OrbPosition) -> None:
        self._shape = position

    def leave_out_analysis(self) -> None:
        self._wants_strip, self.aspect = False, 0.9

    def _has_strip(self, area: QRectF) -> bool:
        return self._wants_strip and area.height() >= _STRIP_FROM

    def _tray(self, area: QRectF) -> Tray:
        below = area.height() * (_FOOT + _STRIP * self._has_strip(area))
        return Tray(area.adjusted(0, 0, 0, -below), self._shape, self._stamps)

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        return self._tray(area).cell_box(cell)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        row, column = map(math.floor, self._tray(area).place_of(point))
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
        rules, (y, x) = self._game.settings, self._tray(area).place_of(point)
        row = min(max(math.floor(y), 0), position.rows - 1)
        column = min(max(math.floor(x), 0), position.columns - 1)
        path: Path = drag.move if drag else (row * position.columns + column,)
        if path[0] in position.hazards.blocked or position.hazards.start - {path[0]}:
            return None
        is_in_corner = min(abs(y % 1 - 0.5), abs(x % 1 - 0.5)) > _DIAGONAL_REACH * 0.6
        while position.cell(path[-1]) != (row, column) and not (rules.diagonals and is_in_corner):
            options = position.neighbours(path[-1], rules.diagonals)
            nearest = min(options, key=lambda i: math.dist(position.cell(i), (row, column)))
            if nearest in position.hazards.blocked:
                break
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
        board, path = steps[-2].position, steps[-1].move or ()
        scenes = {"initBoard": Scene(board), "bestBoard": Scene(steps[-1].position)}
        for number, panel in enumerate(stages.panels_of(self._game, board, path)[:-1], start=1):
            so_far = Step(panel.before, board)
            scenes[f"path{number:02d}"] = Scene(panel.board, so_far, preview=(panel.stage,))
        return scenes, "path"

    def draw_sheet(
        self, painter: QPainter, area: QRectF, steps: Sequence[Step], agent: str, theme: Theme
    ) -> None:
        goals: Sequence[Goal] = ()
        with suppress(PlyscopeError):  # A user's agent may mean something else by goals.
            goals = read_goals(parse_spec(agent)[1].get("goals", ""))
        board, path = steps[-2].position, steps[-1].move or ()
        stages.draw_sheet(painter, area, self._game, board, path, goals, theme)

    def part_at(self, area: QRectF, scene: Scene, point: QPointF) -> int | None:
        """A panel of the strip."""
        panels = self._panels(area, scene)
        boxes = stages.boxes_of(self._strip(area), panels) if panels else ()
        return next((index for index, box in enumerate(boxes) if box.contains(point)), None)

    def _strip(self, area: QRectF) -> QRectF:
        top = self._tray(area).bounds.bottom() + area.height() * _FOOT
        return QRectF(QPointF(area.left(), top), area.bottomRight())

    def _panels(self, area: QRectF, scene: Scene) -> list[stages.Panel]:
        path, board = (None if scene.drag else _chosen_path(scene)), scene.position
        if board.released:
            path, board = scene.last_move or (None, board)
        return stages.panels_of(self._game, board, path) if path and self._has_strip(area) else []

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        if brush < len(ORB_NAMES):
            draw_orb(painter, box, list(ORB_NAMES)[brush])
        else:
            draw_disc(painter, box.center(), box.width() * 0.4, None, QPen(QColor(theme.muted)))

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(board := scene.position)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tray, last, caption = self._tray(area), scene.last_move, ""
        shown = last if last and last.move and board.released else None
        panels = self._panels(area, scene)
        tray.draw_tiles(painter)
        if scene.drag:
            self._draw_drag(painter, tray, board, scene.drag)
            caption = scene.drag.caption
        elif shown and scene.progress < 1:
            caption = self._draw_beat(painter, tray, scene, shown)
        elif scene.part is not None and scene.part < len(panels):
            caption = panels[scene.part].caption
            stages.draw_panel(painter, tray, self._game, panels[scene.part])
        elif board.released:
            tray.draw_result(painter, board, self._game.settings.cascades)
            caption = self._game.presentation.status(board)
            if shown and shown.move:
                caption = self._game.result_text(shown.position, shown.move)
        else:
            tray.draw_orbs(painter, board)
            if path := _chosen_path(scene):
                parts = stages_of(board, path)
                is_tangle = len(parts) > _MOST_STAGES and self._has_strip(area)
                tray.draw_path(painter, parts[0] if is_tangle else path, (last and last.move) or ())
                words = self._game.result_text if scene.heat else arrows_text
                caption = (
                    words(board, path)
                    + tr(" (stage 1 of {}; point at the others)", len(parts)) * is_tangle
                )
        for cell in scene.doubtful:
            draw_doubt(painter, tray.cell_box(cell), theme.loss)
        foot = QRectF(area.left(), tray.bounds.bottom(), area.width(), area.height() * _FOOT)
        draw_text(
            painter,
            foot,
            caption,
            theme.text,
            min(foot.height() * 0.55, 1.7 * foot.width() / max(1, len(caption))),
        )
        if panels:
            strip = self._strip(area)
            stages.draw_panels(painter, strip, self._game, panels, self._small_stamps, theme)

    def _draw_drag(self, painter: QPainter, tray: Tray, board: OrbPosition, drag: Drag) -> None:
        held = drag.move[-1]
        tray.draw_orbs(painter, board.dragged(drag.move), without=[held])
        tray.draw_path(painter, drag.move, is_numbered=False)
        box = tray.box(held)
        box.moveCenter(drag.pointer)
        _draw_held(painter, box, board.orbs[drag.move[0]], 1)

    def _draw_beat(self, painter: QPainter, tray: Tray, scene: Scene, last: Step) -> str:
        beats, board = self.beats(last), last.position
        path: Path = last.move or ()
        index, fraction = scene.beat(len(beats))
        if index < len(path):
            here, there = path[max(0, index - 1)], path[index]
            before = board.dragged(path[:index])
            tray.draw_orbs(painter, before, without=[here, there])
            if index:
                tray.stamp(painter, tray.between(there, here, fraction), before.orbs[there])
            # The whole path while the orb is lifted, and then the stage that it is in.
            panels = stages.panels_of(self._game, board, path)[:-1]
            panel = next((p for p in reversed(panels) if len(p.before) <= index), None)
            tray.draw_path(painter, *((panel.stage, panel.before) if panel else (path,)))
            box = tray.between(here, there, fraction)
            _draw_held(painter, box, board.orbs[path[0]], 1 if index else fraction)
        else:
            self._draw_clearing(painter, tray, last, index - len(path), fraction)
        # Between two beats, the one that has just ended is the one to name.
        return beats[index - (fraction == 0 and index > 0)].caption

    def _draw_clearing(
        self, painter: QPainter, tray: Tray, last: Step, beat: int, fraction: float
    ) -> None:
        left, number = dict(enumerate(last.position.dragged(last.move).orbs)), 0
        boxes = {index: tray.box(index) for index in left}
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
                    boxes[source] = tray.between(source, target, fraction**2)
            elif beat >= 0:
                left = {target: wave.orbs[source] for source, target in wave.landings.items()}
                boxes = {index: tray.box(index) for index in left}
                numbered = [] if falls else numbered
            if (beat := beat - falls) < 0:
                break
        for index, orb in left.items():
            if boxes[index].width() == tray.box(index).width():
                tray.stamp(painter, boxes[index], orb)
            elif boxes[index].width() > 0:
                draw_orb(painter, boxes[index], orb)
        for number, cells in numbered:
            draw_number(painter, tray.box(cells[len(cells) // 2]), number, 0.3)

    def _waves(self, last: Step) -> Sequence[Wave]:
        return waves(last.position.dragged(last.move).orbs, self._game.settings.cascades)


def _chosen_path(scene: Scene) -> Path | None:
    marks = scene.heat.marks if scene.heat else ()
    return (
        scene.preview[0] if scene.preview else scene.hovered or (marks[0].move if marks else None)
    )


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
