"""Connect Four mistake rates on the reference sets: `python -m benchmarks.strength AGENT...`."""

import statistics
import sys

import numpy as np

from agents import Budget, make_agent
from benchmarks.measuring import report
from benchmarks.reference import pons_sets
from engines import make_game

EVALUATIONS = 600
_BESIDE = "AlphaZero.jl 2.1%; the best model: must 0.9%, aim 0.5%"


def main(specs: list[str]) -> None:
    game, sets = make_game("connect4"), pons_sets()
    print(" ", "by set:", *sets)
    for spec in specs:
        agent, rates = make_agent(game, spec, seed=0), []
        for positions in sets.values():
            mistakes = 0
            for reference in positions:
                agent.forget()
                move = agent.choose(game.parse(reference.moves), Budget(EVALUATIONS))
                mistakes += np.sign(reference.move_scores[move]) < np.sign(reference.score)
            rates.append(100 * mistakes / len(positions))
        by_set = " ".join(f"{rate:.1f}" for rate in rates)
        report(f"{spec}: {by_set}", f"{statistics.mean(rates):.2f}%", _BESIDE)


if __name__ == "__main__":
    main(sys.argv[1:] or ["alphazero", "td", "mcts"])
