"""A failed example: the student's search or table, beside the right one."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from agents.exercises.failure import Failure
from engines.support.translation import tr
from engines.textbook.grids import Grid
from workbench.games.textbook.grid_art import GridArt
from workbench.games.textbook.tree_art import TreeArt
from workbench.games.trace_drawing import usual_pixels
from workbench.widgets.drawing import draw_at, fitting_pixels, round_pen
from workbench.widgets.pictures import write_picture
from workbench.widgets.theme import Theme, current_theme, faded


def draw_comparison(painter: QPainter, area: QRectF, failure: Failure, theme: Theme) -> None:
    pixels = usual_pixels(area)
    half = area.width() / 2
    sides = (
        (tr("Yours"), theme.loss, failure.yours),
        (tr("The right one"), theme.win, failure.right),
    )
    for index, (title, colour, labels) in enumerate(sides):
        box = QRectF(area.left() + index * half, area.top(), half, area.height())
        draw_at(painter, QPointF(box.center().x(), box.top() + pixels), title, colour, pixels, True)
        box.adjust(8, 2.4 * pixels, -8, -2 * pixels)
        if isinstance(failure.world, Grid):
            GridArt(failure.world, box).draw(painter, theme, labels, marked=failure.parting or "")
        else:
            TreeArt(failure.world, box).draw(painter, theme, labels, marked=failure.parting)
    painter.setPen(round_pen(faded(theme.muted, 0.3), 1))
    middle = area.center().x()
    painter.drawLine(QPointF(middle, area.top()), QPointF(middle, area.bottom() - 2 * pixels))
    notes = (
        [tr("The dotted frame marks the first difference.")] if failure.parting is not None else []
    )
    if not isinstance(failure.world, Grid):
        notes.append(tr("A faint node was not visited."))
    size = fitting_pixels(text := " ".join(notes), area.width(), 0.87 * pixels)
    draw_at(painter, QPointF(middle, area.bottom() - pixels), text, theme.muted, size)


def export_comparison(path: Path, failure: Failure, theme: Theme) -> None:
    def draw(painter: QPainter, area: QRectF) -> None:
        draw_comparison(painter, area.adjusted(10, 10, -10, -10), failure, theme)

    write_picture(path, QSize(1200, 560), theme, draw)


class ComparisonView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.failure: Failure | None = None
        self.setAccessibleName(tr("Your search beside the right one"))
        self.setMinimumSize(300, 150)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.failure:
            with QPainter(self) as painter:
                draw_comparison(painter, QRectF(self.rect()), self.failure, self.theme)
