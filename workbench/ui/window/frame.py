"""The main window, which puts the parts together."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QTabBar, QWidget

import resources
from agents.runs.run import Run
from engines.game import Game, Position
from engines.support.translation import tr
from workbench.control.analyser import Analyser
from workbench.control.code_files import CodeFiles
from workbench.control.evaluations import Evaluations
from workbench.control.game_loop import GameLoop
from workbench.control.task import Task
from workbench.control.training import TrainingSession
from workbench.control.worker import AnalysisWorker
from workbench.games.bench import Bench
from workbench.games.catalog import VIEWS, view_for
from workbench.study.document import Document
from workbench.study.home import home
from workbench.study.loading import examples
from workbench.study.recovery import Recovery
from workbench.study.tree import Node, Study
from workbench.ui.analyse.board_commands import BoardCommands
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.ui.analyse.candidates import Candidates
from workbench.ui.analyse.compare import Compare
from workbench.ui.analyse.exports import Exports
from workbench.ui.analyse.files import Files
from workbench.ui.analyse.graph import EvaluationGraph
from workbench.ui.analyse.search_tree import SearchTreeView
from workbench.ui.analyse.selector import Selector
from workbench.ui.analyse.transfer import Transfer
from workbench.ui.analyse.variations import Variations
from workbench.ui.learn.lessons import Lessons
from workbench.ui.learn.stage import Stage
from workbench.ui.learn.steps_panel import StepsPanel
from workbench.ui.play.arena import Arena
from workbench.ui.play.controls import PlayControls
from workbench.ui.play.practice import Practice
from workbench.ui.play.review import Review
from workbench.ui.play.threats import ThreatsBox
from workbench.ui.train.controls import TrainingControls
from workbench.ui.train.curves_panel import CurvesPanel
from workbench.ui.train.experiment_panel import ExperimentPanel
from workbench.ui.train.experiments import Experiments
from workbench.ui.train.model_panel import ModelPanel
from workbench.ui.train.runs import Runs
from workbench.ui.train.self_play import SelfPlay
from workbench.ui.window import preferences
from workbench.ui.window.appearance import Appearance
from workbench.ui.window.faults import Faults
from workbench.ui.window.layouts import ANALYSE, LEARN, TRAIN, Layouts
from workbench.ui.window.menus import menus_of
from workbench.ui.window.notices import NoticeBar
from workbench.ui.window.pages import Pages
from workbench.widgets.actions import Actions, Needs
from workbench.widgets.basic import message_box, scrolling
from workbench.widgets.parts import Part

_PAGES = {
    ANALYSE: ("board",),
    TRAIN: ("curves", "model", "experiment"),
    LEARN: ("board", "steps", "curves", "model"),
}
_Kind = TypeVar("_Kind", bound=Part)
_NEWEST = "newest"  # A run's newest snapshot takes the place of the one before.


def end_threads(widget: QWidget) -> None:
    workers, tasks = widget.findChildren(AnalysisWorker), widget.findChildren(Task)
    for worker in workers:
        worker.begin_closing()
    for task in tasks:
        task.cancel()
    for thread in (*workers, *tasks):
        thread.wait()


class MainWindow(QMainWindow):
    def __init__(
        self, study: Study | None = None, notes: Sequence[str] = (), old: Self | None = None
    ) -> None:
        """Without a study, it opens where it was closed or, the first time, on an example.

        In place of an `old` window, it has that one's document, recovery copy and training.
        """
        super().__init__()
        self.parts: list[Part] = []
        self._store = preferences.open_store()
        self._keeper = preferences.Keeper(self._store, self._remembered, self)
        self.saved = self._keeper.saved
        self.notices = self._add(NoticeBar(self, self._reopen))
        self.notices.restore(self.saved)  # first, since a study may need its encoding
        self.resize(1280, 720)
        self.appearance = self._add(Appearance(self, self._store))
        self._recovery: Recovery = old._recovery if old else Recovery(home() / "recovery")
        self.session: TrainingSession = old.session if old else TrainingSession(self)
        study = old.document.study if old else study
        if study is None and (study := self._recovery.recover()):
            notes = [tr("restored the study that was unsaved when Plyscope last ended")]
        study = study or preferences.last_study(self._store)
        if study is None:
            study, notes = examples()[0].study(), [tr(examples()[0].note)]
        notes = notes or (() if old else study.notes)
        self._asks_before_closing, self.is_closed = True, False
        self.document: Document = old.document if old else Document(study)
        self._node, self._game = self.document.node, self.document.game
        self.analyser = Analyser(self.document, self)
        self.panel = self._add(BoardPanel(self.document, self.analyser))
        self._add(self.panel.screenshot)
        self.files = self._add(Files(self.document, self.panel, self._recovery))
        self.faults = Faults(self, home() / "plyscope.log", self.files.keep_now)
        self.code_files = CodeFiles(self.document, self.analyser, self)
        self.transfer = self._add(Transfer(self.document, self.panel, self.files, self.code_files))
        self.exports = self._add(Exports(self.document, self.analyser, self.panel, self.files))
        self.layouts = Layouts(self, self._study_docks() | self._learning_docks())
        self.pages = Pages(
            {
                "board": (tr("Board"), self.panel),
                **self._add_games(),
                "steps": (tr("Step by step"), self.steps_panel),
                "curves": (tr("Curves"), self.curves_panel),
                "model": (tr("What it learned"), self.model_panel),
                "experiment": (tr("Experiment"), self.experiment_panel),
            }
        )
        self._was_analysing = True
        self.setCentralWidget(self.pages)
        self.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
        self.setAcceptDrops(True)
        self.board_commands = self._add(
            BoardCommands(self.document, self.panel, self.analyser, self.game_loop)
        )
        self.commands = Actions(self, menus_of(self), self._is_met, self.show_dock)
        self._add_layout_tabs()
        self._connect_parts()
        for dock in self.layouts.docks.values():
            dock.addActions(self.commands.actions)  # so that the keys work in one that floats

        self._suit_game()
        self.layouts.restore(self._store)
        for part in self.parts:
            part.restore(self.saved)
        if study.path:
            self.files.remember(study.path)
        self._keeper.start()
        self._on_document()
        self.panel.show_note("; ".join(filter(None, (*notes, preferences.refusal()))))
        self.play.seat_partner()  # last, since it may have to say that the record was damaged
        self.panel.view.setFocus()
        # The window is drawn before the search, whose loading competes with it for a moment.
        self._start_timer = QTimer(self, singleShot=True, interval=30)
        self._start_timer.timeout.connect(lambda: self.analyser.set_on(True))
        self._start_timer.start()

    def _study_docks(self) -> dict[str, tuple[str, QWidget]]:
        document, analyser = self.document, self.analyser
        self.selector = self._add(Selector(document, analyser))
        self.transfer.as_last_played = self.selector.as_last_played
        choices = self.selector.agent_choices
        self.game_loop = GameLoop(document, analyser, self)
        self.threats = self._add(ThreatsBox(document, self.panel))
        self.play = self._add(
            PlayControls(document, self.game_loop, analyser, choices, self.threats)
        )
        self.review = self._add(Review(document, analyser))
        self.practice = self._add(Practice(document, analyser, self.panel))
        self.candidates = self._add(Candidates(document, analyser))
        self.search_tree = SearchTreeView(document, analyser)
        self.compare = self._add(Compare(document, analyser, choices))
        self.arena = self._add(Arena(document, self.files, choices))
        self.variations = self._add(Variations(document))
        self.evaluations = Evaluations(document, analyser, self.game_loop, self)
        self.graph = EvaluationGraph(document, self.evaluations)
        return {
            "selector": (tr("Game and agent"), scrolling(self.selector)),
            "play": (tr("Play"), scrolling(self.play)),
            "review": (tr("Review"), self.review),
            "practice": (tr("Practice"), scrolling(self.practice)),
            "candidates": (tr("Candidates"), self.candidates),
            "search_tree": (tr("Search tree"), self.search_tree),
            "compare": (tr("Compare"), self.compare),
            "arena": (tr("Arena"), self.arena),
            "variations": (tr("Variations"), self.variations),
            "graph": (tr("Evaluation"), self.graph),
        }

    def _learning_docks(self) -> dict[str, tuple[str, QWidget]]:
        document, session, folder = self.document, self.session, home().resolve()
        self.training = training = self._add(TrainingControls(document, session, folder / "runs"))
        self.runs = self._add(Runs(session, folder / "runs", training.options))
        self.self_play = SelfPlay(document, session)
        self.curves_panel = self._add(CurvesPanel(session, self.files))
        self.model_panel = self._add(ModelPanel(document, session, self.files))
        self.experiments = self._add(
            Experiments(
                folder / "experiments",
                lambda: (training.game, training.algorithm, training.form.values()),
            )
        )
        self.experiment_panel = self._add(ExperimentPanel(self.experiments, self.files))
        self.steps_panel = self._add(
            StepsPanel(document, self.analyser, self.selector.agent_choices, self.files)
        )
        stage = Stage(document, self.analyser, self.steps_panel, training, session, self.transfer)
        self.lessons = self._add(Lessons(stage, self.files))
        return {
            "training": (tr("Training"), training),
            "experiments": (tr("Experiments"), self.experiments),
            "self_play": (tr("Self-play"), self.self_play),
            "runs": (tr("Runs"), self.runs),
            "lessons": (tr("Lessons"), self.lessons),
        }

    def _add_games(self) -> dict[str, tuple[str, QWidget]]:
        """Returns their pages."""
        bench = Bench(
            *(self.document, self.analyser, self.game_loop, self.panel),
            *(self.selector.agent_choices, self.files.ask_for_name, self.selector.choose_game),
            self.play.seat_person,
            lambda name: self.pages.show_page(name),
            lambda: self._keeper.save(),
        )
        pages: dict[str, tuple[str, QWidget]] = {}
        for view in VIEWS:
            own = view.parts(bench)
            self.parts += own.parts
            pages |= own.pages
            if own.controls:
                self.selector.add_controls(view.game_type, own.controls)
            for bar in own.bars:
                self.panel.add_bar(bar)
        return pages

    def _add(self, part: _Kind) -> _Kind:
        self.parts.append(part)
        return part

    def part(self, kind: type[_Kind]) -> _Kind:
        return next(part for part in self.parts if isinstance(part, kind))

    def _is_met(self, needs: Needs) -> bool:
        has_board = self.pages.page is self.panel and (
            needs is Needs.BOARD or not self.panel.editor
        )
        return needs is Needs.NOTHING or has_board

    def _connect_parts(self) -> None:
        self.files.is_reviewing = lambda: self.review.task.is_busy
        self.document.listeners.append(self._on_document)
        self.analyser.changed.connect(self.commands.refresh)
        for failed in (
            self.analyser.failed,
            self.selector.failed,
            self.code_files.failed,
            self.faults.users_code_failed,
            self.game_loop.failed,
            self.review.failed,
            self.play.sparring.failed,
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
        self.review.cards_found.connect(self.practice.add_cards)
        self.review.spots_changed.connect(self.panel.refresh)
        self.panel.gates.append(self.review.allows)
        self.panel.spot_sources.append(self.review.spots)
        self.play.sparring.noted.connect(self.panel.show_note)
        self.game_loop.changed.connect(self._on_game_loop)
        self.files.changed.connect(self._on_document)
        self.transfer.before_loading = self.notices.dismiss
        self.review.begun.connect(self.game_loop.interrupted)
        self.training.game_chosen.connect(self._leave_other_games)
        self.layouts.docks["compare"].visibilityChanged.connect(self.compare.set_watched)
        self.layouts.docks["search_tree"].visibilityChanged.connect(self.search_tree.set_watched)
        self.layouts.docks["experiments"].visibilityChanged.connect(self._on_experiments)
        self.layouts.docks["graph"].visibilityChanged.connect(self.evaluations.set_watched)
        self.selector.mended.connect(self.panel.clear_error)
        self.selector.file_chosen.connect(self.transfer.load_file)
        self.analyser.recovered.connect(self.panel.clear_error)
        self.pages.changed.connect(self.commands.refresh)
        self.runs.run_chosen.connect(self.model_panel.show_run)
        self.model_panel.position_chosen.connect(self._open_position)
        self.lessons.page_wanted.connect(self.pages.show_page)
        self.panel.text_entered.connect(self.transfer.load_text)
        self.panel.editing_changed.connect(self._on_editing)
        self.runs.ticked_changed.connect(self.curves_panel.show_runs)
        self.runs.analyse_requested.connect(self.analyse_with)
        self.training.analyse_requested.connect(partial(self.analyse_with, slot=_NEWEST))
        self.session.snapshot_saved.connect(self._follow_snapshots)
        self.session.state_changed.connect(self.commands.refresh)

    def _add_layout_tabs(self) -> None:
        self.layout_tabs = QTabBar(drawBase=False)
        self.layout_tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.layout_tabs.setAccessibleName(tr("Layout"))
        for title in (tr("Analyse"), tr("Train"), tr("Learn")):
            self.layout_tabs.addTab(title)
        self.layout_tabs.currentChanged.connect(lambda index: self.show_layout([*_PAGES][index]))
        self.menuBar().setNativeMenuBar(False)  # The system's bar, as on macOS, has no corner.
        self.menuBar().setCornerWidget(self.layout_tabs)

    def show_layout(self, name: str) -> None:
        """Analysis rests in the others: a learner needs the cores, and a lesson has questions."""
        if name == self.layouts.current:
            return
        self.panel.stop_editing(take_draft=False)
        if self.layouts.current == ANALYSE:
            self.game_loop.pause()
            self._was_analysing = self.analyser.is_on or self._start_timer.isActive()
            self._start_timer.stop()
        self.pages.offer(self._pages_of(name))
        self.layouts.switch(name)
        self.layout_tabs.setCurrentIndex([*_PAGES].index(name))
        self.analyser.set_on(name == ANALYSE and self._was_analysing)
        if name == LEARN:
            self.lessons.resume()
        self.pages.page.setFocus()
        self.commands.refresh()

    def _pages_of(self, layout: str) -> list[str]:
        """A game's own pages go wherever the board does."""
        own = ("board", *self._game.presentation.pages) if "board" in _PAGES[layout] else ()
        return list(dict.fromkeys([*own, *_PAGES[layout]]))

    def show_dock(self, name: str) -> None:
        """In the layout that it belongs to, unless the user has put it into this one."""
        if self.layouts.docks[name].isHidden():
            self.show_layout(self.layouts.home_of(name))
        self.layouts.bring_up(name)

    def _on_experiments(self, is_visible: bool) -> None:
        if is_visible or self.pages.current == "experiment":
            self.pages.show_page("experiment" if is_visible else "curves")

    def analyse_with(self, run: Run, model: Path, slot: str = "") -> None:
        """The model analyses, and is the one that the user then plays."""
        if not self.document.game.plays_models_of(run.game.spec):
            if not self.document.open(Study.new(run.game)):
                return
            self.panel.show_note(tr("a new game, of the kind that {} plays", run.title))
        self.show_layout(ANALYSE)
        self.analyser.set_on(True)  # first, so that the new agent replaces a recalled analysis
        self.play.seat_opponent(self.selector.offer_model(run, model, slot or model.stem, True)[1])

    def _follow_snapshots(self) -> None:
        if self.session.run and self.session.newest_snapshot:
            old, new = self.selector.offer_model(
                self.session.run, self.session.newest_snapshot, _NEWEST
            )
            self.play.seat_opponent(new, instead_of=old)

    def _open_position(self, game: Game[Any, Any], position: Position) -> None:
        if self.document.open(Study(game, Node(position))):
            self.show_layout(ANALYSE)

    def _suit_game(self) -> None:
        if self.document.game.spec != self._game.spec:
            self._leave_other_games(self.document.game)
        self._game, unfit = self.document.game, self.selector.unfit_models()
        self.layouts.suit(view_for(self._game))
        if (pages := self._pages_of(self.layouts.current)) != self.pages.offered:
            self.pages.offer(pages)
        self.play.suit(unfit)
        for pickers in (self.arena.pickers, [side.picker for side in self.compare.sides]):
            for place, picker in enumerate(pickers):
                picker.suit(self._game, place, unfit)

    def _leave_other_games(self, game: Game[Any, Any]) -> None:
        """What is still training stays in sight."""
        live = self.session.run if self.session.training else None
        for part in (self.runs, self.model_panel, self.self_play):
            part.keep_to(live.game if live else game)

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
        if self.is_closed:
            return
        self.game_loop.pause()
        is_kept = not self._asks_before_closing or self.files.keeps_unasked()
        if not (is_kept or self.files.may_discard()):
            event.ignore()
            return
        self.files.close(keep_for_recovery=is_kept)
        self.remember()
        self.appearance.close()
        self.retire()
        if failure := self.session.close():
            message_box(None, tr("The training could not be saved"), failure).exec()
        self.faults.close()
        event.accept()

    def _remembered(self) -> dict[str, object]:
        return {key: value for part in self.parts for key, value in part.remembered().items()}

    def remember(self) -> None:
        self.layouts.save(self._store)
        place = preferences.study_values(self.document) | {"geometry": self.saveGeometry()}
        self._keeper.save(place)

    def _reopen(self, file: Path) -> None:
        """A lesson and an experiment are each read again by the part that lists them."""
        part = next((p for p in (self.lessons, self.experiments) if p.lists(file)), None)
        (part.open if part else self.transfer.load_file)(file)

    def take_over(self, old: Self) -> None:
        """What a launch would not restore. `old` is only read, so it can go on if this fails."""
        if not (old.isMaximized() or old.isFullScreen()):
            self.setGeometry(old.geometry())  # What was remembered has been fitted to the screen.
        self.show_layout(old.layouts.current)
        self.layouts.take_over(old.layouts)
        for part, old_part in zip(self.parts, old.parts, strict=True):
            part.take_over(old_part)
        self.show()
        self.pages.show_page(old.pages.current)
        self.pages.page.setFocus()
        self._start_timer.stop()
        self._was_analysing = old._was_analysing
        self.analyser.set_on(old.analyser.is_on or old._start_timer.isActive())

    def retire(self) -> None:
        """End all but the training and the recovery copy, which another window may have now."""
        self.is_closed = True
        self._keeper.stop()
        self.game_loop.pause()
        self.analyser.blockSignals(True)  # A search may still report.
        for part in self.parts:
            part.retire()
        self._start_timer.stop()
        self.code_files.close()
        self.hide()  # The threads may need a moment, and the user need not watch.
        end_threads(self)

    def _on_document(self) -> None:
        study = self.document.study
        if study.game is not self._game:
            self._suit_game()
        if self.document.node is not self._node:
            self._node = self.document.node
            if self.layouts.current == TRAIN:
                self.show_layout(ANALYSE)  # A position that is pasted or opened should be seen.
            elif self.pages.current in self._game.presentation.pages:
                self.pages.show_page("board")
                self.panel.setFocus()
        name = study.path.name if study.path else tr(study.game.title)
        self.setWindowTitle(f"{name}{' •' * study.is_unsaved} – Plyscope")
        self.commands.refresh()

    def _on_game_loop(self) -> None:
        """In a game that is being played, an animation should end before the next move comes."""
        is_watching = self.game_loop.is_playing and not self.game_loop.humans
        is_timed = is_watching and not self.game_loop.is_stepping
        self.panel.view.longest_seconds = 0.8 * self.game_loop.seconds_a_move if is_timed else None

    def _on_editing(self) -> None:
        self.game_loop.pause()
        for controls in (self.candidates, self.play):
            controls.setEnabled(self.panel.editor is None)
        self.commands.refresh()
