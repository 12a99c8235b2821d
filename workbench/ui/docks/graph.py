"""The evaluation graph: the current line from the first player's side, with a cursor."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import tr
from workbench.boards.drawing import draw_disc, draw_text
from workbench.boards.theme import DARK, faded
from workbench.study.document import Document
from workbench.study.evaluation import evaluation
from workbench.study.grades import Level
from workbench.study.tree import Node
from workbench.ui.analyser import Analyser
from workbench.ui.widgets import tooltip

_MARGIN = 10
_FEWEST_PLIES = 10  # so that a young game does not stretch across the whole width
_MOST_POINTS = 200


class EvaluationGraph(QWidget):
    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document, self._analyser = document, analyser
        self.theme = DARK
        self.setAccessibleName(tr("Evaluation graph"))
        self.setToolTip(
            tooltip(tr("Who is ahead, after each move. Click to go there. Review fills it in."))
        )
        self.setMinimumSize(120, 60)
        document.listeners.append(self.update)
        analyser.changed.connect(self.update)

    def x_of(self, ply: int, plies: int) -> float:
        return _MARGIN + ply * (self.width() - 2 * _MARGIN) / max(_FEWEST_PLIES, plies)

    def points(self, line: list[Node]) -> dict[int, float]:
        """By ply. While the analysis is hidden, so is all from the current position on."""
        shown = line.index(self._document.node) if self._analyser.veil else len(line)
        plies = range(0, shown, 1 + len(line) // _MOST_POINTS)
        values = {ply: evaluation(self._document.game, line[ply]) for ply in plies}
        return {ply: value for ply, value in values.items() if value is not None}

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self._document.node.line()
        spacing = self.x_of(1, len(line) - 1) - _MARGIN
        ply = round((event.position().x() - _MARGIN) / spacing)
        self._document.go_to(line[max(0, min(len(line) - 1, ply))])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        line, theme, middle = self._document.node.line(), self.theme, self.height() / 2
        places = {
            ply: QPointF(self.x_of(ply, len(line) - 1), middle - value * (middle - _MARGIN))
            for ply, value in self.points(line).items()
        }
        with QPainter(self) as painter:
            self._draw_background(painter, is_empty=len(places) < 2)
            if self._document.game.player_count == 1 and not places:
                return
            cursor = self.x_of(line.index(self._document.node), len(line) - 1)
            painter.setPen(QColor(theme.text))
            painter.drawLine(QPointF(cursor, 0), QPointF(cursor, self.height()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.value), 1.8))
            for start, end in pairwise(places.values()):
                painter.drawLine(start, end)
            for ply, place in places.items():
                grade = line[ply].grade
                if grade and grade.level >= Level.MISTAKE:
                    draw_disc(painter, place, 1.5 + grade.level, QColor(theme.loss))
                elif len(places) == 1:
                    draw_disc(painter, place, 2.5, QColor(theme.value))

    def _draw_background(self, painter: QPainter, is_empty: bool) -> None:
        game, theme = self._document.game, self.theme
        painter.fillRect(self.rect(), QColor(theme.panel))
        if game.player_count == 1:
            caption = tr(game.presentation.standing_name) or tr("This game has no graph")
            draw_text(painter, QRectF(0, 0, self.width(), 20), caption, theme.muted, 10)
            return
        for index, player in enumerate((FIRST_PLAYER, SECOND_PLAYER)):
            half = QRectF(0, index * self.height() / 2, self.width(), self.height() / 2)
            painter.fillRect(half, faded(theme.player_colour(game, player), 0.07))
            caption = tr("{} ahead", game.presentation.player_name(player))
            draw_text(
                painter,
                half.adjusted(6, 0, 0, 0),
                caption,
                theme.muted,
                10,
                align=Qt.AlignmentFlag.AlignLeft,
            )
        if is_empty:
            draw_text(
                painter, QRectF(self.rect()), tr("Review the game to fill this in"), theme.muted, 11
            )
