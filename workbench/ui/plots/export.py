"""Training curves as a PNG or SVG file of a fixed size, whatever the screen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from agents.runs.experiments.queue import Queue
from agents.runs.run import Run
from engines.support.errors import FileError
from workbench.boards.export import write_picture
from workbench.boards.theme import Theme
from workbench.ui.plots.bands import Bands
from workbench.ui.plots.curves import Curves
from workbench.ui.plots.series import History

_SIZE = QSize(1200, 760)


def export_plot(runs: Sequence[Run], path: Path, theme: Theme) -> None:
    histories = [History.of(run) for run in runs]
    for run, history in zip(runs, histories, strict=True):
        if not history.rows:
            raise FileError("{}: the run has not finished a step yet", run.log_file)
    curves = Curves()
    curves.resize(_SIZE)
    curves.show_histories(histories, theme)
    _write(curves, path, theme)


def export_bands(queue: Queue, path: Path, theme: Theme) -> None:
    bands = Bands()
    bands.resize(_SIZE)
    bands.show_queue(queue, theme)
    _write(bands, path, theme)


def _write(curves: Curves | Bands, path: Path, theme: Theme) -> None:
    for _ in range(2):  # pyqtgraph settles its ranges and its axes only as it paints.
        curves.grab()
        QApplication.processEvents()

    def draw(painter: QPainter, area: QRectF) -> None:
        curves.scene().render(painter, area, area)

    write_picture(path, _SIZE, theme, draw)
    curves.close()
