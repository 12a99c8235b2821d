"""Backgammon on the screen."""

from typing import TYPE_CHECKING, Any

from engines.backgammon.game import Backgammon
from workbench.games.backgammon.columns import EquityColumns
from workbench.games.backgammon.switches import SWITCHES
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench as Bench
    from workbench.games.bench import GameParts as GameParts
    from workbench.games.painter import BoardPainter


class BackgammonView(GameView):
    game_type = Backgammon
    columns = EquityColumns
    panel_share = 0.29
    poster = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
    switches = SWITCHES

    def painter(self, game: Any) -> "BoardPainter":
        from workbench.games.backgammon.painter import BackgammonPainter

        return BackgammonPainter(game)
