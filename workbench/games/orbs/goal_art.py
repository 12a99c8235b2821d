"""Each goal as a small picture and a few words."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engines.game import Cell
from engines.orbs import goals
from engines.orbs.board import COLOURS
from engines.orbs.goals import Goal
from workbench.games.orbs.art import body_colour
from workbench.widgets.drawing import draw_text

_NEUTRAL = "#8d97a8"
_SIGNS = {goals.COMBOS: "{}+", goals.FIRST_WAVE: "={}", goals.REMAINING: "≤{}"}


def _dots(goal: Goal) -> list[Cell]:
    if goal.kind in goals.FIGURES:
        return list(goals.FIGURES[goal.kind])
    if goal.kind in (goals.ROW, goals.COLUMN):
        return [(0, place) if goal.kind == goals.ROW else (place, 0) for place in range(5)]
    count = len(goal.orbs) or goal.number if goal.kind == goals.COLOUR_SET else goal.number
    return [divmod(place, 3 + (count > 9)) for place in range(min(count, 16))]


def draw_goal(painter: QPainter, box: QRectF, goal: Goal) -> None:
    if goal.kind in _SIGNS:
        text = _SIGNS[goal.kind].format(goal.number)
        draw_text(
            painter, box, text, _NEUTRAL, box.height() * (0.58 if len(text) < 3 else 0.42), True
        )
        return
    dots = _dots(goal)
    rows, columns = (1 + max(numbers) for numbers in zip(*dots, strict=True))
    size = box.width() / max(3, rows, columns)
    left, top = box.center().x() - size * columns / 2, box.center().y() - size * rows / 2
    orbs = goal.orbs or (COLOURS if goal.kind == goals.COLOUR_SET else "")
    painter.setPen(Qt.PenStyle.NoPen)
    for index, (row, column) in enumerate(dots):
        painter.setBrush(body_colour(orbs[index % len(orbs)]) if orbs else QColor(_NEUTRAL))
        dot = QRectF(left + column * size, top + row * size, size * 0.94, size * 0.94)
        painter.drawRoundedRect(dot, size * 0.35, size * 0.35)
