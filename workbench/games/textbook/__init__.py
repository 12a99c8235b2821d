"""The textbook's worlds: a typed tree, a gridworld and a bandit."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from engines.game import Position
from engines.plain_game import PythonGame
from engines.support.translation import tr, translatable
from engines.textbook.bandit import Bandit
from engines.textbook.gridworld import Gridworld
from engines.textbook.tree_game import TreeGame
from engines.textbook.trees import ordered, tree_text
from workbench.games.view import GameView

if TYPE_CHECKING:
    from agents.trace import Trace
    from workbench.games.painter import BoardPainter
    from workbench.games.trace_drawing import TraceDrawing


class _WorldView(GameView[PythonGame]):
    panel_share = 0.33

    def painter(self, game: PythonGame) -> "BoardPainter":
        from workbench.games.textbook.painter import WorldPainter

        return WorldPainter(game)

    def drawing(self, trace: "Trace") -> "TraceDrawing | None":
        from workbench.games.textbook.drawings import drawing_of

        return drawing_of(trace)


class TreeView(_WorldView):
    game_type = TreeGame
    has_graph = False
    stepped_agent = "alphabeta"
    text_help = translatable(
        "Max moves first, and the players alternate. min[1,2] and max[1,2] say otherwise. Chance "
        "is chance[1,2] or [0.9:1,0.1:2]. You can also drag a node sideways."
    )

    def rewritings(self, position: Position) -> Mapping[str, str]:
        return {
            tr("Best moves first"): tree_text(ordered(position.tree, is_best_first=True)),
            tr("Worst moves first"): tree_text(ordered(position.tree, is_best_first=False)),
        }


class GridworldView(_WorldView):
    game_type = Gridworld
    text_help = translatable(
        "A cell is . for the floor, # for a wall, S for the start, C for a cliff, and G or a "
        "number for an exit"
    )


class BanditView(_WorldView):
    game_type = Bandit
    text_help = translatable("Write the probability with which each arm pays.")
