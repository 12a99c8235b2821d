"""Debate on the screen."""

from engines.debate.game import Debate
from workbench.games.debate.painter import DebatePainter
from workbench.games.view import GameView

VIEW = GameView(Debate, DebatePainter, dock_width=0.35, pages=("board", "judge", "lies"))
