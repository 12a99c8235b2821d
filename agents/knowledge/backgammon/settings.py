"""The settings of a TD-Gammon run."""

from agents.knowledge.backgammon.model import ACTIVATIONS, INPUTS, Shape
from agents.knowledge.backgammon.network import WIDEST
from agents.learning.trainer import RunSettings
from engines.support.settings import setting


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
