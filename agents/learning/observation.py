"""What a learner sees of two-player positions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Buffer, kernel
from engines.game import Position
from engines.two_player import Rules, TwoPlayerGame, encode, legal_moves

NO_MOVE = -1


class Observation(NamedTuple):
    """Positions as the player to move sees them, a row for each."""

    cells: NDArray[np.uint8]
    history: NDArray[np.int16]  # the opponent's moves, the latest first
    legal: NDArray[np.bool_]


@kernel
def _look(rules: Rules, states: Buffer, moves: Buffer, cells: Buffer, legal: Buffer) -> None:
    for row in range(len(states)):
        encode(rules, states[row], cells[row])
        for index in range(legal_moves(rules, states[row], moves)):
            legal[row, moves[index]] = True


def observe_states(
    game: TwoPlayerGame[Any], states: Buffer, history: NDArray[np.int16]
) -> Observation:
    cells = np.zeros((len(states), game.encoding.cell_count + 1), np.uint8)
    legal = np.zeros((len(states), game.move_count), bool)
    _look(game.rules, states, np.zeros(game.move_count + 1, np.int64), cells, legal)
    return Observation(cells, history, legal)


def observe(
    game: TwoPlayerGame[Any], positions: Sequence[Position], remembered: int
) -> Observation:
    history = np.full((len(positions), remembered), NO_MOVE, np.int16)
    for row, position in enumerate(positions if remembered else ()):
        theirs = game.moves_so_far(position)[::-2][:remembered]
        history[row, : len(theirs)] = theirs
    return observe_states(game, np.array([game.state(position) for position in positions]), history)
