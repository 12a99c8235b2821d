"""The Connect family: discs in a rack with gravity, X and O on tiles without."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.connect.board import ConnectPosition
from engines.connect.game import ConnectGame
from engines.game import FIRST_PLAYER, NOBODY, Cell
from workbench.games.grid import GridPainter
from workbench.games.heat import Heatmap
from workbench.games.painter import Scene
from workbench.widgets.drawing import draw_cross, draw_disc, draw_text, round_pen
from workbench.widgets.theme import INK, Theme, faded

_DISC_RADIUS = 0.42


class ConnectPainter(GridPainter):
    def __init__(self, game: ConnectGame) -> None:
        super().__init__(game)
        self._board = game.board
        self.numbers_rows = not game.board.gravity

    def move_at(self, position: ConnectPosition, cell: Cell, heat: Heatmap | None = None) -> int:
        return cell[1] if self._board.gravity else super().move_at(position, cell)

    def hover_box(self, area: QRectF, position: ConnectPosition, move: int) -> QRectF:
        if not self._board.gravity:
            return super().hover_box(area, position, move)
        return self.cell_box(area, (0, move)).united(self.cell_box(area, (self.rows - 1, move)))

    def draw_position(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        last = scene.last_move
        corner = self.cell_box(area, (0, 0))
        size = corner.width()
        newest = None
        if last and last.move is not None:
            newest = self.game.move_cell(last.position, last.move)
        moving = newest if scene.progress < 1 else None
        for cell in self._board.cells:
            owner = NOBODY if cell == moving else self._board.owner(scene.position, cell)
            draw = partial(self._draw_cell, owner=owner, theme=theme)
            box = corner.translated(cell[1] * size, cell[0] * size)
            self.stamps.draw(painter, box, (owner, theme.name), draw)
        if moving:
            box = self._box_on_the_way(self.cell_box(area, moving), corner.top(), scene.progress)
            self._draw_piece(painter, box, self._board.owner(scene.position, moving), theme)
            return
        if newest:
            dot = QColor(INK if self._board.gravity else theme.text)
            draw_disc(painter, self.cell_box(area, newest).center(), size * 0.06, dot)
        for line in self._board.winning_lines(scene.position):
            ends = [self.cell_box(area, cell).center() for cell in (line[0], line[-1])]
            for colour, width in ((faded(INK, 0.55), 0.12), (QColor("white"), 0.07)):
                painter.setPen(round_pen(colour, size * width))
                painter.drawLine(ends[0], ends[1])

    def draw_line(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        position = scene.position
        for number, move in enumerate(scene.preview, start=1):
            box = self.move_box(area, position, move)
            colour = theme.player_colour(self.game, position.player)
            outline = QPen(QColor(colour), box.width() * 0.035)
            if position.player != FIRST_PLAYER:
                outline.setStyle(Qt.PenStyle.DotLine)
            draw_disc(painter, box.center(), box.width() * 0.36, faded(colour, 0.3), outline)
            draw_text(painter, box, str(number), theme.text, box.width() * 0.3, bold=True)
            position = self.game.play(position, move)

    def _box_on_the_way(self, box: QRectF, top: float, progress: float) -> QRectF:
        """A disc falls; a mark grows."""
        if self._board.gravity:
            return box.translated(0, (top - box.top()) * (1 - progress**2))
        inset = box.width() * 0.4 * (1 - progress)
        return box.adjusted(inset, inset, -inset, -inset)

    def _draw_cell(self, painter: QPainter, box: QRectF, owner: int, theme: Theme) -> None:
        if not (owner and self._board.gravity):
            self._draw_empty(painter, box, theme)
        if owner:
            self._draw_piece(painter, box, owner, theme)

    def _draw_empty(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        if self._board.gravity:
            draw_disc(painter, box.center(), box.width() * _DISC_RADIUS, QColor(theme.hole))
            return
        self.fill_tile(painter, box, QColor(theme.hole))

    def _draw_piece(self, painter: QPainter, box: QRectF, owner: int, theme: Theme) -> None:
        colour = QColor(theme.player_colour(self.game, owner))
        size, centre = box.width(), box.center()
        if self._board.gravity:
            draw_disc(painter, centre, size * _DISC_RADIUS, colour)
            if owner != FIRST_PLAYER:  # A ring, so that colour is not the only difference.
                draw_disc(painter, centre, size * 0.27, None, QPen(colour.darker(122), size * 0.05))
        elif owner == FIRST_PLAYER:
            draw_cross(painter, centre, size * 0.23, round_pen(colour, size * 0.1))
        else:
            draw_disc(painter, centre, size * 0.26, None, QPen(colour, size * 0.1))
