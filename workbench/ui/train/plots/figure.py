"""A figure for a page: where its legends, its plots and its caption go.

Qt draws it, as it draws the window, so a figure can hold every language that the window can.
"""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engines.support.translation import tr
from workbench.study.legend import Key
from workbench.study.plots import Plot
from workbench.ui.train.plots.chart import Chart
from workbench.ui.train.plots.ink import LEFT, Ink
from workbench.widgets.theme import Theme

# Lengths are in pixels, of which 96 make an inch.
_WIDTH = 600  # This is about the width of the text on an A4 page.
_OVERVIEW_WIDTH = 900
_LARGE_HEIGHT = 320
_SMALL_HEIGHT = 180
_MOST_PLOTS = 13
_MARGIN = 8
_GAP = 12
_SAMPLE = 36  # the piece of line in a key


class Figure:
    """The first plot is large, and any others stand in rows beneath it."""

    def __init__(self, plots: Sequence[Plot], theme: Theme, smoothing: int = 1) -> None:
        plots = plots[:_MOST_PLOTS]
        self._ink = Ink(theme)
        self._smoothing = smoothing
        self._charts: list[Chart] = []
        self._keys: list[tuple[Key, QRectF]] = []
        columns = 2 if len(plots) in (3, 5) else min(3, max(1, len(plots) - 1))
        width = _OVERVIEW_WIDTH if columns == 3 else _WIDTH
        self._width = width - 2 * _MARGIN
        # Runs and arms look the same in every plot, so they share one legend.
        shared = list(dict.fromkeys(key for plot in plots for key in plot.keys))
        self._place_keys(shared, _MARGIN, _MARGIN, self._width)
        top = _MARGIN + self._height_of(shared, self._width)
        top = self._place_row(plots[:1], 1, top, _LARGE_HEIGHT)
        for first in range(1, len(plots), columns):
            height = _SMALL_HEIGHT if columns > 1 else _LARGE_HEIGHT
            top = self._place_row(plots[first : first + columns], columns, top, height)
        self._caption = _caption(plots[0], smoothing)
        caption_height = self._ink.height_of(self._caption, self._width)
        self._caption_box = QRectF(_MARGIN, top, self._width, caption_height)
        # A multiple of 4 pixels is a whole number of points, which a PDF's page must be.
        self.size = QSize(width, 4 * math.ceil((top + caption_height + _MARGIN) / 4))

    def draw(self, painter: QPainter, _: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for chart in self._charts:
            chart.draw(painter)
        for key, box in self._keys:
            y = box.center().y()
            painter.setPen(self._ink.pen(key.look))
            painter.drawLine(QLineF(box.left(), y, box.left() + _SAMPLE - 6, y))
            self._ink.mark(painter, QPointF(box.left() + _SAMPLE / 2 - 3, y), key.look)
            self._ink.write(painter, box.adjusted(_SAMPLE, 0, 0, 0), key.label, LEFT)
        self._ink.write(painter, self._caption_box, self._caption)

    def _place_row(self, plots: Sequence[Plot], columns: int, top: float, height: float) -> float:
        """Gives the top of whatever comes next."""
        width = (self._width - _GAP * (columns - 1)) / columns
        lefts = [_MARGIN + column * (width + _GAP) for column in range(len(plots))]
        legends = [[] if plot.keys else plot.legend() for plot in plots]
        below_keys = top + max(self._height_of(keys, width) for keys in legends)
        for plot, keys, left in zip(plots, legends, lefts, strict=True):
            self._place_keys(keys, left, below_keys - self._height_of(keys, width), width)
            box = QRectF(left, below_keys, width, height)
            self._charts.append(Chart(plot, box, self._ink, self._smoothing))
        return below_keys + height + _GAP

    def _place_keys(self, keys: Sequence[Key], left: float, top: float, width: float) -> None:
        self._keys += [(key, box.translated(left, top)) for key, box in self._boxes(keys, width)]

    def _height_of(self, keys: Sequence[Key], width: float) -> float:
        return max((box.bottom() + _GAP / 2 for _, box in self._boxes(keys, width)), default=0)

    def _boxes(self, keys: Sequence[Key], width: float) -> Iterator[tuple[Key, QRectF]]:
        """Sets a legend in centred columns."""
        columns = self._columns_of(keys, width) if keys else []
        widths = [min(width, self._column_width(column)) for column in columns]
        x = (width - sum(widths)) / 2
        for column, column_width in zip(columns, widths, strict=True):
            y = 0.0
            for key in column:
                height = self._ink.height_of(key.label, column_width - _SAMPLE) + 2
                yield key, QRectF(x, y, column_width, height)
                y += height
            x += column_width

    def _columns_of(self, keys: Sequence[Key], width: float) -> list[Sequence[Key]]:
        """A grid gets a column for each setting. Other keys fill as many as there is room for."""
        dashes = [key for key in keys if key.look.colour is None]
        choices: list[list[Sequence[Key]]] = []
        if dashes:
            choices.append([[key for key in keys if key not in dashes], dashes])
        for count in range(len(keys), 1, -1):
            rows = math.ceil(len(keys) / count)
            choices.append([keys[first : first + rows] for first in range(0, len(keys), rows)])
        fitting = (each for each in choices if sum(map(self._column_width, each)) <= width)
        return next(fitting, [keys])

    def _column_width(self, keys: Sequence[Key]) -> float:
        return _SAMPLE + max(self._ink.width_of(key.label) for key in keys) + _GAP


def _caption(plot: Plot, smoothing: int) -> str:
    notes = [plot.caption, plot.band_note]
    if smoothing > 1:
        notes.append(tr("Bold: the mean of the last {} points.", smoothing))
    first, *rest = dict.fromkeys(filter(None, notes))
    return " ".join([f"{first.rstrip('.')}.", *rest]) if rest else first
