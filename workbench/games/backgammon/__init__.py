"""Backgammon on the screen."""

from engines.backgammon.game import Backgammon
from workbench.games.backgammon.painter import BackgammonPainter
from workbench.games.view import GameView

VIEW = GameView(Backgammon, BackgammonPainter, dock_width=0.38)
