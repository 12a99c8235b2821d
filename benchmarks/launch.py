"""A later launch to the first candidates, beside a release: `python -m benchmarks.launch [REV]`.

It needs a display, and git. The two take turns, so that both meet the same load on the machine.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measuring import ROOT, report, source_of

RELEASE, LAUNCHES = "ca14dc2", 11
# It uses only what both have. The window is closed at the board, where the next launch finds it.
_LAUNCH = """
import sys, time
import workbench.cli.main
from PySide6.QtCore import QTimer
from workbench.ui.window.app import create_application
from workbench.ui.window.frame import MainWindow

application = create_application()
window = MainWindow()
window.show()

def look():
    if window.analyser.analysis and not window.analyser.is_previewing:
        window.repaint()
        print(time.time() - float(sys.argv[1]))
        timer.stop()
        getattr(window, "show_place", print)("analyse")
        window.close_without_asking()

timer = QTimer(interval=5)
timer.timeout.connect(look)
timer.start()
application.exec()
"""


def _seconds(source: Path, home: Path) -> float:
    # Bytecode is written, as on a user's machine.
    own = {"PLYSCOPE_HOME": str(home), "PYTHONPATH": str(source), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", _LAUNCH, str(time.time())]
    return float(subprocess.check_output(command, cwd=source, env=os.environ | own).split()[0])


def _round(folder: Path, older: Path) -> list[float]:
    """A study that was left open holds its analysis. Without the library, it is searched again."""
    (folder / "bare" / "library.sqlite").unlink(missing_ok=True)
    launches = (ROOT, "kept"), (ROOT, "bare"), (older, "release's")
    return [_seconds(source, folder / home) for source, home in launches]


def main(release: str = RELEASE) -> None:
    with tempfile.TemporaryDirectory() as homes, source_of(release) as older:
        rounds = [_round(Path(homes), older) for _ in range(2 + LAUNCHES)][2:]
    stored, searched, then = (statistics.median(times) for times in zip(*rounds, strict=True))
    for name, now in (("as it was left", stored), ("with a new search", searched)):
        figures = f"{now:.2f} s against {then:.2f} s: {now / then:.2f}×"
        report(f"median of {LAUNCHES}, {name}", figures, "must 0.85×, aim 0.6×")


if __name__ == "__main__":
    main(*sys.argv[1:2])
