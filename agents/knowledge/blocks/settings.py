"""The settings of DQN and PPO in falling blocks."""

from agents.knowledge.blocks.model import MAX_HIDDEN, require_whole_lanes
from agents.knowledge.blocks.practice import RewardSettings
from agents.learning.dqn.settings import DqnSettings
from agents.learning.ppo.settings import PpoSettings
from engines.blocks.features import FEATURE_SETS
from engines.support.settings import setting


class BlocksDqnSettings(DqnSettings, RewardSettings):
    features: str = setting(
        "full",
        "full has the nine features of the research, basic the five of the tutorials, all both. "
        "extended adds seven of the surface.",
        choices=tuple(FEATURE_SETS),
    )
    objective: str = setting(
        "safety",
        "safety learns the risk that the game ends soon. rewards learns the sum of the rewards "
        "that the other settings give.",
        choices=("safety", "rewards"),
    )
    height_penalty: float = setting(0.01, "At each piece, for each row of the stack.", 0, 100)
    hidden: int = setting(32, "Units in each of the two layers. A multiple of 32.", 32, MAX_HIDDEN)
    turns: int = setting(
        8, "Pieces that each game places in a round.", 1, 64, title="Turns to play"
    )

    def check(self) -> None:
        require_whole_lanes(self.hidden)


class BlocksPpoSettings(PpoSettings, RewardSettings):
    network: str = setting(
        "linear",
        "linear: the actor is a weighted sum, and the critic a network of its own. "
        "shared: both sit on one trunk of two layers.",
        choices=("linear", "shared"),
    )

    def check(self) -> None:
        require_whole_lanes(self.hidden)
        super().check()
