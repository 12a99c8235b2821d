"""The list of a review's mistakes, each with a small picture and a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap

from engines.support.translation import tr
from workbench.games.catalog import painter_for
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.study.grades import Level
from workbench.study.tree import Node
from workbench.ui.play.review import Review
from workbench.widgets.drawing import SMALL, scaled, text_metrics, write
from workbench.widgets.painted_table import PaintedTable

PAD, _PICTURE = 7, 52  # pixels


class Mistake(NamedTuple):
    node: Node
    title: str
    sentence: str


class MistakeTable(PaintedTable):
    """Each with a small board or, where moves are told by pictures, with both moves."""

    def __init__(self, document: Document, review: Review) -> None:
        super().__init__(tr("Mistakes"))
        self._document = document
        self._review = review
        self.mistakes: Sequence[Mistake] = ()
        self._game = document.game
        self._painter = painter_for(document.game)
        self._pictures: dict[object, QPixmap] = {}
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.setMinimumHeight(40)
        self.clicked.connect(lambda index: review.show_move(self.mistakes[index.row()].node))

    def show_mistakes(self, mistakes: Sequence[Mistake]) -> None:
        if self._document.game is not self._game:
            self._game, self._painter = self._document.game, painter_for(self._document.game)
        self.mistakes = mistakes
        self._pictures = {}
        self.reshape([("", "")], len(mistakes))
        self.fit()

    def text_at(self, row: int, column: int) -> str:
        return f"{self.mistakes[row].title}. {self.mistakes[row].sentence}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}.get(Qt.Key(event.key()))
        if not (step and self.mistakes):
            event.ignore()
            return
        self.hover(min(max(self.hovered_row + step, 0), len(self.mistakes) - 1))
        self.scrollTo(self.cells.index(self.hovered_row, 0))
        self._review.show_move(self.mistakes[self.hovered_row].node)

    def _picture_size(self) -> QSize:
        if size := self._painter.move_picture:
            line = text_metrics().height()
            return QSize(
                2 * round(size[0] * line) + PAD,
                round(size[1] * line) + text_metrics(SMALL).height(),
            )
        return QSize(scaled(_PICTURE * 1.15), scaled(_PICTURE))

    def _text_box(self, box: QRect) -> QRect:
        return box.adjusted(self._picture_size().width() + 3 * PAD, 5, -PAD, -5)

    def fit(self) -> None:
        room = self._text_box(QRect(0, 0, self.viewport().width(), 10_000))
        for index, mistake in enumerate(self.mistakes):
            wrapped = text_metrics().boundingRect(room, Qt.TextFlag.TextWordWrap, mistake.sentence)
            needed = wrapped.height() + text_metrics(SMALL, True).height()
            self.setRowHeight(index, max(needed, self._picture_size().height()) + 12)

    def paint_row(self, painter: QPainter, box: QRect, row: int) -> None:
        (node, title, sentence) = self.mistakes[row]
        theme = self.theme
        if node is self._document.node.next:
            self.light(painter, box, 0.12)
        elif row == self.hovered_row:
            self.light(painter, box)
        size = self._picture_size()
        painter.drawPixmap(PAD, box.center().y() - size.height() // 2, self._picture_of(node, size))
        text = self._text_box(box)
        line = text_metrics(SMALL, True).height()
        level = node.grade.level if node.grade else Level.BEST
        colour = (theme.muted, theme.warning, theme.loss, theme.loss)[level]
        write(
            painter, QRect(text.left(), text.top(), text.width(), line), title, colour, SMALL, True
        )
        write(painter, text.adjusted(0, line, 0, 0), sentence, theme.text, wraps=True)

    def _picture_of(self, node: Node, size: QSize) -> QPixmap:
        scale = self.devicePixelRatioF()
        if (key := (node, self.theme.name, size.height(), scale)) not in self._pictures:
            picture = self._pictures[key] = QPixmap(size * scale)
            picture.setDevicePixelRatio(scale)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                self._draw_picture(painter, QRectF(0, 0, size.width(), size.height()), node)
        return self._pictures[key]

    def _draw_picture(self, painter: QPainter, box: QRectF, node: Node) -> None:
        position, theme = (node.parent or node).position, self.theme
        if not (self._painter.move_picture and node.grade):
            self._painter.fit(position)
            self._painter.paint_small(painter, box, Scene(position), theme)
            return
        width = (box.width() - PAD) / 2
        line = text_metrics(SMALL).height()
        moves = [(node.move, tr("played"), theme.loss), (node.grade.better, tr("best"), theme.win)]
        for place, (move, word, colour) in enumerate(moves):
            own = QRectF(place * (width + PAD), 0, width, box.height() - line)
            self._painter.draw_move(painter, own, position, move, theme)
            write(
                painter,
                QRectF(own.left(), own.bottom(), width, line),
                word,
                colour,
                SMALL,
                is_centred=True,
            )
