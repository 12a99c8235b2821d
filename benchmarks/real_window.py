"""The real window, driven through Qt's own event loop."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from workbench.ui.window.app import create_application
from workbench.ui.window.faults import log_uncaught_errors
from workbench.ui.window.frame import MainWindow


def run_until(condition: Callable[[], object]) -> None:
    """Run Qt's own event loop, as the product does."""
    loop = QEventLoop()
    timer = QTimer(loop, interval=20)
    timer.timeout.connect(lambda: loop.quit() if condition() else None)
    timer.start()
    loop.exec()
    timer.stop()


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def in_event_loop(action: Callable[[], object]) -> None:
    """As a user's action runs: its dialogs are nested loops, and its errors are only logged."""
    loop = QEventLoop()

    def run() -> None:
        try:
            action()
        finally:
            loop.quit()

    QTimer.singleShot(0, run)
    loop.exec()


@contextmanager
def fresh_window() -> Iterator[MainWindow]:
    """As on a first launch, with a folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLYSCOPE_HOME"] = home
        create_application()
        log_uncaught_errors()
        window = MainWindow()
        window.show()
        try:
            yield window
        finally:
            for each in QApplication.topLevelWidgets():  # A change of language makes a new one.
                if isinstance(each, MainWindow):
                    each.close_without_asking()


class RepaintClock:
    """Repaints the whole window on a timer, and records the time from one repaint to the next."""

    def __init__(self, window: QWidget, interval_ms: int = 16) -> None:
        self._window = window
        self._last = time.perf_counter()
        self._gaps: list[float] = []
        self._durations: list[float] = []
        self._timer = QTimer(window, interval=interval_ms, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._repaint)
        self._timer.start()

    def _repaint(self) -> None:
        begun = time.perf_counter()
        self._window.repaint()
        now = time.perf_counter()
        self._durations.append(1000 * (now - begun))
        self._gaps.append(1000 * (now - self._last))
        self._last = now

    def result(self) -> str:
        """Within which 99% of them came."""
        self._timer.stop()
        return _nearly_all(self._gaps)

    def painting(self) -> str:
        """The same for the painting alone, without the wait for the timer."""
        return _nearly_all(self._durations)


def _nearly_all(milliseconds: list[float]) -> str:
    times = sorted(milliseconds) or [0]
    return f"{times[len(times) * 99 // 100]:.0f} ms (worst {times[-1]:.0f})"
