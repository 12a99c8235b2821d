"""The settings of TD(λ)."""

from typing import Any

from agents.learning.trainer import (
    SearchRunSettings,
    WeakSpotSettings,
)
from engines.board.game import BoardGame
from engines.support.settings import setting
from engines.two_player import TwoPlayerGame


class TdSettings(SearchRunSettings, WeakSpotSettings):
    games: int = setting(5_000, "Self-play games in each step.", 1, 1_000_000)
    tuples: int = setting(100, "How many groups of cells get a table of weights.", 1, 2_000)
    length: int = setting(8, "Cells in each group. One more makes the tables much larger.", 1, 12)
    learning_rate: float = setting(
        0.9, "The share of a position's error that one update removes, at first.", 1e-6, 2
    )
    halving_step: int = setting(
        100, "The step at which the learning rate has halved. 0 keeps it constant.", 0, 1_000_000
    )
    trace_decay: float = setting(
        0.7, "λ: 0 learns from the next position's value alone, 1 from the game's result.", 0, 1
    )
    discount: float = setting(1.0, "Below 1, sooner wins are worth more than later ones.", 0.5, 1)
    exploration: float = setting(0.1, "The chance of a random move in self-play.", 0, 1)
    opening_plies: int = setting(20, "Games begin with up to this many random moves.", 0, 100)


def look_ahead_cost(game: TwoPlayerGame[Any]) -> int:
    """The game's cost, raised where there are many moves, since TD tries every one of them."""
    return game.cost * (1 + game.usual_moves // 30 if isinstance(game, BoardGame) else 1)
