"""The agents that play a trained model. Named without a file, each uses the shipped one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from agents.agent import Agent, Analysis, Candidate, Meter, Score, ScoreKind
from agents.alphazero.pattern_model import PatternModel
from agents.alphazero.settings import AlphaZeroSettings
from agents.linear.model import LinearModel
from agents.models.model import Model, SearchModel
from agents.models.store import find_model, find_search_model, shipped_file
from agents.search.mcts import MctsAgent, TreeSettings
from agents.td.model import NTupleModel
from agents.td.settings import Td
from engines.errors import SettingError
from engines.game import Game, Position
from engines.language import tr
from engines.settings import Settings, setting
from engines.two_player import LineGame

SHIPPED, UNTRAINED = "shipped", "none"
# Strongest first; docs/benchmarks.md has the figures.
_BEST_ALGORITHMS = ("alphazero", "td")


@dataclass(frozen=True)
class ModelSettings(Settings):
    model: str = setting(
        SHIPPED, "shipped, none for an untrained one, a model file or a run folder."
    )


@dataclass(frozen=True)
class LearnedSearchSettings(TreeSettings, ModelSettings):
    pass


def named_model(agent: Agent, name: str) -> Any:
    """None if `name` asks for an untrained one."""
    if name.lower() == UNTRAINED:
        return None
    model: Model = find_model(agent.game, agent.name if name.lower() == SHIPPED else name)
    if model.algorithm != agent.name:
        raise SettingError(
            tr("{} is a model for the agent {}, not {}", name, model.algorithm, agent.name)
        )
    return model


class BestAgent(MctsAgent):
    name = "best"
    title = "Best shipped model"
    description = "Tree search guided by the strongest model that comes with Plyscope."
    explanation = ()
    settings_type = TreeSettings

    def load_model(self) -> SearchModel | None:
        for algorithm in _BEST_ALGORITHMS:
            if shipped_file(self.game, algorithm):
                self.note = tr("{} model", algorithm)
                return find_search_model(self.game, algorithm)
        self.note = tr("no model for this game, so random playouts")
        return None


class TdAgent(MctsAgent):
    name = "td"
    title = "TD(λ) model"
    description = "Tree search over position values learned by temporal differences."
    explanation = ()
    settings_type = LearnedSearchSettings
    settings: LearnedSearchSettings

    def load_model(self) -> SearchModel:
        usual: Any = Td.settings_from(self.game, {})
        model: SearchModel | None = named_model(self, self.settings.model)
        return model or NTupleModel.untrained(self.game, usual.tuples, usual.length, self.rng)


class AlphaZeroAgent(MctsAgent):
    name = "alphazero"
    title = "AlphaZero model"
    description = "Tree search guided by a network's priors and values."
    explanation = ()
    settings_type = LearnedSearchSettings
    settings: LearnedSearchSettings

    def load_model(self) -> SearchModel:
        usual = AlphaZeroSettings()
        model: SearchModel | None = named_model(self, self.settings.model)
        return model or PatternModel.untrained(self.game, usual.width, usual.hidden, self.rng)


class LinearAgent(Agent):
    name = "linear"
    title = "Linear model"
    description = "Plays the move that its line weights like best, with no search."
    settings_type = ModelSettings
    needs = LineGame

    def __init__(
        self, game: Game[Any, Any], settings: ModelSettings, rng: np.random.Generator
    ) -> None:
        super().__init__(game, settings, rng)
        self._model: LinearModel = named_model(self, settings.model) or LinearModel(self.game)

    def search(self, position: Position, moves: Sequence[int], meter: Meter) -> Iterator[Analysis]:
        shuffled = self.rng.permutation(moves).tolist()  # Ties fall at random.
        values = self._model.values(self._model.features(position, shuffled)).tolist()
        player = self.game.player(position)
        candidates = tuple(
            Candidate(move, Score(ScoreKind.WIN_CHANCE, (value + 1) / 2, player), (move,))
            for value, move in sorted(zip(values, shuffled, strict=True), key=lambda pair: -pair[0])
        )
        yield Analysis(position, candidates, len(moves), meter.seconds)
