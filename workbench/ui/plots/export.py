"""Training curves as a PNG or SVG file of a fixed size, whatever the screen."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from agents.training.run import Run
from engines.errors import FileError, SettingError
from engines.files import write_atomically
from engines.settings import unknown_name
from workbench.boards.theme import THEMES
from workbench.ui.plots.curves import Curves
from workbench.ui.plots.series import History

_SIZE = QSize(1200, 760)


def export_plot(runs: Sequence[Run], path: Path, theme_name: str) -> None:
    if path.suffix.lower() not in (".png", ".svg"):
        raise SettingError(f"{path}: a plot's file name must end in .png or .svg")
    if theme_name not in THEMES:
        raise SettingError(unknown_name("theme", theme_name, THEMES))
    histories = [History.of(run) for run in runs]
    for run, history in zip(runs, histories, strict=True):
        if not history.rows:
            raise FileError(f"{run.log_file}: the run has not finished a step yet")
    application = QApplication.instance() or QApplication(["plyscope"])
    curves, theme = Curves(), THEMES[theme_name]
    curves.resize(_SIZE)
    curves.show_histories(histories, theme)
    for _ in range(2):  # pyqtgraph settles its ranges and its axes only as it paints.
        curves.grab()
        application.processEvents()

    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    canvas: QImage | QSvgGenerator = QImage(_SIZE, QImage.Format.Format_RGB32)
    if path.suffix.lower() == ".svg":
        canvas = QSvgGenerator()
        canvas.setOutputDevice(buffer)
        canvas.setSize(_SIZE)
        canvas.setViewBox(QRect(0, 0, _SIZE.width(), _SIZE.height()))
        canvas.setResolution(curves.logicalDpiY())
    with QPainter(canvas) as painter:
        area = QRectF(0, 0, _SIZE.width(), _SIZE.height())
        painter.fillRect(area, QColor(theme.window))
        curves.scene().render(painter, area, area)
    if isinstance(canvas, QImage):
        QImageWriter(buffer, b"png").write(canvas)
    curves.close()
    write_atomically(path, bytes(buffer.data().data()))
