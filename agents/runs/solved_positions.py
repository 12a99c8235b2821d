"""Test positions that the project makes and solves itself, to count a learner's mistakes."""

from collections.abc import Callable, Generator
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from agents.learning.openings import play_opening
from agents.models.evaluator import new_scratch
from engines.game import Move, Position, SolvableGame, Solver
from engines.two_player import TwoPlayerGame

# In nodes and not in seconds, so that every machine gets the same positions.
_NODES_IN_ALL = 4_000_000
_NODES_FOR_ONE = 20_000
_POSITIONS = 600
_ATTEMPTS = 1_500


class SolvedPosition(NamedTuple):
    position: Position
    best_moves: frozenset[Move]  # those that keep the win, or else the draw


_known: dict[str, list[SolvedPosition]] = {}


def solved_positions(
    game: SolvableGame[Any, Any], heartbeat: Callable[[], None]
) -> list[SolvedPosition]:
    """Positions of a solvable game where a mistake is possible and the solver is quick."""
    assert isinstance(game, TwoPlayerGame)
    if game.spec not in _known:
        solver = game.solver()
        rng = np.random.default_rng(0)
        found: dict[Position, SolvedPosition] = {}
        for _ in range(_ATTEMPTS):
            heartbeat()
            if solver.nodes > _NODES_IN_ALL or len(found) == _POSITIONS:
                break
            position = _random_position(game, rng)
            results = _results(solver, position)
            if len(set(results.values())) > 1:
                best = frozenset(m for m in results if results[m] == max(results.values()))
                found[position] = SolvedPosition(position, best)
        _known[game.spec] = list(found.values())
    return _known[game.spec]


def _random_position(game: TwoPlayerGame[Any], rng: np.random.Generator) -> Position:
    """Take a position from the first two thirds of a random game that allows no win at once."""
    state = game.state(game.start())
    moves = np.zeros(game.max_plies, np.int64)
    wanted = int(rng.integers(2 * game.max_plies // 3))
    played = play_opening(game.rules, new_scratch(game.rules, rng), state, wanted, moves)
    return reduce(game.play, moves[:played].tolist(), game.start())


def _results(solver: Solver, position: Position) -> dict[Move, int]:
    """Each move's result, or nothing if that takes too long."""
    limit = solver.nodes + _NODES_FOR_ONE
    results = {}
    for move in solver.promising_first(position):
        work: Generator[None, None, int] = solver.result(position, move)
        try:
            while solver.nodes < limit:
                next(work)
        except StopIteration as finished:
            results[move] = finished.value
        else:
            return {}
    return results
