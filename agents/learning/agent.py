"""What the agents that play a trained model share."""

from typing import Any

from agents.agent import Agent
from agents.models.model import Model, SearchModel
from agents.models.store import find_model, find_search_model, shipped_file
from agents.search.mcts.agent import MctsAgent, TreeSettings
from engines.game import Game
from engines.support.errors import SettingError
from engines.support.model_file import SHIPPED
from engines.support.settings import Settings, setting
from engines.support.translation import tr

UNTRAINED = "none"
# Strongest first; docs/benchmarks.md has the figures.
_BEST_ALGORITHMS = ("alphazero", "td")


class ModelSettings(Settings):
    model: str = setting(
        SHIPPED, "shipped, none for an untrained one, a model file or a run folder."
    )


class LearnedSearchSettings(TreeSettings, ModelSettings):
    pass


def named_model(agent: Agent, name: str) -> Any:
    """None if `name` asks for an untrained one."""
    if name.lower() == UNTRAINED:
        return None
    model: Model[Any] = find_model(agent.game, agent.name if name.lower() == SHIPPED else name)
    if model.algorithm != agent.name:
        raise SettingError(
            "{} is a model for the agent {}, not {}", name, model.algorithm, agent.name
        )
    return model


def best_algorithm(game: Game[Any, Any]) -> str | None:
    return next((each for each in _BEST_ALGORITHMS if shipped_file(game, each)), None)


class BestAgent(MctsAgent):
    name = "best"
    title = "Best shipped model"
    description = "Tree search guided by the strongest model that comes with Plyscope."
    explanation = ()
    settings_type = TreeSettings

    def load_model(self) -> SearchModel | None:
        if algorithm := best_algorithm(self.game):
            self.note = tr("{} model", algorithm)
            model: SearchModel = find_search_model(self.game, algorithm)
            return model
        self.note = tr("no model for this game, so random playouts")
        return None
