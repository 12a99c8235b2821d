"""Perft: the number of move sequences of a given length, the classic check of a rule engine."""

from typing import Any

import numpy as np

from engines.compiled import Buffer, kernel
from engines.game import Game, Position
from engines.support.errors import SettingError
from engines.two_player import ONGOING, Rules, TwoPlayerGame, copy_state, legal_moves, play

# Deeper counts are split up in Python, so that Ctrl+C is heard between the parts.
_SEQUENCES_PER_KERNEL_CALL = 10**8


def perft(game: Game[Any, Any], position: Position, depth: int) -> int:
    """Count the sequences of exactly `depth` moves. A move that ends the game has no successor."""
    moves = game.legal_moves(position)
    if moves is None:
        raise SettingError("the moves of {} cannot be listed, so it has no perft", game.name)
    if depth == 0:
        return 1
    if depth == 1 or not moves:
        return len(moves)
    if (count := game.count_sequences(position, depth)) is not None:
        return count
    if (
        isinstance(game, TwoPlayerGame)
        and len(moves) ** depth * game.cost <= _SEQUENCES_PER_KERNEL_CALL
    ):
        check = game.watch_kernels()
        states = np.tile(game.state(position), (depth, 1))
        move_lists = np.zeros((depth, game.move_count), np.int64)
        count = _count_sequences(game.rules, states, move_lists, np.zeros(depth, np.int64))
        check()
        return count
    return sum(perft(game, game.step(position, move), depth - 1) for move in moves)


@kernel
def _count_sequences(rules: Rules, states: Buffer, moves: Buffer, untried: Buffer) -> int:
    """Depth-first; row `ply` of each array belongs to the position `ply` moves in."""
    last_ply = len(states) - 1
    total = ply = 0
    untried[0] = legal_moves(rules, states[0], moves[0])
    while ply >= 0:
        if ply == last_ply or untried[ply] == 0:
            total += untried[ply]
            ply -= 1
            continue
        untried[ply] -= 1
        copy_state(rules, states[ply], states[ply + 1])
        if play(rules, states[ply + 1], moves[ply, untried[ply]]) == ONGOING:
            ply += 1
            untried[ply] = legal_moves(rules, states[ply], moves[ply])
    return total
