"""Takes the pictures in docs/images from the real window. Needs a display."""

import os
import tempfile
from pathlib import Path

from benchmarks.window import run_until
from workbench.ui.app import create_application
from workbench.ui.layouts import TRAIN
from workbench.ui.window import MainWindow

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def analyse(window: MainWindow) -> None:
    def is_ready() -> bool:
        analysis = window.analyser.analysis
        verdicts = [c.verdict for c in analysis.candidates] if analysis else [None]
        return all(v and v.score is not None for v in verdicts) and not window.analyser.is_searching

    window.candidates.visits_box.setValue(3_000)
    window.candidates.limit_box.setCurrentIndex(1)
    run_until(is_ready)


def review(window: MainWindow) -> None:
    window.transfer.load_text("344316744254673243355")
    window.layouts.bring_up("review")
    window.review.toggle()
    run_until(lambda: not window.review.task.is_busy)
    window.review.to_mistake(-1)
    analyse(window)
    if solved := window.document.node.review:
        window.document.add_line(solved.analysis.candidates[0].line[:4])


def train(window: MainWindow) -> None:
    window.show_layout(TRAIN)
    window.training.start()
    run_until(lambda: bool(window.coach.rows) and window.coach.rows[-1]["seconds"] > 40)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLYSCOPE_HOME"] = home
        create_application()
        window = MainWindow()
        window.show()
        for scene in (analyse, review, train):
            scene(window)
            window.grab().save(str(IMAGES / f"{scene.__name__}.png"))
        window.close_without_asking()


if __name__ == "__main__":
    main()
