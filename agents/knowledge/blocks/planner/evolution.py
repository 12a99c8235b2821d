"""The `planner` algorithm: the genetic algorithm, with the planner's games as its environment."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from agents.jobs.pool import JobPool
from agents.knowledge.blocks.learning import PIECES_PER_SECOND
from agents.knowledge.blocks.planner import terms
from agents.knowledge.blocks.planner.model import PlannerModel
from agents.knowledge.blocks.planner.practice import PracticeRules, play_games
from agents.knowledge.blocks.planner.search import PlanSearch
from agents.learning.evaluation import TESTING, Evaluation, Test, TestResult, mean_of
from agents.learning.genetic.settings import GeneticSettings
from agents.learning.genetic.trainer import Fitness, GeneticTrainer
from agents.learning.metrics import Metric
from agents.learning.trainer import Algorithm, Context, Trainer
from agents.models.model import Floats
from engines.blocks.features import feature_words
from engines.blocks.game import Blocks, BlocksSettings
from engines.blocks.garbage import LOWEST_FIELD
from engines.support.errors import SettingError
from engines.support.settings import setting

_EXAMPLE_PIECES = 40
_RESULT = "Result"


class EvolutionSettings(GeneticSettings):
    goal: str = setting(terms.ATTACK_GOAL, "What the weights are for.", choices=terms.GOALS)
    width: int = setting(8, "Fields that the planner keeps after each piece, in practice.", 1, 300)
    pieces: int = setting(200, "Pieces in a practice game, at most.", 10, 1_000)
    short_games: int = setting(
        1, "Of the games after the first, so many have one preview and no hold.", 0, 1_000
    )


def _practice(game: Blocks, settings: EvolutionSettings) -> PracticeRules:
    size = game.settings.width, max(game.settings.height, LOWEST_FIELD)
    well = Blocks(BlocksSettings(*size, hold=True, scoring="guideline")).well
    return PracticeRules(well, settings.goal, settings.width, settings.pieces, settings.short_games)


def _results(
    practice: PracticeRules, shares: Sequence[tuple[Floats, Sequence[int]]], context: Context
) -> NDArray[Any]:
    """[share, game, the result or the pieces], where a share is weights and their games' seeds."""
    jobs = [partial(play_games, practice, *share, heartbeat=context.heartbeat) for share in shares]
    return np.array(context.pool.spread(jobs, context.heartbeat))


class PlannerEvolution(Algorithm[Blocks, EvolutionSettings]):
    name = "planner"
    title = "Planner's weights"
    description = "Evolves the weights with which the planner attacks, digs or survives."
    explanation = (
        "This is the genetic algorithm, and each individual is a planner with a narrow beam. "
        "It begins from random weights, so nobody tells it that holes are bad or that a T-slot "
        "is worth building. For attack, its fitness is the attack for each piece; for dig, the "
        "garbage lines for each piece; and for survive, the pieces that it places while garbage "
        "rises ever faster.",
    )
    needs = Blocks
    networks: ClassVar = {"planner": "agents.knowledge.blocks.planner.model:PlannerModel"}
    settings_type = EvolutionSettings
    presets: ClassVar = {
        name: {"population": 60, "elite": 0.15, "test_games": 20, **own}
        for name, own in {
            "quick": {"minutes": 1, "games": 2, "width": 2, "pieces": 150, "halving_step": 40},
            "standard": {"games": 3, "halving_step": 60},
            "strong": {"minutes": 60, "games": 4, "width": 32, "halving_step": 60},
        }.items()
    }
    test_metrics = (
        Metric(
            "result",
            "test",
            _RESULT,
            True,
            "The mean of fresh practice games: attack for each piece, garbage lines for each "
            "piece, or pieces survived. The agent's wider beam does better.",
        ),
    )
    own_metrics = (
        Metric("fittest", "fittest", _RESULT, True, "The best fitness, luck and all."),
        Metric("mean_fitness", "population", _RESULT, True, "The mean of all individuals."),
        *(
            Metric(f"weight_{name}", feature_words(name), "Weights", None, term.help)
            for name, term in terms.TERMS.items()
            if term.goals
        ),
        PIECES_PER_SECOND,
    )

    @classmethod
    def trainer(cls, game: Blocks, settings: EvolutionSettings, context: Context) -> Trainer:
        return GeneticTrainer(PlannerFitness(game, settings, context), settings, context)

    @classmethod
    def evaluation(cls, game: Blocks, settings: EvolutionSettings, context: Context) -> Evaluation:
        return PracticeEvaluation(game, settings, context)


class PlannerFitness(Fitness):
    def __init__(self, game: Blocks, settings: EvolutionSettings, context: Context) -> None:
        self._game = game
        self._settings = settings
        self._context = context
        self._practice = _practice(game, settings)
        self._used = terms.terms_of(settings.goal)
        self.size = len(self._used)
        self._pieces = 0.0
        weights = self.model(np.zeros(self.size, np.float32)).weights
        play_games(self._practice._replace(pieces=1), weights, [0])  # Compile.
        self._example(weights, 1)

    def play(self, population: Floats, champion: Floats, rng: np.random.Generator) -> NDArray[Any]:
        seeds = rng.integers(2**62, size=self._settings.games).tolist()
        shares = [(self.model(genes).weights, seeds) for genes in population]
        scores, pieces = _results(self._practice, shares, self._context).sum(axis=1).T
        self._pieces = float(pieces.sum())
        return np.asarray(scores)

    def model(self, weights: Floats) -> PlannerModel:
        return PlannerModel(self._game, self._settings.goal, weights)

    def report(self, champion: Floats, scores: NDArray[Any]) -> dict[str, float]:
        self.example_game = self._example(self.model(champion).weights, _EXAMPLE_PIECES)
        genes = zip(self._used, champion.tolist(), strict=True)
        return {f"weight_{terms.NAMES[i]}": gene for i, gene in genes} | {"pieces": self._pieces}

    def weights_of(self, model: PlannerModel) -> Floats:
        if model.goal != self._settings.goal:
            raise SettingError("that model has goal={}", model.goal)
        return model.genes

    def _example(self, weights: Floats, pieces: int) -> list[int]:
        """The start of the run's own game, to show."""
        game = self._game
        position = self._game.start()
        played = list[int]()
        while len(played) < pieces and (moves := game.legal_moves(position)):
            view = game.view(position)
            width = self._settings.width
            search = PlanSearch(game.well, view, moves, weights, width, JobPool(1))
            while search.ply < search.depth:
                search.advance()
            played.append(search.lines()[0].moves[0])
            position = game.step(position, played[-1])
        return played


class PracticeEvaluation(Evaluation):
    def __init__(self, game: Blocks, settings: EvolutionSettings, context: Context) -> None:
        self._practice = _practice(game, settings)
        self._context = context

    def evaluate(self, test: Test) -> TestResult:
        rng = self._context.rng(test.step, TESTING)
        seeds = rng.integers(2**62, size=(test.games, 1)).tolist()

        def results(each: PlannerModel) -> NDArray[Any]:
            shares = [(each.weights, seed) for seed in seeds]
            return _results(self._practice, shares, self._context)[:, 0, 0]

        own = results(test.model)
        best = test.best_model()
        leads = own - results(best) if best else np.ones(1)
        return TestResult.of(mean_of("result", own), leads, {})
