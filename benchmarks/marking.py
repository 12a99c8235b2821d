"""Marks the tests' right and wrong solutions, and times each, and then the whole command."""

import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

from agents.exercises.catalog import EXERCISES
from agents.exercises.marking import HandIn, mark
from benchmarks.measuring import report

_COMMAND = "import sys; from workbench.cli.main import main; sys.exit(main())"
_ENDLESS = "def value_iteration(world, gamma):\n    while True:\n        pass\n"


def main(file: Path) -> None:
    homework, slowest = import_module("tests.homework"), (0.0, "", "")
    for title, solutions, is_wrong in (
        ("right solutions that failed", homework.RIGHT, False),
        ("wrong solutions that passed", homework.WRONG, True),
    ):
        misjudged, texts = 0, [(n, t) for n, each in solutions.items() for t in each.values()]
        for name, text in texts:
            file.write_text(text, "utf-8")
            started = time.perf_counter()
            misjudged += mark(EXERCISES[name], HandIn("", file)).passed == is_wrong
            slowest = max(slowest, (time.perf_counter() - started, name, text))
        report(title, f"{misjudged} of {len(texts)}", "must 0")
    report("the slowest marking", f"{slowest[0]:.2f} s ({slowest[1]})", "must 2 s")
    file.write_text(_ENDLESS, "utf-8")
    started = time.perf_counter()
    mark(EXERCISES["value_iteration"], HandIn("", file))
    report("marking an endless loop", f"{time.perf_counter() - started:.2f} s", "must 2 s")
    for title, name, text in (
        ("that file", *slowest[1:]),
        ("an endless loop", "value_iteration", _ENDLESS),
    ):
        file.write_text(text, "utf-8")
        started = time.perf_counter()
        subprocess.run([sys.executable, "-c", _COMMAND, "grade", name, file], capture_output=True)
        report(f"the command, for {title}", f"{time.perf_counter() - started:.2f} s", "must 2 s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "mine.py")
