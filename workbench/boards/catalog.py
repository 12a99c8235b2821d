"""Which painter draws which game."""

from collections.abc import Callable
from typing import Any

from engines.connect.game import ConnectGame
from engines.game import Game
from engines.orbs.game import Orbs
from workbench.boards.connect import ConnectPainter
from workbench.boards.orbs import OrbPainter
from workbench.boards.painter import BoardPainter

_PAINTERS: dict[type, Callable[[Any], BoardPainter]] = {
    ConnectGame: ConnectPainter,
    Orbs: OrbPainter,
}


def painter_for(game: Game[Any, Any]) -> BoardPainter:
    """The painter of the game's nearest class that has one."""
    return next(_PAINTERS[base] for base in type(game).__mro__ if base in _PAINTERS)(game)
