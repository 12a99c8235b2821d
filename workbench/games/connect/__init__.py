"""The Connect games."""

from typing import TYPE_CHECKING

from engines.connect.game import ConnectGame
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench as Bench
    from workbench.games.bench import GameParts as GameParts
    from workbench.games.painter import BoardPainter


class ConnectView(GameView[ConnectGame]):
    game_type = ConnectGame
    poster = "3443167442546732"

    def painter(self, game: ConnectGame) -> "BoardPainter":
        from workbench.games.connect.painter import ConnectPainter

        return ConnectPainter(game)
