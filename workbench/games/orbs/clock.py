"""The practice clock, along the top edge of the board."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engines.support.translation import tr
from workbench.games.bench import Board
from workbench.widgets.drawing import fill_rounded, scaled, text_metrics, write
from workbench.widgets.theme import INK, current_theme, ink_on

_LARGE = 1.4
_LOW = 0.25  # of the time


class Clock(QWidget):
    def __init__(self, panel: Board) -> None:
        super().__init__(panel.view)
        self._view = panel.view
        self.theme = current_theme()
        self.seconds = self._limit = 1.0
        self.setAccessibleName(tr("Time left"))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        panel.view.installEventFilter(self)
        panel.refreshed.connect(self._place)

    def show_time(self, seconds: float, limit: float) -> None:
        self.seconds = seconds
        self._limit = limit
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        share = self.seconds / self._limit
        text = tr("{:.1f} s", self.seconds)
        colour = self.theme.accent if share > _LOW else self.theme.loss
        width = text_metrics(_LARGE, True).horizontalAdvance(text) + scaled(18)
        face = QRectF(QPointF((self.width() - width) / 2, 0), QSizeF(width, self.height()))
        with QPainter(self) as painter:
            painter.fillRect(0, 0, self.width(), scaled(7), QColor(INK))
            painter.fillRect(0, 0, round(self.width() * share), scaled(7), QColor(colour))
            fill_rounded(painter, face, QColor(colour), scaled(7))
            write(painter, face, text, ink_on(colour), _LARGE, is_bold=True, is_centred=True)

    def _place(self) -> None:
        board = self._view.board_painter.board_box(QRectF(self._view.rect())).toRect()
        board.setHeight(scaled(26))
        self.setGeometry(board)
