"""Saved games as lessons, as the first AlphaGo had: the move that was played, and who won."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from agents.learning.alphazero.replay import Examples
from agents.learning.observation import observe
from engines.game import Step
from engines.two_player import TwoPlayerGame


def examples_from(
    game: TwoPlayerGame[Any], games: Sequence[Sequence[Step]], discount: float
) -> Examples:
    positions, moves, values = [], [], []
    for steps in games:
        outcome = game.outcome(steps[-1].position)
        winner = (outcome.winner or 0) if outcome else 0
        for ply, (before, after) in enumerate(pairwise(steps), start=1):
            positions.append(before.position)
            moves.append(after.move)
            values.append(winner * game.player(before.position) * discount ** (len(steps) - ply))
    policies = np.eye(game.move_count, dtype=np.float32)[np.array(moves)]
    return Examples(observe(game, positions, 0).cells, policies, np.array(values, np.float32))
