"""The things on the table: the board, checkers, dice, the cube, and arrows."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QRadialGradient

from engines.backgammon.board import BAR, PLAYERS
from engines.backgammon.editing import MIDDLE_ROW, STACK, cell_of
from engines.game import FIRST_PLAYER
from workbench.games.backgammon.layout import HEIGHT, NUMBERS, Layout, left_of
from workbench.widgets.drawing import draw_disc, draw_text, round_pen, text_scale
from workbench.widgets.theme import INK, Theme, faded

IVORY, EBONY, GOLD = "#f3efe4", "#202329", "#ffd75e"
# Where the spots of each face are, on a grid of 3 by 3.
_SPOTS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


class Wood(NamedTuple):
    frame: str
    field: str
    points: tuple[str, str]
    tray: str
    numbers: str


WOODS = {
    "dark": Wood("#43332a", "#2e4c44", ("#a89572", "#8e4636"), "#2a201b", "#cdbba4"),
    "light": Wood("#7b5a40", "#dfcfab", ("#54796b", "#b25f45"), "#553d2b", "#f3e8d4"),
}


def colours_of(player: int) -> tuple[str, str]:
    """The colour of a checker or a die, and that of what is written on it."""
    return (IVORY, INK) if player == FIRST_PLAYER else (EBONY, IVORY)


def draw_board(painter: QPainter, layout: Layout, theme: Theme) -> None:
    wood, unit = WOODS[theme.name], layout.unit
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(wood.frame))
    painter.drawRoundedRect(layout.board, 0.2 * unit, 0.2 * unit)
    for player in PLAYERS:
        painter.fillRect(layout.half(player == FIRST_PLAYER), QColor(wood.field))
        painter.fillRect(layout.tray(player), QColor(wood.tray))
    for point in range(1, BAR):
        painter.setBrush(QColor(wood.points[point % 2]))
        painter.drawPolygon(triangle(layout, FIRST_PLAYER, point))


def triangle(layout: Layout, player: int, point: int) -> QPolygonF:
    row, column = cell_of(player, point, 1)
    left = left_of(column)
    foot = NUMBERS
    tip = NUMBERS + STACK - 0.1
    if row > MIDDLE_ROW:
        foot, tip = HEIGHT - foot, HEIGHT - tip
    corners = (left + 0.03, foot), (left + 0.97, foot), (left + 0.5, tip)
    return QPolygonF([layout.at(x, y) for x, y in corners])


def draw_numbers(painter: QPainter, layout: Layout, player: int, theme: Theme) -> None:
    """Number the points as `player` counts them."""
    for point in range(1, BAR):
        row, column = cell_of(player, point, 1)
        box = layout.box(left_of(column), HEIGHT - NUMBERS if row > MIDDLE_ROW else 0.0, 1, NUMBERS)
        draw_text(painter, box, str(point), WOODS[theme.name].numbers, label_pixels(layout, 0.31))


def label_pixels(layout: Layout, size: float) -> float:
    """The size of text on the frame.

    It grows with the user's text, as far as the frame has room.
    """
    return min(size * max(1, text_scale()), 0.9 * NUMBERS) * layout.unit


def draw_checker(painter: QPainter, box: QRectF, player: int) -> None:
    centre = box.center()
    size = box.width()
    is_white = player == FIRST_PLAYER
    face = QColor(colours_of(player)[0])
    shine = QRadialGradient(centre - QPointF(size, size) * 0.15, size * 0.7)
    shine.setColorAt(0, face.lighter(104 if is_white else 190))
    shine.setColorAt(1, face.darker(115))
    painter.setPen(QPen(QColor("#6f6a5e" if is_white else "#8b909b"), size * 0.03))
    painter.setBrush(shine)
    painter.drawEllipse(centre, size * 0.47, size * 0.47)
    groove = QPen(faded(colours_of(player)[1], 0.16), size * 0.03)
    draw_disc(painter, centre, size * 0.3, None, groove)


def draw_slab(painter: QPainter, box: QRectF, player: int) -> None:
    painter.setPen(QPen(QColor("#8b909b"), box.height() * 0.08))
    painter.setBrush(QColor(colours_of(player)[0]))
    painter.drawRoundedRect(box, box.height() * 0.3, box.height() * 0.3)


def draw_die(painter: QPainter, box: QRectF, face: int, player: int) -> None:
    (colour, ink) = colours_of(player)
    size = box.width()
    painter.setPen(QPen(QColor("#8b909b"), size * 0.03))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, size * 0.18, size * 0.18)
    for spot in _SPOTS[face]:
        row, column = divmod(int(spot), 3)
        centre = box.center() + QPointF(column - 1, row - 1) * size * 0.26
        draw_disc(painter, centre, size * 0.09, QColor(ink))


def draw_cube(painter: QPainter, box: QRectF, value: int) -> None:
    size = box.width()
    text = str(value)
    painter.setPen(QPen(QColor(INK), size * 0.04))
    painter.setBrush(QColor("#e8d9ae"))
    painter.drawRoundedRect(box, size * 0.14, size * 0.14)
    draw_text(painter, box, text, INK, size * min(0.55, 1.25 / len(text)), bold=True)


def draw_arrow(
    painter: QPainter,
    start: QPointF,
    end: QPointF,
    unit: float,
    colour: str,
    is_broken: bool = False,
) -> None:
    line = QLineF(start, end)
    along = (end - start) * (unit / max(line.length(), 1e-6))
    across = QPointF(-along.y(), along.x())
    neck = end - along * 0.42
    head = QPolygonF([end, neck + across * 0.22, neck - across * 0.22])
    for paint, extra in ((QColor(INK), 0.07), (QColor(colour), 0)):  # An outline shows on anything.
        shaft = round_pen(paint, unit * (0.12 + extra))
        if is_broken:  # A pen measures dashes in its own width.
            shaft.setDashPattern([length / (0.12 + extra) for length in (0.1, 0.24)])
        painter.setPen(shaft)
        painter.drawLine(start, neck)
        edge = round_pen(paint, unit * (0.02 + extra))
        edge.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(edge)
        painter.setBrush(paint)
        painter.drawPolygon(head)


def eased(fraction: float) -> float:
    return (1 - math.cos(math.pi * fraction)) / 2
