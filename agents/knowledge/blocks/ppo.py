"""PPO for falling blocks: its settings, and the practice games as its environment."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from agents.knowledge.blocks.learning import (
    PIECES_PER_SECOND,
    BlocksAlgorithm,
    example_game,
    require_same_shape,
)
from agents.knowledge.blocks.model import (
    AfterStateModel,
    inputs_of,
    require_whole_lanes,
)
from agents.knowledge.blocks.practice import REWARD, Choice, Practice, RewardSettings
from agents.learning.ppo import settings as general
from agents.learning.ppo.environment import Environment, Rollout
from agents.learning.trainer import Context, Trainer
from engines.blocks.features import FEATURE_SETS
from engines.blocks.game import Blocks
from engines.support.settings import setting
from engines.support.tensor_file import Tensors


@dataclass(frozen=True)
class PpoSettings(general.PpoSettings, RewardSettings):
    network: str = setting(
        "linear",
        "linear: the actor is a weighted sum, and the critic a network of its own. "
        "shared: both sit on one trunk of two layers.",
        choices=("linear", "shared"),
    )

    def check(self) -> None:
        require_whole_lanes(self.hidden)
        super().check()


class BlocksPpo(BlocksAlgorithm):
    name = "ppo"
    title = "PPO"
    settings_type = PpoSettings
    own_metrics = (*general.METRICS, REWARD, PIECES_PER_SECOND)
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

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.ppo.trainer import PpoTrainer

        return PpoTrainer(BlocksEnvironment(game, settings, context), settings, context)


class BlocksEnvironment(Environment):
    """The critic sees a field as the features of the placement that made it."""

    def __init__(self, game: Blocks, settings: PpoSettings, context: Context) -> None:
        self._game, self._settings, self._practice = (
            game,
            settings,
            Practice(game, settings, context),
        )
        self.option_size = self.observation_size = len(FEATURE_SETS[settings.features])

    def play(self, actor: Tensors, rng: np.random.Generator) -> Rollout:
        settings, height = self._settings, self._practice.well.height
        how = Choice(settings.mishaps, temperature=1.0)
        seen = self._practice.play(self.model(actor).evaluator(height), settings.turns, how, rng)
        before, after, options = (
            inputs_of(features, settings.features, height)
            for features in (seen.before, seen.chosen, seen.options)
        )
        legal = np.arange(options.shape[2]) < seen.counts[..., None]
        rewards = self._practice.rewards(seen)
        self._totals = {"reward": float(rewards.mean()), "pieces": rewards.size}
        return Rollout(
            before, options, legal, seen.choices, seen.was_random, rewards, after, ~seen.has_ended
        )

    def model(self, actor: Tensors) -> AfterStateModel:
        return AfterStateModel(self._game, BlocksPpo.name, self._settings.features, actor)

    def begin(self, actor: Tensors) -> None:
        example_game(self.model(actor))

    def report(self, actor: Tensors) -> dict[str, float]:
        self.example_game = example_game(self.model(actor))
        return self._totals

    def check(self, model: AfterStateModel) -> None:
        settings = self._settings
        require_same_shape(
            model, settings.features, settings.hidden * (settings.network == "shared")
        )

    def state(self) -> Tensors:
        return self._practice.state()

    def restore(self, state: Tensors) -> None:
        self._practice.restore(state)
