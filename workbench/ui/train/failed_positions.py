"""The test positions in which a model goes wrong, as small boards."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from agents.runs.inspection import Mistake
from engines.game import Game
from engines.support.translation import tr, translatable
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import SMALL, fill_rounded, scaled, shortened, text_metrics, write
from workbench.widgets.text_table import Index
from workbench.widgets.theme import current_theme, faded

_FAILURES = {
    "takes_win": translatable("Missed a win"),
    "blocks_win": translatable("Missed a block"),
    "sees_fork": translatable("Missed a fork"),
    "": translatable("Mistake"),
}


class FailedPositions(QListWidget):
    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__()
        self.theme = current_theme()
        self.board_painter = painter_for(game)
        self.mistakes: Sequence[Mistake] = ()
        self.caption_width = 0  # which shows the move that was played, and one that is right
        self.setAccessibleName(tr("Failed test positions"))
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setItemDelegate(_Delegate(self))

    def show_mistakes(self, game: Game[Any, Any], mistakes: Sequence[Mistake]) -> None:
        self.mistakes, self.board_painter = mistakes, painter_for(game)
        name = game.presentation.move_label
        with QSignalBlocker(self):
            self.clear()
            self.caption_width = 0
            for each in mistakes:
                played = name(each.chosen)
                right = sorted(map(name, each.best_moves))
                needed = text_metrics(SMALL).horizontalAdvance(f"✗ {played}  ✓ {right[0]} … ")
                self.caption_width = max(self.caption_width, needed)
                self.addItem(f"{tr(_FAILURES[each.skill])}\n✗ {played}  ✓ {' '.join(right)}")
                tip = tr("It plays {}, where {} is right.", played, tr(" or ").join(right))
                self.item(self.count() - 1).setToolTip(tooltip(tip))


class _Delegate(QStyledItemDelegate):
    def __init__(self, owner: FailedPositions) -> None:
        super().__init__(owner)
        self._owner = owner

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(max(scaled(112), self._owner.caption_width), scaled(116))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        owner = self._owner
        box = QRectF(option.rect)
        line = scaled(15)
        position = owner.mistakes[index.row()].position
        theme = owner.theme
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            fill_rounded(painter, box, faded(theme.accent, 0.3), 6)
        owner.board_painter.fit(position)
        board = box.adjusted(6, 5, -6, -2 * line - 6)
        owner.board_painter.paint_small(painter, board, Scene(position), theme)
        for place, text in enumerate(index.data().splitlines()):
            words = QRectF(box.left(), board.bottom() + 2 + place * line, box.width(), line)
            colour = theme.muted if place else theme.text
            write(
                painter, words, shortened(text, box.width(), SMALL), colour, SMALL, is_centred=True
            )
        painter.restore()
