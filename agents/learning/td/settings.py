"""TD(λ) as it is known before it runs: its settings, presets and metrics."""

import math
from dataclasses import dataclass
from typing import Any, ClassVar

from agents.jobs.heartbeat import Heartbeat
from agents.learning.metrics import GAMES_PER_SECOND, Metric
from agents.learning.players import Player, searching
from agents.learning.trainer import (
    Algorithm,
    Context,
    SearchRunSettings,
    Trainer,
    game_length_factor,
)
from engines.support.settings import Value, setting
from engines.two_player import TwoPlayerGame


@dataclass(frozen=True)
class TdSettings(SearchRunSettings):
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


class Td(Algorithm):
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
        "quick": {"minutes": 1, "tuples": 70, "test_every": 16},
        "standard": {"test_every": 32},
        "strong": {"minutes": 60, "tuples": 140, "halving_step": 300, "test_every": 60},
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
        GAMES_PER_SECOND,
    )

    @classmethod
    def fitted(cls, game: TwoPlayerGame[Any], usual: TdSettings) -> dict[str, Value]:
        """The presets suit 4 kinds of cell and 2 symmetries; keep their tables and look-ups."""
        encoding, slowness = game.encoding, game_length_factor(game)
        return {
            "length": max(1, int(usual.length * 2 / math.log2(max(4, encoding.kind_count)))),
            "tuples": max(1, 2 * usual.tuples // max(2, len(encoding.symmetries))),
            "games": usual.games // slowness,
            "test_games": usual.test_games // slowness,
            "opening_plies": usual.opening_plies * (1 + slowness) // 2,
            "discount": game.discount,
        }

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.td.trainer import TdTrainer

        return TdTrainer(game, settings, context)

    @classmethod
    def player(cls, model: Any, settings: Any, rng: Any, heartbeat: Heartbeat) -> Player:
        return searching(model, settings.test_simulations, rng, heartbeat)
