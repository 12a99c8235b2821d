"""Simulations a second on the empty Connect Four board, beside OpenSpiel's C++ MCTSBot."""

import statistics
import time

import pyspiel

from agents import Budget, make_agent
from engines import make_game

ROUNDS = 5


def our_rate(simulations: int, seed: int) -> float:
    game = make_game("connect4")
    analysis = make_agent(game, "mcts", seed).final_analysis(game.start(), Budget(simulations))
    return analysis.nodes / analysis.seconds


def peer_rate(simulations: int, seed: int) -> float:
    game = pyspiel.load_game("connect_four")
    one_playout = pyspiel.RandomRolloutEvaluator(1, seed)
    exploration, megabytes, back_up_proofs, verbose = 2.0, 1000, True, False
    bot = pyspiel.MCTSBot(
        game, one_playout, exploration, simulations, megabytes, back_up_proofs, seed, verbose
    )
    started = time.perf_counter()
    bot.step(game.new_initial_state())
    return simulations / (time.perf_counter() - started)


def main() -> None:
    for simulations in (10_000, 100_000, 1_000_000):
        rounds = [(our_rate(simulations, s), peer_rate(simulations, s)) for s in range(ROUNDS)]
        ours, peer = map(statistics.median, zip(*rounds, strict=True))
        print(
            f"{simulations:,} simulations: {ours:,.0f}/s, OpenSpiel {peer:,.0f}/s, "
            f"ratio {ours / peer:.1f} (target: at least 5)",
            flush=True,
        )


if __name__ == "__main__":
    main()
