"""Every learning algorithm, by name."""

from typing import Any

from agents.alphazero.settings import AlphaZero
from agents.linear.trainer import Linear
from agents.td.trainer import Td
from agents.training.trainer import Algorithm
from engines.game import Game
from engines.registry import Registry

ALGORITHMS: Registry[Algorithm] = Registry("algorithm", Algorithm, Td, AlphaZero, Linear)


def algorithms_for(game: Game[Any, Any]) -> list[type[Algorithm]]:
    return [algorithm for algorithm in ALGORITHMS if algorithm.can_learn(game)]
