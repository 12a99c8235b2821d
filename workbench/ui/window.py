"""The main window, which puts the parts together."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QTabBar, QWidget

import resources
from agents.runs.run import Run
from engines.support.translation import tr, translatable
from workbench.boards.theme import DARK, Theme
from workbench.study.document import Document
from workbench.study.loading import examples
from workbench.study.recovery import Recovery
from workbench.study.tree import Study
from workbench.ui import preferences
from workbench.ui.actions import Actions
from workbench.ui.analyser import Analyser
from workbench.ui.arcade import Arcade
from workbench.ui.board_panel import BoardPanel
from workbench.ui.coach import Coach
from workbench.ui.code_files import CodeFiles
from workbench.ui.curves_panel import CurvesPanel
from workbench.ui.docks.arena import Arena
from workbench.ui.docks.candidates import Candidates
from workbench.ui.docks.compare import Compare
from workbench.ui.docks.experiments import Experiments
from workbench.ui.docks.graph import EvaluationGraph
from workbench.ui.docks.play import PlayControls
from workbench.ui.docks.review import Review
from workbench.ui.docks.runs import Runs
from workbench.ui.docks.search_tree import SearchTreeView
from workbench.ui.docks.selector import Selector
from workbench.ui.docks.self_play import SelfPlay
from workbench.ui.docks.training import TrainingControls
from workbench.ui.docks.variations import Variations
from workbench.ui.experiment_panel import ExperimentPanel
from workbench.ui.exports import Exports
from workbench.ui.faults import Faults
from workbench.ui.files import Files
from workbench.ui.layouts import ANALYSE, TRAIN, Layouts
from workbench.ui.menus import menus
from workbench.ui.referee import Referee
from workbench.ui.style import apply_theme
from workbench.ui.task import Task
from workbench.ui.transfer import Transfer
from workbench.ui.widgets import message_box, scrolling
from workbench.ui.worker import AnalysisWorker

_LAYOUTS = (ANALYSE, TRAIN)
_NEWEST = translatable("newest snapshot")


class MainWindow(QMainWindow):
    def __init__(self, study: Study | None = None, notes: Sequence[str] = ()) -> None:
        """Without a study, it opens where it was closed or, the first time, on an example."""
        super().__init__()
        self._store = preferences.open_store()
        recovery = Recovery(preferences.home() / "recovery")
        if study is None and (study := recovery.recover()):
            notes = [tr("recovered the study that was unsaved when Plyscope last ended")]
        study = study or preferences.last_study(self._store)
        if study is None:
            study, notes = examples()[0].study(), [tr(examples()[0].note)]
        self.theme, self.language = DARK, preferences.language(self._store)
        self._asks_before_closing, self._is_closed = True, False
        self.document = Document(study)
        self._node, self._game = self.document.node, self.document.game
        self.analyser = Analyser(self.document, self)
        self.panel = BoardPanel(self.document, self.analyser)
        self.files = Files(self.document, self.panel, recovery)
        self.faults = Faults(self, preferences.home() / "plyscope.log", self.files.keep_now)
        self.code_files = CodeFiles(self.document, self.analyser, self)
        self.transfer = Transfer(self.document, self.panel, self.files, self.code_files)
        self.exports = Exports(self.document, self.panel, self.files)
        self.layouts = Layouts(self, self._study_docks() | self._training_docks())
        self._was_analysing, self._shows_experiments = True, False
        self._centre = QStackedWidget()
        self._centre.addWidget(self.panel)
        self._centre.addWidget(self.curves_panel)
        self._centre.addWidget(self.experiment_panel)
        self.setCentralWidget(self._centre)
        self.commands = Actions(self, menus(self))
        self._add_layout_tabs()
        self._connect_parts()

        for dock in self.layouts.docks.values():
            dock.addActions(self.commands.actions)  # so that the keys work in one that floats
        self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
        self.setAcceptDrops(True)
        self.resize(1280, 720)
        preferences.restore(self, self._store)
        if study.path:
            self.files.remember(study.path)
        self._suit_pickers()
        self._on_document()
        self.panel.show_note("; ".join(notes))
        self.panel.view.setFocus()
        # The window is drawn before the search, whose loading competes with it for a moment.
        self._start_timer = QTimer(self, singleShot=True, interval=30)
        self._start_timer.timeout.connect(lambda: self.analyser.set_on(True))
        self._start_timer.start()

    @property
    def is_studying(self) -> bool:
        return self.panel.editor is None and self.layouts.current == ANALYSE

    def _study_docks(self) -> dict[str, tuple[str, QWidget]]:
        document, analyser = self.document, self.analyser
        self.selector = Selector(document, analyser)
        choices = self.selector.agent_choices
        self.referee = Referee(document, analyser, self)
        self.arcade = Arcade(document, self.referee, self.panel)
        self.play = PlayControls(document, self.referee, analyser, choices)
        self.review = Review(document, analyser)
        self.candidates = Candidates(document, analyser)
        self.search_tree = SearchTreeView(document, analyser)
        self.compare = Compare(document, analyser, choices)
        self.arena = Arena(document, self.files, choices)
        self.variations = Variations(document)
        self.graph = EvaluationGraph(document, analyser)
        return {
            "selector": (tr("Game and agent"), scrolling(self.selector)),
            "play": (tr("Play"), scrolling(self.play)),
            "review": (tr("Review"), self.review),
            "candidates": (tr("Candidates"), self.candidates),
            "search_tree": (tr("Search tree"), self.search_tree),
            "compare": (tr("Compare"), self.compare),
            "arena": (tr("Arena"), self.arena),
            "variations": (tr("Variations"), self.variations),
            "graph": (tr("Evaluation"), self.graph),
        }

    def _training_docks(self) -> dict[str, tuple[str, QWidget]]:
        runs_folder = preferences.home().resolve() / "runs"
        self.coach = Coach(self)
        self.training = TrainingControls(self.document, self.coach, runs_folder)
        self.runs = Runs(self.coach, runs_folder, self.training.options)
        self.self_play = SelfPlay(self.document, self.coach)
        self.curves_panel = CurvesPanel(self.coach)
        self.experiments = Experiments(preferences.home().resolve() / "experiments")
        self.experiment_panel = ExperimentPanel(self.experiments)
        return {
            "training": (tr("Training"), self.training),
            "experiments": (tr("Experiments"), self.experiments),
            "self_play": (tr("Self-play"), self.self_play),
            "runs": (tr("Runs"), self.runs),
        }

    def _connect_parts(self) -> None:
        self.document.listeners.append(self._on_document)
        self.analyser.changed.connect(self.commands.refresh)
        for failed in (
            self.analyser.failed,
            self.selector.failed,
            self.code_files.failed,
            self.faults.users_code_failed,
            self.referee.failed,
            self.review.failed,
        ):
            failed.connect(self.panel.show_error)
        for previewed in (
            self.candidates.previewed,
            self.compare.previewed,
            self.search_tree.previewed,
        ):
            previewed.connect(self.panel.preview)
        self.candidates.chosen.connect(self.panel.play)
        self.compare.chosen.connect(self.panel.play)
        self.candidates.noted.connect(self.panel.show_note)
        self.code_files.noted.connect(self.panel.show_note)
        self.review.noted.connect(self.panel.show_note)
        self.referee.changed.connect(self._on_referee)
        self.files.changed.connect(self._on_document)
        self.layouts.docks["compare"].visibilityChanged.connect(self.compare.set_watched)
        self.layouts.docks["search_tree"].visibilityChanged.connect(self.search_tree.set_watched)
        self.layouts.docks["experiments"].visibilityChanged.connect(self._on_experiments)
        self.panel.text_entered.connect(self.transfer.load_text)
        self.panel.editing_changed.connect(self._on_editing)
        self.runs.ticked_changed.connect(self.curves_panel.show_runs)
        self.runs.analyse_requested.connect(self.analyse_with)
        self.training.analyse_requested.connect(self._analyse_with_newest)
        self.coach.snapshot_saved.connect(self._follow_snapshots)
        self.coach.state_changed.connect(self.commands.refresh)

    def _add_layout_tabs(self) -> None:
        self.layout_tabs = QTabBar(drawBase=False)
        self.layout_tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.layout_tabs.setAccessibleName(tr("Layout"))
        for title in (tr("Analyse"), tr("Train")):
            self.layout_tabs.addTab(title)
        self.layout_tabs.currentChanged.connect(lambda index: self.show_layout(_LAYOUTS[index]))
        self.menuBar().setCornerWidget(self.layout_tabs)

    def show_layout(self, name: str) -> None:
        """Analysis rests while the Train layout shows, to leave the cores to the learner."""
        if name == self.layouts.current:
            return
        self.panel.stop_editing(take_draft=False)
        if name == TRAIN:
            self.referee.pause()
            self._was_analysing = self.analyser.is_on or self._start_timer.isActive()
            self._start_timer.stop()
        self.layouts.switch(name)
        self._show_centre()
        self.layout_tabs.setCurrentIndex(_LAYOUTS.index(name))
        self.analyser.set_on(name == ANALYSE and self._was_analysing)
        (self.panel if name == ANALYSE else self.curves_panel).setFocus()
        self.commands.refresh()

    def show_dock(self, name: str) -> None:
        """In the layout that it belongs to, unless the user has put it into this one."""
        if self.layouts.docks[name].isHidden():
            self.show_layout(self.layouts.home_of(name))
        self.layouts.bring_up(name)

    def _on_experiments(self, is_visible: bool) -> None:
        self._shows_experiments = is_visible
        self._show_centre()

    def _show_centre(self) -> None:
        plots = self.experiment_panel if self._shows_experiments else self.curves_panel
        self._centre.setCurrentWidget(self.panel if self.layouts.current == ANALYSE else plots)

    def analyse_with(self, run: Run, model: Path, title: str = "") -> None:
        if not self.document.game.plays_models_of(run.game.spec):
            if not self.document.open(Study.new(run.game)):
                return
            self.panel.show_note(tr("a new game, of the kind that {} plays", run.name))
        self.show_layout(ANALYSE)
        self.analyser.set_on(True)  # first, so that the new agent replaces a recalled analysis
        self.selector.offer_model(run, model, title or model.stem, choose=True)

    def _analyse_with_newest(self, run: Run, model: Path) -> None:
        self.analyse_with(run, model, tr(_NEWEST))

    def _follow_snapshots(self) -> None:
        if self.coach.run and self.coach.newest_snapshot:
            self.selector.offer_model(self.coach.run, self.coach.newest_snapshot, tr(_NEWEST))

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        for widget in self.findChildren(QWidget):
            if isinstance(getattr(widget, "theme", None), Theme):  # those that paint themselves
                widget.theme = theme  # type: ignore[attr-defined]
        self.curves_panel.set_theme(theme)
        self.experiment_panel.set_theme(theme)
        apply_theme(theme, self)
        self.update()

    def focus_position_field(self) -> None:
        self.panel.position_field.setFocus()
        self.panel.position_field.selectAll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfer.load_data(event.mimeData())

    def close_without_asking(self) -> None:
        """For when nobody is there to answer. Unsaved work is offered at the next launch."""
        self._asks_before_closing = False
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        self.referee.pause()
        if self._asks_before_closing and not self.files.may_discard():
            event.ignore()
            return
        self._is_closed = True
        self.files.close(keep_for_recovery=not self._asks_before_closing)
        preferences.save(self, self._store)
        self._start_timer.stop()
        self.code_files.close()
        self.hide()  # The threads may need a moment, and the user need not watch.
        self._end_threads()
        if failure := self.coach.close():
            message_box(None, tr("The training could not be saved"), failure).exec()
        self.faults.close()
        event.accept()

    def _end_threads(self) -> None:
        workers, tasks = self.findChildren(AnalysisWorker), self.findChildren(Task)
        for worker in workers:
            worker.begin_closing()
        for task in tasks:
            task.cancel()
        for thread in (*workers, *tasks):
            thread.wait()

    def _on_document(self) -> None:
        study = self.document.study
        if study.game is not self._game:
            self._suit_pickers()
        if self.document.node is not self._node:
            self._node = self.document.node
            self.show_layout(ANALYSE)  # A position that is pasted or opened should be seen.
        name = study.path.name if study.path else tr(study.game.title)
        self.setWindowTitle(f"{name}{' •' * study.is_unsaved} – Plyscope")
        self.commands.refresh()

    def _suit_pickers(self) -> None:
        self._game = self.document.game
        for picker in self.play.pickers.values():
            picker.suit(self._game, 0)
        for pickers in (self.arena.pickers, [side.picker for side in self.compare.sides]):
            for place, picker in enumerate(pickers):
                picker.suit(self._game, place)

    def _on_referee(self) -> None:
        """In a game that is being played, an animation should end before the next move comes."""
        is_watching = self.referee.is_playing and not self.referee.humans
        is_timed = is_watching and not self.referee.is_stepping
        self.panel.view.longest_seconds = 0.8 * self.referee.seconds_a_move if is_timed else None

    def _on_editing(self) -> None:
        self.referee.pause()
        for controls in (self.candidates, self.play):
            controls.setEnabled(self.panel.editor is None)
        self.commands.refresh()
