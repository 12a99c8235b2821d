"""The evaluation graph: who is ahead along the current line, with a cursor."""

from functools import partial
from itertools import groupby, pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.translation import tr
from workbench.control.evaluations import Evaluations
from workbench.study.document import Document
from workbench.study.evaluation import points_at_top
from workbench.study.grades import Level
from workbench.study.sentences import name_of
from workbench.study.titles import agent_title
from workbench.study.tree import Node
from workbench.study.turns import games_of, is_match
from workbench.widgets.basic import tooltip
from workbench.widgets.drawing import Still, round_pen, scaled, shortened, text_metrics, write
from workbench.widgets.theme import current_theme, faded

_MARGIN, _LABEL_SIZE = 8, 0.82
_NAME_WIDTH, _INDENT = 70, 6  # pixels
_FEWEST_PLIES = 10  # so that a young game does not stretch across the whole width
_TURN_MS = 60  # after the board and the candidates


class EvaluationGraph(QWidget):
    def __init__(self, document: Document, evaluations: Evaluations) -> None:
        super().__init__()
        self._document = document
        self.evaluations = evaluations
        self.theme = current_theme()
        self._still = Still(self, self._draw)
        self.setAccessibleName(tr("Evaluation graph"))
        self.setMinimumSize(120, 48)
        document.listeners.append(self._on_document)
        evaluations.changed.connect(lambda: self._still.forget_after(_TURN_MS))

    @property
    def labels(self) -> tuple[str, str]:
        """The labels of the top and of the bottom."""
        game = self._document.game
        if game.player_count == 1:
            return tr(game.presentation.standing_name), ""
        lead = f" {top:+g}" if (top := points_at_top(game)) else ""
        names = map(game.presentation.player_name, (FIRST_PLAYER, SECOND_PLAYER))
        if self._is_match:
            study, lead = self._document.study, " 100%"
            own = (name_of(study, player) for player in (FIRST_PLAYER, SECOND_PLAYER))
            names = map(partial(shortened, width=scaled(_NAME_WIDTH), size=_LABEL_SIZE), own)
        first, second = names
        return first + lead, second + lead

    @property
    def _is_match(self) -> bool:
        return is_match(self._document.game, self._document.position)

    def x_of(self, ply: float, plies: int) -> float:
        left = (
            max(map(text_metrics(_LABEL_SIZE).horizontalAdvance, self.labels))
            + _MARGIN
            + _INDENT
            + 2
        )
        return left + ply * (self.width() - left - _MARGIN) / max(_FEWEST_PLIES, plies)

    def y_of(self, value: float) -> float:
        return _MARGIN + (1 - value) / 2 * (self.height() - 2 * _MARGIN)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self._document.node.line()
        start, second = (self.x_of(ply, len(line) - 1) for ply in (0, 1))
        ply = round((event.position().x() - start) / (second - start))
        self._document.go_to(line[max(0, min(len(line) - 1, ply))])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        line = self._document.node.line()
        game = self._document.game
        is_hidden = self.evaluations.is_hidden and game.player_count > 1
        self._still.paint(self.theme, line[-1], is_hidden)
        if not is_hidden:
            cursor = self.x_of(line.index(self._document.node), len(line) - 1)
            with QPainter(self) as painter:
                painter.fillRect(QRectF(round(cursor), 4, 1, self.height() - 8), self.theme.text)

    def _on_document(self) -> None:
        """The cursor follows at once, and so does the curve of another line."""
        self.update()
        self._still.forget_after(_TURN_MS)

    def _draw(self, painter: QPainter) -> None:
        game = self._document.game
        line = self._document.node.line()
        theme = self.theme
        if self.evaluations.is_hidden and game.player_count > 1:
            text = tr("The graph is hidden while you play or practise.")
            write(painter, self.rect(), text, theme.muted, is_centred=True)
            return
        is_review = self.evaluations.is_by_review(line)
        whose = tr("the review") if is_review else agent_title(game, self.evaluations.agent)
        about = tr("Who is ahead, according to {}. A dot is a mistake. Click to go there.", whose)
        if self._is_match:
            about = tr("The chance to win the match, according to {}. A dot is a mistake.", whose)
        self.setToolTip(tooltip(about if game.player_count > 1 else self.labels[0]))
        height = text_metrics(_LABEL_SIZE).height()
        for text, top in zip(self.labels, (4, self.height() - 4 - height), strict=True):
            write(
                painter, QRect(_INDENT, top, self.width(), height), text, theme.muted, _LABEL_SIZE
            )
        start, second = (self.x_of(ply, len(line) - 1) for ply in (0, 1))
        painter.fillRect(
            QRectF(start, self.y_of(0), self.width() - start - _MARGIN, 1), theme.border
        )
        places = {
            ply: QPointF(start + ply * (second - start), self.y_of(value))
            for ply, value in self.evaluations.points(line).items()
        }
        plies = self.evaluations.plies(line)
        if self._is_match:
            self._draw_games(painter, line, start, second - start)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # A gap stays where nothing was measured.
        for is_known, stretch in groupby(plies, places.__contains__):
            if is_known:
                self._draw_stretch(painter, [places[ply] for ply in stretch])
        self._draw_mistakes(painter, line, plies, places)
        if places and game.player_count > 1 and not (is_review or self._is_match):
            self._draw_source(painter, list(places.values()), second - start)

    def _draw_source(self, painter: QPainter, points: list[QPointF], step: float) -> None:
        """Say what the curve is, since a proof may have overruled it in the bar.

        The words go in the corner that the curve keeps further from.
        """
        text = tr("the agent's estimate")
        metrics = text_metrics(_LABEL_SIZE)
        width = metrics.horizontalAdvance(text)
        left = self.width() - width - 2 * _MARGIN
        near = [point.y() for point in points if point.x() > left - step] or [points[-1].y()]
        is_high = min(near) < self.height() - max(near)
        top = self.height() - 4 - metrics.height() if is_high else 4
        box = QRect(left, top, width + 2, metrics.height())
        write(painter, box, text, self.theme.muted, _LABEL_SIZE)

    def _draw_games(self, painter: QPainter, line: list[Node], start: float, step: float) -> None:
        """Where each game of a match begins, and what the curve is."""
        theme = self.theme
        height = text_metrics(_LABEL_SIZE).height()
        left = start
        middle = QRectF(_INDENT, self.y_of(0) - height / 2, start, height)
        write(painter, middle, "50%", theme.muted, _LABEL_SIZE)
        for number, nodes in enumerate(games_of(self._document.game, line), start=1):
            box = QRectF(left + 4, self.height() - 4 - height, step * len(nodes) - 4, height)
            painter.fillRect(QRectF(round(left), 4, 1, self.height() - 8), theme.border)
            for text in (tr("Game {}", number), str(number)):
                if text_metrics(_LABEL_SIZE).horizontalAdvance(text) <= box.width():
                    write(painter, box, text, theme.muted, _LABEL_SIZE)
                    break
            left += step * len(nodes)
        title = QRectF(start + 4, 4, self.width() - start, height)
        write(painter, title, tr("Chance to win the match"), theme.text, _LABEL_SIZE)

    def _draw_stretch(self, painter: QPainter, points: list[QPointF]) -> None:
        """Above the middle it has the first player's colour, and below it the second's."""
        game = self._document.game
        middle = self.y_of(0)
        area = QPolygonF([QPointF(points[0].x(), middle), *points, QPointF(points[-1].x(), middle)])
        for player, top in ((FIRST_PLAYER, 0), (SECOND_PLAYER, middle)):
            is_contest = game.player_count > 1
            colour = self.theme.player_colour(game, player) if is_contest else self.theme.accent
            painter.setClipRect(QRectF(0, top, self.width(), middle))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(colour, 0.35))
            painter.drawPolygon(area)
            painter.setPen(QPen(QColor(colour), 1.8))
            painter.drawPolyline(QPolygonF(points)) if points[1:] else painter.drawPoint(points[0])
        painter.setClipping(False)

    def _draw_mistakes(
        self, painter: QPainter, line: list[Node], plies: list[int], places: dict[int, QPointF]
    ) -> None:
        """Each at the position in which it was made, or at the last point before that."""
        dots: dict[int, list[QPointF]] = {}
        for ply, following in pairwise([*plies, len(line)]):
            grades = (node.grade for node in line[ply + 1 : following + 1])
            worst = max((grade.level for grade in grades if grade), default=0)
            if ply in places and worst >= Level.MISTAKE:
                dots.setdefault(worst, []).append(places[ply])
        # In few calls, since each call into Qt may have to wait for a review's thread.
        for level, points in dots.items():
            for colour, width in ((self.theme.text, 2), (self.theme.loss, 0)):
                painter.setPen(round_pen(QColor(colour), scaled(2 * level + 1) + width))
                painter.drawPoints(QPolygonF(points))
