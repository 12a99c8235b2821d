"""The `genetic` algorithm: play, keep the fittest, and breed the rest from them.

A game's length is mostly luck, so the top of a ranking is mostly lucky. Three things deal with
that: everyone plays the same pieces; the elite play again in every generation, and are ranked by
all their games; and the model is the elite's mean, tested on fresh games.
"""

import numpy as np

from agents.knowledge.blocks.learning import (
    example_game,
    games_job,
    practice_game,
    require_same_shape,
)
from agents.knowledge.blocks.model import SPREADS, AfterStateModel, Floats
from agents.learning.genetic.settings import Genetic, GeneticSettings
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.tensor_file import Tensors, checked
from engines.blocks.features import FEATURE_SETS, FEATURES
from engines.blocks.game import Blocks

_BLEND = 0.25  # how far beyond its parents a child's weight may lie
_PLAYING, _BREEDING = range(2)


def _unit(weights: Floats) -> Floats:
    """Only the direction of the weights decides a move."""
    scaled: Floats = weights / np.maximum(np.linalg.norm(weights, axis=-1, keepdims=True), 1e-9)
    return scaled.astype(np.float32)


class GeneticTrainer(Trainer):
    def __init__(self, game: Blocks, settings: GeneticSettings, context: Context) -> None:
        self._game, self._settings, self._context = game, settings, context
        self._practice, self._used = practice_game(game, settings), FEATURE_SETS[settings.features]
        self._elite = max(1, round(settings.elite * settings.population))
        shape = settings.population, len(self._used)
        self._people = _unit(context.rng().standard_normal(shape, np.float32))  # the elite first
        self._history = np.zeros((settings.population, 2))  # each one's lines and games so far
        example_game(self.model())

    def step(self, number: int) -> dict[str, float]:
        settings, context = self._settings, self._context
        seeds = context.rng(number, _PLAYING).integers(2**62, size=settings.games).tolist()
        evaluators = (
            self._model_of(each).evaluator(self._practice.well.height) for each in self._people
        )
        jobs = [
            games_job(self._practice, j, seeds, settings.max_pieces, context) for j in evaluators
        ]
        lines = np.sum(context.pool.spread(jobs, context.heartbeat), axis=1)

        history = self._history + np.column_stack([lines, np.full(len(lines), settings.games)])
        fitness = history[:, 0] / history[:, 1]
        ranking = np.argsort(-fitness, kind="stable")
        ranked = self._people[ranking]
        self._people = np.concatenate([ranked[: self._elite], self._children(ranked, number)])
        self._history = history[ranking] * (np.arange(len(ranked)) < self._elite)[:, None]

        self.example_game = example_game(self.model())
        plain = _unit(self.model().tensors["last.weight"][0] / SPREADS[self._used])
        return {
            "fittest": fitness.max(),
            "mean_fitness": lines.mean() / settings.games,
            "pieces": lines.sum() * self._practice.well.width / 4,
            **{f"weight_{list(FEATURES)[i]}": w for i, w in zip(self._used, plain, strict=True)},
        }

    def _children(self, ranked: Floats, number: int) -> Floats:
        settings, rng = self._settings, self._context.rng(number, _BREEDING)
        shape = count, _ = len(ranked) - self._elite, ranked.shape[1]
        mothers, fathers = ranked[
            rng.integers(len(ranked), size=(2, count, settings.tournament)).min(axis=2)
        ]
        shares = rng.uniform(-_BLEND, 1 + _BLEND, shape) * (
            rng.random((count, 1)) < settings.crossover
        )
        size = decayed(settings.mutation_size, number, settings.halving_step)
        changes = rng.normal(0, size, shape) * (rng.random(shape) < settings.mutation)
        return _unit(mothers + shares * (fathers - mothers) + changes)

    def _model_of(self, weights: Floats) -> AfterStateModel:
        return AfterStateModel.linear(self._game, Genetic.name, self._settings.features, weights)

    def model(self) -> AfterStateModel:
        return self._model_of(_unit(self._people[: self._elite].mean(axis=0)))

    def adopt(self, model: AfterStateModel) -> None:
        require_same_shape(model, self._settings.features, 0)
        weights = _unit(model.tensors["last.weight"][0])
        self._people = _unit(weights + self._settings.mutation_size * self._people)
        self._people[: self._elite] = weights

    def state(self) -> Tensors:
        return {"people": self._people, "history": self._history}

    def restore(self, state: Tensors) -> None:
        self._people = checked(state, "people", self._people.shape)
        self._history = state["history"].reshape(self._history.shape)
