"""Random openings, which show a learner positions that its own play would never reach."""

from agents.models.evaluator import Scratch
from engines.compiled import Buffer, kernel
from engines.compiled.random_bits import random_below
from engines.two_player import ONGOING, Rules, copy_state, play, safe_moves


@kernel
def play_opening(rules: Rules, scratch: Scratch, state: Buffer, plies: int, moves: Buffer) -> int:
    """Play up to `plies` random moves that do not decide the game. Returns how many it played."""
    for ply in range(plies):
        count = safe_moves(rules, state, scratch.moves)
        if count < 1:
            return ply
        moves[ply] = scratch.moves[random_below(scratch.random_state, count)]
        copy_state(rules, state, scratch.state)
        if play(rules, scratch.state, moves[ply]) != ONGOING:
            return ply
        copy_state(rules, scratch.state, state)
    return plies
