"""DQN as it is known before it runs: its presets and metrics, for boards and for plain games."""

from typing import Any, ClassVar

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.batch.build import check_batch
from agents.learning.batch.settings import OPPONENT_METRICS, SHAPING_METRICS
from agents.learning.dqn.settings import EXPLANATION, METRICS, BoardDqnSettings, PlainDqnSettings
from agents.learning.metrics import GAMES_PER_SECOND, Metric
from agents.learning.plain_games import PlainAlgorithm
from agents.learning.players import Player, alone
from agents.learning.trainer import AgentMaker, Algorithm, Context, Trainer, buffer_size, test_games
from agents.models.blueprint import Blueprint, observer_for
from engines.game import ListableGame
from engines.plain_game import PythonGame
from engines.support.settings import Value
from engines.two_player import TwoPlayerGame


def _trainer(
    game: ListableGame[Any, Any], settings: BoardDqnSettings | PlainDqnSettings, context: Context
) -> Trainer:
    from agents.learning.dqn.trainer import DqnTrainer

    observer = observer_for(game, settings.architecture)
    blueprint = Blueprint("dqn", observer, settings.architecture, gives_values=True)
    return DqnTrainer(blueprint, settings, context)


class BoardDqn(Algorithm[TwoPlayerGame[Any], BoardDqnSettings]):
    name = "dqn"
    title = "DQN"
    description = "A network learns what each move is worth, from the rewards that follow it."
    explanation = (
        EXPLANATION,
        "With two players, the position that comes next must be the learner's own next turn, "
        "after the reply; in self-play it is the opponent's turn, and its Q is negated. Either "
        "way a loss reaches the move that allowed it. There is no search: the move with the "
        "highest Q is played. The experiments show how each of the usual additions can go wrong.",
    )
    settings_type = BoardDqnSettings
    needs = TwoPlayerGame
    _USUAL: ClassVar[dict[str, Value]] = {
        "rounds": 16,
        "updates": 6,
        "batch_size": 1_024,
        "buffer": 400_000,
        "discount": 0.98,
        "target_sync": 48,
        "learning_rate": 0.003,
        "halving_step": 100,
        "epsilon": 1,
        "epsilon_floor": 0.15,
        "epsilon_decay": 0.998,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1, "buffer": 100_000, "halving_step": 20},
        "standard": _USUAL,
        "strong": _USUAL | {"minutes": 60, "buffer": 2_000_000, "halving_step": 400},
        "classic": {
            "network": "cnn",
            "games": 16,
            "turns": 1,
            "updates": 4,
            "learning_rate": 5e-4,
            "halving_step": 0,
            "discount": 0.99,
            "epsilon": 1,
            "epsilon_floor": 0.1,
            "epsilon_decay": 0.9999,
            "batch_size": 128,
            "buffer": 200_000,
            "warm_up": 2_000,
            "target_sync": 500,
            "averaging": 0,
            "opening_plies": 0,
        },
    }
    own_metrics = (
        *OPPONENT_METRICS,
        *SHAPING_METRICS,
        Metric(
            "curiosity",
            "curiosity",
            "Curiosity's reward a move",
            None,
            "The forward model's error, weighted.",
        ),
        *METRICS,
        GAMES_PER_SECOND,
    )

    @classmethod
    def fitted(cls, game: TwoPlayerGame[Any], usual: BoardDqnSettings) -> dict[str, Value]:
        return {"buffer": buffer_size(game, usual.buffer), "test_games": test_games(game, usual)}

    @classmethod
    def check(
        cls, game: TwoPlayerGame[Any], settings: BoardDqnSettings, make_agent: AgentMaker
    ) -> None:
        observer_for(game, settings.architecture)
        check_batch(game, settings, make_agent)

    @classmethod
    def trainer(
        cls, game: TwoPlayerGame[Any], settings: BoardDqnSettings, context: Context
    ) -> Trainer:
        return _trainer(game, settings, context)

    @classmethod
    def player(
        cls, model: Any, settings: BoardDqnSettings, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        return alone(model, heartbeat)


class PlainDqn(PlainAlgorithm[PlainDqnSettings]):
    name, title, description = BoardDqn.name, BoardDqn.title, BoardDqn.description
    explanation = (
        EXPLANATION,
        "In a plain game the network sees the game's features. If the game lists all_moves, the "
        "network has an output for each. If not, it sees the position that a move leads to, and "
        "has one output.",
    )
    settings_type = PlainDqnSettings
    _USUAL: ClassVar[dict[str, Value]] = {
        "rounds": 2,
        "updates": 100,
        "batch_size": 256,
        "warm_up": 1_000,
        "discount": 1,
        "target_sync": 25,
        "halving_step": 30,
        "epsilon": 0.5,
        "epsilon_floor": 0.1,
        "epsilon_decay": 0.999,
        "averaging": 0.7,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1},
        "standard": _USUAL,
        "strong": _USUAL | {"minutes": 60, "hidden": 128, "halving_step": 300, "buffer": 500_000},
    }
    own_metrics = (*OPPONENT_METRICS, *METRICS, GAMES_PER_SECOND)

    @classmethod
    def fitted(cls, game: PythonGame, usual: PlainDqnSettings) -> dict[str, Value]:
        """Alone, a random move often ends a long game, and points may add up for ever."""
        solo: dict[str, Value] = {"epsilon_floor": 0.01, "discount": 0.99}
        return super().fitted(game, usual) | (solo if game.player_count == 1 else {})

    @classmethod
    def check(cls, game: PythonGame, settings: PlainDqnSettings, make_agent: AgentMaker) -> None:
        super().check(game, settings, make_agent)
        check_batch(game, settings, make_agent)

    @classmethod
    def trainer(cls, game: PythonGame, settings: PlainDqnSettings, context: Context) -> Trainer:
        return _trainer(game, settings, context)
