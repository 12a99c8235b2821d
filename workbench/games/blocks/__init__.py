"""Falling blocks."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, ClassVar

from engines.blocks.game import Blocks
from workbench.games.blocks.columns import BlocksColumns
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts
    from workbench.games.painter import BoardPainter


class BlocksView(GameView[Blocks]):
    game_type = Blocks
    columns = BlocksColumns
    panel_share = 0.44
    panel_rows: ClassVar = {
        "own": 0.1,
        "candidates compare": 0.46,
        "moves report notes practice": 0.44,
    }
    has_graph = False
    poster = "_SS__Z___I/SSOOZZ__JI/IJOOZ___JI/IJJJSS_JJI/ZZTTOO_JLL/IJSSOO_IZZ TI"

    def painter(self, game: Blocks) -> "BoardPainter":
        from workbench.games.blocks.painter import BlocksPainter

        return BlocksPainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.blocks.parts import parts_on

        return parts_on(bench)

    def terminal_commands(self) -> Mapping[str, Callable[..., None]]:
        from workbench.games.blocks.command import bot

        return {"bot": bot}
