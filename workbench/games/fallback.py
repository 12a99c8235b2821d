"""The painter that a game gets until it has one of its own."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontDatabase, QPainter

from engines.game import Cell, Game
from workbench.games.painter import BoardPainter, Scene
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import Theme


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
