"""What a run learned: one position through each snapshot's eyes, beside the exact answer."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, Self

from PySide6.QtCore import QModelIndex, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSlider, QTabWidget, QVBoxLayout, QWidget

from agents.runs.run import Run
from agents.search.equities import has_equities
from engines.game import Cell, Game, ListableGame, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.inspector import Answer, Inspector, Question
from workbench.control.shown_run import ShownRun
from workbench.games.heat import Metric, draw_small_legend, heatmap
from workbench.games.painter import Scene
from workbench.study.document import Document
from workbench.study.tables import Table
from workbench.ui.analyse.files import Files
from workbench.ui.common.board_view import BoardView
from workbench.ui.train.failed_positions import FailedPositions
from workbench.ui.train.pictures_view import PicturesView
from workbench.widgets.basic import button, row, say, set_role, slider, status_label, tooltip
from workbench.widgets.drawing import draw_text
from workbench.widgets.parts import Part
from workbench.widgets.pictures import write_picture
from workbench.widgets.text_table import TextTable
from workbench.widgets.theme import faded

_MOST_ROWS, _MOST_COLUMNS = 40, 20


class InfluenceView(BoardView):
    """Frames each cell by how much the model's value depends on it."""

    influence: dict[Cell, float]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            self.draw_influence(painter, QRectF(self.rect()))

    def draw_influence(self, painter: QPainter, area: QRectF) -> None:
        most = max(self.influence.values(), default=0) or 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for cell, amount in self.influence.items():
            box = self.board_painter.cell_box(area, cell)
            share = amount / most
            gap = box.width() * (0.46 - 0.4 * share)
            painter.setPen(QPen(faded(self.theme.text, share), 1))
            painter.setBrush(faded(self.theme.prior, 0.25 + 0.5 * share))
            painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), 2, 2)
        if self.influence:
            draw_small_legend(painter, area, tr("A larger square matters more"), self.theme)


