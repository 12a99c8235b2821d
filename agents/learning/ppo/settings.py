"""What is known of PPO without torch: its settings, presets and metrics."""

from dataclasses import dataclass
from typing import Any, ClassVar

from agents.knowledge.blocks.learning import PIECES_PER_SECOND, LinesEvaluation
from agents.knowledge.blocks.model import MAX_HIDDEN, require_whole_lanes
from agents.knowledge.blocks.practice import REWARD, RewardSettings
from agents.learning.trainer import Algorithm, Context, Metric, Trainer
from engines.blocks.game import Blocks
from engines.support.errors import SettingError
from engines.support.settings import setting
from engines.support.translation import tr

_MOST_PIECES_A_STEP = 262_144


@dataclass(frozen=True)
class PpoSettings(RewardSettings):
    network: str = setting(
        "linear",
        "linear: the actor is a weighted sum, and the critic a network of its own. "
        "shared: both sit on one trunk of two layers.",
        choices=("linear", "shared"),
    )
    hidden: int = setting(64, "Units in each hidden layer. A multiple of 32.", 32, MAX_HIDDEN)
    turns: int = setting(128, "Pieces that each game places in a step.", 1, 4_096)
    mishaps: float = setting(
        0.03, "The chance that a piece slips to a random place, so that games end often.", 0, 1
    )
    epochs: int = setting(4, "How often a step's pieces are learned from.", 1, 100)
    batch_size: int = setting(4_096, "Pieces in each update.", 2, 65_536)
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

    def check(self) -> None:
        require_whole_lanes(self.hidden)
        if self.games * self.turns > _MOST_PIECES_A_STEP:
            raise SettingError(tr("games × turns may be {:,} at most", _MOST_PIECES_A_STEP))


class Ppo(Algorithm):
    name = "ppo"
    title = "PPO"
    description = "An actor learns which placements to prefer, coached by a critic."
    explanation = (
        "The actor gives each legal placement a score from the features of its after-state, and "
        "draws one from the softmax of those scores. The critic estimates the rewards to come. A "
        "placement that turned out better than the critic expected is made more likely, but only "
        "by a little in each step: that is the clip. An actor with one fixed output for each "
        "rotation and column would have to learn every column apart, and rarely gets anywhere. "
        "The only reward here is a penalty when the game ends. A good player would seldom meet "
        "it, so now and then a piece slips to a random place, and the actor learns to recover.",
    )
    settings_type = PpoSettings
    needs = Blocks
    evaluation_type = LinesEvaluation
    presets: ClassVar = {
        "quick": {"minutes": 1, "turns": 64, "batch_size": 2_048, "test_games": 40},
        "standard": {"test_every": 128},
        "strong": {
            "minutes": 60,
            "games": 512,
            "batch_size": 16_384,
            "test_every": 100,
            "test_games": 400,
        },
        "classic": {
            "network": "shared",
            "features": "basic",
            "hidden": 128,
            "games": 32,
            "turns": 64,
            "batch_size": 256,
            "mishaps": 0,
            "line_reward": 1,
            "step_reward": 0.01,
            "end_reward": -2,
            "quality_reward": 0.1,
            "discount": 0.99,
            "entropy_bonus": 0.01,
            "learning_rate": 3e-4,
            "halving_step": 0,
            "averaging": 0,
        },
    }
    own_metrics = (
        Metric("value_loss", "value loss", "Loss", False, "The critic's mean squared error."),
        Metric(
            "entropy",
            "entropy",
            "Exploration",
            None,
            "How undecided the actor is: 3 is a blind guess among the placements, and 0 certainty.",
        ),
        Metric(
            "clipped", "clipped", "Exploration", None, "The share of moves held back by the clip."
        ),
        REWARD,
        PIECES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.ppo.trainer import PpoTrainer

        return PpoTrainer(game, settings, context)
