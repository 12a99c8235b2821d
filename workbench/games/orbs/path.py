"""Drawing a path so that it can be followed, however often it crosses itself."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby, pairwise
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from engines.game import Cell
from workbench.games.drawing import draw_disc, round_pen
from workbench.games.theme import INK

_LANE, _WIDEST = 0.13, 0.36  # in cells: between two lanes, and from a cell's centre
_FIRST_COLOUR, _LAST_COLOUR = (255, 255, 255), (110, 240, 225)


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


def corners(cells: Sequence[Cell]) -> list[tuple[float, float]]:
    """The path's turning points, as fractional rows and columns."""
    runs = list(_runs(cells))
    gap = min(_LANE, _WIDEST / max(1, *(abs(run.lane) for run in runs)))

    def shifted(cell: Cell, *meeting: _Run) -> tuple[float, float]:
        normals = np.array([run.normal for run in meeting], float)
        offsets = [run.lane * gap for run in meeting]
        row, column = cell + np.linalg.lstsq(normals, offsets)[0]
        return row, column

    points = [shifted(runs[0].start, runs[0])]
    for run, following in pairwise(runs):
        if run.normal == following.normal:  # It turns straight back.
            points += [shifted(run.end, run), shifted(run.end, following)]
        else:
            points.append(shifted(run.end, run, following))
    return [*points, shifted(runs[-1].end, runs[-1])]


def draw_path(
    painter: QPainter,
    cells: Sequence[Cell],
    place: Callable[[float, float], QPointF],
    size: float,
) -> None:
    """A ring at the start and arrows on the way. Later stretches are greener, and lie on top."""
    if len(cells) < 2:
        return
    lines = [QLineF(place(*start), place(*end)) for start, end in pairwise(corners(cells))]
    ink, width = QColor(INK), size * 0.042
    for index, line in enumerate(lines):
        # The line before is drawn again, so that this one's dark edge does not cut it off.
        painter.setPen(round_pen(ink, width * 2))
        painter.drawLine(line)
        if index:
            painter.setPen(round_pen(_colour((index - 1) / len(lines)), width))
            before = lines[index - 1]
            painter.drawLine(before.pointAt(max(0, 1 - 2 * width / before.length())), line.p1())
        painter.setPen(round_pen(_colour(index / len(lines)), width))
        painter.drawLine(line)
        if line.length() > size / 3 and index < len(lines) - 1:
            tip = line.pointAt(1 - min(0.45, 0.42 * size / line.length()))
            _draw_arrow(painter, line, tip, size * 0.13, _colour(index / len(lines)))
    _draw_arrow(painter, lines[-1], lines[-1].p2(), size * 0.26, _colour(1))
    draw_disc(painter, lines[0].p1(), size * 0.15, _colour(0), QPen(ink, width))
    draw_disc(painter, lines[0].p1(), size * 0.06, ink)


def _colour(share: float) -> QColor:
    return QColor(
        *(round(a + (b - a) * share) for a, b in zip(_FIRST_COLOUR, _LAST_COLOUR, strict=True))
    )


def _draw_arrow(painter: QPainter, line: QLineF, at: QPointF, length: float, fill: QColor) -> None:
    along = (line.p2() - line.p1()) * (length / line.length())
    aside = QPointF(along.y(), -along.x()) * 0.55
    painter.setPen(QPen(QColor(INK), max(1, length * 0.12)))
    painter.setBrush(fill)
    back = at - along * 0.4
    painter.drawPolygon(QPolygonF([at + along * 0.6, back + aside, back - aside]))
