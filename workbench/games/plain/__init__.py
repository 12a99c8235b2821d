"""Games that have no folder of their own: plain ones, and compiled ones on a grid."""

from typing import TYPE_CHECKING, Any

from engines.grid_game import GridGame
from engines.plain_game import PythonGame
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.painter import BoardPainter


class PlainView(GameView):
    game_type = PythonGame
    panel_share = 0.33  # A grid may be wide.

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.plain.painter import PythonGamePainter

        return PythonGamePainter(game)


class GridView(GameView):
    game_type = GridGame

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.fallback import PlainGridPainter

        return PlainGridPainter(game)
