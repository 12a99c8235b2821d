"""The `genetic` algorithm: play, keep the fittest, and breed the rest from them.

A game's result is partly luck, so the top of a ranking is partly lucky. Three things deal with
that: everyone gets the same luck; the elite play again in every generation, and are ranked by
all their games; and the model is the elite's mean, tested on fresh games.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.learning.genetic.settings import GeneticSettings
from agents.learning.trainer import Context, Trainer, decayed
from agents.models.model import Floats, Model
from engines.game import Move
from engines.support.tensor_file import Tensors, checked

_BLEND = 0.25  # how far beyond its parents a child's weight may lie
_PLAYING, _BREEDING = range(2)


class Fitness(ABC):
    """The fitness function: games in which a set of weights chooses the moves."""

    size: int  # how many weights
    example_game: Sequence[Move] = ()

    @abstractmethod
    def play(self, population: Floats, champion: Floats, rng: np.random.Generator) -> NDArray[Any]:
        """What each individual scores in all its games. `champion` may serve as an opponent."""

    @abstractmethod
    def model(self, weights: Floats) -> Model[Any]: ...

    @abstractmethod
    def report(self, champion: Floats, scores: NDArray[Any]) -> dict[str, float]:
        """End a step, and give its metrics."""

    @abstractmethod
    def weights_of(self, model: Any) -> Floats:
        """Raises SettingError unless a run can start from this model."""


def tournament_winners(entrants: NDArray[np.int64]) -> Any:
    """The fittest of each group drawn, given by rank from 0 (Goldberg and Deb 1991)."""
    return entrants.min(axis=-1)


def crossover(mother: Any, father: Any, shares: Any) -> Any:
    """Blend crossover: each weight lies its share of the way from one parent's to the other's.

    Shares a little below 0 or above 1 keep the population from shrinking to a point (Eshelman
    and Schaffer 1993).
    """
    return mother + shares * (father - mother)


def unit(weights: Floats) -> Floats:
    """Scale the weights to length 1, since only their direction decides a move."""
    scaled: Floats = weights / np.maximum(np.linalg.norm(weights, axis=-1, keepdims=True), 1e-9)
    return scaled.astype(np.float32)


class GeneticTrainer(Trainer):
    def __init__(self, fitness: Fitness, settings: GeneticSettings, context: Context) -> None:
        self._fitness = fitness
        self._settings = settings
        self._context = context
        self._elite = max(1, round(settings.elite * settings.population))
        shape = settings.population, fitness.size
        self._population = unit(context.rng().standard_normal(shape, np.float32))  # the elite first
        self._history = np.zeros((settings.population, 2))  # each one's score and games so far

    @property
    def _champion(self) -> Floats:
        return unit(self._population[: self._elite].mean(axis=0))

    def step(self, number: int) -> dict[str, float]:
        games = self._settings.games
        rng = self._context.rng(number, _PLAYING)
        scores = self._fitness.play(self._population, self._champion, rng)
        history = self._history + np.column_stack([scores, np.full(len(scores), games)])
        fitness = history[:, 0] / history[:, 1]
        ranking = np.argsort(-fitness, kind="stable")
        ranked = self._population[ranking]
        self._population = np.concatenate([ranked[: self._elite], self._children(ranked, number)])
        self._history = history[ranking]
        self._history[self._elite :] = 0  # The children have played no games yet.

        metrics = self._fitness.report(self._champion, scores)
        self.example_game = self._fitness.example_game
        return metrics | {"fittest": fitness.max(), "mean_fitness": scores.mean() / games}

    def _children(self, ranked: Floats, number: int) -> Floats:
        settings = self._settings
        rng = self._context.rng(number, _BREEDING)
        count = len(ranked) - self._elite
        shape = count, ranked.shape[1]
        entrants = rng.integers(len(ranked), size=(2, count, settings.tournament))
        mothers, fathers = ranked[tournament_winners(entrants)]
        shares = rng.uniform(-_BLEND, 1 + _BLEND, shape)
        has_two_parents = rng.random((count, 1)) < settings.crossover
        shares = np.where(has_two_parents, shares, 0)
        size = decayed(settings.mutation_size, number, settings.halving_step)
        mutations = rng.normal(0, size, shape)
        mutations[rng.random(shape) >= settings.mutation] = 0
        return unit(crossover(mothers, fathers, shares) + mutations)

    def model(self) -> Model[Any]:
        return self._fitness.model(self._champion)

    def adopt(self, model: Any) -> None:
        weights = unit(self._fitness.weights_of(model))
        self._population = unit(weights + self._settings.mutation_size * self._population)
        self._population[: self._elite] = weights

    def state(self) -> Tensors:
        return {"people": self._population, "history": self._history}

    def restore(self, state: Tensors) -> None:
        self._population = checked(state, "people", self._population.shape)
        self._history = state["history"].reshape(self._history.shape)
