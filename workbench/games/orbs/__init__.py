"""The orb puzzle."""

from typing import TYPE_CHECKING, Any

from engines.orbs.game import Orbs
from workbench.games.orbs.columns import PathColumns
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts
    from workbench.games.painter import BoardPainter


class OrbView(GameView):
    game_type = Orbs
    columns = PathColumns
    dock_width = 0.37
    dock_rows = 0.47, 0.39, 0.14

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.orbs.painter import OrbPainter

        return OrbPainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.orbs.parts import parts_on

        return parts_on(bench)
