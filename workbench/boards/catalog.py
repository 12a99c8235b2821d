"""Which painter draws which game."""

from collections.abc import Callable
from typing import Any

from engines.blocks.game import Blocks
from engines.burst.game import Burst
from engines.connect.game import ConnectGame
from engines.game import Game
from engines.grid_game import GridGame
from engines.orbs.game import Orbs
from engines.plain_game import PythonGame
from workbench.boards.blocks import BlocksPainter
from workbench.boards.burst import BurstPainter
from workbench.boards.connect import ConnectPainter
from workbench.boards.orbs import OrbPainter
from workbench.boards.painter import BoardPainter
from workbench.boards.plain import DiagramPainter, PlainGridPainter
from workbench.boards.python_game import PythonGamePainter

_PAINTERS: dict[type, Callable[[Any], BoardPainter]] = {
    ConnectGame: ConnectPainter,
    Blocks: BlocksPainter,
    Burst: BurstPainter,
    Orbs: OrbPainter,
    GridGame: PlainGridPainter,
    PythonGame: PythonGamePainter,
    Game: DiagramPainter,
}


def painter_for(game: Game[Any, Any]) -> BoardPainter:
    """The painter of the game's nearest class that has one."""
    return next(_PAINTERS[base] for base in type(game).__mro__ if base in _PAINTERS)(game)
