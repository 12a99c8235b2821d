"""How the user is getting on in one game: results and skill over time, and frequent mistakes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from engines.support.translation import counted, tr
from workbench.library import wording
from workbench.library.queries import Progress
from workbench.study.mistakes import OTHER
from workbench.widgets.basic import button, label, row, status_label, tooltip
from workbench.widgets.drawing import SMALL, draw_disc, round_pen, scaled, text_metrics, write
from workbench.widgets.theme import current_theme, faded

_MOST_KINDS, _SMOOTHED_OVER = 4, 10


class Trend(QWidget):
    """A dot for each game, oldest first, and a line through the mean of the latest few."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._points: Sequence[tuple[float, float]] = ()  # date and value
        self._top = 1.0
        self._labels = ("", "")
        self.setAccessibleName(name)
        tip = tr("A dot is a game. The line is the mean of the last {}.", _SMOOTHED_OVER)
        self.setToolTip(tooltip(tip))
        self.setMinimumHeight(scaled(72))
        self.setMaximumHeight(scaled(170))

    def show_points(
        self, points: Sequence[tuple[float, float]], top: float, labels: tuple[str, str]
    ) -> None:
        """The values go from 0 to `top`, and `labels` name the top and the bottom."""
        self._points = points
        self._top = top
        self._labels = labels
        self.setVisible(bool(points))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._points:
            return
        theme = current_theme()
        line = text_metrics(SMALL).height()
        values = [v for _, v in self._points]
        left = max(
            scaled(40), *(text_metrics(SMALL).horizontalAdvance(t) + 8 for t in self._labels)
        )
        plot = QRectF(self.rect()).adjusted(left, line / 2, -6, -line * 1.4)

        def place(index: int, value: float) -> QPointF:
            across = index / (len(values) - 1) if len(values) > 1 else 0.5
            down = plot.height() * (1 - value / self._top)
            return plot.topLeft() + QPointF(plot.width() * across, down)

        recent = (values[max(0, i + 1 - _SMOOTHED_OVER) : i + 1] for i in range(len(values)))
        curve = [place(index, sum(own) / len(own)) for index, own in enumerate(recent)]
        first, last = (wording.date_text(self._points[i][0], "%Y-%m-%d") for i in (0, -1))
        with QPainter(self) as painter:
            for text, height in zip(self._labels, (plot.top(), plot.bottom()), strict=True):
                write(painter, QRectF(0, height - line / 2, left, line), text, theme.muted, SMALL)
                painter.fillRect(QRectF(left, height, plot.width(), 1), QColor(theme.border))
            dates = QRectF(left, self.height() - line, plot.width(), line)
            write(painter, dates, first, theme.muted, SMALL)
            dates.setLeft(dates.right() - text_metrics(SMALL).horizontalAdvance(last) - 1)
            write(painter, dates, last if last != first else "", theme.muted, SMALL)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, value in enumerate(values):
                draw_disc(painter, place(index, value), scaled(2.6), faded(theme.text, 0.5))
            painter.setPen(round_pen(QColor(theme.accent), 2))
            painter.drawPolyline(QPolygonF(curve))


class ProgressPanel(QWidget):
    practice_wanted = Signal(str)  # a kind of mistake
    games_wanted = Signal(str)  # likewise
    names_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = label(role="title", wrap=True)
        self.record = status_label("")
        self.results = Trend(tr("Results"))
        self.skill = Trend(tr("Accuracy"))
        self.skill_title = label(role="heading", wrap=True)
        self.advice = status_label()
        self.kinds_title = label(tr("Your most frequent mistakes"), "heading", wrap=True)
        self.kinds: list[QWidget] = []
        self._kinds = QVBoxLayout()
        self._shown: object = None
        self.names = status_label()
        self.names_button = button(tr("Your names…"), self.names_wanted.emit)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 4, 6, 2)
        for widget in (self.title, self.record, self.results, self.skill_title, self.skill):
            layout.addWidget(widget, 3 if isinstance(widget, Trend) else 0)
        layout.addWidget(self.kinds_title)
        layout.addLayout(self._kinds)
        layout.addWidget(self.advice)
        layout.addStretch(1)
        layout.addLayout(row(self.names, self.names_button, stretch=self.names))

    def show_names(self, names: Sequence[str]) -> None:
        self.names.setText(tr("You play as {}.", ", ".join(names)) if names else "")

    def show_progress(self, game: str, found: Progress) -> None:
        if (game, found) == self._shown:
            return
        self._shown = game, found
        title = tr("Your progress in {}", wording.game_title(game))
        self.title.setText(title if game else tr("Your progress"))
        self.record.setText(tr("You have won {:,}, drawn {:,} and lost {:,}.", *found[:3]))
        self.record.setVisible(any(found[:3]))
        results = [
            (date, (result + 1) / 2) for date, result, _ in found.latest if result is not None
        ]
        self.results.show_points(results, 1, (tr("Won"), tr("Lost")))
        skills = [(date, skill) for date, _, skill in found.latest if skill is not None]
        top = max([1.0, *(skill for _, skill in skills)])
        low, high = (wording.skill_text(value, found.is_by_equity) for value in (0, top))
        self.skill.show_points(skills, top, (high, low))
        mean = wording.skill_text(
            sum(s for _, s in skills) / max(1, len(skills)), found.is_by_equity
        )
        text = tr("Mean error rate {} (less is better)", mean)
        self.skill_title.setText(text if found.is_by_equity else tr("Mean accuracy {}", mean))
        self.skill_title.setVisible(bool(skills))
        advice = tr("Review your games to see your accuracy, and which mistakes you keep making.")
        if not found.latest:
            advice = tr("Play a game, or say which player you are, and your results appear here.")
        self.advice.setText(advice)
        self.advice.setVisible(not (skills or found.mistakes))
        self._list_kinds(sorted(found.mistakes, key=lambda each: each[0] == OTHER)[:_MOST_KINDS])

    def _list_kinds(self, mistakes: Sequence[tuple[str, int]]) -> None:
        for widget in self.kinds:
            widget.hide()
            widget.deleteLater()
        self.kinds = []
        self.kinds_title.setVisible(bool(mistakes))
        for kind, count in mistakes:
            name = status_label("")
            name.setText(tr(kind))
            games = button(counted(count, "time"), partial(self.games_wanted.emit, kind))
            games.setToolTip(tooltip(tr("List the games with this mistake.")))
            games.setFlat(True)
            games.setCursor(Qt.CursorShape.PointingHandCursor)
            practise = button(tr("Practise"), partial(self.practice_wanted.emit, kind))
            self.kinds.append(widget := QWidget())
            widget.setLayout(row(name, games, practise, stretch=name))
            self._kinds.addWidget(widget)
