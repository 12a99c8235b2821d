"""Tunes the beam's weights by random search, on seeded boards and never the reference ones.

`python -m benchmarks.orb_weights GAME short|thorough|easy WIDTH SECONDS` prints each round.
"""

import sys
import time
from contextlib import closing
from itertools import count, islice

import numpy as np

from agents.jobs.pool import JobPool
from agents.knowledge.orbs import weights as shipped
from agents.knowledge.orbs.beam_search import BeamSearch
from agents.knowledge.orbs.puzzle import COMBO_MERIT, Puzzle, Weights, puzzle_of
from engines import make_game
from engines.orbs.board import COLOURS, OrbPosition
from engines.orbs.game import Orbs

_TRIALS, _ELITE, _BOARDS = 20, 5, 30
_SHORT_COST = 0.25  # for each combo that is missing, as a share of all the layers


def layers_needed(puzzle: Puzzle, board: OrbPosition, width: int, pool: JobPool) -> float:
    """To the bound or, for an easy path, to one combo less."""
    layers, wanted = 18 if puzzle.by_legs else puzzle.steps, board.bound - puzzle.by_legs
    search = BeamSearch(puzzle, board, range(len(board.orbs)), width, layers, pool)
    while search.can_go_on and search.merit < wanted * COMBO_MERIT:
        search.advance()
    return search.layer + _SHORT_COST * layers * max(0, wanted - search.merit // COMBO_MERIT)


def tight_board(seed: int) -> OrbPosition:
    """The hardest kind: ten triples of up to eight colours, so that every orb must match."""
    rng = np.random.default_rng(seed)
    triples = [*COLOURS, *rng.choice([*COLOURS, *"JPJP"], 4)]
    return OrbPosition("".join(rng.permutation(3 * triples)))


def main(game_spec: str, kind: str, width: int, seconds: float) -> None:
    """The cross-entropy method: every round, move to the mean of the best trials."""
    game, rng = make_game(game_spec), np.random.default_rng(0)
    assert isinstance(game, Orbs)
    first: Weights = getattr(shipped, kind.upper())[game.settings.cascades]
    centre, until = np.array(first, float), time.time() + seconds
    unused = map(tight_board if kind == "thorough" else game.start, count(10_000))
    with closing(JobPool(1)) as pool:
        while time.time() < until:
            boards = {
                b: puzzle_of(b, game.settings, first, kind == "easy")
                for b in islice(unused, _BOARDS)
            }
            spread = 2 + 0.15 * np.abs(centre) + 8 * (np.array(Weights._fields) == "far")
            noise = rng.normal(size=(_TRIALS // 2, len(centre))) * spread
            trials = np.maximum(0, centre + np.concatenate([noise, -noise]))
            results = [
                np.mean(
                    [
                        layers_needed(p._replace(weights=w), b, width, pool)
                        for b, p in boards.items()
                    ]
                )
                for w in (Weights(*map(round, trial)) for trial in trials)
            ]
            centre = trials[np.argsort(results)[:_ELITE]].mean(axis=0)
            print(f"{np.mean(results):.1f} layers:", centre.round(1).tolist(), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), float(sys.argv[4]))
