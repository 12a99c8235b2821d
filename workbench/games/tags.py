"""The labels that say which move was played and which was best, on the board and in the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from engines.game import Move
from workbench.widgets.drawing import draw_pill, pill_size
from workbench.widgets.theme import Theme


class Tag(NamedTuple):
    move: Move
    text: str
    role: str  # the name of one of a theme's colours
    is_played: bool = False

    def colour(self, theme: Theme) -> str:
        return str(getattr(theme, self.role))


def draw_tags(
    painter: QPainter,
    area: QRectF,
    tags: Sequence[Tag],
    box_of: Callable[[Move], QRectF | None],
    is_round: bool,
    theme: Theme,
) -> None:
    """A ring around each move, and its label above it or, if that place is taken, below it."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    boxes = [(tag, box) for tag in tags if (box := box_of(tag.move))]
    for tag, box in boxes:
        width = max(2.0, min(box.width(), box.height()) * 0.04)
        ring = box.adjusted(width, width, -width, -width) if box.width() > 30 else box
        painter.setPen(QPen(QColor(tag.colour(theme)), width))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(ring) if is_round else painter.drawRoundedRect(ring, 5, 5)
    labels: list[QRectF] = []
    for tag, box in boxes:
        label = QRectF(QPointF(), pill_size(tag.text))
        overlap = min(
            label.height() / 2, box.height() / 8
        )  # so that it seems to belong to the ring
        reach = (box.height() + label.height()) / 2 - overlap
        others = [other.center() for _, other in boxes if other is not box]
        for offset in (-reach, reach):
            label.moveCenter(box.center() + QPointF(0, offset))
            label.moveLeft(max(area.left(), min(label.left(), area.right() - label.width())))
            label.moveTop(max(area.top(), min(label.top(), area.bottom() - label.height())))
            if not any(map(label.intersects, labels)) and not any(map(label.contains, others)):
                break
        labels.append(label)
        draw_pill(painter, label, tag.text, tag.colour(theme))
