"""Plain games."""

from engines.plain_game import PythonGame
from workbench.games.plain.painter import PythonGamePainter
from workbench.games.view import GameView

VIEW = GameView(PythonGame, PythonGamePainter)
