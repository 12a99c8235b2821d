"""The play that was made and the best one, as arrows with labels."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from workbench.games.backgammon.art import draw_arrow
from workbench.games.backgammon.layout import Layout
from workbench.games.tags import Tag
from workbench.widgets.drawing import draw_pill, pill_size
from workbench.widgets.theme import DARK

Arrow = tuple[QPointF, QPointF]
_APART = 0.14  # checkers' widths, so that a step that two plays share shows twice


def draw(painter: QPainter, layout: Layout, plays: Sequence[tuple[Tag, Sequence[Arrow]]]) -> None:
    """The first play has whole arrows, and any other has broken ones."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    shifted = []
    for index, (tag, arrows) in enumerate(plays):
        offset = layout.unit * _APART * (2 * index + 1 - len(plays))
        shifted.append([_sideways(arrow, offset) for arrow in arrows])
        for start, end in shifted[-1]:
            # The dark theme's colours are the light ones, which show inside a dark outline.
            draw_arrow(painter, start, end, layout.unit, tag.colour(DARK), is_broken=index > 0)
    labels: list[QRectF] = []
    for (tag, _), own in zip(plays, shifted, strict=True):
        if own:
            others = [arrow for arrows in shifted if arrows is not own for arrow in arrows]
            labels.append(_label_box(layout, tag.text, own, others, labels))
            draw_pill(painter, labels[-1], tag.text, tag.colour(DARK))


def _sideways(arrow: Arrow, offset: float) -> Arrow:
    normal = QLineF(*arrow).normalVector().unitVector()
    shift = QPointF(normal.dx(), normal.dy()) * offset
    return arrow[0] + shift, arrow[1] + shift


def _label_box(
    layout: Layout, text: str, own: list[Arrow], others: list[Arrow], labels: list[QRectF]
) -> QRectF:
    """Place a play's label on or beside one of its arrows, clear of their ends and other plays."""
    size = pill_size(text)
    boxes = []
    for rise in (0, -1, 1, -1.7, 1.7):
        for share in (0.5, 0.3, 0.7):
            for start, end in own:
                box = QRectF(QPointF(), size)
                box.moveCenter(start + (end - start) * share + QPointF(0, rise * size.height()))
                boxes.append(box)
    avoided = [point for arrow in own for point in arrow] * 3
    avoided += [start + (end - start) * step / 16 for start, end in others for step in range(17)]

    def harm(box: QRectF) -> tuple[bool, int]:
        room = 0.3 * layout.unit
        near = box.adjusted(-room, -room, room, room)
        is_hidden = any(map(box.intersects, labels)) or not layout.board.contains(box)
        return is_hidden, sum(map(near.contains, avoided))

    return min(boxes, key=harm)