class ModelPanel(QWidget, Part):
    position_chosen = Signal(object, object)  # game, position

    def __init__(self, document: Document, shown: ShownRun, files: Files) -> None:
        super().__init__()
        self._document = document
        self._files = files
        self.run: Run | None = None
        self.answer: Answer | None = None
        self._snapshots: dict[int, Path] = {}
        self._position: Position = None  # a test position, in place of the board's
        self.heading = status_label()
        self.inspector = Inspector(self)
        self.inspector.answered.connect(self._show_answer)
        self.inspector.failed.connect(lambda error: say(self.heading, error, is_error=True))
        self.slider = slider(tr("Snapshot"), 0, 0)
        self.slider.setTickPosition(QSlider.TickPosition.TicksBelow)
        self.slider.valueChanged.connect(self._ask)
        self.setFocusProxy(self.slider)
        self.model_view = BoardView(document.game)
        self.exact_view = BoardView(document.game)
        self.influence_view = InfluenceView(document.game)
        self.influence_view.influence = {}
        self.captions = [status_label("heading") for _ in range(3)]
        self.worst = FailedPositions(document.game)
        self.pictures = PicturesView()
        self.worst.itemActivated.connect(self._open_worst)
        self.worst.currentRowChanged.connect(self._show_worst)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setAccessibleName(tr("What it learned"))
        self.tabs.addTab(self.worst, tr("Failed test positions"))
        self.tabs.addTab(self.pictures, tr("Weights"))
        self.openings = TextTable(tr("Openings"))
        self.openings.setToolTip(tooltip(tr("Each snapshot's choice. A dot means no change.")))
        self.openings.clicked.connect(self._show_opening)
        self.openings.activated.connect(self._show_opening)
        self._openings: Table = []
        self.tabs.insertTab(0, self.openings, tr("Openings"))
        for place in (0, 1):
            self.tabs.setTabVisible(place, False)
        self.open_button = button(tr("Analyse this position"), self._open)
        boards = self._boards = QGridLayout()
        for column, (caption, view) in enumerate(zip(self.captions, self._views, strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            boards.addWidget(caption, 0, column)
            boards.addWidget(view, 1, column)
            boards.setColumnStretch(column, 1)
        boards.setRowStretch(1, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.heading, self.open_button, stretch=self.heading))
        layout.addWidget(self.slider)
        layout.addLayout(boards, 5)
        layout.addWidget(self.tabs, 4)
        for signal in (shown.changed, shown.tested):
            signal.connect(lambda: self.show_run(shown.run))

    def show_run(self, run: Run | None) -> None:
        """The slider stays where it is in the same run, unless that is at the newest."""
        if run is None:
            self.run = None
            self._snapshots = {}
            self._clear(self._document.game)
            self._ask()
            return
        is_same = self.run is not None and run.folder == self.run.folder
        stays = is_same and self.slider.value() < self.slider.maximum()
        if not is_same:
            self._clear(run.game)
        self.run, self._snapshots = run, run.snapshots()
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(max(0, len(self._snapshots) - 1))
            self.slider.setValue(self.slider.value() if stays else self.slider.maximum())
        self._ask()

    def retire(self) -> None:
        self.inspector.close()

    def _clear(self, game: Game[Any, Any]) -> None:
        self.inspector.close()
        self.answer = self._position = None
        self._openings = []
        self.influence_view.influence = {}
        self.pictures.pictures = ()
        self.pictures.update()
        self.openings.show_rows([], 0, self._openings.__getitem__)
        self.worst.show_mistakes(game, ())
        self.tabs.setTabVisible(1, False)
        for view, caption in zip(self._views, self.captions, strict=True):
            view.set_game(game)
            view.show_scene(Scene(game.start()))
            caption.setText("")

    def take_over(self, old: Self) -> None:
        self.show_run(old.run)
        self.slider.setValue(old.slider.value())

    def export(self) -> None:
        kinds, theme = {".png": "PNG", ".svg": "SVG"}, self.model_view.theme
        if not (self.answer and (path := self._files.ask_for_name(tr("Export"), "model", kinds))):
            return

        def draw(painter: QPainter, area: QRectF) -> None:
            draw_text(
                painter, QRectF(0, 0, area.width(), 44), self.heading.text(), theme.text, 20, True
            )
            views = [view for view in self._views if not view.isHidden()]
            width = area.width() / len(views) - 20
            captions = [caption for caption in self.captions if not caption.isHidden()]
            for index, (caption, view) in enumerate(zip(captions, views, strict=True)):
                box = QRectF((width + 20) * index + 10, 80, width, 370)
                draw_text(painter, QRectF(box.x(), 48, width, 28), caption.text(), theme.text, 15)
                view.board_painter.paint(painter, box, view.scene, theme)
            self.influence_view.draw_influence(painter, box)
            self.pictures.draw(painter, QRectF(10, 460, 1180, 290))

        try:
            write_picture(path, QSize(1200, 760), theme, draw)
        except PlyscopeError as error:
            say(self.heading, str(error), is_error=True)

    def showEvent(self, event: QShowEvent) -> None:
        self._position = None
        self.show_run(self.run)
        self._ask()

    @property
    def _views(self) -> tuple[BoardView, ...]:
        return self.model_view, self.exact_view, self.influence_view

    def _ask(self) -> None:
        for widget in (self.slider, self.tabs, self.open_button, *self._views):
            widget.setEnabled(bool(self._snapshots))
        if not (self.run and self._snapshots):
            say(
                self.heading,
                tr("Start training, or choose one of the runs, to see what it learned."),
            )
        elif self.isVisible():
            game, position = self._place(self.run)
            step, file = list(self._snapshots.items())[self.slider.value()]
            title = tr("{}, step {:,}", self.run.title, step)
            set_role(self.heading, "muted")  # `say` would give a run's name a capital letter.
            self.heading.setText(title + ("" if step else tr(" (untrained)")))
            self._arrange(game)
            cells = self._cells(game, position)
            snapshots = tuple(self._snapshots.items())
            self.inspector.ask(Question(game, file, position, cells, snapshots))

    def _arrange(self, game: Game[Any, Any]) -> None:
        """A game with well-known openings shows those, in place of test positions and cells."""
        has_openings = bool(game.presentation.landmarks())
        if has_openings == self.tabs.isTabVisible(0):
            return
        self.tabs.setTabVisible(0, has_openings)
        self.tabs.setCurrentIndex(0 if has_openings else 2)
        for widget in (self.influence_view, self.captions[2]):
            widget.setHidden(has_openings)
        self._boards.setColumnStretch(2, not has_openings)

    def _place(self, run: Run) -> tuple[Game[Any, Any], Position]:
        """The board's position if the model can judge it, and else its game's first."""
        game = self._document.game
        if self._position is not None:
            return run.game, self._position
        if game.plays_models_of(run.game.spec):
            for node in self._document.node.backward():
                if game.outcome(node.position) is None and not game.is_chance(node.position):
                    return game, node.position
        game = run.game
        for position in game.presentation.landmarks().values():
            return game, position
        start = game.start()
        return game, game.settle(start, Random(0)) if isinstance(game, ListableGame) else start

    def _cells(self, game: Game[Any, Any], position: Position) -> list[Cell]:
        self.influence_view.set_game(game)
        painter = self.influence_view.board_painter
        area = QRectF(0, 0, 800, 800)
        painter.fit(position)
        cells = product(range(_MOST_ROWS), range(_MOST_COLUMNS)) if game.player_count == 1 else ()
        return [c for c in cells if painter.cell_at(area, painter.cell_box(area, c).center()) == c]

    def _show_answer(self, answer: Answer) -> None:
        if answer.question.model not in self._snapshots.values():
            return  # It is about a run that has since been left.
        self.answer = answer
        game = answer.question.game
        opinion = answer.opinion
        exact = answer.exact
        scene = Scene(answer.question.position)
        for view in self._views:
            view.set_game(game)
        self.model_view.show_scene(replace(scene, heat=heatmap(opinion, Metric.PRIOR)))
        self.influence_view.influence = answer.influence
        self.influence_view.show_scene(scene)
        second = exact or answer.strongest
        self.exact_view.show_scene(
            replace(scene, heat=heatmap(second, Metric.VALUE) if second else None)
        )
        value = opinion.model_score or opinion.candidates[0].score
        best = exact and exact.candidates[0]
        self.captions[0].setText(
            tr("The model alone: {}", value) if value else tr("The model alone")
        )
        self.captions[1].setText(
            tr("Exact: {}", best.verdict or best.score) if best else tr("No exact answer")
        )
        if answer.strongest or has_equities(opinion):
            own, other = (
                game.presentation.move_label(a.candidates[0].move) if a else "…"
                for a in (opinion, second)
            )
            self.captions[0].setText(tr("The model alone: {}", own))
            self.captions[1].setText(tr("The default agent: {}", other))
        if answer.openings and answer.openings != self._openings:
            headings, *rows = self._openings = answer.openings
            self.openings.show_rows(headings, len(rows), rows.__getitem__)
        self.captions[2].setText(
            tr("Cells that matter") if answer.influence else tr("No cells to vary")
        )
        if answer.pictures:
            self.pictures.pictures = answer.pictures
            self.pictures.board_painter = self.model_view.board_painter
            self.pictures.update()
        if answer.worst is not None:
            # The list stays while one of its positions is looked at through other snapshots.
            if answer.worst != self.worst.mistakes and (answer.worst or self._position is None):
                self.worst.show_mistakes(game, answer.worst)
            if self.tabs.isTabVisible(1) != bool(self.worst.mistakes):
                self.tabs.setTabVisible(1, bool(self.worst.mistakes))
                self.tabs.setCurrentWidget(self.worst if self.worst.mistakes else self.pictures)
        if second or answer.worst is not None:  # By then the solver has given up.
            for widget in (self.exact_view, self.captions[1]):
                widget.setVisible(bool(second))
            self._boards.setColumnStretch(1, bool(second))

    def _show_worst(self, index: int) -> None:
        if 0 <= index < len(self.worst.mistakes):
            self._position = self.worst.mistakes[index].position
            self._ask()

    def _open_worst(self) -> None:
        if self.run and self._position is not None:
            self.position_chosen.emit(self.run.game, self._position)

    def _show_opening(self, index: QModelIndex) -> None:
        if self.run:
            self._position = [*self.run.game.presentation.landmarks().values()][index.row()]
            with QSignalBlocker(self.slider):
                if index.column() > 1:
                    self.slider.setValue(index.column() - 2)
            self._ask()

    def _open(self) -> None:
        if self.answer:
            self.position_chosen.emit(self.answer.question.game, self.answer.question.position)
