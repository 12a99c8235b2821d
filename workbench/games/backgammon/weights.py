"""A hidden unit's weights on two small boards: for the checkers on roll, and for the others."""

from typing import Any

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engines.backgammon.board import PLAYERS
from engines.support.translation import tr
from workbench.games.backgammon.art import triangle
from workbench.games.backgammon.layout import Layout
from workbench.widgets.drawing import draw_disc, draw_text
from workbench.widgets.theme import Theme, faded

_CAPTION = 13


def draw_unit(painter: QPainter, box: QRectF, weights: Any, theme: Theme) -> bool:
    """`weights` is [side, count, point]: a disc for a point's first checker, and so on."""
    if weights.ndim != 3:
        return False
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    reach = np.quantile(np.abs(weights), 0.97) or 1
    for side, (player, name) in enumerate(
        zip(PLAYERS, (tr("on roll"), tr("other side")), strict=True)
    ):
        half = QRectF(box.left() + side * box.width() / 2, box.top(), box.width() / 2, box.height())
        layout = Layout(half.adjusted(0, 0, 0, -_CAPTION), (), wants_panel=False)
        for is_right in (False, True):
            painter.fillRect(layout.half(is_right), QColor(theme.field))
        for point, column in enumerate(weights[side].T.tolist(), 1):
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme.muted, 0.1 + 0.08 * (point % 2)))
            painter.drawPolygon(triangle(layout, player, point))
            for index, weight in enumerate(column):
                share = min(1, abs(weight) / reach)
                colour = faded(theme.series[weight < 0], 0.35 + 0.65 * share)
                draw_disc(
                    painter,
                    layout.spot(player, point, index),
                    layout.unit * 0.5 * share**0.5,
                    colour,
                )
        caption = QRectF(half.left(), layout.half(False).bottom(), half.width(), _CAPTION)
        draw_text(painter, caption, name, theme.muted, 10)
    return True
