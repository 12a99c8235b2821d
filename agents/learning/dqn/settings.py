"""The settings and the metrics of DQN."""

from agents.learning.batch.settings import BatchSettings, BoardBatchSettings
from agents.learning.metrics import Metric
from agents.learning.trainer import RunSettings
from agents.models.architecture import BOARD_NETWORKS, MAX_HISTORY, Architecture
from engines.support.settings import setting


class DqnSettings(RunSettings):
    rounds: int = setting(32, "Rounds of playing and then learning in each step.", 1, 10_000)
    turns: int = setting(
        4, "Moves that the learner makes in each game in a round.", 1, 4_096, title="Turns to play"
    )
    updates: int = setting(8, "Updates of the network in each round.", 1, 10_000)
    batch_size: int = setting(512, "Moves in each update, drawn from the replay buffer.", 2, 16_384)
    buffer: int = setting(100_000, "How many recent moves are kept to learn from.", 100, 2_000_000)
    warm_up: int = setting(2_000, "Moves to collect before learning begins.", 1, 2_000_000)
    target_sync: int = setting(
        16, "Updates between two copies into the target network, which gives the targets.", 1, 10**6
    )
    discount: float = setting(0.99, "γ: what a reward keeps of its worth for each move.", 0, 1)
    learning_rate: float = setting(0.002, "The size of Adam's steps, at first.", 1e-7, 1)
    halving_step: int = setting(
        10, "The step at which the learning rate has halved. 0 keeps it constant.", 0, 1_000_000
    )
    epsilon: float = setting(0.0, "ε: the chance of a random move in training, at first.", 0, 1)
    epsilon_floor: float = setting(0.0, "ε falls no lower than this.", 0, 1)
    epsilon_decay: float = setting(0.9997, "ε is multiplied by this at each update.", 0, 1)
    averaging: float = setting(
        0.9, "The model is a running average of the network; this much of the old stays.", 0, 0.999
    )


class GeneralDqnSettings(DqnSettings, BatchSettings):
    double: bool = setting(
        True,
        "Double Q-learning: the network picks the next move, and the target network values it.",
        title="Double Q",
    )


class BoardDqnSettings(GeneralDqnSettings, BoardBatchSettings):
    network: str = setting(
        "pattern",
        "pattern sums an embedding for each line of cells; cnn is conv 32 → conv 64 → 256; "
        "mlp is 256 → 256; resnet has two residual blocks; local scores each cell by its "
        "neighbours.",
        choices=BOARD_NETWORKS,
        or_file=True,
    )
    opening_plies: int = setting(6, "Games begin with up to this many random moves.", 0, 100)
    mirror: bool = setting(True, "Learn from mirror images too.")
    history: int = setting(
        0, "How many of the opponent's last moves the network sees.", 0, MAX_HISTORY
    )
    curiosity: float = setting(
        0.0, "Times the error in predicting the next position, as a reward.", 0, 100
    )

    @property
    def architecture(self) -> Architecture:
        width, hidden = {"pattern": (64, 128), "cnn": (256, 0)}.get(self.network, (256, 256))
        return Architecture(self.network, width, hidden, history=self.history)


class PlainDqnSettings(GeneralDqnSettings):
    games: int = setting(64, "Games that are played side by side.", 1, 4_096)
    turns: int = setting(
        96, "Moves that the learner makes in each game in a round.", 1, 4_096, title="Turns to play"
    )
    network: str = setting("mlp", "mlp has two layers.", choices=("mlp",), or_file=True)
    hidden: int = setting(64, "Units in each of the two layers.", 1, 1_024)

    @property
    def architecture(self) -> Architecture:
        return Architecture(self.network, hidden=self.hidden)


METRICS = (
    Metric(
        "q_loss",
        "Q loss",
        "Loss",
        False,
        "The gap between the network's value of a move and its target: the reward, plus the best "
        "value that follows. The targets move, so a lower loss need not mean better play.",
    ),
    Metric(
        "epsilon",
        "ε",
        "Exploration",
        None,
        "The chance of a random move. Tests use none.",
        unit="Share of the moves",
    ),
)
EXPLANATION = (
    "A network estimates Q, the rewards that will follow a move. The learner plays, mostly the "
    "move with the highest Q, and keeps what happened in a replay buffer. It then trains on random "
    "old moves, towards the reward plus the best Q of the position that came next. That Q comes "
    "from a target network, an older copy, so that the learner does not chase its own tail."
)
