"""The exact solver: its speed beside bitbully's, then every reference score."""

import time
from collections import deque

from bitbully import bitbully_core

from agents import make_agent
from benchmarks.reference import ReferencePosition, pons_sets
from engines.connect.game import ConnectFour
from engines.connect.solver import ConnectSolver

GAME = ConnectFour()


def race(name: str, positions: list[ReferencePosition]) -> None:
    """No book; both tables are cleared before each position, which is not timed."""
    ours, peer = ConnectSolver(GAME.board, book=False), bitbully_core.BitBullyCore()
    our_seconds = peer_seconds = 0.0
    for reference in positions:
        position, board = GAME.parse(reference.moves), bitbully_core.BoardCore()
        board.setBoard([int(column) - 1 for column in reference.moves])
        ours.forget()
        started = time.perf_counter()
        deque(ours.score(position), maxlen=0)
        our_seconds += time.perf_counter() - started
        peer.resetTranspositionTable()
        started = time.perf_counter()
        peer.mtdf(board, 0)
        peer_seconds += time.perf_counter() - started
    to_mean_ms = 1000 / len(positions)
    print(
        f"{name}: {our_seconds * to_mean_ms:.2f} ms, bitbully {peer_seconds * to_mean_ms:.2f} ms, "
        f"ratio {our_seconds / peer_seconds:.2f} (target: at most 1.5)",
        flush=True,
    )


def main() -> None:
    sets = pons_sets()
    solver = make_agent(GAME, "solver")
    print(f"empty board: {solver.final_analysis(GAME.start()).seconds:.2f} s (target: under 1 s)")
    for name in ("L2_R2", "L1_R1"):
        race(name, sets[name])
    for name, positions in sets.items():
        right, seconds = 0, 0.0
        for reference in positions:
            analysis = solver.final_analysis(GAME.parse(reference.moves))
            scores = {c.move: c.score.value for c in analysis.candidates if c.score}
            right += scores == reference.move_scores and max(scores.values()) == reference.score
            seconds += analysis.seconds
        print(f"{name}: {right} of {len(positions)} right in every column, {seconds:.0f} s")


if __name__ == "__main__":
    main()
