"""The exact solver: its speed beside bitbully's, then every reference score."""

import time
from collections import deque
from typing import Any

from agents import make_agent
from benchmarks.measuring import peer, report
from benchmarks.reference import ReferencePosition, pons_sets
from engines.connect.game import ConnectFour
from engines.connect.solver import ConnectSolver

GAME = ConnectFour()


def race(bitbully: Any, name: str, positions: list[ReferencePosition]) -> None:
    """No book; both tables are cleared before each position, which is not timed."""
    ours, theirs = ConnectSolver(GAME.board, book=False), bitbully.BitBullyCore()
    our_seconds = their_seconds = 0.0
    for reference in positions:
        position, board = GAME.parse(reference.moves), bitbully.BoardCore()
        board.setBoard([int(column) - 1 for column in reference.moves])
        ours.forget()
        started = time.perf_counter()
        deque(ours.score(position), maxlen=0)
        our_seconds += time.perf_counter() - started
        theirs.resetTranspositionTable()
        started = time.perf_counter()
        theirs.mtdf(board, 0)
        their_seconds += time.perf_counter() - started
    our_ms, their_ms = (1000 * each / len(positions) for each in (our_seconds, their_seconds))
    beside = f"bitbully {their_ms:.2f} ms: {our_ms / their_ms:.2f}×; must 1.5×, aim under 1×"
    report(f"{name}, no book", f"{our_ms:.2f} ms", beside)


def main() -> None:
    solver = make_agent(GAME, "solver")
    seconds = solver.final_analysis(GAME.start()).seconds
    report("every move of the empty board", f"{seconds:.2f} s", "must 1 s")
    sets = pons_sets()
    if bitbully := peer("bitbully.bitbully_core"):
        for name in ("L2_R2", "L1_R1"):
            race(bitbully, name, sets[name])
    for name, positions in sets.items():
        right = 0
        for reference in positions:
            analysis = solver.final_analysis(GAME.parse(reference.moves))
            scores = {c.move: c.score.value for c in analysis.candidates if c.score}
            right += scores == reference.move_scores and max(scores.values()) == reference.score
        report(f"{name}, right in every column", f"{right} of {len(positions)}", "must all")


if __name__ == "__main__":
    main()
