"""Train: start a learner, watch its curves, and look into what it has learned."""

from functools import partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.models.own_files import OwnFile
from agents.runs.run import Run
from engines.game import Game, Position
from engines.support.translation import tr
from workbench.study.home import home
from workbench.study.tree import Node, Study
from workbench.ui.common.pages import Offer, Pages
from workbench.ui.common.panels import LEFT, RIGHT, Panels, Side
from workbench.ui.places.desk import ANALYSE, TRAIN, Desk, Place
from workbench.ui.train.controls import TrainingControls
from workbench.ui.train.curves_panel import CurvesPanel
from workbench.ui.train.experiment_panel import ExperimentPanel
from workbench.ui.train.experiments import Experiments
from workbench.ui.train.model_panel import ModelPanel
from workbench.ui.train.runs import Runs
from workbench.ui.train.self_play import SelfPlay
from workbench.widgets.actions import Command, Commands, offer
from workbench.widgets.parts import Part

_NEWEST = "newest"  # A run's newest snapshot takes the place of the one before.
_SIDES = (
    Side(LEFT, 0.26, {"training experiments": 1.0}),
    Side(RIGHT, 0.22, {"self_play": 0.42, "runs": 0.58}),
)


class TrainPlace(Place, Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        document, session, files, folder = desk.document, desk.session, desk.files, home().resolve()
        self._game = document.game
        self.training = training = desk.add(
            TrainingControls(document, session, folder / "runs"), TRAIN
        )
        self.runs = desk.add(Runs(session, folder / "runs", training.options), TRAIN)
        self.self_play = SelfPlay(document, session)
        self.experiments = Experiments(
            folder / "experiments",
            lambda: (training.game, training.algorithm, training.form.values()),
        )
        desk.add(self.experiments, TRAIN)
        self.curves_panel = desk.add(CurvesPanel(session, files))
        self.experiment_panel = desk.add(ExperimentPanel(self.experiments, files))
        self.model_panel = desk.add(ModelPanel(document, session, files))
        for page in (self.curves_panel, self.experiment_panel, self.model_panel):
            page.setParent(desk.attic)
        self.offered: Offer = {
            "curves": (tr("Curves"), lambda: self.curves_panel),
            "model": (tr("What it learned"), lambda: self.model_panel),
            "experiment": (tr("Experiment"), lambda: self.experiment_panel),
        }
        self.pages = Pages(self.offered)
        self.panels = desk.add(Panels(self.pages), TRAIN)
        self.panels.add("training", tr("Training"), training)
        self.panels.add("experiments", tr("Experiments"), self.experiments)
        self.panels.add("self_play", tr("Self-play"), self.self_play)
        self.panels.add("runs", tr("Runs"), self.runs)
        self.panels.arrange(TRAIN, _SIDES)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 8)
        layout.addWidget(self.panels)
        desk.add(self, TRAIN)

        self.panels.docks["experiments"].visibilityChanged.connect(self._on_experiments)
        desk.code_files.learning_reloaded.connect(training.follow_files)
        training.code_wanted.connect(self._offer_code)
        training.game_chosen.connect(self._leave_other_games)
        training.analyse_requested.connect(partial(self.analyse_with, slot=_NEWEST))
        self.runs.run_chosen.connect(self.model_panel.show_run)
        self.runs.ticked_changed.connect(self.curves_panel.show_runs)
        self.runs.analyse_requested.connect(self.analyse_with)
        self.model_panel.position_chosen.connect(self._open_position)
        session.snapshot_saved.connect(self._follow_snapshots)
        session.state_changed.connect(self.changed)

    @property
    def page(self) -> QWidget:
        return self.pages.page

    def start(self) -> None:
        """With the settings as they stand, unless something is being trained already."""
        self.bring_up("training")
        self.show_page("curves")
        if self.desk.session.training is None:
            self.training.start()

    def take_learning(self, file: OwnFile) -> None:
        self.bring_up("training")
        self.show_page("curves")
        self.training.choose_file(file)

    def show_page(self, name: str) -> None:
        self.pages.show_page(name)

    def bring_up(self, panel: str) -> None:
        self.panels.bring_up(panel)

    def suit_game(self) -> None:
        game, before = self.desk.document.game, self._game
        self._game = game
        if game.spec != before.spec:
            self._leave_other_games(game)

    def analyse_with(self, run: Run, model: Path, slot: str = "") -> None:
        """The model analyses, and is the one that the user then plays."""
        desk = self.desk
        if not desk.document.game.plays_models_of(run.game.spec):
            desk.document.open(Study.new(run.game))
            desk.panel.show_note(tr("a new game, of the kind that {} plays", run.title))
        desk.place_wanted.emit(ANALYSE)
        desk.analyser.set_on(True)  # first, so that the new agent replaces a recalled analysis
        spec = desk.selector.offer_model(run, model, slot or model.stem, True)[1]
        desk.seats.opponents[desk.document.game.spec] = spec

    def commands(self) -> Commands:
        return {"view": [Command(tr("Next page"), self.pages.show_next, ["Ctrl+PgDown"])]}

    def take_over(self, old: Self) -> None:
        self.show_page(old.pages.current)

    def _offer_code(self) -> None:
        desk = self.desk
        commands = [
            Command(tr("Open a .py file…"), desk.transfer.ask_for_file),
            Command(tr("Write a starter learner…"), partial(desk.write_starter, "learner")),
            Command(tr("Write a starter network…"), partial(desk.write_starter, "network")),
            Command(tr("Read the guide"), partial(desk.help_wanted.emit, "own-learners.md")),
        ]
        offer(self.training.own_button, commands)

    def _on_experiments(self, is_visible: bool) -> None:
        if self.isVisible() and (is_visible or self.pages.current == "experiment"):
            self.show_page("experiment" if is_visible else "curves")

    def _follow_snapshots(self) -> None:
        desk, session = self.desk, self.desk.session
        if session.run and session.newest_snapshot:
            desk.seats.replace_agent(
                *desk.selector.offer_model(session.run, session.newest_snapshot, _NEWEST)
            )

    def _open_position(self, game: Game[Any, Any], position: Position) -> None:
        self.desk.document.open(Study(game, Node(position)))
        self.desk.place_wanted.emit(ANALYSE)

    def _leave_other_games(self, game: Game[Any, Any]) -> None:
        """What is still training stays in sight."""
        session = self.desk.session
        live = session.run if session.training else None
        for part in (self.runs, self.model_panel, self.self_play):
            part.keep_to(live.game if live else game)
