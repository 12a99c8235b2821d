"""Films the README's animation in the real window: `python -m scripts.tour`. Needs a display."""

from collections.abc import Iterator

from PIL import Image
from PySide6.QtGui import QImage

from benchmarks.real_window import fresh_window, run_until, wait
from scripts import screenshots
from workbench.ui.learn.steps_panel import StepsPanel
from workbench.ui.places.desk import ANALYSE, LEARN, TRAIN
from workbench.ui.train.controls import TrainingControls
from workbench.ui.window.frame import MainWindow

FILM = screenshots.IMAGES / "tour.gif"
_SIZE = 960, 540
_TRAINING_SECONDS = 1, 4, 8  # at which a frame is taken


def scenes(window: MainWindow) -> Iterator[int]:
    """Sets up each frame in turn, and yields the milliseconds for which it shows."""
    screenshots.home(window)
    yield 2000
    screenshots.analyse(window)
    yield 2000
    for _ in range(2):
        assert window.analyser.analysis
        window.document.play(window.analyser.analysis.candidates[0].move)
        screenshots.analyse(window)
        yield 800
    screenshots.review(window)
    yield 2500

    window.show_place(TRAIN)
    window.part(TrainingControls).start()
    for seconds in _TRAINING_SECONDS:
        _train_until(window, seconds)
        yield 800
    window.session.stop()

    window.show_place(LEARN)
    screenshots.lesson(window, "tree-search", 5)
    for _ in range(3):
        run_until(lambda: not window.part(StepsPanel).playback.is_busy)
        yield 900
        window.part(StepsPanel).playback.next_phase()

    window.show_place(ANALYSE)
    for scene in (screenshots.backgammon, screenshots.blocks, screenshots.orbs, screenshots.debate):
        scene(window)
        yield 1800


def _train_until(window: MainWindow, seconds: float) -> None:
    run_until(lambda: bool(window.session.rows) and window.session.rows[-1]["seconds"] > seconds)


def _grab(window: MainWindow) -> Image.Image:
    wait(0.8)  # for the layout, and for a move's animation
    image = window.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    frame = Image.frombytes("RGBX", (image.width(), image.height()), bytes(image.constBits()))
    frame = frame.convert("RGB").resize(_SIZE, Image.Resampling.LANCZOS)
    return frame.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1)


def main() -> None:
    with fresh_window() as window:
        frames, delays = zip(*((_grab(window), delay) for delay in scenes(window)), strict=True)
    frames[0].save(FILM, save_all=True, append_images=frames[1:], duration=delays, loop=0)


if __name__ == "__main__":
    main()
