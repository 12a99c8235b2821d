"""The part of painting that all two-player games on a grid share."""

from abc import abstractmethod
from functools import partial
from itertools import product
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.game import Cell, Position
from engines.two_player import TwoPlayerGame
from workbench.games.heat import Heatmap, Mark, Metric, draw_legend, draw_mark
from workbench.games.painter import BoardPainter, Scene
from workbench.widgets.drawing import Stamps, draw_cross, draw_text, round_pen, scaled
from workbench.widgets.theme import Theme, faded

_FRAME = 0.1  # around the grid, in cells
_LEGEND_SHARE = 0.042


class GridPainter(BoardPainter):
    numbers_rows = has_round_moves = True

    def __init__(self, game: TwoPlayerGame[Any]) -> None:
        self.game = game
        self.stamps = Stamps()
        self._is_bare = False  # It has no coordinates and no legend.
        self.rows = game.encoding.rows
        self.columns = game.encoding.columns

    @abstractmethod
    def draw_position(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """The cells and pieces, with the last move and how the game was won."""

    @abstractmethod
    def draw_line(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        """The previewed line, numbered."""

    def draw_mark(
        self, painter: QPainter, box: QRectF, mark: Mark, metric: Metric, theme: Theme
    ) -> None:
        draw_mark(painter, box, mark, metric, theme)

    def draw_tile(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        draw = partial(self.fill_tile, colour=QColor(theme.hole))
        self.stamps.draw(painter, box, ("tile", theme.name), draw)

    @staticmethod
    def fill_tile(
        painter: QPainter, box: QRectF, colour: QColor, outline: QPen | None = None
    ) -> None:
        gap = box.width() * 0.03
        painter.setPen(outline or Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 4 * gap, 4 * gap)

    def move_at(self, position: Position, cell: Cell, heat: Heatmap | None = None) -> int:
        return cell[0] * self.columns + cell[1]

    def cell_boxes(self, area: QRectF) -> list[QRectF]:
        """Row by row."""
        corner = self.cell_box(area, (0, 0))
        size = corner.width()
        cells = product(range(self.rows), range(self.columns))
        return [corner.translated(column * size, row * size) for row, column in cells]

    def board_box(self, area: QRectF) -> QRectF:
        grid = self._grid(area)
        frame = _FRAME * grid.width() / self.columns
        return grid.adjusted(-frame, -frame, frame, frame)

    def outer_box(self, area: QRectF) -> QRectF:
        return self.board_box(area).adjusted(
            -self._band(area) if self.numbers_rows else 0.0, 0, 0, 0
        )

    def move_box(self, area: QRectF, position: Position, move: int) -> QRectF:
        return self.cell_box(area, self.game.move_cell(position, move) or (0, 0))

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        self._is_bare = True
        self.paint(painter, area, scene, theme)
        self._is_bare = False

    def hover_box(self, area: QRectF, position: Position, move: int) -> QRectF:
        return self.move_box(area, position, move)

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_frame(painter, area, scene, theme)
        self.draw_position(painter, area, scene, theme)
        if scene.progress < 1 and self.has_long_moves:
            return  # The analysis is of the board that the move will leave.
        if scene.preview:
            self.draw_line(painter, area, scene, theme)
            return
        for move in scene.excluded:
            box = self.move_box(area, scene.position, move)
            pen = round_pen(faded(theme.muted, 0.7), box.width() * 0.035)
            draw_cross(painter, box.center(), box.width() * 0.1, pen)
        if scene.heat:
            for mark in reversed(scene.heat.marks):
                box = self.move_box(area, scene.position, mark.move)
                self.draw_mark(painter, box, mark, scene.heat.metric, theme)
        if scene.heat and (height := self._legend_height(area)):
            top = self.board_box(area).bottom() + self._band(area)
            legend = QRectF(area.left(), top, area.width(), height)
            draw_legend(painter, legend, scene.heat, theme)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        grid = self._grid(area)
        size = grid.width() / self.columns
        row, column = (point.y() - grid.top()) // size, (point.x() - grid.left()) // size
        inside = 0 <= row < self.rows and 0 <= column < self.columns
        return (int(row), int(column)) if inside else None

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        grid = self._grid(area)
        size = grid.width() / self.columns
        return QRectF(grid.left() + cell[1] * size, grid.top() + cell[0] * size, size, size)

    def _legend_height(self, area: QRectF) -> float:
        is_wanted = self.has_legend and not self._is_bare
        return min(area.height(), area.width()) * _LEGEND_SHARE if is_wanted else 0.0

    def _band(self, area: QRectF) -> float:
        """Outside the frame, for the coordinates."""
        return 0 if self._is_bare else min(scaled(22), area.height() / 14)

    def _grid(self, area: QRectF) -> QRectF:
        band = self._band(area)
        width = area.width() - (2 * band if self.numbers_rows else 0.0)
        height = area.height() - self._legend_height(area) - band
        across, down = self.columns + 2 * _FRAME, self.rows + 2 * _FRAME
        # Whole pixels, so that one picture of a cell serves them all.
        size = max(1, int(min(width / across, height / down)))
        left = round(area.center().x() - size * self.columns / 2)
        top = round(area.top() + (height - size * self.rows) / 2)
        return QRectF(left, top, size * self.columns, size * self.rows)

    def _draw_frame(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        grid = self._grid(area)
        size = grid.width() / self.columns
        frame = size * _FRAME
        band = self._band(area)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.board))
        painter.drawRoundedRect(grid.adjusted(-frame, -frame, frame, frame), 2 * frame, 2 * frame)
        if scene.hovered is not None:
            painter.setBrush(faded(theme.text, 0.12))
            box = self.hover_box(area, scene.position, scene.hovered)
            painter.drawRoundedRect(box, 1.5 * frame, 1.5 * frame)
        if self._is_bare:
            return
        pixels = min(0.56 * band, 0.6 * size)
        for column in range(self.columns):
            box = QRectF(grid.left() + column * size, grid.bottom() + frame, size, band)
            draw_text(painter, box, str(column + 1), theme.muted, pixels)
        for row in range(self.rows if self.numbers_rows else 0):
            box = QRectF(grid.left() - frame - band, grid.top() + row * size, band, size)
            draw_text(painter, box, str(row + 1), theme.muted, pixels)
