"""Every learning algorithm, by name."""

from typing import Any

from agents.alphazero.settings import AlphaZero
from agents.dqn.blocks_settings import BlocksDqn
from agents.dqn.board_settings import BoardDqn
from agents.genetic.settings import Genetic
from agents.linear.settings import Linear
from agents.ppo.settings import Ppo
from agents.td.settings import Td
from agents.training.trainer import Algorithm
from engines.errors import SettingError
from engines.game import Game
from engines.language import tr
from engines.registry import Registry

ALGORITHMS: Registry[Algorithm] = Registry(
    "algorithm", Algorithm, Td, AlphaZero, Linear, BoardDqn, Genetic, BlocksDqn, Ppo
)


def algorithms_for(game: Game[Any, Any]) -> list[type[Algorithm]]:
    return [algorithm for algorithm in ALGORITHMS if algorithm.can_learn(game)]


def algorithm_for(game: Game[Any, Any], name: str) -> type[Algorithm]:
    algorithm = ALGORITHMS.for_game(name, game)
    if not algorithm.can_learn(game):
        raise SettingError(tr("{} cannot learn {}", algorithm.name, game.spec))
    return algorithm
