"""A path as numbered legs with rounded corners. Where it comes back, it takes a new lane."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby, pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from engines.game import Cell
from workbench.widgets.drawing import draw_disc, draw_text, round_pen
from workbench.widgets.theme import INK

_LANE, _WIDEST = 0.17, 0.38  # in cells: between two lanes, and from a cell's centre
_ROUNDING = 0.26  # of a corner, in cells
_COLOURS = "#ffffff", "#ffe066", "#7ff0e1", "#ffb3d9", "#b8c8ff"  # of the stages, in turn
Point: TypeAlias = tuple[float, float]


class _Run(NamedTuple):
    """A straight stretch, along the points p for which normal · p = level + its lane's offset."""

    start: Cell
    end: Cell
    normal: tuple[int, int]
    lane: int


def _runs(cells: Sequence[Cell]) -> Iterator[_Run]:
    """Each takes the innermost lane that no earlier run through one of its cells has."""
    taken: set[tuple[Cell, tuple[int, int], int]] = set()
    for (down, across), steps in groupby(
        pairwise(cells), lambda step: (step[1][0] - step[0][0], step[1][1] - step[0][1])
    ):
        pairs = list(steps)
        passed = [pairs[0][0], *(end for _, end in pairs)]
        normal = max((across, -down), (-across, down))
        lanes = ((number + 1) // 2 * (-1) ** number for number in count())
        lane = next(n for n in lanes if all((cell, normal, n) not in taken for cell in passed))
        taken.update((cell, normal, lane) for cell in passed)
        yield _Run(passed[0], passed[-1], normal, lane)


def legs(cells: Sequence[Cell]) -> list[tuple[Point, Point]]:
    """Where each begins and ends, as fractional rows and columns."""
    runs = list(_runs(cells))
    gap = min(_LANE, _WIDEST / max(1, *(abs(run.lane) for run in runs)))

    def shifted(cell: Cell, *meeting: _Run) -> Point:
        normals = np.array([run.normal for run in meeting], float)
        offsets = [run.lane * gap for run in meeting]
        row, column = cell + np.linalg.lstsq(normals, offsets)[0]
        return row, column

    starts, ends = [shifted(runs[0].start, runs[0])], []
    for run, following in pairwise(runs):
        turns_back = run.normal == following.normal
        ends.append(shifted(run.end, run, *[following] * (not turns_back)))
        starts.append(shifted(run.end, following) if turns_back else ends[-1])
    return list(zip(starts, [*ends, shifted(runs[-1].end, runs[-1])], strict=True))


def stage_colour(stage: int) -> QColor:
    return QColor(_COLOURS[stage % len(_COLOURS)])


def draw_path(
    painter: QPainter,
    cells: Sequence[Cell],
    corner: QRectF,
    stages: Sequence[int],
    first_number: int | None = 1,
) -> None:
    """`corner` is the top left cell, and `stages` has each leg's. None leaves the numbers out."""
    if len(cells) < 2:
        return
    size, ink = corner.width(), QColor(INK)

    def place(point: Point) -> QPointF:
        return corner.center() + QPointF(point[1], point[0]) * size

    lines = [QLineF(place(start), place(end)) for start, end in legs(cells)]
    width = max(2.0, size * 0.06, min(size * 0.1, 5))
    strokes = [
        _stroke(*pair, size)
        for pair in zip([None, *lines], lines, [*lines[1:], None], strict=False)
    ]
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for stroke, stage in zip(strokes, stages, strict=True):
        # A flat end keeps each leg's dark edge from cutting into the leg before.
        painter.strokePath(stroke, QPen(ink, width * 1.9, c=Qt.PenCapStyle.FlatCap))
        painter.strokePath(stroke, round_pen(stage_colour(stage), width))
    _draw_arrow(painter, lines[-1], max(8.0, size * 0.3), stage_colour(stages[-1]))
    draw_disc(
        painter,
        lines[0].p1(),
        max(4.5, size * 0.16),
        stage_colour(stages[0]),
        QPen(ink, width * 0.6),
    )
    draw_disc(painter, lines[0].p1(), max(1.8, size * 0.065), ink)
    radius = max(6.5, size * 0.115, min(size * 0.22, 11))
    for index, (line, stage) in enumerate(zip(lines, stages, strict=True)) if first_number else ():
        # Between two cells, so that it hides no orb's symbol.
        at = line.pointAt(min(0.5, 0.5 * size / max(1, line.length())))
        draw_disc(painter, at, radius, stage_colour(stage), QPen(ink, max(1, width * 0.4)))
        box = QRectF(at.x() - size, at.y() - size, 2 * size, 2 * size)
        number = index + (first_number or 0)
        draw_text(painter, box, str(number), INK, radius * (1.35 if number < 10 else 1.05), True)


def _stroke(before: QLineF | None, line: QLineF, after: QLineF | None, size: float) -> QPainterPath:
    """A leg, with the curve that leads into it."""

    def inset(leg: QLineF, from_end: bool) -> QPointF:
        share = min(0.45, _ROUNDING * size / max(1e-6, leg.length()))
        return leg.pointAt(1 - share if from_end else share)

    stroke = QPainterPath(line.p1() if before is None else inset(before, True))
    if before is not None:
        stroke.cubicTo(before.p2(), line.p1(), inset(line, False))
    stroke.lineTo(line.p2() if after is None else inset(line, True))
    return stroke


def _draw_arrow(painter: QPainter, line: QLineF, length: float, fill: QColor) -> None:
    along = (line.p2() - line.p1()) * (length / max(1e-6, line.length()))
    aside, back = QPointF(along.y(), -along.x()) * 0.55, line.p2() - along * 0.4
    painter.setPen(QPen(QColor(INK), max(1, length * 0.1)))
    painter.setBrush(fill)
    painter.drawPolygon(QPolygonF([line.p2() + along * 0.6, back + aside, back - aside]))
