"""Evolution for falling blocks: its settings, and the practice games that decide fitness."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from agents.knowledge.blocks.learning import (
    PIECES_PER_SECOND,
    BlocksAlgorithm,
    PracticeSettings,
    example_game,
    games_job,
    practice_game,
    require_same_shape,
)
from agents.knowledge.blocks.model import SPREADS, AfterStateModel
from agents.learning.genetic import settings as general
from agents.learning.genetic.trainer import Fitness, GeneticTrainer, unit
from agents.learning.metrics import Metric
from agents.learning.trainer import Context, Trainer
from agents.models.model import Floats
from engines.blocks.features import FEATURE_SETS, FEATURES
from engines.blocks.game import Blocks


class GeneticSettings(general.GeneticSettings, PracticeSettings):
    pass


class BlocksGenetic(BlocksAlgorithm[GeneticSettings]):
    name = "genetic"
    title = "Genetic algorithm"
    description = "Evolves the weights of the features: the fittest of each generation breed."
    explanation = (
        "Each individual is a set of weights, and its fitness is the lines that it clears. The "
        "fittest live on; the others are replaced by blends of fit parents, with a few random "
        "changes. No gradient is needed, only games. The catch is luck: the fittest of 200 has "
        "usually just had easy pieces, so its fitness is far above what it scores in a fresh test.",
    )
    settings_type = GeneticSettings
    presets: ClassVar = {
        "quick": {"minutes": 1, "population": 100, "games": 2, "test_games": 40},
        "standard": {"patience": 10, "test_games": 50},
        "strong": {"minutes": 60, "patience": 10, "games": 12, "test_games": 200},
    }
    own_metrics = (
        Metric("fittest", "fittest", "Lines a game", True, "The best fitness, luck and all."),
        Metric("mean_fitness", "population", "Lines a game", True, "The mean of all individuals."),
        *(
            Metric(f"weight_{name}", name.replace("_", " "), "Weights", None, text)
            for name, text in FEATURES.items()
        ),
        PIECES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: Blocks, settings: GeneticSettings, context: Context) -> Trainer:
        return GeneticTrainer(BlocksFitness(game, settings, context), settings, context)


class BlocksFitness(Fitness):
    def __init__(self, game: Blocks, settings: GeneticSettings, context: Context) -> None:
        self._game = game
        self._settings = settings
        self._context = context
        self._practice = practice_game(game, settings)
        self._used = FEATURE_SETS[settings.features]
        self.size = len(self._used)
        example_game(self.model(np.zeros(self.size, np.float32)))  # Compile.

    def play(self, population: Floats, champion: Floats, rng: np.random.Generator) -> NDArray[Any]:
        settings, context = self._settings, self._context
        seeds = rng.integers(2**62, size=settings.games).tolist()
        evaluators = (self.model(each).evaluator(self._practice.well.height) for each in population)
        jobs = [
            games_job(self._practice, e, seeds, settings.max_pieces, context) for e in evaluators
        ]
        lines: NDArray[Any] = np.sum(context.pool.spread(jobs, context.heartbeat), axis=1)
        return lines

    def model(self, weights: Floats) -> AfterStateModel:
        return AfterStateModel.linear(
            self._game, BlocksGenetic.name, self._settings.features, weights
        )

    def report(self, champion: Floats, scores: NDArray[Any]) -> dict[str, float]:
        self.example_game = example_game(self.model(champion))
        plain = zip(self._used, unit(champion / SPREADS[self._used]), strict=True)
        weights = {f"weight_{list(FEATURES)[index]}": weight for index, weight in plain}
        return weights | {"pieces": scores.sum() * self._practice.well.width / 4}

    def weights_of(self, model: AfterStateModel) -> Floats:
        require_same_shape(model, self._settings.features, 0)
        return model.tensors["last.weight"].ravel()
