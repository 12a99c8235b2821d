"""Plots as a PNG or SVG of a slide's size, whatever the screen, or as the numbers in CSV."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from agents.runs.experiments.queue import Queue
from agents.runs.run import Run
from engines.support.errors import FileError
from engines.support.translation import tr
from workbench.games.export import write_picture
from workbench.study.plots import History, Plot, experiment_plots, run_plots
from workbench.study.tables import write_csv
from workbench.ui.train.plots.board import PlotBoard
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import Theme

_SIZE, _CAPTION_HEIGHT = QSize(1200, 760), 40


def export_plot(runs: Sequence[Run], path: Path, theme: Theme) -> None:
    histories = [History.of(run) for run in runs]
    for run, history in zip(runs, histories, strict=True):
        if not history.rows:
            raise FileError("{}: the run has not finished a step yet", run.log_file)
    if not (plots := run_plots(histories, "seconds")):
        folders = ", ".join(str(run.folder) for run in runs)
        raise FileError("{}: the log holds no measurement that can be drawn yet", folders)
    write_plots(plots, path, theme)


def export_bands(queue: Queue, path: Path, theme: Theme) -> None:
    axis = "step" if queue.experiment.terms.steps else "seconds"
    if plots := experiment_plots(queue, axis):  # There are none if every run has failed.
        write_plots(plots, path, theme)


def write_plots(plots: Sequence[Plot], path: Path, theme: Theme, smoothing: int = 1) -> None:
    """A CSV file holds the first plot's measured points, without smoothing."""
    if path.suffix.lower() == ".csv":
        write_csv(path, plots[0].table())
        return
    board, caption = PlotBoard(points=14 if len(plots) == 1 else 11), plots[0].caption
    if smoothing > 1:
        caption = f"{caption.rstrip('.')}. " + tr(
            "Bold: the mean of the last {} points.", smoothing
        )
    board.smoothing = smoothing
    board.resize(_SIZE.width(), _SIZE.height() - _CAPTION_HEIGHT)
    board.show_plots(plots, theme)
    for _ in range(2):  # pyqtgraph settles its ranges and its axes only as it paints.
        board.grab()
        QApplication.processEvents()

    def draw(painter: QPainter, area: QRectF) -> None:
        above = area.adjusted(0, 0, 0, -_CAPTION_HEIGHT)
        board.scene().render(painter, above, above)
        draw_text(painter, QRectF(above.bottomLeft(), area.bottomRight()), caption, theme.muted, 17)

    write_picture(path, _SIZE, theme, draw)
    board.close()
