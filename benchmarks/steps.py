"""The page that steps through a search, and repaints while a plain game is searched."""

import statistics
import time

from PySide6.QtWidgets import QApplication

from benchmarks.measuring import report
from benchmarks.real_window import RepaintClock, fresh_window, run_until, wait
from engines import make_game
from workbench.study.tree import Study
from workbench.ui.learn.steps_panel import StepsPanel
from workbench.ui.places.desk import LEARN
from workbench.ui.window.frame import MainWindow

NODES, STEPS, SEARCH_SECONDS = 5_000, 100, 8


def repaints(window: MainWindow) -> None:
    for name in ("pig", "2048"):
        game = make_game(name)
        window.document.open(Study.new(game))
        while game.is_chance(window.document.position):
            window.desk.game_loop.move_now()
        run_until(lambda: window.analyser.analysis)
        clock = RepaintClock(window)
        wait(SEARCH_SECONDS)
        report(f"99% of repaints, searching {name}", clock.result(), "must 50 ms, aim 16")


def steps(window: MainWindow) -> None:
    window.document.open(Study.new(make_game("connect4")))
    window.show_place(LEARN)
    window.here.show_page("steps")
    panel = window.part(StepsPanel)
    playback = panel.playback
    panel.set_up("mcts")
    while not (playback.trace and playback.trace.size >= NODES):
        playback.advance(10)
        run_until(lambda: not playback.is_busy)
    for is_whole in (False, True):
        panel.whole_box.setChecked(is_whole)
        times = []
        for _ in range(STEPS):
            started = time.perf_counter()
            playback.next_phase()
            QApplication.processEvents()  # which draws what has changed
            times.append(1000 * (time.perf_counter() - started))
        figures = f"{statistics.median(times):.0f} ms (worst {max(times):.0f})"
        view = "the whole tree" if is_whole else "the path"
        report(f"a step with {NODES:,} nodes, showing {view}", figures, "must 50 ms, aim 16")


if __name__ == "__main__":
    with fresh_window() as opened:
        repaints(opened)
        steps(opened)
