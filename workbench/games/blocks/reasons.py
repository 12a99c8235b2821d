"""Why a move scores as it does: a bar for each feature, from a candidate's details."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engines.blocks.features import FEATURE_COUNT, feature_words
from engines.support.settings import Value
from engines.support.translation import tr
from workbench.widgets.drawing import draw_text
from workbench.widgets.theme import Theme, faded

_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
_NAME, _VALUE, _BARS = 0.45, 0.53, 0.56  # where the columns end, and where the bars begin
_OF_MANY = 10  # rows


def draw_reasons(
    painter: QPainter, area: QRectF, details: Mapping[str, Value], unit: float, theme: Theme
) -> None:
    """`effect/NAME` is a bar, and `feature/NAME` its amount. The smallest may not fit."""
    effects = {
        name.removeprefix("effect/"): value
        for name, value in details.items()
        if name.startswith("effect/") and isinstance(value, int | float)
    }
    if not effects:
        return
    room = max(1, int(area.height() / (0.8 * unit)) - 1)
    if len(effects) > min(room, FEATURE_COUNT):
        largest_first = sorted(effects.items(), key=lambda entry: -abs(entry[1]))
        effects = dict(largest_first[: min(room, _OF_MANY)])
    height = min(unit * 1.15, area.height() / (len(effects) + 1))
    pixels, largest = min(unit * 0.52, height * 0.8), max(1e-9, *map(abs, effects.values()))

    def span(row: int, start: float, end: float) -> QRectF:
        left = area.left() + start * area.width()
        return QRectF(left, area.top() + row * height, (end - start) * area.width(), height)

    draw_text(painter, span(0, 0, _NAME / 2), tr("Why"), theme.muted, pixels, align=_LEFT)
    draw_text(painter, span(0, _NAME / 2, _VALUE), tr("amount"), theme.muted, pixels, align=_RIGHT)
    draw_text(painter, span(0, _BARS, 1), tr("points vs. average"), theme.muted, pixels)
    middle = (_BARS + 1) / 2
    for row, (name, effect) in enumerate(effects.items(), start=1):
        amount = str(details.get(f"feature/{name}", "")).removesuffix(".0")
        draw_text(
            painter,
            span(row, 0, _NAME + 0.02),
            tr(feature_words(name)),
            theme.text,
            pixels,
            align=_LEFT,
        )
        draw_text(
            painter, span(row, _NAME - 0.05, _VALUE), amount, theme.muted, pixels, align=_RIGHT
        )
        bar = span(row, middle, middle + (1 - middle) * effect / largest).normalized()
        colour = theme.win if effect > 0 else theme.loss
        painter.fillRect(bar.adjusted(0, height / 5, 0, -height / 5), faded(colour, 0.85))
        # The figure goes on the side that the bar leaves free.
        free = span(row, _BARS, middle - 0.015) if effect > 0 else span(row, middle + 0.015, 1)
        draw_text(
            painter,
            free,
            f"{effect + 0:+.2g}" if abs(effect) < 10 else f"{effect:+.0f}",
            theme.muted,
            pixels,
            align=_RIGHT if effect > 0 else _LEFT,
        )
    axis = span(1, middle, middle).adjusted(0, 0, 1, (len(effects) - 1) * height)
    painter.fillRect(axis, QColor(theme.border))
