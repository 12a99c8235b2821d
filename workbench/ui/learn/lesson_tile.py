"""A lesson in the course: its picture, its title, and how far the learner has got."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy

from agents.trace import Trace
from engines.support.translation import tr
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.study.course import Standing
from workbench.study.lessons import Cover, LessonStep
from workbench.ui.common.tiles import Tile
from workbench.ui.learn.trace_view import drawing_for
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import SMALL, fill_rounded, scaled, shortened, write
from workbench.widgets.theme import Theme

_DRAWN_WIDTH = 400  # A picture is drawn at this size, and then shrunk.


class Poster(NamedTuple):
    step: LessonStep
    trace: Trace | None


class LessonTile(Tile):
    def __init__(self, number: int, cover: Cover, on_click: Callable[[], object]) -> None:
        super().__init__(f"{number}. {tr(cover.title)}", on_click)
        self.cover = cover
        self.standing = Standing()
        self.poster: Poster | None = None
        self._picture = QPixmap()
        self._drawn_for = object()
        self.setToolTip(tooltip(f"{self.title}\n{tr(cover.about)}".strip()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    @property
    def state(self) -> str:
        step, length = self.standing.step, self.cover.length
        if self.standing.is_done:
            return tr("✓ Done")
        return tr("Step {} of {}", min(step, length), length) if step else tr("{} steps", length)

    def sizeHint(self) -> QSize:
        return QSize(scaled(150), scaled(170))

    def draw(self, painter: QPainter) -> None:
        theme = self.theme
        width = self.width() - 20
        line = scaled(19)
        top = self.height() - 3 * line - scaled(14)
        if self.poster and min(width, top - 12) > 20:
            size = QSize(width, top - 12)
            painter.drawPixmap(10, 8, self._shrunk(self.poster, size))
        title = shortened(self.title, 1.6 * width, is_bold=True)
        write(painter, QRect(10, top, width, 2 * line), title, theme.text, is_bold=True, wraps=True)
        top += line
        colour = theme.win if self.standing.is_done else theme.muted
        write(painter, QRect(10, top + line, width, line), self.state, colour, SMALL)
        bar = QRectF(10, top + 2 * line + 3, width, scaled(4))
        fill_rounded(painter, bar, QColor(theme.field), 2)
        share = (
            1 if self.standing.is_done else min(1, self.standing.step / max(1, self.cover.length))
        )
        bar.setWidth(share * width)
        fill_rounded(painter, bar, QColor(theme.win if self.standing.is_done else theme.accent), 2)

    def _shrunk(self, poster: Poster, size: QSize) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if (wanted := (size, ratio, self.theme, poster)) != self._drawn_for:
            large = QPixmap(size * (scaled(_DRAWN_WIDTH) / max(1, size.width())))
            large.fill(Qt.GlobalColor.transparent)
            with QPainter(large) as painter:
                _draw_poster(painter, QRectF(large.rect()), poster, self.theme)
            smooth = Qt.TransformationMode.SmoothTransformation
            self._picture = large.scaledToWidth(round(size.width() * ratio), smooth)
            self._picture.setDevicePixelRatio(ratio)
            self._drawn_for = wanted
        return self._picture


def _draw_poster(painter: QPainter, area: QRectF, poster: Poster, theme: Theme) -> None:
    if trace := poster.trace:
        drawing = drawing_for(trace)
        path = trace.current.node.path if trace.current else ()
        drawing.draw(painter, area, drawing.arrange(area, path, False), path, theme)
        return
    board = painter_for(poster.step.game)
    position = poster.step.reading.position
    board.fit(position)
    board.paint_small(painter, area, Scene(position), theme)
