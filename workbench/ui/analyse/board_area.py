"""The board, with the evaluation bar on its left and the heat's scale on its right."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QWidget

from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import tr
from workbench.games.heat import Heatmap, Metric, heat_colour
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import SMALL, Still, fill_rounded, scaled, text_metrics, write
from workbench.widgets.theme import current_theme

_BAR, _GAP = 14, 14  # pixels


class EvaluationBar(QWidget):
    def __init__(self, view: BoardView, parent: QWidget) -> None:
        super().__init__(parent)
        self._still = Still(self, self._draw)
        self._view = view
        self.theme = current_theme()
        self.value: float | None = None  # for the first player, from -1 to 1
        self.setAccessibleName(tr("Evaluation bar"))

    def show_value(self, value: float | None) -> None:
        names = map(self._view.game.presentation.player_name, (FIRST_PLAYER, SECOND_PLAYER))
        self.setToolTip(tooltip(tr("Who is ahead: {} from below, and {} from above.", *names)))
        if value != self.value:
            self.value = value
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._still.paint(self.theme, self._view.game, self.value)

    def _draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect())
        theme = self.theme
        game = self._view.game
        if self.value is None:
            fill_rounded(painter, box, QColor(theme.field), 4)
            return
        split = round(box.height() * (1 - self.value) / 2)
        for player, top, bottom in (
            (SECOND_PLAYER, 0, split),
            (FIRST_PLAYER, split, self.height()),
        ):
            painter.setClipRect(QRect(0, top, self.width(), bottom - top))
            fill_rounded(painter, box, QColor(theme.player_colour(game, player)), 4)
        painter.setClipping(False)
        painter.fillRect(
            0, split - 1, self.width(), 2 if 0 < split < box.height() else 0, theme.window
        )


class HeatScale(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._still = Still(self, self._draw)
        self.theme = current_theme()
        self._heat: Heatmap | None = None
        self.box = QComboBox(self, sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.box.setAccessibleName(tr("Heat"))
        self.box.setToolTip(tooltip(tr("What the brightness of the marks on the board stands for")))
        self.box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for metric in Metric:
            self.box.addItem(tr(metric).capitalize(), metric.value)

    def show_heat(self, heat: Heatmap | None) -> None:
        self._heat = heat
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.box.setGeometry(0, scaled(24), self.width(), self.box.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        heat = self._heat
        self._still.paint(
            self.theme, heat and (heat.metric, heat.hot_label, heat.middle_label, heat.cold_label)
        )

    def _draw(self, painter: QPainter) -> None:
        theme = self.theme
        line = text_metrics(SMALL).height()
        top = self.box.geometry().bottom() + scaled(14)
        bar = QRectF(4, top, scaled(12), min(scaled(120), self.height() - top))
        write(painter, QRect(2, 0, self.width(), scaled(22)), tr("Heat"), theme.muted, SMALL)
        if not (heat := self._heat) or bar.height() < 3 * line:
            return
        colours = QLinearGradient(bar.bottomLeft(), bar.topLeft())
        for share in (0, 1):
            colours.setColorAt(share, heat_colour(heat.metric, share, theme))
        painter.fillRect(bar, colours)
        for step, text in enumerate((heat.hot_label, heat.middle_label, heat.cold_label)):
            corner = QPointF(bar.right() + 6, top + step * (bar.height() - line) / 2)
            box = QRectF(corner.x(), corner.y(), self.width() - corner.x(), line)
            write(painter, box, text, theme.muted, SMALL)


class BoardArea(QWidget):
    """The bar and the scale keep close to the board, whatever its shape."""

    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self.view = view
        view.setParent(self)
        self.bar = EvaluationBar(view, self)
        self.scale = HeatScale(self)
        self.setMinimumSize(320, 240)

    def dress(self, has_bar: bool, has_scale: bool) -> None:
        self.bar.setVisible(has_bar)
        self.scale.setVisible(has_scale)
        self._place()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._place()
        return super().event(event)

    def _place(self) -> None:
        bar = scaled(_BAR)
        scale = self.scale.box.sizeHint().width()
        left = 0 if self.bar.isHidden() else bar + _GAP
        right = 0 if self.scale.isHidden() else scale + _GAP
        self.view.setGeometry(left, 0, self.width() - left - right, self.height())
        painter = self.view.board_painter
        area = QRectF(self.view.rect())
        board = painter.board_box(area).toRect().translated(left, 0)
        outer = painter.outer_box(area).toRect().translated(left, 0)
        self.bar.setGeometry(max(0, outer.left() - left), board.top(), bar, board.height())
        self.scale.setGeometry(
            min(outer.right() + _GAP, self.width() - scale), board.top(), scale, board.height()
        )
