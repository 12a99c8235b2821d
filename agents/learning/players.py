"""Many games side by side between players that are being compared, as in a run's tests."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from agents.jobs.heartbeat import Heartbeat
from agents.models.model import SearchModel
from agents.search.mcts.batch import BatchSearch
from engines.game import FIRST_PLAYER, Move, Position

# Chooses a move in each of many positions at once.
Player: TypeAlias = Callable[[Sequence[Position]], Sequence[Move]]

_OPENING_SHARE = 0.1  # of the longest game; without random openings, all games would be alike
_MAX_OPENING_PLIES = 24


def one_by_one(choose: Callable[[Position], Move], heartbeat: Heartbeat) -> Player:
    def choose_each(positions: Sequence[Position]) -> list[Move]:
        heartbeat()
        return [choose(position) for position in positions]

    return choose_each


def searching(
    model: SearchModel, simulations: int, rng: np.random.Generator, heartbeat: Heartbeat
) -> Player:
    search = BatchSearch(model, simulations, rng, heartbeat)
    return lambda positions: search.search(
        np.array([model.game.state(position) for position in positions])
    ).best_moves.tolist()


def play_pairs(
    game: Any, players: Sequence[Player], games: int, rng: np.random.Generator
) -> NDArray[np.float64]:
    """The first player's mean score in each pair of games: one opening, both seats."""
    pairs = max(1, games // 2)
    positions = [_opening(game, rng) for _ in range(pairs)] * 2
    seats = [FIRST_PLAYER] * pairs + [-FIRST_PLAYER] * pairs
    going = list(range(2 * pairs))
    while going:
        for player, side in zip(players, (1, -1), strict=True):
            going = [index for index in going if game.outcome(positions[index]) is None]
            turns = [i for i in going if game.player(positions[i]) == side * seats[i]]
            moves = player([positions[index] for index in turns]) if turns else []
            for index, move in zip(turns, moves, strict=True):
                positions[index] = game.play(positions[index], move)
    scores: NDArray[np.float64] = (np.array([*map(game.result, positions)]) * seats + 1) / 2
    return (scores[:pairs] + scores[pairs:]) / 2


def _opening(game: Any, rng: np.random.Generator) -> Position:
    position = game.start()
    for _ in range(min(_MAX_OPENING_PLIES, round(_OPENING_SHARE * game.max_plies))):
        if moves := game.legal_moves(position):
            position = game.play(position, moves[int(rng.integers(len(moves)))])
    return position
