"""Debate on the screen."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from engines.debate.game import Debate
from workbench.games.debate.columns import BeliefColumns
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts
    from workbench.games.painter import BoardPainter


class DebateView(GameView[Debate]):
    game_type = Debate
    columns = BeliefColumns
    panel_share = 0.3
    has_graph = False
    poster = "t17 7v2"

    def painter(self, game: Debate) -> "BoardPainter":
        from workbench.games.debate.painter import DebatePainter

        return DebatePainter(game)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.debate.parts import parts_on

        return parts_on(bench)

    def terminal_commands(self) -> Mapping[str, Callable[..., None]]:
        from workbench.games.debate.command import debate

        return {"debate": debate}
