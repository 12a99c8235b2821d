"""The evaluation graph: the current line from the first player's side, with a cursor."""

from itertools import chain, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from agents.agent import ScoreKind
from engines.game import FIRST_PLAYER
from engines.plain_game import PythonGame
from engines.support.translation import tr
from workbench.control.evaluations import Evaluations
from workbench.study.document import Document
from workbench.study.evaluation import points_at_top
from workbench.study.grades import Level
from workbench.study.titles import agent_title
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import draw_text, round_pen
from workbench.widgets.theme import DARK

_MARGIN, _SCALE_WIDTH, _CAPTION_HEIGHT = 8, 38, 16
_FEWEST_PLIES = 10  # so that a young game does not stretch across the whole width


class EvaluationGraph(QWidget):
    def __init__(self, document: Document, evaluations: Evaluations) -> None:
        super().__init__()
        self._document, self.evaluations = document, evaluations
        self.theme = DARK
        self.setAccessibleName(tr("Evaluation graph"))
        self.setToolTip(tooltip(tr("Who is ahead, after each move. Click to go there.")))
        self.setMinimumSize(120, 60)
        document.listeners.append(self.update)
        evaluations.changed.connect(self.update)

    def x_of(self, ply: int, plies: int) -> float:
        return _SCALE_WIDTH + ply * (self.width() - _SCALE_WIDTH - _MARGIN) / max(
            _FEWEST_PLIES, plies
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self._document.node.line()
        spacing = self.x_of(1, len(line) - 1) - _SCALE_WIDTH
        ply = round((event.position().x() - _SCALE_WIDTH) / spacing)
        self._document.go_to(line[max(0, min(len(line) - 1, ply))])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def y_of(self, value: float) -> float:
        top, bottom = _CAPTION_HEIGHT + 4, self.height() - _MARGIN
        return top + (1 - value) / 2 * (bottom - top)

    def paintEvent(self, event: QPaintEvent) -> None:
        game, line, theme = self._document.game, self._document.node.line(), self.theme
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.panel))
            if self.evaluations.is_hidden and game.player_count > 1:
                draw_text(
                    painter,
                    QRectF(self.rect()),
                    tr("Hidden while you play or practise"),
                    theme.muted,
                    11,
                )
                return
            self._draw_scale(painter)
            if game.player_count == 1 and not game.presentation.standing_name:
                return
            cursor = self.x_of(line.index(self._document.node), len(line) - 1)
            painter.setPen(QColor(theme.text))
            painter.drawLine(QPointF(cursor, self.y_of(1)), QPointF(cursor, self.y_of(-1)))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.value), 1.8))
            places = {
                ply: QPointF(self.x_of(ply, len(line) - 1), self.y_of(value))
                for ply, value in self.evaluations.points(line).items()
            }
            # A line joins neighbours only, and leaves a gap where nothing was measured.
            plies = self.evaluations.plies(line)
            joined = [(a, b) for a, b in pairwise(plies) if a in places and b in places]
            painter.drawLines([QLineF(places[a], places[b]) for a, b in joined])
            dots = {(theme.value, 2.0): [places[p] for p in places.keys() - set(chain(*joined))]}
            # A point also carries the mistakes made since the point before it.
            for before, ply in pairwise([0, *plies]):
                grades = (node.grade for node in line[before + 1 : ply + 1])
                worst = max((grade.level for grade in grades if grade), default=0)
                if ply in places and worst >= Level.MISTAKE:
                    dots.setdefault((theme.loss, 1.5 + worst), []).append(places[ply])
            # In few calls, since each call into Qt may have to wait for a review's thread.
            for (colour, radius), points in dots.items():
                painter.setPen(round_pen(QColor(colour), 2 * radius))
                painter.drawPoints(QPolygonF(points))

    def _draw_scale(self, painter: QPainter) -> None:
        game, theme = self._document.game, self.theme
        caption = tr(game.presentation.standing_name) or tr("This game has no graph")
        if game.player_count > 1:
            first = game.presentation.player_name(FIRST_PLAYER)
            caption = tr("{}, by {}", first, agent_title(game, self.evaluations.agent))
            found = self._document.node.finding
            score = (
                found.analysis.candidates[0].score if found and found.analysis.candidates else None
            )
            # To ask this of a user's game would run its code.
            is_for_points = (
                isinstance(game, PythonGame) and game.is_compiled and not game.is_win_loss
            )
            is_chance = score.kind is ScoreKind.WIN_CHANCE if score else not is_for_points
            marks = ("100%", "50%", "0%") if is_chance else (tr("win"), "0", tr("loss"))
            if top := points_at_top(game):
                marks = f"{top:+g}", "0", f"{-top:+g}"
            for value, mark in zip((1, 0, -1), marks, strict=True):
                y = self.y_of(value)
                box = QRectF(0, y - 8, _SCALE_WIDTH - 4, 16)
                draw_text(painter, box, mark, theme.muted, 10, align=Qt.AlignmentFlag.AlignRight)
                painter.setPen(QColor(theme.border))
                painter.drawLine(QPointF(_SCALE_WIDTH, y), QPointF(self.width() - _MARGIN, y))
        (font := painter.font()).setPixelSize(10)
        caption = QFontMetrics(font).elidedText(caption, Qt.TextElideMode.ElideMiddle, self.width())
        draw_text(painter, QRectF(0, 0, self.width(), _CAPTION_HEIGHT), caption, theme.muted, 10)
