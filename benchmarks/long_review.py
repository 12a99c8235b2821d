"""The longest freeze of the real window while it reviews a long game. Needs a display."""

import sys
import time
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer

from agents import make_agent
from benchmarks.measuring import peak_megabytes, report
from benchmarks.real_window import fresh_window, run_until, wait
from engines import make_game
from engines.game import Step
from workbench.study.tree import Study
from workbench.ui.places.analyse import AnalysePlace

PIECES = 5_000
_LOW = 8  # rows
_AFTERWARDS = 12  # seconds, in which the library is written


def careless_game(spec: str) -> Study:
    """While the stack is low, a piece goes to its fourth-best place, so there is much to list."""
    agent = make_agent(game := make_game(spec), "heuristic")
    steps = [Step(None, position := game.start(1))]
    for _ in range(PIECES):
        move = agent.final_analysis(position).candidates[3 * (len(position.rows) < _LOW)].move
        steps.append(Step(move, position := game.play(position, move)))
    return Study.from_steps(game, steps)


def main(spec: str = "blocks") -> None:
    with fresh_window() as window:
        window.document.open(careless_game(spec))
        place = window.part(AnalysePlace)
        run_until(lambda: window.analyser.analysis and not window.analyser.is_searching)
        ticks = [time.perf_counter()]
        clock = QTimer(window, interval=5, timerType=Qt.TimerType.PreciseTimer)
        clock.timeout.connect(lambda: ticks.append(time.perf_counter()))
        clock.start()
        place.review.toggle()
        run_until(lambda: not place.review.task.is_busy)
        seconds = time.perf_counter() - ticks[0]
        wait(_AFTERWARDS)
        longest = max(later - earlier for earlier, later in pairwise(ticks))
        report(f"{spec}: longest freeze", f"{longest:.3f} s", "must 0.1 s")
        listed = len(place.report.table.mistakes)
        report(f"{spec}: review", f"{seconds:.0f} s, {listed:,} listed, {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
