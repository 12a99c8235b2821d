"""The board of a textbook's world: its picture, above a button for each move."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from agents.trace import Label
from engines.game import ListableGame, Position
from engines.textbook.grids import grid_of
from engines.textbook.gridworld import Walk
from engines.textbook.tree_game import TreePosition
from workbench.games.painter import Scene
from workbench.games.plain.painter import PlainPainter
from workbench.games.textbook.bandit_art import draw_arms
from workbench.games.textbook.grid_art import GridArt
from workbench.games.textbook.tree_art import TreeArt
from workbench.widgets.theme import Theme


class WorldPainter(PlainPainter):
    has_grid = False

    def __init__(self, game: ListableGame[Any, Any]) -> None:
        super().__init__(game)
        self.aspect = 0.7

    def has_picture(self) -> bool:
        return True

    def draw_without_grid(self, painter: QPainter, area: QRectF, theme: Theme) -> None:
        _draw_world(painter, self._areas(area)[0], self._layout.position, theme)

    def paint_small(self, painter: QPainter, area: QRectF, scene: Scene, theme: Theme) -> None:
        _draw_world(painter, area, scene.position, theme)


def _draw_world(painter: QPainter, area: QRectF, position: Position, theme: Theme) -> None:
    if isinstance(position, TreePosition):
        lit = [position.path[:length] for length in range(len(position.path) + 1)]
        TreeArt(position.tree, area).draw(painter, theme, lit=lit)
    elif isinstance(position, Walk):
        GridArt(grid_of(position.map), area).draw(painter, theme, walker=position.at)
    else:
        tallies = zip(position.names, position.wins, position.pulls, strict=True)
        labels = {name: Label({"n": n, "Q": wins / (n or 1)}) for name, wins, n in tallies}
        draw_arms(painter, area, labels, theme, lit=position.pulling)
