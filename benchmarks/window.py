"""The first launch, memory and repaint delays of the real window. Needs a display."""

import os
import subprocess
import sys
import tempfile
import time

from PySide6.QtTest import QTest

import workbench.cli.main  # noqa: F401 - a real launch pays for this import too
from agents import Budget
from benchmarks.measuring import peak_megabytes, report
from benchmarks.real_window import RepaintClock, fresh_window, run_until, wait
from engines import make_game
from workbench.study.tree import Study

HEARTBEAT_MS = 200  # while it waits for its first candidates, the window has little to draw
ANALYSIS_SECONDS = 15
_TARGETS = {
    "first launch": ("", "must 3 s, aim 1.5 s", ""),
    "once compiled": ("", "", "must 400 MB"),
}


def measure(launch: str, launched: float) -> None:
    window_target, candidates_target, memory_target = _TARGETS[launch]
    with fresh_window() as window:
        QTest.qWaitForWindowExposed(window)
        window.repaint()
        report(f"{launch}: window", f"{time.time() - launched:.1f} s", window_target)
        clock = RepaintClock(window, HEARTBEAT_MS)
        run_until(lambda: window.analyser.analysis is not None)
        report(f"{launch}: candidates", f"{time.time() - launched:.1f} s", candidates_target)
        run_until(lambda: not window.analyser.is_previewing)
        report(f"{launch}: those of the compiled search", f"{time.time() - launched:.1f} s")
        report(f"{launch}: repaints until then", clock.result(), f"asked for at {HEARTBEAT_MS} ms")
        # Without a limit, the search would stop as soon as the solver has proven every move.
        window.analyser.set_budget(Budget(seconds=2 * ANALYSIS_SECONDS))
        window.document.open(Study.new(make_game("connect4")))
        clock = RepaintClock(window)
        wait(ANALYSIS_SECONDS)
        assert window.analyser.is_searching
        report(f"{launch}: 99% of repaints, analysing", clock.result(), "must 25 ms")
        report(f"{launch}: 99% of them took to paint", clock.painting(), "aim 16 ms")
        report(f"{launch}: peak memory", f"{peak_megabytes():.0f} MB", memory_target)


def main() -> None:
    def child(launch: str) -> list[str]:
        return [sys.executable, "-m", "benchmarks.window", launch, str(time.time())]

    with tempfile.TemporaryDirectory() as folder:
        # Bytecode is written, as on a user's machine.
        env = os.environ | {"NUMBA_CACHE_DIR": folder, "PYTHONDONTWRITEBYTECODE": ""}
        for launch in _TARGETS:
            subprocess.run(child(launch), env=env, check=True)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        measure(sys.argv[1], float(sys.argv[2]))
