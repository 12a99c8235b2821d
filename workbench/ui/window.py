"""The main window, which puts the parts together."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QTabBar

from agents.training.run import Run
from workbench.boards.theme import DARK, Theme
from workbench.study.document import Document
from workbench.study.loading import examples
from workbench.study.tree import Study
from workbench.ui import preferences
from workbench.ui.actions import Actions
from workbench.ui.analyser import Analyser
from workbench.ui.board_panel import BoardPanel
from workbench.ui.coach import Coach
from workbench.ui.curves_panel import CurvesPanel
from workbench.ui.docks.candidates import Candidates
from workbench.ui.docks.runs import Runs
from workbench.ui.docks.selector import Selector
from workbench.ui.docks.self_play import SelfPlay
from workbench.ui.docks.training import TrainingControls
from workbench.ui.layouts import ANALYSE, TRAIN, Layouts
from workbench.ui.menus import menus
from workbench.ui.style import apply_theme
from workbench.ui.transfer import Transfer
from workbench.ui.widgets import message_box, scrolling

_LAYOUTS = (ANALYSE, TRAIN)
_NEWEST = "newest snapshot"


class MainWindow(QMainWindow):
    def __init__(self, study: Study | None = None, notes: Sequence[str] = ()) -> None:
        """Without a study, it opens where it was closed or, the first time, on an example."""
        super().__init__()
        self._store = preferences.open_store()
        study = study or preferences.last_study(self._store)
        if study is None:
            study, notes = examples()[0].study(), [examples()[0].note]
        self.theme = DARK
        self.document = Document(study)
        self.analyser = Analyser(self.document, self)
        self.panel = BoardPanel(self.document, self.analyser)
        self.transfer = Transfer(self.document, self.panel)
        self.selector = Selector(self.document, self.analyser)
        self.candidates = Candidates(self.document, self.analyser)
        runs_folder = preferences.home().resolve() / "runs"
        self.coach = Coach(self)
        self.training = TrainingControls(self.document, self.coach, runs_folder)
        self.runs = Runs(self.coach, runs_folder, self.training.options)
        self.self_play = SelfPlay(self.document, self.coach)
        self.curves_panel = CurvesPanel(self.coach)
        self._was_analysing = True
        self._centre = QStackedWidget()
        self._centre.addWidget(self.panel)
        self._centre.addWidget(self.curves_panel)
        self.setCentralWidget(self._centre)
        self.layouts = Layouts(
            self,
            {
                "selector": ("Game and agent", scrolling(self.selector)),
                "candidates": ("Candidates", self.candidates),
                "training": ("Training", self.training),
                "self_play": ("Self-play", self.self_play),
                "runs": ("Runs", self.runs),
            },
        )
        self.commands = Actions(self, menus(self))
        self._add_layout_tabs()
        self._connect_parts()

        self.setAcceptDrops(True)
        self.resize(1280, 720)
        preferences.restore(self, self._store)
        self._on_document()
        self.panel.show_note("; ".join(notes))
        self.panel.view.setFocus()
        # The window is drawn before the search, whose loading competes with it for a moment.
        self._start_timer = QTimer(self, singleShot=True, interval=30)
        self._start_timer.timeout.connect(lambda: self.analyser.set_on(True))
        self._start_timer.start()

    def _connect_parts(self) -> None:
        self.document.listeners.append(self._on_document)
        self.analyser.changed.connect(self.commands.refresh)
        self.analyser.failed.connect(self.panel.show_error)
        self.selector.failed.connect(self.panel.show_error)
        self.candidates.previewed.connect(self.panel.preview)
        self.candidates.chosen.connect(self.panel.play)
        self.candidates.noted.connect(self.panel.show_note)
        self.panel.text_entered.connect(self.transfer.load_text)
        self.panel.editing_changed.connect(self._on_editing)
        self.runs.ticked_changed.connect(self.curves_panel.show_runs)
        self.runs.analyse_requested.connect(self.analyse_with)
        self.training.analyse_requested.connect(self._analyse_with_newest)
        self.coach.snapshot_saved.connect(self._follow_snapshots)
        self.coach.state_changed.connect(self.commands.refresh)

    def _add_layout_tabs(self) -> None:
        self.layout_tabs = QTabBar(drawBase=False)
        self.layout_tabs.setObjectName("layouts")
        self.layout_tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for name in _LAYOUTS:
            self.layout_tabs.addTab(name.capitalize())
        self.layout_tabs.currentChanged.connect(lambda index: self.show_layout(_LAYOUTS[index]))
        self.menuBar().setCornerWidget(self.layout_tabs)

    def show_layout(self, name: str) -> None:
        """Analysis rests while the Train layout shows, to leave the cores to the learner."""
        if name == self.layouts.current:
            return
        self.panel.stop_editing(take_draft=False)
        if name == TRAIN:
            self._was_analysing = self.analyser.is_on or self._start_timer.isActive()
            self._start_timer.stop()
        self.layouts.switch(name)
        self._centre.setCurrentIndex(_LAYOUTS.index(name))
        self.layout_tabs.setCurrentIndex(_LAYOUTS.index(name))
        self.analyser.set_on(name == ANALYSE and self._was_analysing)
        (self.panel if name == ANALYSE else self.curves_panel).setFocus()
        self.commands.refresh()

    def analyse_with(self, run: Run, model: Path, title: str = "") -> None:
        if run.game.spec != self.document.game.spec:
            self.document.open(Study.new(run.game))
        self.selector.offer_model(run, model, title or model.stem, choose=True)
        self.show_layout(ANALYSE)
        self.analyser.set_on(True)

    def _analyse_with_newest(self, run: Run, model: Path) -> None:
        self.analyse_with(run, model, _NEWEST)

    def _follow_snapshots(self) -> None:
        if self.coach.run and self.coach.newest_snapshot:
            self.selector.offer_model(self.coach.run, self.coach.newest_snapshot, _NEWEST)

    def set_theme(self, theme: Theme) -> None:
        self.theme = self.panel.view.theme = self.candidates.table.theme = theme
        self.self_play.view.theme = theme
        self.curves_panel.set_theme(theme)
        apply_theme(theme, self)
        self.update()

    def focus_position_field(self) -> None:
        self.panel.position_field.setFocus()
        self.panel.position_field.selectAll()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfer.load_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            preferences.save(self, self._store)
        self._start_timer.stop()
        self.hide()  # The threads may need a moment, and the user need not watch.
        self.analyser.close()
        if failure := self.coach.close():
            message_box(None, "The training could not be saved", failure).exec()
        event.accept()

    def _on_document(self) -> None:
        self.show_layout(ANALYSE)  # A position that is pasted or opened should be seen.
        self.setWindowTitle(f"{self.document.game.title} – Plyscope")
        self.commands.refresh()

    def _on_editing(self) -> None:
        self.candidates.setEnabled(self.panel.editor is None)
        self.commands.refresh()
