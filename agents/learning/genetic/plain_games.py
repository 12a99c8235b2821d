"""Evolution in a game that is played through Python: weights on what each move leads to."""

from functools import partial
from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from agents.learning.genetic.settings import GeneticSettings
from agents.learning.genetic.trainer import Fitness, GeneticTrainer
from agents.learning.matches import play_alone, play_pairs
from agents.learning.metrics import GAMES_PER_SECOND, Metric
from agents.learning.plain_games import MoveModelAgent, PlainAlgorithm
from agents.learning.players import Player, alone, one_by_one
from agents.learning.trainer import AgentMaker, Context, Trainer
from agents.models.model import Floats
from agents.models.move_model import MoveModel
from engines.game import ListableGame, Move, Position
from engines.plain_game import PythonGame
from engines.support.settings import Value

_EXAMPLE_MOVES = 400


class PlainGenetic(PlainAlgorithm[GeneticSettings]):
    name = "genetic"
    title = "Genetic algorithm"
    description = "Evolves the weights of the features: the fittest of each generation breed."
    explanation = (
        "Each individual is a set of weights, which score the position that a move leads to. Its "
        "fitness is what it scores in a few games. With two players, half of those are against "
        "random moves and half against the mean of the fittest so far. The fittest live on; the "
        "others are replaced by blends of fit parents, with a few random changes.",
    )
    settings_type = GeneticSettings
    model_type: ClassVar[type[MoveModel]] = MoveModel
    _USUAL: ClassVar[dict[str, Value]] = {
        "population": 32,
        "games": 12,
        "elite": 0.2,
        "tournament": 3,
    }
    presets: ClassVar = {
        "quick": _USUAL | {"minutes": 1},
        "standard": _USUAL,
        "strong": _USUAL | {"minutes": 60, "population": 100, "games": 40, "halving_step": 60},
    }
    own_metrics = (
        Metric("fittest", "fittest", "Fitness", True, "The best fitness, luck and all."),
        Metric("mean_fitness", "population", "Fitness", True, "The mean of all individuals."),
        GAMES_PER_SECOND,
    )

    @classmethod
    def check(cls, game: PythonGame, settings: GeneticSettings, make_agent: AgentMaker) -> None:
        cls.model_type.observer_type(game)  # It says so if the game has no features.

    @classmethod
    def fitted(cls, game: PythonGame, usual: GeneticSettings) -> dict[str, Value]:
        solo: dict[str, Value] = {"games": usual.games // 4} if game.player_count == 1 else {}
        return super().fitted(game, usual) | solo

    @classmethod
    def trainer(cls, game: PythonGame, settings: GeneticSettings, context: Context) -> Trainer:
        fitness = PlainFitness(cls.model_type, game, settings.games, context)
        return GeneticTrainer(fitness, settings, context)


class PlainFitness(Fitness):
    def __init__(
        self,
        model_type: type[MoveModel],
        game: ListableGame[Any, Any],
        games: int,
        context: Context,
    ) -> None:
        self._model_type = model_type
        self._game = game
        self._games = games
        self._context = context
        self._observer = model_type.observer_type(game)
        self.size = self._observer.size

    def play(self, population: Floats, champion: Floats, rng: np.random.Generator) -> NDArray[Any]:
        seed = int(rng.integers(2**63))
        self._show(champion, rng)
        return np.array([self._games * self._fitness(each, champion, seed) for each in population])

    def _fitness(self, weights: Floats, champion: Floats, seed: int) -> float:
        game = self._game
        player = self._player(weights)
        rng = np.random.default_rng(seed)
        if game.player_count == 1:
            return float(
                np.mean([each.result for each in play_alone(game, player, self._games, rng)])
            )
        at_random = one_by_one(partial(_random_move, game, rng), self._context.heartbeat)
        rivals = self._player(champion), at_random
        return float(
            np.mean([play_pairs(game, (player, rival), self._games // 2, rng) for rival in rivals])
        )

    def _player(self, weights: Floats) -> Player:
        return alone(self.model(weights), self._context.heartbeat)

    def _show(self, champion: Floats, rng: np.random.Generator) -> None:
        game = self._game
        player = self._player(champion)
        chance = Random(int(rng.integers(2**63)))
        moves: list[Move] = []
        position = game.settle(game.start(), chance, moves)
        while game.result(position) is None and len(moves) < _EXAMPLE_MOVES:
            moves += player([position])
            position = game.settle(game.step(position, moves[-1]), chance, moves)
        self.example_game = moves

    def model(self, weights: Floats) -> MoveModel:
        layer = {"last.weight": weights[None], "last.bias": np.zeros(1, np.float32)}
        return self._model_type(self._observer, PlainGenetic.name, layer)

    def report(self, champion: Floats, scores: NDArray[Any]) -> dict[str, float]:
        return {"games": len(scores) * self._games}

    def weights_of(self, model: MoveModel) -> Floats:
        return model.tensors["last.weight"].ravel()


def _random_move(
    game: ListableGame[Any, Any], rng: np.random.Generator, position: Position
) -> Move:
    moves = game.options(position)
    return moves[int(rng.random() * len(moves))]


class PlainGeneticAgent(MoveModelAgent):
    name = "genetic"
    title = "Evolved weights"
    description = "Scores each move by feature weights that a genetic algorithm found."
