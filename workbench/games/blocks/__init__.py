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
    panel_share = 0.42
    panel_rows: ClassVar = {"candidates compare": 0.55, "own moves report notes practice": 0.45}
    has_graph = False
    poster = "_________I/LL___SS__I/L___SSOOJI/LZ_ZZJJJJI TZ"

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.blocks.painter import BlocksPainter

        return BlocksPainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.blocks.parts import parts_on

        return parts_on(bench)
