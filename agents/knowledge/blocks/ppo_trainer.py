"""PPO over after-states: the general loop on the practice games, with a compiled model."""

from agents.knowledge.blocks.learning import example_game, require_same_shape
from agents.knowledge.blocks.model import AfterStateModel
from agents.knowledge.blocks.practice import PracticeBatch, placement_rows
from agents.knowledge.blocks.settings import BlocksPpoSettings
from agents.learning.ppo.trainer import PpoTrainer
from agents.learning.trainer import Context
from agents.models.blueprint import Blueprint
from agents.models.move_model import policy_layers, policy_weights
from engines.blocks.game import Blocks
from engines.support.tensor_file import Tensors


class BlocksPpoTrainer(PpoTrainer):
    _settings: BlocksPpoSettings

    def __init__(self, game: Blocks, settings: BlocksPpoSettings, context: Context) -> None:
        self._game = game
        blueprint = Blueprint("ppo", placement_rows(game, settings), settings.architecture)
        super().__init__(blueprint, settings, context)
        example_game(self.model_of(self.learner.average))  # Compile.

    def new_batch(self) -> PracticeBatch:
        return PracticeBatch(self._game, self._settings)

    def model_of(self, weights: Tensors) -> AfterStateModel:
        return AfterStateModel(self._game, "ppo", self._settings.features, policy_layers(weights))

    def weights_of(self, model: AfterStateModel) -> Tensors:
        own = self._settings
        require_same_shape(model, own.features, own.hidden if own.network == "shared" else 0)
        return policy_weights(model.tensors)

    def report(self, number: int) -> dict[str, float]:
        metrics = super().report(number)
        self.example_game = example_game(self.model_of(self.learner.average))
        return metrics
