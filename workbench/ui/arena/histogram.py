"""The scores of a one-player match."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from agents.arena.results import SoloResult
from engines.support.translation import tr
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import current_theme, faded


class Histogram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.results: Sequence[SoloResult] = ()
        self.setAccessibleName(tr("Histogram of the scores"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.results:
            return
        edges, text_height = self.results[0].edges, 16
        most = max(1, *(count for result in self.results for count in result.counts))
        floor = self.height() - text_height
        bin_width = self.width() / (len(edges) - 1)
        bar_width = (bin_width - 2) / len(self.results)
        with QPainter(self) as painter:
            for index, result in enumerate(self.results):
                colour = self.theme.series[index % len(self.theme.series)]
                for place, count in enumerate(result.counts):
                    height = floor * count / most
                    bar = QRectF(
                        place * bin_width + index * bar_width, floor - height, bar_width, height
                    )
                    painter.fillRect(bar, faded(colour, 0.8))
                name_box = QRectF(0, index * text_height, self.width(), text_height)
                draw_text(
                    painter, name_box, result.name, colour, 11, align=Qt.AlignmentFlag.AlignRight
                )
            axis = QRectF(0, floor, self.width(), text_height)
            for edge, side in ((0, Qt.AlignmentFlag.AlignLeft), (-1, Qt.AlignmentFlag.AlignRight)):
                draw_text(painter, axis, f"{edges[edge]:g}", self.theme.muted, 11, align=side)
