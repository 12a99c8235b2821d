"""AlphaZero in a plain game, without torch: its settings, its model and its agent."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar

import numpy as np

from agents.agent import Budget
from agents.jobs.heartbeat import Heartbeat
from agents.learning.agent import LearnedSearchSettings, named_model
from agents.learning.alphazero.agent import AlphaZeroAgent
from agents.learning.alphazero.settings import AlphaZero, LoopSettings
from agents.learning.plain_games import PlainAlgorithm
from agents.learning.players import Player
from agents.learning.trainer import AgentMaker, Context, Trainer
from agents.models.evaluator import Selection
from agents.models.move_model import MoveModel, forward, layer_shapes, softmax
from agents.models.observer import Observer
from agents.search.mcts.plain_agents import PlainMctsAgent
from agents.search.mcts.proofs import ProvingSearch
from engines.game import Move, Position
from engines.support.settings import Value, setting


class PolicyValueModel(MoveModel):
    """Two small networks: one scores the moves, and one values the position for its mover."""

    network, prefix = "policy_value", "policy."
    selection = Selection(exploration=1.0, first_visit_bonus=0.0)
    guides_search = True

    @classmethod
    def shapes(cls, observer: Observer, hidden: int) -> dict[str, tuple[int, ...]]:
        parts = {"policy": observer.outputs, "value": 1}
        return {
            f"{part}.{name}": shape
            for part, outputs in parts.items()
            for name, shape in layer_shapes(observer.size, hidden, outputs).items()
        }

    def evaluate(self, position: Position, moves: Sequence[Move]) -> tuple[float, Sequence[float]]:
        game, observer = self.game, self.observer
        to_come = (
            float(forward(self.tensors, observer.positions([position]), "value.")[0, 0])
            * observer.scale
        )
        if game.survey.is_win_loss:
            to_come = min(0.99, max(-0.99, to_come))
        return game.points(position) + game.player(position) * to_come, softmax(
            self.scores(position, moves)
        )


def planted(
    model: PolicyValueModel,
    selection: Selection,
    position: Position,
    simulations: int,
    luck: Random,
) -> ProvingSearch:
    search, moves = (
        ProvingSearch(model.game, selection, luck, model.evaluate),
        model.game.options(position),
    )
    search.tries_each_root_move = 2 * len(moves) <= simulations
    search.plant(position, moves)
    return search


def searching_player(
    model: PolicyValueModel, simulations: int, rng: np.random.Generator, heartbeat: Heartbeat
) -> Player:
    luck = Random(int(rng.integers(2**63)))

    def choose(position: Position) -> Move:
        heartbeat()
        search = planted(model, model.selection, position, simulations, luck)
        for _ in range(simulations):
            search.simulate()
        return search.ranked(search.root)[0].move

    return lambda positions: [*map(choose, positions)]


@dataclass(frozen=True)
class PlainAlphaZeroSettings(LoopSettings):
    hidden: int = setting(64, "Units in each of the two layers.", 1, 1_024)


class PlainAlphaZero(PlainAlgorithm):
    name, title, description = AlphaZero.name, AlphaZero.title, AlphaZero.description
    explanation = (
        *AlphaZero.explanation,
        "In a plain game the network sees the game's features. Where chance decides, each "
        "simulation draws one outcome, so a move's value is the mean over its luck.",
    )
    settings_type = PlainAlphaZeroSettings
    model_type = PolicyValueModel
    networks: ClassVar = {PolicyValueModel.network: f"{__name__}:PolicyValueModel"}
    own_metrics = AlphaZero.own_metrics
    _USUAL: ClassVar[dict[str, Value]] = {
        "simulations": 16,
        "epochs": 12,
        "batch_size": 128,
        "learning_rate": 0.002,
        "buffer": 20_000,
        "averaging": 0.5,
        "opening_plies": 0,
        "test_games": 20,
        "test_simulations": 4,
        "test_every": 16,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1},
        "standard": _USUAL,
        "strong": _USUAL
        | {
            "minutes": 60,
            "hidden": 128,
            "simulations": 64,
            "buffer": 200_000,
            "test_games": 100,
            "test_every": 60,
        },
    }

    @classmethod
    def fitted(cls, game: Any, usual: Any) -> dict[str, Value]:
        """About a thousand plies a step."""
        return super().fitted(game, usual) | {
            "games": max(2, min(64, 2_000 // max(1, game.survey.longest)))
        }

    @classmethod
    def check(cls, game: Any, settings: Any, make_agent: AgentMaker) -> None:
        super().check(game, settings, make_agent)
        AlphaZero.check(game, settings, make_agent)

    @classmethod
    def player(cls, model: Any, settings: Any, rng: Any, heartbeat: Heartbeat) -> Player:
        return searching_player(model, settings.test_simulations, rng, heartbeat)

    @classmethod
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.alphazero.plain_environment import PlainEnvironment
        from agents.learning.alphazero.trainer import AlphaZeroTrainer

        return AlphaZeroTrainer(PlainEnvironment(game, settings, context), settings, context)


class PlainAlphaZeroAgent(PlainMctsAgent):
    name, title, description = AlphaZeroAgent.name, AlphaZeroAgent.title, AlphaZeroAgent.description
    explanation = ()
    settings_type = LearnedSearchSettings
    default_budget = Budget(simulations=100)

    def load_model(self) -> PolicyValueModel:
        return named_model(self, self.settings.model) or PolicyValueModel.untrained(
            self.game, self.name, self.rng
        )
