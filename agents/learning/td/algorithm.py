"""TD(λ) as it is known before it runs: its presets and metrics."""

import math
from typing import Any, ClassVar

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.metrics import GAMES_PER_SECOND, OPENINGS, Metric
from agents.learning.players import Player, searching
from agents.learning.td.settings import TdSettings, look_ahead_cost
from agents.learning.trainer import (
    Algorithm,
    Context,
    Trainer,
    game_length_factor,
    test_games,
)
from engines.board.game import BoardGame
from engines.support.settings import Value
from engines.two_player import TwoPlayerGame


class Td(Algorithm[TwoPlayerGame[Any], TdSettings]):
    name = "td"
    title = "TD(λ) on n-tuples"
    description = "Learns the value of positions from thousands of quick games a second."
    explanation = (
        "The method of TD-Gammon. The learner plays against itself, looking only one move ahead, "
        "and after each game nudges every position's value towards the values that came after "
        "it, so that knowledge of the end creeps back to the opening. A value is a sum of table "
        "entries, one for each of many small groups of cells, which makes it very fast. It "
        "learns no policy: in play, a search supplies the foresight.",
    )
    settings_type = TdSettings
    needs = TwoPlayerGame
    networks: ClassVar = {"ntuple": "agents.learning.td.model:NTupleModel"}
    presets: ClassVar = {
        "quick": {"minutes": 1, "tuples": 70},
        "standard": {},
        "strong": {"minutes": 60, "tuples": 140, "halving_step": 300},
    }
    own_metrics = (
        Metric(
            "td_error",
            "TD error",
            "Loss",
            False,
            "The mean squared gap between a position's value and its target. It never reaches "
            "zero, and may rise while play improves, because the targets move too.",
        ),
        OPENINGS,
        GAMES_PER_SECOND,
    )

    @classmethod
    def fitted(cls, game: TwoPlayerGame[Any], usual: TdSettings) -> dict[str, Value]:
        """The presets suit 4 kinds of cell and 2 symmetries; keep their tables and look-ups."""
        encoding = game.encoding
        slowness = game_length_factor(game)
        fitted: dict[str, Value] = {
            "length": max(1, int(usual.length * 2 / math.log2(max(4, encoding.kind_count)))),
            "tuples": max(1, 2 * usual.tuples // max(2, len(encoding.symmetries))),
            "games": max(2, usual.games // max(slowness, look_ahead_cost(game))),
            "test_games": test_games(game, usual, slowness),
            "opening_plies": usual.opening_plies * (1 + slowness) // 2,
            "discount": game.discount,
        }
        return _for_a_board(game, fitted) if isinstance(game, BoardGame) else fitted

    @classmethod
    def trainer(cls, game: TwoPlayerGame[Any], settings: TdSettings, context: Context) -> Trainer:
        from agents.learning.td.trainer import TdTrainer

        return TdTrainer(game, settings, context)

    @classmethod
    def player(
        cls, model: Any, settings: TdSettings, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        return searching(model, settings.test_simulations, rng, heartbeat)


def _for_a_board(game: BoardGame, fitted: dict[str, Value]) -> dict[str, Value]:
    """With many moves to try, it plays fewer games, and those fill only smaller tables."""
    length, tuples, opening = (int(fitted[n]) for n in ("length", "tuples", "opening_plies"))
    if game.has_many_moves:
        length = max(1, length * 3 // 4)
    else:
        tuples, opening = 2 * tuples, opening // 2
    for_all_lines = 3 * len(game.encoding.patterns) // (2 * len(game.encoding.symmetries))
    tuples = min(1_000, max(tuples, for_all_lines))
    return fitted | {"length": length, "tuples": tuples, "opening_plies": opening}
