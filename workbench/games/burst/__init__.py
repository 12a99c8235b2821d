"""Burst Chess."""

from typing import TYPE_CHECKING, Any

from engines.burst.game import Burst
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench as Bench
    from workbench.games.bench import GameParts as GameParts
    from workbench.games.painter import BoardPainter


class BurstView(GameView):
    game_type = Burst
    poster = "3,3 7,7 2,3 8,7 2,3 8,7 4,3 8,7 4,3 9,7 4,3 9,7 3,3 9,7 3,3 9,8 3,3 9,8"

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.burst.painter import BurstPainter

        return BurstPainter(game)
