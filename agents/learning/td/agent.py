"""The `td` agent, which plays what the learner of that name has learned."""

from typing import Any

from agents.learning.agent import LearnedSearchSettings, named_model
from agents.learning.td.algorithm import Td
from agents.learning.td.model import NTupleModel
from agents.models.model import SearchModel
from agents.search.mcts.agent import MctsAgent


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
