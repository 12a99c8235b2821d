"""Tunes the beam's weights by random search, on seeded boards and never the reference ones.

`python -m benchmarks.orb_weights GAME WIDTH SECONDS [BOUND]` prints each round. With BOUND, it
uses only boards that allow so many combos or more, which are the hard ones.
"""

import sys
import time
from itertools import count, islice

import numpy as np

from agents.knowledge.orbs.beam_kernels import new_beam, search_alone
from agents.knowledge.orbs.heuristic import COMBO_MERIT, MEMO_BITS, Weights
from agents.knowledge.orbs.paths import puzzle_of
from engines import make_game
from engines.orbs.bitboard import bit_numbers, planes_of
from engines.orbs.game import Orbs

_TRIALS, _ELITE, _BOARDS = 24, 6, 40
_MISS_STEPS = 65  # what a board that does not reach its bound counts as


def mean_steps(game: Orbs, weights: Weights, width: int, seeds: list[int]) -> float:
    memo, steps = np.zeros(1 << MEMO_BITS, np.int64), []
    for board in map(game.start, seeds):
        puzzle = puzzle_of(board, game.settings.cascades, False)._replace(weights=weights)
        beam, bits = new_beam(width, game.settings.steps, 4, True), bit_numbers(board)
        first, goal = beam.nodes[0, : len(bits)], board.bound * COMBO_MERIT
        first["planes"], first["previous"] = planes_of(board), -1
        first["held"] = first["start"] = bits
        search_alone(puzzle, beam, len(bits), goal, memo)
        steps.append(beam.records["steps"][beam.records["merit"] >= goal].min(initial=_MISS_STEPS))
    return float(np.mean(steps))


def main(game_spec: str, width: int, seconds: float, least_bound: int = 0) -> None:
    """The cross-entropy method: every round, move to the mean of the best trials."""
    game, rng = make_game(game_spec), np.random.default_rng(0)
    assert isinstance(game, Orbs)
    centre = np.array(puzzle_of(game.start(), game.settings.cascades, False).weights, float)
    until = time.time() + seconds
    unused = (seed for seed in count(10_000) if game.start(seed).bound >= least_bound)
    while time.time() < until:
        seeds = list(islice(unused, _BOARDS))
        trials = centre + rng.normal(size=(_TRIALS, len(centre))) * (1.5 + 0.15 * np.abs(centre))
        results = [mean_steps(game, Weights(*map(round, t)), width, seeds) for t in trials]
        centre = trials[np.argsort(results)[:_ELITE]].mean(axis=0)
        print(f"{np.mean(results):.1f} steps:", centre.round(1).tolist(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]), *map(int, sys.argv[4:]))
