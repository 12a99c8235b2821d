"""Simulations a second on the empty Connect Four board, beside OpenSpiel's C++ MCTSBot.

The first release is measured too, which needs git. All three take turns, since a machine's speed
drifts.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from benchmarks.measuring import ROOT, peer, report, source_of

RELEASE, ROUNDS = "f729699", 7
# It uses only what both releases have. The first search loads the kernels, and is not timed.
_SEARCH = """
import sys
from unittest.mock import MagicMock
# The first release imports this package, for falling blocks.
sys.modules["py_fumen_py"] = sys.modules["py_fumen_py.quiz"] = MagicMock()
from agents import Budget, make_agent
from engines import make_game

game = make_game("connect4")
for simulations in (100, int(sys.argv[1])):
    agent = make_agent(game, "mcts", int(sys.argv[2]))
    agent.workers = 1  # like the peer
    analysis = agent.final_analysis(game.start(), Budget(simulations))
print(analysis.nodes / analysis.seconds)
"""


def our_rate(source: Path, simulations: int, seed: int) -> float:
    command = [sys.executable, "-c", _SEARCH, str(simulations), str(seed)]
    environment = os.environ | {"PYTHONPATH": str(source)}
    return float(subprocess.check_output(command, cwd=source, env=environment))


def peer_rate(pyspiel: Any, simulations: int, seed: int) -> float:
    game = pyspiel.load_game("connect_four")
    one_playout = pyspiel.RandomRolloutEvaluator(1, seed)
    exploration, megabytes, back_up_proofs, verbose = 2.0, 1000, True, False
    bot = pyspiel.MCTSBot(
        game, one_playout, exploration, simulations, megabytes, back_up_proofs, seed, verbose
    )
    started = time.perf_counter()
    bot.step(game.new_initial_state())
    return simulations / (time.perf_counter() - started)


def race(older: Path, pyspiel: Any, simulations: int) -> None:
    now, then, theirs = [], [], []
    for seed in range(ROUNDS):
        now.append(our_rate(ROOT, simulations, seed))
        then.append(our_rate(older, simulations, seed))
        if pyspiel:
            theirs.append(peer_rate(pyspiel, simulations, seed))
    ours = statistics.median(now)
    for name, rates, target in ((RELEASE, then, "must 1×"), ("OpenSpiel", theirs, "aim 25×")):
        if rates:
            rate = statistics.median(rates)
            figures = f"{ours:,.0f}/s against {rate:,.0f}/s: {ours / rate:.2f}×"
            report(f"{simulations:,} simulations, beside {name}", figures, target)


def main() -> None:
    pyspiel = peer("pyspiel")
    with source_of(RELEASE) as older:
        for simulations in (10_000, 100_000, 1_000_000):
            race(older, pyspiel, simulations)


if __name__ == "__main__":
    main()
