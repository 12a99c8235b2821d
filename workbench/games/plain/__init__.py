"""Games that have no folder of their own: board games, plain games, and games of six kernels."""

from typing import TYPE_CHECKING, Any, ClassVar

from engines.board.game import BoardGame
from engines.game import ListableGame
from engines.grid_game import GridGame
from engines.plain_game import PythonGame
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.painter import BoardPainter


class GridView(GameView[ListableGame[Any, Any]]):
    game_type: ClassVar[type] = GridGame

    def painter(self, game: ListableGame[Any, Any]) -> "BoardPainter":
        from workbench.games.plain.painter import PlainPainter

        return PlainPainter(game)


class BoardGameView(GridView):
    game_type = BoardGame


class PlainView(GridView):
    game_type = PythonGame
    panel_share = 0.33  # A grid may be wide.
