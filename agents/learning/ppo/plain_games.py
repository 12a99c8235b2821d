"""PPO in a game that is played through Python: self-play, with the actor on both sides."""

from typing import Any, ClassVar

import numpy as np

from agents.learning.metrics import GAMES_PER_SECOND
from agents.learning.plain_games import MoveModelAgent, PlainAlgorithm, self_play
from agents.learning.ppo.environment import Environment, Rollout
from agents.learning.ppo.settings import METRICS, PpoSettings
from agents.learning.trainer import Context, Trainer
from agents.models.move_model import MoveModel
from agents.models.observer import Options
from engines.support.settings import Value
from engines.support.tensor_file import Tensors


class PlainPpo(PlainAlgorithm):
    name = "ppo"
    title = "PPO"
    description = "An actor learns which moves to prefer, coached by a critic."
    explanation = (
        "The actor gives each legal move a score, and draws one from the softmax of those scores. "
        "The critic estimates the result to come. A move that turned out better than the critic "
        "expected is made more likely, but only by a little in each step: that is the clip. With "
        "two players, the actor plays both sides.",
    )
    settings_type = PpoSettings
    _USUAL: ClassVar[dict[str, Value]] = {
        "games": 128,
        "turns": 32,
        "mishaps": 0,
        "batch_size": 512,
        "discount": 1,
        "trace_decay": 0.8,
        "entropy_bonus": 0.02,
        "learning_rate": 0.002,
        "halving_step": 50,
        "averaging": 0.7,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1},
        "standard": _USUAL,
        "strong": _USUAL
        | {"minutes": 60, "hidden": 128, "games": 256, "halving_step": 300, "test_every": 100},
    }
    own_metrics = (*METRICS, GAMES_PER_SECOND)

    @classmethod
    def fitted(cls, game: Any, usual: Any) -> dict[str, Value]:
        alone: dict[str, Value] = {"discount": 0.99, "games": 32, "entropy_bonus": 0.002}
        return super().fitted(game, usual) | (alone if game.player_count == 1 else {})

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.ppo.trainer import PpoTrainer

        return PpoTrainer(
            PlainEnvironment(cls.model_type, game, settings, context), settings, context
        )


class PlainEnvironment(Environment):
    threads = 1  # The networks are too small to share out.

    def __init__(
        self, model_type: type[MoveModel], game: Any, settings: PpoSettings, context: Context
    ) -> None:
        self._model_type, self._settings, self._context = model_type, settings, context
        self._observer = model_type.observer_type(game, has_head=True)
        self.option_size = self.observation_size = self._observer.size
        self.outputs = self._observer.outputs

    def play(self, actor: Tensors, rng: np.random.Generator) -> Rollout:
        settings, model = self._settings, self.model(actor)
        slips: list[Any] = []

        def choose(options: Options) -> Any:
            """The best after adding Gumbel noise is a draw from the softmax."""
            scores = model.slot_scores(options)
            slips.append(rng.random(len(scores)) < settings.mishaps)
            scores[options.legal & slips[-1][:, None]] = 0
            return (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)

        played = self_play(
            self._observer, choose, settings.games, settings.turns, rng, self._context.heartbeat
        )
        self._games, self.example_game = played.games, played.one_game
        moves = played.moves | {
            "was_random": np.concatenate(slips)[played.moves["order"]],
            "next_observations": np.roll(played.moves["observations"], -1, axis=0),
        }
        return Rollout._make(moves[name][None] for name in Rollout._fields)

    def model(self, actor: Tensors) -> MoveModel:
        return self._model_type(self._observer, PlainPpo.name, actor)

    def report(self, actor: Tensors) -> dict[str, float]:
        return {"games": self._games}


class PlainPpoAgent(MoveModelAgent):
    name = "ppo"
    title = "PPO model"
    description = "Plays the move that a policy trained by PPO likes best."
