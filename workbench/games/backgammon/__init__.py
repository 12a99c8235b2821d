"""Backgammon on the screen."""

from typing import TYPE_CHECKING, ClassVar

from engines.backgammon.game import Backgammon
from engines.game import SECOND_PLAYER
from workbench.games.backgammon.columns import EquityColumns
from workbench.games.backgammon.switches import SWITCHES, TURNED
from workbench.games.view import GameView

if TYPE_CHECKING:
    from workbench.games.bench import Bench, GameParts, RulesBox
    from workbench.games.painter import BoardPainter


class BackgammonView(GameView[Backgammon]):
    game_type = Backgammon
    columns = EquityColumns
    panel_share = 0.41
    panel_rows: ClassVar = {
        "candidates graph explorer search_tree compare": 0.47,
        "own moves report notes practice": 0.53,
    }
    has_graph = False  # Under the board it would cost width, so it is one of the tabs.
    poster = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
    switches = SWITCHES
    seat_switches: ClassVar = {SECOND_PLAYER: TURNED}

    def painter(self, game: Backgammon) -> "BoardPainter":
        from workbench.games.backgammon.painter import BackgammonPainter

        return BackgammonPainter(game)

    def rules_box(self, game: Backgammon) -> "RulesBox":
        from workbench.games.backgammon.rules_box import BackgammonRules

        return BackgammonRules(game.settings)

    def parts(self, bench: "Bench") -> "GameParts":
        from workbench.games.backgammon.parts import parts_on

        return parts_on(bench)
