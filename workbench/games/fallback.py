"""The painters that a game gets until it has one of its own."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontDatabase, QPainter, QPen

from engines.game import FIRST_PLAYER, Cell, Game
from engines.grid_game import BLOCKED, EMPTY, MINE, GridGame
from workbench.games.grid import GridPainter
from workbench.games.painter import BoardPainter, Scene
from workbench.widgets.drawing import draw_disc, draw_text
from workbench.widgets.theme import INK, Theme, faded


class PlainGridPainter(GridPainter):
    """Discs on tiles, from the cells that the game encodes for its learners."""

    game: GridGame

    def draw_position(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        mover, boxes = self.game.player(scene.position), self.cell_boxes(area)
        for box, kind in zip(boxes, self.game.cell_kinds(scene.position), strict=True):
            self.draw_tile(painter, box, theme)
            if kind == BLOCKED:
                self.fill_tile(painter, box, faded(theme.muted, 0.35))
            elif kind != EMPTY:
                owner = mover if kind == MINE else -mover
                colour, size = QColor(theme.player_colour(self.game, owner)), box.width()
                draw_disc(painter, box.center(), size * 0.38, colour)
                if owner != FIRST_PLAYER:  # A ring, so that colour is not the only difference.
                    draw_disc(
                        painter, box.center(), size / 4, None, QPen(colour.darker(), size / 25)
                    )
        if scene.last_move and scene.last_move.move is not None:
            box = boxes[scene.last_move.move]
            draw_disc(painter, box.center(), box.width() * 0.06, QColor(INK))

    def draw_line(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        mover, boxes = self.game.player(scene.position), self.cell_boxes(area)
        for ply, move in enumerate(scene.preview):
            colour, box = theme.player_colour(self.game, -mover if ply % 2 else mover), boxes[move]
            draw_disc(painter, box.center(), box.width() * 0.34, faded(colour, 0.4))
            draw_text(painter, box, str(ply + 1), theme.text, box.width() * 0.3, bold=True)


class DiagramPainter(BoardPainter):
    """The game's own diagram, as text. Moves are made from the candidates."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game

    def paint(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        lines = self._game.presentation.diagram(scene.position).splitlines() or [""]
        width = max(1, *map(len, lines))
        pixels = min(1.5 * area.width() / width, 0.75 * area.height() / len(lines), 60)
        painter.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        text = "\n".join(line.ljust(width, "\u00a0") for line in lines)
        draw_text(painter, area, text, theme.text, pixels, align=Qt.AlignmentFlag.AlignHCenter)

    def cell_at(self, area: QRectF, point: QPointF) -> Cell | None:
        return None

    def cell_box(self, area: QRectF, cell: Cell) -> QRectF:
        return area
