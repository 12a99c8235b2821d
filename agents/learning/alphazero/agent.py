"""The `alphazero` agent, which plays what the learner of that name has learned."""

from agents.learning.agent import LearnedSearchSettings, named_model
from agents.learning.alphazero.pattern_model import PatternModel
from agents.learning.alphazero.settings import AlphaZeroSettings
from agents.models.model import SearchModel
from agents.search.mcts.agent import MctsAgent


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
