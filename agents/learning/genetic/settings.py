"""The genetic algorithm as it is known before it runs: its settings, presets and metrics."""

from dataclasses import dataclass
from typing import Any, ClassVar

from agents.knowledge.blocks.learning import (
    PIECES_PER_SECOND,
    LinesEvaluation,
    PracticeSettings,
)
from agents.learning.trainer import Algorithm, Context, Metric, Trainer
from engines.blocks.features import FEATURES
from engines.blocks.game import Blocks
from engines.support.settings import setting


@dataclass(frozen=True)
class GeneticSettings(PracticeSettings):
    population: int = setting(200, "Individuals in each generation.", 4, 10_000)
    games: int = setting(5, "Games that each plays in a generation.", 1, 1_000)
    elite: float = setting(0.1, "The share that lives on unchanged.", 0.001, 1)
    tournament: int = setting(5, "A parent is the fittest of so many, drawn at random.", 1, 100)
    crossover: float = setting(0.8, "The chance that a child blends two parents.", 0, 1)
    mutation: float = setting(0.2, "The chance, for each weight, of a random change.", 0, 1)
    mutation_size: float = setting(0.15, "The size of such a change, at first.", 0, 10)
    halving_step: int = setting(15, "The generation at which it has halved. 0: never.", 0, 10**6)


class Genetic(Algorithm):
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
    needs = Blocks
    evaluation_type = LinesEvaluation
    presets: ClassVar = {
        "quick": {"minutes": 1, "population": 100, "games": 2, "test_every": 4, "test_games": 40},
        "standard": {"patience": 30, "test_every": 1, "test_games": 50},
        "strong": {"minutes": 60, "patience": 30, "games": 12, "test_every": 1, "test_games": 200},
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
    def trainer(cls, game: Any, settings: Any, context: Context) -> Trainer:
        from agents.learning.genetic.trainer import GeneticTrainer

        return GeneticTrainer(game, settings, context)
