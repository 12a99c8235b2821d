"""The orb puzzle, which needs room for a screenshot beside the board."""

from engines.orbs.game import Orbs
from workbench.games.orbs.painter import OrbPainter
from workbench.games.view import GameView

VIEW = GameView(Orbs, OrbPainter, 0.37, (0.47, 0.39, 0.14))
