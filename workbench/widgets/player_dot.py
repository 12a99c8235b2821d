"""A dot in a player's colour, for beside their name."""

from typing import Any

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engines.game import Game
from workbench.widgets.drawing import draw_disc, scaled
from workbench.widgets.theme import current_theme


class PlayerDot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self._whose: tuple[Game[Any, Any], int] | None = None
        self.setFixedWidth(scaled(16))

    def show_player(self, game: Game[Any, Any], player: int | None) -> None:
        self._whose = (game, player) if player and game.player_count == 2 else None
        self.setFixedWidth(scaled(16))
        self.setVisible(self._whose is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._whose:
                centre = QPointF(self.width(), self.height()) / 2
                colour = QColor(self.theme.player_colour(*self._whose))
                draw_disc(painter, centre, 0.42 * self.width(), colour)
