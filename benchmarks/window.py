"""Start-up times, memory and repaint delays of the real window. Needs a display, and Linux."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

FRAME_MS = 16
HEARTBEAT_MS = 200  # while it waits for its first candidates, the window has little to draw
ANALYSIS_SECONDS = 15


class RepaintClock:
    """Repaints the whole window on a timer, and records the time from one repaint to the next."""

    def __init__(self, window: "QWidget", interval_ms: int) -> None:
        from PySide6.QtCore import Qt, QTimer

        self._window = window
        self._last = time.perf_counter()
        self._gaps: list[float] = []
        self._timer = QTimer(window, interval=interval_ms, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._repaint)
        self._timer.start()

    def _repaint(self) -> None:
        self._window.repaint()
        now = time.perf_counter()
        self._gaps.append(1000 * (now - self._last))
        self._last = now

    def report(self) -> str:
        self._timer.stop()
        gaps = sorted(self._gaps) or [0]
        nearly_all = gaps[len(gaps) * 99 // 100]
        return f"99% of {len(gaps)} repaints within {nearly_all:.0f} ms, worst {gaps[-1]:.0f} ms"


def megabytes(field: str = "VmHWM") -> float:
    """Resident memory: its peak, or with VmRSS its present size."""
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(status[field].split()[0]) / 1024


def run_until(condition: Callable[[], bool]) -> None:
    """Run Qt's own event loop, as the product does."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    timer = QTimer(loop, interval=20)
    timer.timeout.connect(lambda: loop.quit() if condition() else None)
    timer.start()
    loop.exec()
    timer.stop()


def measure(launched: float) -> None:
    from PySide6.QtTest import QTest

    import workbench.cli.main  # noqa: F401 - a real launch pays for this import too
    from engines import make_game
    from workbench.study.tree import Study
    from workbench.ui.app import create_application
    from workbench.ui.window import MainWindow

    create_application()
    window = MainWindow()
    window.show()
    QTest.qWaitForWindowExposed(window)
    window.repaint()
    print(f"  window after {time.time() - launched:.1f} s")
    clock = RepaintClock(window, HEARTBEAT_MS)
    run_until(lambda: window.analyser.analysis is not None)
    print(f"  candidates after {time.time() - launched:.1f} s; meanwhile {clock.report()}")
    # The empty board keeps the search going and fills its tree.
    window.document.open(Study.new(make_game("connect4")))
    clock = RepaintClock(window, FRAME_MS)
    until = time.time() + ANALYSIS_SECONDS
    run_until(lambda: time.time() > until)
    print(f"  analysing: {clock.report()}; peak memory {megabytes():.0f} MB")
    window.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for index, title in enumerate(("first launch", "once compiled")):
            print(title, flush=True)
            private = {"NUMBA_CACHE_DIR": folder, "PLYSCOPE_HOME": f"{folder}/{index}"}
            private |= {"PYTHONDONTWRITEBYTECODE": ""}  # as on a user's machine
            command = [sys.executable, "-m", "benchmarks.window", str(time.time())]
            subprocess.run(command, env=os.environ | private, check=True)
    print("targets: first candidates in 20 s; compiled, window 2 s, candidates 3 s, 400 MB, 50 ms")


if __name__ == "__main__":
    measure(float(sys.argv[1])) if len(sys.argv) > 1 else main()
