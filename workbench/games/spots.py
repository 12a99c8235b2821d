"""Cells that a reason or a threat points at, drawn alike over every game's board."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.game import Cell, Game
from engines.presentation import Spot
from workbench.widgets.drawing import draw_disc, draw_text
from workbench.widgets.theme import INK, Theme


def draw_spots(
    painter: QPainter,
    spots: Sequence[Spot],
    box_of: Callable[[Cell], QRectF],
    game: Game[Any, Any],
    theme: Theme,
) -> None:
    """The first player's badge is at the top left, and the second's at the top right."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place, spot in enumerate(spots):
        box = box_of(spot.cell)
        colour = QColor(theme.player_colour(game, spot.player))
        size = min(box.width(), box.height())
        line = max(2.0, size * 0.035)
        inset = line * (0.1 + 1.6 * sum(other.cell == spot.cell for other in spots[:place]))
        style = Qt.PenStyle.DashLine if spot.is_distant else Qt.PenStyle.SolidLine
        painter.setBrush(Qt.BrushStyle.NoBrush)
        rim = QColor(INK if colour.lightnessF() > 0.42 else "white")
        for pen in (QPen(rim, line + 2), QPen(colour, line, style)):
            painter.setPen(pen)
            painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), size / 6, size / 6)
        if spot.label:
            radius = min(13.0, max(8.0, size * 0.16))
            corner = box.topLeft() if spot.player > 0 else box.topRight()
            centre = corner + QPointF(radius * 0.7 * spot.player, radius * 0.7)
            draw_disc(painter, centre, radius, colour, QPen(rim, 1.5))
            badge = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
            draw_text(painter, badge, spot.label, rim.name(), radius * 1.25, bold=True)
