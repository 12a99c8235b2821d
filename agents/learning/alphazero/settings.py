"""The settings of AlphaZero."""

from agents.learning.batch.settings import BatchSettings
from agents.learning.trainer import SearchRunSettings
from agents.models.architecture import BOARD_NETWORKS, Architecture
from engines.support.errors import SettingError
from engines.support.settings import setting

GATE_SCORE = 0.55
_MAX_SIMULATIONS_A_MOVE_OF_ALL_GAMES = 5_000_000


class _NetworkSettings(SearchRunSettings):
    network: str = setting(
        "pattern",
        "pattern is fast and learns most on a CPU; resnet is the classic, and suits a GPU. cnn "
        "has two convolutions, and mlp two layers. local scores each cell by its neighbours.",
        choices=BOARD_NETWORKS,
        or_file=True,
    )

    width: int = setting(96, "The numbers that describe a position. A multiple of 32.", 32, 512)

    hidden: int = setting(32, "The size of the network's second layer. Likewise.", 32, 512)

    blocks: int = setting(4, "ResNet: how many residual blocks.", 1, 40)

    channels: int = setting(64, "ResNet: how many filters in each layer.", 4, 256)


class LoopSettings(SearchRunSettings, BatchSettings):
    """The settings that every kind of game has."""

    games: int = setting(512, "Self-play games in each step.", 1, 20_000)
    simulations: int = setting(48, "Simulations for each move of self-play.", 2, 1_600)
    epochs: float = setting(
        4.0, "How often each new position is learned from, on average.", 0.1, 100
    )
    batch_size: int = setting(1024, "Positions in each update of the network.", 2, 16_384)
    learning_rate: float = setting(0.004, "The size of Adam's steps, at first.", 1e-7, 1)
    halving_step: int = setting(
        100, "The step at which the learning rate has halved. 0 keeps it constant.", 0, 1_000_000
    )
    weight_decay: float = setting(
        0.02, "Pulls the weights towards zero, against overfitting.", 0, 1
    )
    buffer: int = setting(
        400_000, "How many recent positions are kept to learn from.", 100, 5_000_000
    )
    averaging: float = setting(
        0.8, "The model is a running average of the network; this much of the old stays.", 0, 0.999
    )
    exploration: float = setting(1.5, "How eagerly the search tries little-visited moves.", 0, 100)
    noise: float = setting(0.25, "The share of Dirichlet noise in the first move's priors.", 0, 1)
    noise_alpha: float = setting(1.0, "Lower puts the noise on fewer moves.", 0.01, 100)
    temperature: float = setting(
        1.0, "1 picks moves in proportion to their visits; 0 always picks the best.", 0, 10
    )
    cooling_plies: int = setting(30, "The temperature falls evenly to 0 at this ply.", 1, 1_000)
    opening_plies: int = setting(18, "Games begin with up to this many random moves.", 0, 100)
    trace_decay: float = setting(
        0.7, "Value targets: 1 is the game's result alone, 0 the search's value alone.", 0, 1
    )
    discount: float = setting(1.0, "Below 1, sooner wins are worth more than later ones.", 0.5, 1)
    gating: bool = setting(
        False, "A new network plays the games only once it scores 55% against the old."
    )
    warm_start: str = setting(
        "", "Saved games to imitate first: a folder, a study, or text with a game a line."
    )
    warm_epochs: float = setting(
        8.0, "How often each of their positions is learned from.", 0.1, 1_000
    )

    def check(self) -> None:
        super().check()
        if self.games * self.simulations > _MAX_SIMULATIONS_A_MOVE_OF_ALL_GAMES:
            limit = _MAX_SIMULATIONS_A_MOVE_OF_ALL_GAMES
            raise SettingError("games × simulations may be {:,} at most", limit)


class AlphaZeroSettings(LoopSettings, _NetworkSettings):
    root_search: str = setting(
        "puct",
        "puct learns from the visits. gumbel holds a knock-out among a few moves, and learns from "
        "their values.",
        choices=("puct", "gumbel"),
    )
    full_share: float = setting(
        1.0,
        "The share of moves that get all the simulations. The rest get a quarter, and teach only "
        "the value.",
        0.05,
        1,
    )
    restart_share: float = setting(
        0.0, "The share of games that begin at a position that the network has misjudged.", 0, 0.9
    )

    @property
    def architecture(self) -> Architecture:
        return Architecture(self.network, self.width, self.hidden, self.blocks, self.channels)


class PlainAlphaZeroSettings(LoopSettings):
    network: str = setting("mlp", "mlp has two layers.", choices=("mlp",), or_file=True)
    hidden: int = setting(64, "Units in each of the two layers.", 1, 1_024)

    @property
    def architecture(self) -> Architecture:
        return Architecture(self.network, hidden=self.hidden)
