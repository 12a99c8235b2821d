"""PPO as it is known before it runs: its presets and metrics, for boards and for plain games."""

from typing import Any, ClassVar

import numpy as np

from agents.jobs.heartbeat import Heartbeat
from agents.learning.batch.build import check_batch
from agents.learning.batch.settings import OPPONENT_METRICS, SHAPING_METRICS
from agents.learning.metrics import GAMES_PER_SECOND
from agents.learning.plain_games import PlainAlgorithm
from agents.learning.players import Player, alone
from agents.learning.ppo.settings import METRICS, BoardPpoSettings, PlainPpoSettings
from agents.learning.trainer import (
    AgentMaker,
    Algorithm,
    Context,
    Trainer,
    game_length_factor,
    test_games,
)
from agents.models.blueprint import Blueprint, check_board_network, observer_for
from engines.plain_game import PythonGame
from engines.support.settings import Value
from engines.two_player import TwoPlayerGame


class PlainPpo(PlainAlgorithm[PlainPpoSettings]):
    name = "ppo"
    title = "PPO"
    description = "An actor learns which moves to prefer, coached by a critic."
    explanation = (
        "The actor gives each legal move a score, and draws one from the softmax of those scores. "
        "The critic estimates the result to come. A move that turned out better than the critic "
        "expected is made more likely, but only by a little in each step: that is the clip. With "
        "two players, the actor plays both sides, unless it is given an opponent.",
    )
    settings_type = PlainPpoSettings
    _USUAL: ClassVar[dict[str, Value]] = {
        "games": 128,
        "turns": 96,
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
        "strong": _USUAL | {"minutes": 60, "hidden": 128, "games": 256, "halving_step": 300},
    }
    own_metrics = (*OPPONENT_METRICS, *METRICS, GAMES_PER_SECOND)

    @classmethod
    def fitted(cls, game: PythonGame, usual: PlainPpoSettings) -> dict[str, Value]:
        solo: dict[str, Value] = {"discount": 0.99, "entropy_bonus": 0.002}
        return super().fitted(game, usual) | (solo if game.player_count == 1 else {})

    @classmethod
    def check(cls, game: PythonGame, settings: PlainPpoSettings, make_agent: AgentMaker) -> None:
        super().check(game, settings, make_agent)
        check_batch(game, settings, make_agent)

    @classmethod
    def trainer(cls, game: PythonGame, settings: PlainPpoSettings, context: Context) -> Trainer:
        from agents.learning.ppo.trainer import PpoTrainer

        observer = observer_for(game, settings.architecture)
        return PpoTrainer(Blueprint(cls.name, observer, settings.architecture), settings, context)


class BoardPpo(Algorithm[TwoPlayerGame[Any], BoardPpoSettings]):
    name, title, description = PlainPpo.name, PlainPpo.title, PlainPpo.description
    explanation = PlainPpo.explanation
    settings_type: ClassVar[type[BoardPpoSettings]] = BoardPpoSettings
    needs: ClassVar[type] = TwoPlayerGame
    _USUAL: ClassVar[dict[str, Value]] = {
        "games": 256,
        "turns": 32,
        "mishaps": 0,
        "batch_size": 512,
        "discount": 1,
        "trace_decay": 0.8,
        "entropy_bonus": 0.05,
        "opening_plies": 10,
        "learning_rate": 0.002,
        "halving_step": 200,
        "averaging": 0.7,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1},
        "standard": _USUAL,
        "strong": _USUAL | {"minutes": 60, "hidden": 128, "games": 512, "halving_step": 1_000},
    }
    own_metrics = (*OPPONENT_METRICS, *SHAPING_METRICS, *METRICS, GAMES_PER_SECOND)

    @classmethod
    def fitted(cls, game: TwoPlayerGame[Any], usual: BoardPpoSettings) -> dict[str, Value]:
        """In a long game, results are scarce. So games begin near their end, a result reaches
        far back, and where it can, the network shares what it learns among all cells.
        """
        slowness = game_length_factor(game)
        if slowness == 1:
            return {"test_games": test_games(game, usual)}
        changes: dict[str, Value] = {
            "opening_plies": min(100, game.usual_plies // 10),
            "discount": 0.99,
            "trace_decay": 0.95,
            "entropy_bonus": 0.01,
            "epochs": 2,
            "test_games": test_games(game, usual, slowness),
        }
        if game.encoding.moves_are_cells:
            changes |= {"network": "local", "learning_rate": 0.01}
        return changes

    @classmethod
    def check(
        cls, game: TwoPlayerGame[Any], settings: BoardPpoSettings, make_agent: AgentMaker
    ) -> None:
        check_board_network(game, settings.network)
        check_batch(game, settings, make_agent)

    @classmethod
    def blueprint(cls, game: TwoPlayerGame[Any], settings: BoardPpoSettings) -> Blueprint:
        return Blueprint(cls.name, observer_for(game, settings.architecture), settings.architecture)

    @classmethod
    def trainer(
        cls, game: TwoPlayerGame[Any], settings: BoardPpoSettings, context: Context
    ) -> Trainer:
        from agents.learning.ppo.trainer import PpoTrainer

        return PpoTrainer(cls.blueprint(game, settings), settings, context)

    @classmethod
    def player(
        cls, model: Any, settings: BoardPpoSettings, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        return alone(model, heartbeat)
