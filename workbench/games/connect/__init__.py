"""The Connect games."""

from engines.connect.game import ConnectGame
from workbench.games.connect.painter import ConnectPainter
from workbench.games.view import GameView

VIEW = GameView(ConnectGame, ConnectPainter)
