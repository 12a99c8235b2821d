"""The settings and the metrics of PPO."""

from agents.learning.batch.settings import BatchSettings, BoardBatchSettings
from agents.learning.metrics import ENTROPY, Metric
from agents.learning.trainer import RunSettings
from agents.models.architecture import BOARD_NETWORKS, Architecture
from engines.support.errors import SettingError
from engines.support.settings import setting

_MOST_MOVES_A_STEP = 262_144


class PpoSettings(RunSettings):
    games: int = setting(256, "Games that are played side by side.", 1, 4_096)
    network: str = setting(
        "mlp",
        "The actor is a network of two layers, or a weighted sum.",
        choices=("mlp", "linear"),
        or_file=True,
    )
    hidden: int = setting(64, "Units in each hidden layer. A multiple of 32.", 32, 512)
    turns: int = setting(
        128, "Moves for each of those games in a step.", 1, 4_096, title="Turns to play"
    )
    mishaps: float = setting(0.03, "The chance that a move slips and is made at random.", 0, 1)
    epochs: int = setting(4, "How often a step's moves are learned from.", 1, 100)
    batch_size: int = setting(4_096, "Moves in each update.", 2, 65_536)
    clip: float = setting(0.2, "How far a move's probability may change in one step.", 0.01, 1)
    discount: float = setting(0.98, "γ: what a reward keeps of its worth for each move.", 0, 1)
    trace_decay: float = setting(
        0.95, "GAE's λ: 0 trusts the critic's next value, 1 only the rewards that came.", 0, 1
    )
    entropy_bonus: float = setting(0.0, "A reward for staying undecided, to keep exploring.", 0, 1)
    learning_rate: float = setting(0.003, "The size of Adam's steps, at first.", 1e-7, 1)
    actor_boost: float = setting(
        10.0, "A linear actor's steps are so many times larger.", 0.01, 1_000
    )
    halving_step: int = setting(
        200, "The step at which the learning rate has halved. 0 keeps it constant.", 0, 1_000_000
    )
    averaging: float = setting(
        0.95, "The model is a running average of the actor; this much of the old stays.", 0, 0.999
    )

    @property
    def architecture(self) -> Architecture:
        return Architecture(self.network, self.hidden, self.hidden)

    def check(self) -> None:
        super().check()
        if self.games * self.turns > _MOST_MOVES_A_STEP:
            raise SettingError("games × turns may be {:,} at most", _MOST_MOVES_A_STEP)


class PlainPpoSettings(PpoSettings, BatchSettings):
    pass


class BoardPpoSettings(PpoSettings, BoardBatchSettings):
    network: str = setting(
        "pattern",
        "pattern sums an embedding for each line of cells; cnn has two convolutions; mlp has two "
        "layers; resnet has two residual blocks; local scores each cell by its neighbours.",
        choices=BOARD_NETWORKS,
        or_file=True,
    )


METRICS = (
    Metric("value_loss", "value loss", "Loss", False, "The critic's mean squared error."),
    Metric(
        "entropy",
        "entropy",
        ENTROPY,
        None,
        "How undecided the actor is: ln n is a blind guess among n moves, and 0 certainty.",
    ),
    Metric(
        "clipped",
        "clipped",
        "Clipped moves",
        None,
        "The share of moves held back by the clip.",
        unit="Share of the moves",
    ),
)
