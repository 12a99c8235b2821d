"""A tick and a burst of confetti over the board, for a right answer."""

import math
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from workbench.widgets.drawing import draw_disc
from workbench.widgets.icons import draw_glyph
from workbench.widgets.theme import current_theme, ink_on

_MILLISECONDS, _PIECES = 1_100, 48


class Celebration(QWidget):
    def __init__(self, board: QWidget) -> None:
        super().__init__(board)
        self._board = board
        self._is_moving = True
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
        self._clock.valueChanged.connect(lambda: self.update())
        self._clock.finished.connect(self.hide)
        self.hide()

    def start(self, is_moving: bool) -> None:
        """For a user who has turned animation off, it is only the tick."""
        self._is_moving = is_moving
        self.setGeometry(self._board.rect())
        self.show()
        self._clock.stop()
        self._clock.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        rng = Random(1)
        done = float(self._clock.currentValue()) if self._is_moving else 0.5
        centre = QRectF(self.rect()).center()
        reach = min(self.width(), self.height()) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 3 * (1 - done)))
            for _ in range(_PIECES if self._is_moving else 0):
                angle = rng.uniform(0, math.tau)
                far = rng.uniform(0.4, 1) * reach
                way = QPointF(math.cos(angle), math.sin(angle)) * far * (1 - (1 - done) ** 3)
                place = centre + way + QPointF(0, reach * done**2 / 4)
                colour = QColor(rng.choice(theme.series))
                draw_disc(painter, place, reach * rng.uniform(0.012, 0.03), colour)
            radius = reach / 5 * min(1, 0.3 + 5 * done)
            draw_disc(painter, centre, radius, QColor(theme.win))
            half = QPointF(radius, radius) * 0.7
            draw_glyph(
                painter, QRectF(centre - half, centre + half), "check-bold", ink_on(theme.win)
            )
