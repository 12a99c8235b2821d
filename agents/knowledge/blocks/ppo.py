"""PPO for falling blocks, as it is known without torch."""

from typing import ClassVar

from agents.knowledge.blocks.learning import PIECES_PER_SECOND, BlocksAlgorithm
from agents.knowledge.blocks.practice import REWARD
from agents.knowledge.blocks.settings import BlocksPpoSettings
from agents.learning.ppo.settings import METRICS
from agents.learning.trainer import Context, Trainer
from engines.blocks.game import Blocks


class BlocksPpo(BlocksAlgorithm[BlocksPpoSettings]):
    name = "ppo"
    title = "PPO"
    settings_type = BlocksPpoSettings
    own_metrics = (*METRICS, REWARD, PIECES_PER_SECOND)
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

    presets: ClassVar = {
        "quick": {"minutes": 1, "turns": 64, "batch_size": 2_048, "test_games": 40},
        "standard": {},
        "strong": {
            "minutes": 60,
            "games": 512,
            "batch_size": 16_384,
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

    @classmethod
    def trainer(cls, game: Blocks, settings: BlocksPpoSettings, context: Context) -> Trainer:
        from agents.knowledge.blocks.ppo_trainer import BlocksPpoTrainer

        return BlocksPpoTrainer(game, settings, context)
