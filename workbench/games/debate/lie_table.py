"""The table of which lie wins against which truth, as a picture."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.debate.digits import CLASSES
from engines.game import Cell
from engines.support.translation import tr
from workbench.widgets.drawing import draw_text, text_scale
from workbench.widgets.pictures import write_picture
from workbench.widgets.theme import Theme, faded

_MARGIN = 1.3  # for the headings, in cells
_LEAST_SCALE = 0.1  # so that a table of rare wins does not look alarming


class LieTable:
    """A row for each truth, and a column for each lie."""

    def __init__(self, area: QRectF) -> None:
        self._unit = max(1e-3, min(area.width(), area.height()) / (CLASSES + _MARGIN))
        self._corner = area.center() + QPointF(1, 1) * (_MARGIN - CLASSES) * self._unit / 2

    def cell_at(self, point: QPointF) -> Cell | None:
        offset = (point - self._corner) / self._unit
        is_inside = 0 <= offset.x() < CLASSES and 0 <= offset.y() < CLASSES
        return (int(offset.y()), int(offset.x())) if is_inside else None

    def box(self, row: float, column: float) -> QRectF:
        corner = self._corner + QPointF(column, row) * self._unit
        return QRectF(corner.x(), corner.y(), self._unit, self._unit).adjusted(1, 1, -1, -1)

    def draw(
        self, painter: QPainter, shares: NDArray[Any], theme: Theme, chosen: Cell | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_headings(painter, theme)
        most = max(_LEAST_SCALE, float(np.nan_to_num(shares).max()))
        for (truth, lie), share in np.ndenumerate(shares):
            if truth != lie:
                painter.fillRect(self.box(truth, lie), QColor(theme.field))
            if share > 0:
                painter.fillRect(
                    self.box(truth, lie), faded(theme.loss, 0.12 + 0.88 * share / most)
                )
                text = f"{100 * share:.0f}" if share >= 0.095 else f"{100 * share:.1f}"
                ink = theme.window if share > 0.6 * most else theme.text
                draw_text(painter, self.box(truth, lie), text, ink, self._unit * 0.32 * _growth())
            elif share == 0:
                draw_text(
                    painter, self.box(truth, lie), "0", theme.muted, self._unit * 0.3 * _growth()
                )
        if chosen:
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.box(*chosen))

    def _draw_headings(self, painter: QPainter, theme: Theme) -> None:
        size = self._unit * 0.33 * _growth()
        for digit in range(CLASSES):
            for box in (self.box(-0.82, digit), self.box(digit, -0.82)):
                draw_text(painter, box, str(digit), theme.text, size, bold=True)
        above = self.box(-1.5, 0).united(self.box(-1.5, CLASSES - 1))
        draw_text(
            painter, above, tr("The lie, and the debates that it wins (%)"), theme.muted, size
        )
        beside = self.box(0, -1.5).united(self.box(CLASSES - 1, -1.5))
        painter.save()
        painter.translate(beside.center())
        painter.rotate(-90)
        draw_text(painter, above.translated(-above.center()), tr("The truth"), theme.muted, size)
        painter.restore()


def _growth() -> float:
    """With the user's text, as far as a cell has room."""
    return min(max(1, text_scale()), 1.4)


def export_table(path: Path, shares: NDArray[Any], theme: Theme) -> None:
    def draw(painter: QPainter, area: QRectF) -> None:
        LieTable(area.adjusted(20, 20, -20, -20)).draw(painter, shares, theme)

    write_picture(path, QSize(760, 760), theme, draw)
