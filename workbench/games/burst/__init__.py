"""Burst Chess."""

from engines.burst.game import Burst
from workbench.games.burst.painter import BurstPainter
from workbench.games.view import GameView

VIEW = GameView(Burst, BurstPainter)
