"""TD-Gammon as it is known before it runs: its settings, presets and metrics."""

from dataclasses import dataclass
from typing import Any, ClassVar

from agents.knowledge.backgammon.model import ACTIVATIONS, INPUTS, BackgammonModel, Shape
from agents.knowledge.backgammon.network import WIDEST
from agents.learning.metrics import GAMES_PER_SECOND, Metric
from agents.learning.td.algorithm import Td
from agents.learning.trainer import Algorithm, Context, Evaluation, RunSettings, Trainer
from engines.backgammon.game import Backgammon
from engines.support.settings import setting


@dataclass(frozen=True)
class BackgammonTdSettings(RunSettings):
    inputs: str = setting(
        "hand_made",
        "raw is Tesauro's 198 counts of checkers. hand_made adds pips, shots, blockades and more.",
        choices=tuple(INPUTS),
    )
    hidden: int = setting(128, "Units in the first hidden layer, a multiple of 16.", 16, WIDEST)
    second_layer: int = setting(32, "Units in a second hidden layer. 0 has none.", 0, WIDEST)
    activation: str = setting("relu", "What a hidden unit does with its sum.", choices=ACTIVATIONS)
    race_network: bool = setting(True, "Races, where no hit is possible, get their own network.")
    games: int = setting(1_024, "Self-play games in each step.", 1, 1_000_000)
    dice: str = setting(
        "random",
        "fixed gives every game of self-play the same sequence of rolls. Tests use real dice.",
        choices=("random", "fixed"),
    )
    exploration: float = setting(0.0, "The chance of a random move in self-play.", 0, 1)
    learning_rate: float = setting(0.002, "The size of Adam's steps, at first.", 1e-7, 0.1)
    halving_step: int = setting(
        10, "The step at which the learning rate has halved. 0 keeps it constant.", 0, 1_000_000
    )
    trace_decay: float = setting(
        0.7, "λ: 0 learns from the next position's value alone, 1 from the game's result.", 0, 1
    )
    batch: int = setting(128, "Positions in each update of the weights.", 1, 10_000)
    averaging: float = setting(
        0.05, "The model is the mean of the weights over about this last share of the run.", 0, 1
    )

    def check(self) -> None:
        Shape.of(self.values())


class BackgammonTd(Algorithm):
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
        "quick": {"minutes": 1, "test_every": 16, "test_games": 500},
        "standard": {"test_every": 32, "test_games": 1_000},
        "strong": {
            "minutes": 100,
            "hidden": 256,
            "learning_rate": 0.001,
            "halving_step": 100,
            "trace_decay": 0.5,
            "batch": 256,
            "test_every": 128,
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
            "test_every": 32,
            "test_games": 1_000,
        },
    }
    test_metrics = (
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
        ),
        GAMES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.knowledge.backgammon.trainer import BackgammonTrainer

        return BackgammonTrainer(game, settings, context)

    @classmethod
    def evaluation(cls, game: Any, settings: Any, context: Context) -> Evaluation:
        from agents.knowledge.backgammon.evaluation import BackgammonEvaluation

        return BackgammonEvaluation(settings, context)
