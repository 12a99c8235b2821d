"""The window while it trains: repaint delays, memory, and how soon Stop answers."""

import sys
import time

from benchmarks.measuring import process_status, report
from benchmarks.real_window import RepaintClock, fresh_window, run_until, wait
from workbench.ui.places.desk import TRAIN
from workbench.ui.train.controls import TrainingControls
from workbench.ui.window.frame import MainWindow


def measure(window: MainWindow, algorithm: str, seconds: float) -> None:
    controls = window.part(TrainingControls)
    box, session = controls.algorithm_box, window.session
    box.setCurrentIndex(box.findData(algorithm))
    box.activated.emit(box.currentIndex())
    presets = controls.preset_box
    presets.setCurrentIndex(presets.findData("standard"))
    presets.activated.emit(presets.currentIndex())
    started = time.time()
    controls.start()
    run_until(lambda: bool(session.rows))
    report(f"{algorithm}: first point", f"{time.time() - started:.1f} s", "within seconds")

    wait(started + 20 - time.time())  # from the press of Start, so loading counts
    early = sum("mistakes_alone" in row for row in session.rows)
    report(f"{algorithm}: points in the first 20 s", str(early), "must 10, aim 30")

    clock, memory = RepaintClock(window), []
    for _ in range(4):
        wait(seconds / 4)
        memory.append(f"{process_status('VmRSS') / 1024:.0f}")
    report(f"{algorithm}: 99% of repaints", clock.result(), "must 40 ms, aim 16")
    report(f"{algorithm}: memory by quarter", f"{', '.join(memory)} MB", "must be flat, 2,000 MB")
    pressed = time.time()
    session.stop()
    run_until(lambda: session.training is None)
    report(f"{algorithm}: stopped and saved", f"{time.time() - pressed:.1f} s", "must 2 s")


def main(seconds: float) -> None:
    with fresh_window() as window:
        window.show_place(TRAIN)
        for algorithm in ("td", "alphazero"):
            measure(window, algorithm, seconds)


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 40)
