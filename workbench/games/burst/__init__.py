"""Burst Chess."""

from typing import TYPE_CHECKING

from engines.burst.game import Burst
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.painter import BoardPainter


class BurstView(GameView[Burst]):
    game_type = Burst
    poster = (
        "0 0 1 0 0 0 0 0 0/0 2 1 2 1 0 0 0 0/1 2 3 2 0 1 0 0 0/0 1 3 3 3 -2 -1 0 0/"
        "1 2 2 0 3 -3 -1 -2 0/0 1 0 2 -2 -3 -3 -1 -1/0 0 1 -1 0 -1 -3 -2 0/"
        "0 0 0 0 -1 -2 -2 -1 -1/0 0 0 0 0 0 -1 0 0 r"
    )

    def painter(self, game: Burst) -> "BoardPainter":
        from workbench.games.burst.painter import BurstPainter

        return BurstPainter(game)
