"""Falling blocks, whose heuristic has many weights to edit."""

from engines.blocks.game import Blocks
from workbench.games.blocks.painter import BlocksPainter
from workbench.games.view import GameView

VIEW = GameView(Blocks, BlocksPainter, dock_rows=(0.36, 0.44, 0.2))
