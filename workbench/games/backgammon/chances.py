"""The Chances panel: the figures of the candidate that the board shows."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from engines.support.translation import tr, translatable
from workbench.games.backgammon import side_panel
from workbench.games.backgammon.layout import PANEL_WIDTH
from workbench.games.backgammon.painter import BackgammonPainter
from workbench.games.bench import Bench
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import scaled
from workbench.widgets.parts import Part
from workbench.widgets.theme import current_theme

_LEAST_UNIT, _MOST_UNIT, _MARGIN = 39, 54, 12  # pixels
# In the units of the side panel: where the rolls begin, beside the figures or below them.
_BESIDE, _BELOW = QPointF(PANEL_WIDTH + 0.6, 0), QPointF(0, 7.1)
_ABOUT = translatable(
    "Take point: the least chance to win with which a player can take a double, if no gammon is "
    "possible. Gammon value: what winning a gammon adds, as a share of the gap between a win and a "
    "loss."
)


class Chances(QWidget, Part):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.theme = current_theme()
        self.setAccessibleName(tr("Chances"))
        self.setToolTip(tooltip(tr(_ABOUT)))
        bench.board.refreshed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._bench.board.view
        if not isinstance(view.board_painter, BackgammonPainter):
            return
        scene = view.board_painter.at_end_of_preview(view.scene)
        rolls_at = self._rolls_at()
        room = QRectF(self.rect()).adjusted(_MARGIN, 2, -_MARGIN, 0)
        unit = min(
            room.width() / (rolls_at.x() + PANEL_WIDTH),
            room.height() / (rolls_at.y() + _BELOW.y()),
            scaled(_MOST_UNIT),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            side_panel.draw_alone(
                painter, room.topLeft(), unit, rolls_at, view.game, scene, self.theme
            )

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent) or event.type() == QEvent.Type.FontChange:
            self.setMinimumHeight(scaled(_LEAST_UNIT * (self._rolls_at() + _BELOW).y()))
        return super().event(event)

    def _rolls_at(self) -> QPointF:
        needed = scaled(_LEAST_UNIT * (_BESIDE.x() + PANEL_WIDTH)) + 2 * _MARGIN
        return _BESIDE if self.width() >= needed else _BELOW
