"""The `alphazero` agent, which plays what the learner of that name has learned."""

from agents.agent import Budget
from agents.learning.agent import LearnedSearchSettings, named_model
from agents.learning.alphazero.settings import AlphaZeroSettings
from agents.models.model import SearchModel
from agents.models.move_model import PolicyValueModel
from agents.models.pattern_model import PatternModel
from agents.search.mcts.agent import MctsAgent
from agents.search.mcts.plain_agents import PlainMctsAgent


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


class PlainAlphaZeroAgent(PlainMctsAgent):
    name, title, description = AlphaZeroAgent.name, AlphaZeroAgent.title, AlphaZeroAgent.description
    explanation = ()
    settings_type = LearnedSearchSettings
    default_budget = Budget(simulations=100)

    def load_model(self) -> PolicyValueModel:
        model: PolicyValueModel | None = named_model(self, self.settings.model)
        return model or PolicyValueModel.untrained(self.game, self.name, self.rng)
