"""Games that have no folder of their own: plain ones, and compiled ones on a grid."""

from typing import TYPE_CHECKING

from engines.grid_game import GridGame
from engines.plain_game import PythonGame
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.painter import BoardPainter


class PlainView(GameView[PythonGame]):
    game_type = PythonGame
    panel_share = 0.33  # A grid may be wide.

    def painter(self, game: PythonGame) -> "BoardPainter":
        from workbench.games.plain.painter import PythonGamePainter

        return PythonGamePainter(game)


class GridView(GameView[GridGame]):
    game_type = GridGame

    def painter(self, game: GridGame) -> "BoardPainter":
        from workbench.games.fallback import PlainGridPainter

        return PlainGridPainter(game)
