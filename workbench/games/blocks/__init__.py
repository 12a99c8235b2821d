"""Falling blocks."""

from typing import TYPE_CHECKING, Any, ClassVar

from engines.blocks.game import Blocks
from workbench.games.blocks.command import bot
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts
    from workbench.games.painter import BoardPainter


class BlocksView(GameView):
    game_type = Blocks
    terminal_commands: ClassVar = {"bot": bot}
    dock_rows = 0.33, 0.47, 0.2

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.blocks.painter import BlocksPainter

        return BlocksPainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.blocks.parts import parts_on

        return parts_on(bench)
