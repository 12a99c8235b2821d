"""TD-Gammon as it is known before it runs: its presets and metrics."""

from typing import Any, ClassVar

from agents.knowledge.backgammon.model import BackgammonModel, Shape
from agents.knowledge.backgammon.settings import BackgammonTdSettings
from agents.learning.evaluation import Evaluation, Opponent, Replayed, TestGame
from agents.learning.metrics import GAMES_PER_SECOND, RATING, Metric
from agents.learning.td.algorithm import Td
from agents.learning.trainer import Algorithm, Context, Trainer
from engines.backgammon.game import Backgammon


class BackgammonTd(Algorithm[Backgammon, BackgammonTdSettings]):
    name = Td.name
    title = "TD-Gammon"
    description = "A small network learns backgammon from games against itself."
    explanation = (
        "This is Tesauro's experiment of 1992. A network guesses the chances of a win, a gammon "
        "and a backgammon for each side. It plays both sides, and always takes the play that it "
        "likes best. After each game, every guess is moved towards the guesses that came after "
        "it, and the last towards the result. Nobody tells it to explore: the dice do that.",
    )
    settings_type = BackgammonTdSettings
    needs = Backgammon
    networks: ClassVar = {
        BackgammonModel.network: f"{BackgammonModel.__module__}:{BackgammonModel.__name__}"
    }
    presets: ClassVar = {
        "quick": {"minutes": 1, "test_games": 500},
        "standard": {"test_games": 1_000},
        "strong": {
            "minutes": 100,
            "hidden": 256,
            "learning_rate": 0.001,
            "halving_step": 100,
            "trace_decay": 0.5,
            "batch": 256,
            "test_games": 1_000,
        },
        "tesauro": {
            "inputs": "raw",
            "hidden": 80,
            "second_layer": 0,
            "activation": "sigmoid",
            "race_network": False,
            "trace_decay": 0.7,
            "learning_rate": 0.01,
            "test_games": 1_000,
        },
    }
    test_metrics = (
        RATING,
        Metric(
            "points_vs_heuristic",
            "heuristic",
            "Points a game",
            True,
            "Against the greedy agent, which follows a beginner's rules of thumb. There is no "
            "cube, and each set of dice is played from both seats.",
        ),
        Metric(
            "points_vs_best",
            "best so far",
            "Points a game",
            True,
            "Against the run's best model so far. Above 0 it is still learning.",
            is_relative=True,
        ),
        Metric(
            "bearoff_loss",
            "bear-off loss",
            "Bear-off loss",
            False,
            "The thousandths of equity that a play gives up when both sides are bearing off, by "
            "the bear-off table. It only measures: nothing is learned from it.",
            unit="Thousandths of equity a play",
        ),
    )
    own_metrics = (
        *Td.own_metrics[:1],
        Metric(
            "positions",
            "positions met",
            "Positions met",
            None,
            "How many different positions self-play has reached so far, to within 2%.",
            is_compared=True,
        ),
        Metric(
            "game_length",
            "turns",
            "Game length",
            None,
            "Turns in a game of self-play. Beginners hit each other for ever; experts take 55.",
            unit="Turns in a game",
        ),
        GAMES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: Backgammon, settings: BackgammonTdSettings, context: Context) -> Trainer:
        from agents.knowledge.backgammon.trainer import BackgammonTrainer

        return BackgammonTrainer(game, settings, context)

    @classmethod
    def evaluation(
        cls, game: Backgammon, settings: BackgammonTdSettings, context: Context
    ) -> Evaluation:
        from agents.knowledge.backgammon.evaluation import BackgammonEvaluation

        return BackgammonEvaluation(BackgammonModel(game, Shape.of(settings.values())), context)

    @classmethod
    def replay(
        cls,
        settings: BackgammonTdSettings,
        model: Any,
        rival: Any,
        opponent: Opponent,
        played: TestGame,
    ) -> Replayed:
        from agents.knowledge.backgammon.evaluation import replay

        return replay(model, rival, opponent, played)
