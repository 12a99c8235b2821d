"""The window while it trains: repaint delays, memory, and how soon Stop answers. Linux only."""

import os
import sys
import tempfile
import time

from benchmarks.window import FRAME_MS, RepaintClock, megabytes, run_until
from workbench.ui.app import create_application
from workbench.ui.layouts import TRAIN
from workbench.ui.window import MainWindow


def measure(window: MainWindow, algorithm: str, seconds: float) -> None:
    box, coach = window.training.algorithm_box, window.coach
    box.setCurrentIndex(box.findData(algorithm))
    box.activated.emit(box.currentIndex())
    presets = window.training.preset_box
    presets.setCurrentIndex(presets.findData("standard"))
    presets.activated.emit(presets.currentIndex())
    started = time.time()
    window.training.start()
    run_until(lambda: bool(coach.rows))
    print(f"{algorithm}: first point after {time.time() - started:.1f} s")

    clock, memory, began = RepaintClock(window, FRAME_MS), [], time.time()
    for quarter in range(1, 5):
        until = began + seconds * quarter / 4
        run_until(lambda: time.time() > until)  # noqa: B023 - called before the next round
        memory.append(f"{megabytes('VmRSS'):.0f}")
    print(f"  {clock.report()}; memory by quarter: {', '.join(memory)} MB")
    pressed = time.time()
    coach.stop()
    run_until(lambda: coach.training is None)
    print(f"  stopped and saved after {time.time() - pressed:.1f} s")


def main(seconds: float) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLYSCOPE_HOME"] = home
        create_application()
        window = MainWindow()
        window.show()
        window.show_layout(TRAIN)
        for algorithm in ("td", "alphazero"):
            measure(window, algorithm, seconds)
        window.close()
    print("targets: 100 ms, 2,000 MB and flat, Stop within 2 s")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 40)
