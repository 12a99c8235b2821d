"""The orb puzzle: the board, a path on it with its stages, and a path played out."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from engines.game import Cell, Step
from engines.orbs.board import ORB_NAMES, OrbPosition, Path
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, read_goals
from engines.orbs.legs import stages_of
from engines.support.errors import PlyscopeError
from engines.support.spec import parse_spec
from workbench.games.heat import Heatmap
from workbench.games.orbs import sheet, stages
from workbench.games.orbs.art import draw_orb
from workbench.games.orbs.film import Moment, draw_held, moments_of
from workbench.games.orbs.tray import Tray
from workbench.games.painter import Beat, BoardPainter, Drag, Scene
from workbench.widgets.drawing import (
    Stamps,
    draw_disc,
    draw_doubt,
    draw_text,
    fitting_pixels,
    scaled,
)
from workbench.widgets.theme import Theme

_FOOT = 0.075  # of the height, for the caption
# For the stages: a share of the width in a wide area, and otherwise of the height.
_BESIDE, _BELOW, _WIDE = 0.31, 0.25, 1.2
_STRIP_FROM = 300  # pixels of height
_DIAGONAL_REACH = 0.42  # from a cell's centre; the corners are left free to pass through


class OrbPainter(BoardPainter):
    aspect = 1.0
    has_brush_icons = has_long_moves = is_dragged = is_puzzle = True
    rest_seconds = 0.6
    sheet_size = sheet.SHEET_SIZE

    def __init__(self, game: Orbs) -> None:
        self._game = game
        self._stamps = Stamps()
        self._small_stamps = Stamps()
        self._strip_stamp = Stamps()
        self._strip_key = tuple[object, ...]()
        self._shape = game.start()
        self._wants_strip = True

    def fit(self, position: OrbPosition) -> None:
        self._shape = position

    def leave_out_analysis(self) -> None:
        self._wants_strip = False
        self.aspect = 0.9

    def _has_strip(self, area: QRectF) -> bool:
        return self._wants_strip and area.height() >= _STRIP_FROM

    def _tray(self, area: QRectF) -> Tray:
        has_strip = self._has_strip(area)
        is_wide = _is_wide(area)
        beside = area.width() * _BESIDE if has_strip and is_wide else 0.0
        below = area.height() * (_FOOT + (_BELOW if has_strip and not is_wide else 0.0))
        return Tray(area.adjusted(0, 0, -beside, -below), self._shape, self._stamps)

    def board_box(self, area: QRectF) -> QRectF:
        return self._tray(area).bounds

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
        rules = self._game.settings
        (y, x) = self._tray(area).place_of(point)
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
        return [moment.beat for moment in self._moments(last_move)]

    def _moments(self, last: Step) -> Sequence[Moment]:
        return moments_of(self._game, last.position, last.move or (), _goals_of(self.agent))

    def storyboard(self, steps: Sequence[Step]) -> tuple[dict[str, Scene], str]:
        board, path = steps[-2].position, steps[-1].move or ()
        scenes = {"initBoard": Scene(board), "bestBoard": Scene(steps[-1].position)}
        for index in range(len(stages_of(board, path))):
            scenes[f"path{index + 1:02d}"] = Scene(board, preview=(path,), part=index)
        return scenes, "path"

    def draw_sheet(
        self, painter: QPainter, area: QRectF, steps: Sequence[Step], theme: Theme
    ) -> None:
        board, path = steps[-2].position, steps[-1].move or ()
        sheet.draw_sheet(painter, area, self._game, board, path, _goals_of(self.agent), theme)

    def part_at(self, area: QRectF, scene: Scene, point: QPointF) -> int | None:
        """A panel of the strip."""
        panels = self._panels(scene) if self._has_strip(area) else ()
        boxes = stages.boxes_of(self._strip(area), panels, _title_size(area)) if panels else ()
        return next((index for index, box in enumerate(boxes) if box.contains(point)), None)

    def _strip(self, area: QRectF) -> QRectF:
        board = self.board_box(area)
        if _is_wide(area):
            corner = board.topRight() + QPointF(area.width() * 0.012, 0)
            return QRectF(corner, area.bottomRight())
        top = board.bottom() + area.height() * _FOOT
        return QRectF(QPointF(area.left(), top), area.bottomRight())

    def _panels(self, scene: Scene) -> Sequence[stages.Panel]:
        board, path = chosen_path(scene)
        return stages.panels_of(self._game, board, path, _goals_of(self.agent)) if path else ()

    def draw_brush(self, painter: QPainter, box: QRectF, brush: int, theme: Theme) -> None:
        if brush < len(ORB_NAMES):
            draw_orb(painter, box, list(ORB_NAMES)[brush])
        else:
            draw_disc(painter, box.center(), box.width() * 0.4, None, QPen(QColor(theme.muted)))

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tray = Tray(area, scene.position, self._small_stamps)
        tray.draw_tiles(painter)
        tray.draw_orbs(painter, scene.position)

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self.fit(scene.position)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        tray, panels = self._tray(area), self._panels(scene)
        tray.draw_tiles(painter)
        caption = self._draw_board(painter, tray, scene, panels)
        for cell in scene.doubtful:
            draw_doubt(painter, tray.cell_box(cell), theme.loss)
        board = tray.bounds
        foot = QRectF(area.left(), board.bottom(), 0, area.height() * _FOOT)
        foot.setWidth(2 * (board.center().x() - area.left()))
        share = 0.4 if self._wants_strip else 0.7  # An animation is watched on a phone.
        pixels = min(foot.height() * 0.7, max(scaled(16), foot.height() * share))
        pixels = fitting_pixels(caption, 0.97 * foot.width(), pixels)
        draw_text(painter, foot, caption, theme.text, pixels)
        if panels and self._has_strip(area):
            self._draw_strip(painter, area, panels, theme)

    def _draw_strip(
        self, painter: QPainter, area: QRectF, panels: Sequence[stages.Panel], theme: Theme
    ) -> None:
        """It costs more than the board and seldom changes, so its last picture is kept."""
        size = _title_size(area)
        font = painter.font()

        def draw(painter: QPainter, box: QRectF) -> None:
            painter.setFont(font)
            stages.draw_panels(painter, box, self._game, panels, size, self._small_stamps, theme)

        if (key := (panels, area.size(), size, theme)) != self._strip_key:
            self._strip_key = key
            self._strip_stamp = Stamps()
        self._strip_stamp.draw(painter, QRectF(self._strip(area).toRect()), None, draw)

    def _draw_board(
        self, painter: QPainter, tray: Tray, scene: Scene, panels: Sequence[stages.Panel]
    ) -> str:
        """Gives the caption."""
        (before, path) = chosen_path(scene)
        board = scene.position
        if drag := scene.drag:
            tray.draw_orbs(painter, board.dragged(drag.move), without=drag.move[-1:])
            box = tray.box(drag.move[-1])
            box.moveCenter(drag.pointer)
            draw_held(painter, box, board.orbs[drag.move[0]])
            tray.draw_stage(painter, stages_of(board, drag.move)[-1])
            return drag.caption
        if path and board.released and scene.progress < 1:
            moments = self._moments(Step(path, before))
            index, fraction = scene.beat(len(moments))
            if index and not fraction:  # Between two beats, show the one that has just ended.
                index, fraction = index - 1, 1
            moments[index].draw(painter, tray, fraction)
            return moments[index].beat.caption
        if scene.part is not None and scene.part < len(panels):
            stages.draw_panel(painter, tray, self._game, panels[scene.part])
            return panels[scene.part].titles[0]
        tray.draw_orbs(painter, board)
        if board.released:
            tray.draw_combos(painter, board, self._game.settings.cascades)
            status = self._game.presentation.status(board)
            return self._game.result_text(before, path) if path else status
        if not path:
            return ""
        tray.draw_stage(painter, panels[0].stage, 1)
        return f"{panels[0].titles[0]} · {self._game.result_text(board, path)}"


def chosen_path(scene: Scene) -> tuple[OrbPosition, Path]:
    """The path that the scene shows, if any, and the board that it starts on."""
    if scene.position.released:
        last = scene.last_move
        return (last.position, last.move) if last and last.move else (scene.position, ())
    return scene.position, scene.shown_line[0] if scene.shown_line and not scene.drag else ()


@lru_cache(maxsize=4)
def _goals_of(agent: str) -> tuple[Goal, ...]:
    with suppress(PlyscopeError):  # A user's agent may mean something else by goals.
        return read_goals(parse_spec(agent)[1].get("goals", ""))
    return ()


def _is_wide(area: QRectF) -> bool:
    return area.width() > _WIDE * area.height()


def _title_size(area: QRectF) -> float:
    return max(scaled(12), area.height() / 50)
