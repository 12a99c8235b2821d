"""DQN for falling blocks, as it is known without torch."""

from typing import ClassVar

from agents.knowledge.blocks.learning import PIECES_PER_SECOND, BlocksAlgorithm
from agents.knowledge.blocks.practice import REWARD
from agents.knowledge.blocks.settings import BlocksDqnSettings
from agents.learning.dqn.settings import EXPLANATION, METRICS
from agents.learning.trainer import Context, Trainer
from engines.blocks.game import Blocks
from engines.support.settings import Value


class BlocksDqn(BlocksAlgorithm[BlocksDqnSettings]):
    name = "dqn"
    title = "DQN"
    description = "A network learns what each move is worth, from the rewards that follow it."
    explanation = (
        EXPLANATION,
        "In falling blocks the network sees the features of the field that a placement leaves, "
        "its after-state. What it aims for matters most. Paying for lines teaches little, since "
        "every piece ends up in one sooner or later. The default learns safety: the only reward "
        "is −1 when the game ends, so Q is the risk of losing soon. Each target averages over all "
        "seven next pieces, which takes the luck out, and the network gives the risk's "
        "logarithm, so that it can tell one in a thousand from one in a hundred.",
    )
    settings_type = BlocksDqnSettings
    _USUAL: ClassVar[dict[str, Value]] = {
        "features": "extended",
        "games": 128,
        "rounds": 16,
        "updates": 16,
        "batch_size": 128,
        "learning_rate": 0.003,
        "halving_step": 20,
        "epsilon": 0.02,
        "epsilon_floor": 0.02,
        "test_games": 40,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1, "halving_step": 10, "test_games": 10},
        "standard": _USUAL,
        "strong": _USUAL | {"minutes": 60, "hidden": 64, "halving_step": 100},
        "classic": {
            "objective": "rewards",
            "features": "basic",
            "games": 16,
            "turns": 1,
            "rounds": 16,
            "updates": 16,
            "buffer": 10_000,
            "target_sync": 1_000,
            "epsilon": 1,
            "epsilon_floor": 0.01,
            "learning_rate": 1e-3,
            "halving_step": 0,
            "averaging": 0,
            "line_reward": 1,
            "step_reward": 0.01,
            "end_reward": -2,
            "quality_reward": 0.1,
            "hidden": 64,
            "height_penalty": 0,
        },
    }
    own_metrics = (*METRICS, REWARD, PIECES_PER_SECOND)

    @classmethod
    def trainer(cls, game: Blocks, settings: BlocksDqnSettings, context: Context) -> Trainer:
        from agents.knowledge.blocks.dqn_trainer import BlocksDqnTrainer

        return BlocksDqnTrainer(game, settings, context)
