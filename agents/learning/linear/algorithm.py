"""The linear learner as it is known before it runs: its presets and metrics."""

from typing import Any, ClassVar

from agents.learning.linear.settings import LinearSettings
from agents.learning.metrics import GAMES_PER_SECOND, OPENINGS, Metric
from agents.learning.trainer import Algorithm, Context, Trainer
from engines.two_player import LineGame


class Linear(Algorithm[LineGame[Any], LinearSettings]):
    name = "linear"
    title = "Linear, one weight a line"
    description = "The simplest learner. Made for tic-tac-toe, to show a plateau."
    explanation = (
        "Each winning line has one weight, and a move is judged by how it fills the lines that "
        "are still open. After each game against itself, the weights move towards the result. "
        "It soon beats random play, and then stops improving however long it trains: a sum over "
        "single lines cannot express a fork, which takes two lines together. More self-play "
        "cannot mend a model that is too small.",
    )
    settings_type = LinearSettings
    needs = LineGame
    networks: ClassVar = {"lines": "agents.learning.linear.model:LinearModel"}
    presets: ClassVar = {
        "quick": {"minutes": 0.25},
        "standard": {"minutes": 1},
        "strong": {"minutes": 5, "games": 200},
    }
    own_metrics = (
        Metric(
            "value_loss",
            "value loss",
            "Loss",
            False,
            "The mean squared gap between the value of a move and how its game ended.",
        ),
        OPENINGS,
        GAMES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: LineGame[Any], settings: LinearSettings, context: Context) -> Trainer:
        from agents.learning.linear.trainer import LinearTrainer

        return LinearTrainer(game, settings, context)
