"""TD(λ) for plain games, as it is known before it runs, and its agent."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np

from agents.agent import Analysis, Budget, Meter
from agents.jobs.heartbeat import Heartbeat
from agents.learning.agent import LearnedSearchSettings, named_model
from agents.learning.metrics import TABLE_SIZE
from agents.learning.plain_games import PlainAlgorithm, ranked_by
from agents.learning.players import Player, one_by_one
from agents.learning.td.agent import TdAgent
from agents.learning.td.algorithm import Td
from agents.learning.td.plain_models import NetworkModel, PatternTableModel, TableModel, grid_shape
from agents.learning.td.plain_settings import TABLES, PlainTdSettings
from agents.learning.trainer import AgentMaker, Context, Trainer
from agents.models.model import PlainModel
from agents.models.observer import FeatureObserver
from agents.search.mcts.plain_agents import PlainMctsAgent
from engines.game import Move, Position
from engines.plain_game import PythonGame
from engines.support.settings import Value

_SMALL_GAME = 0.7  # Of the positions in random games, a smaller share than this are different.


class PlainTd(PlainAlgorithm[PlainTdSettings]):
    name = Td.name
    title = "TD(λ)"
    description = "Learns the value of the position after each move, from games against itself."
    explanation = (
        "In a plain game, TD learns what the position straight after a move is worth, before any "
        "dice are thrown. It plays the move whose position is worth most, and after each game "
        "moves every value towards the values that came after it. A small game gets a table with "
        "a value for each position. A larger one never meets a position twice, so it gets tables "
        "for small groups of its grid's cells, or a network on its features.",
    )
    settings_type = PlainTdSettings
    networks: ClassVar = {
        model.network: f"{model.__module__}:{model.__name__}"
        for model in (TableModel, PatternTableModel, NetworkModel)
    }
    presets: ClassVar = {
        "quick": {"minutes": 1},
        "standard": {},
        "strong": {"minutes": 60, "hidden": 128, "halving_step": 600},
    }
    own_metrics = (
        *Td.own_metrics,
        TABLE_SIZE,
    )

    @classmethod
    def fitted(cls, game: PythonGame, usual: PlainTdSettings) -> dict[str, Value]:
        changes = super().fitted(game, usual)
        sample = game.survey.positions
        if len(set(sample)) > _SMALL_GAME * len(sample):
            changes["network"] = (
                "tuples" if grid_shape(game) else "features" if game.has_features else "table"
            )
        if (
            game.player_count == 1
            and game.has_chance
            and changes.get("network", "table") != "table"
        ):
            # Chance explores by itself, and a random move would cut a long game short.
            changes |= {"exploration": 0, "trace_decay": 0.5}
        return changes

    @classmethod
    def check(cls, game: PythonGame, settings: PlainTdSettings, make_agent: AgentMaker) -> None:
        TABLES.get(settings.network, FeatureObserver)(game)

    @classmethod
    def player(
        cls, model: Any, settings: PlainTdSettings, rng: np.random.Generator, heartbeat: Heartbeat
    ) -> Player:
        return one_by_one(partial(model.best_move, rng=rng), heartbeat)

    @classmethod
    def trainer(cls, game: PythonGame, settings: PlainTdSettings, context: Context) -> Trainer:
        from agents.learning.td.plain_trainer import TableTrainer

        if settings.network in TABLES:  # Tables need no torch, which takes seconds to load.
            return TableTrainer(game, settings, context)
        from agents.learning.td.network_trainer import NetworkTrainer

        return NetworkTrainer(game, settings, context)


class PlainTdAgent(PlainMctsAgent):
    name, title = TdAgent.name, TdAgent.title
    description = "Plays the move whose learned value is best. Given a budget, it searches."
    explanation = ()
    settings_type = LearnedSearchSettings
    default_budget = Budget(simulations=1)
    game: PythonGame
    model: PlainModel

    def load_model(self) -> PlainModel:
        model: PlainModel | None = named_model(self, self.settings.model)
        return model or TableModel(self.game)

    def search(self, position: Position, moves: Sequence[Move], meter: Meter) -> Iterator[Analysis]:
        if meter.nodes_left(0) > len(moves):
            return super().search(position, moves, meter)
        ranked = ranked_by(self.model, position, moves, self.rng)
        return iter([Analysis(position, ranked, len(moves), meter.seconds)])
