"""Train: start a learner, watch it learn, and find out how strong it really is."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from agents.models.own_files import OwnFile
from agents.models.store import model_header
from agents.runs.run import Run
from agents.runs.weak_spots import USUAL_SHARE, add_lost_games
from engines.game import FIRST_PLAYER, Game, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.shown_run import ShownRun
from workbench.study.home import home
from workbench.study.titles import HUMAN
from workbench.study.tree import Node, Study
from workbench.ui.common.pages import Offer, Pages
from workbench.ui.common.panels import Panels
from workbench.ui.places.desk import ANALYSE, TRAIN, Desk, Place
from workbench.ui.train.controls import TrainingControls
from workbench.ui.train.curves_panel import CurvesPanel
from workbench.ui.train.dashboard import Dashboard
from workbench.ui.train.experiment_panel import ExperimentPanel
from workbench.ui.train.experiments import Experiments
from workbench.ui.train.games_page import GamesPage
from workbench.ui.train.model_panel import ModelPanel
from workbench.ui.train.runs import Runs
from workbench.ui.train.weakness_page import WeaknessPage
from workbench.widgets.actions import Command, Commands, offer
from workbench.widgets.basic import card, row
from workbench.widgets.parts import Part

_NEWEST = "newest"  # A run's newest snapshot takes the place of the one before.
CURVES = "curves"
MODEL = "model"
GAMES = "games"
WEAKNESS = "weakness"
RUNS = "runs"
EXPERIMENTS = "experiments"


class TrainPlace(Place, Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        document = desk.document
        session = desk.session
        files = desk.files
        folder = home().resolve()
        self._game = document.game
        self.shown = ShownRun(session, self)
        shown, game = self.shown, document.game
        self.training = training = desk.add(
            TrainingControls(document, session, shown, folder / "runs"), TRAIN
        )
        self.runs = desk.add(Runs(session, shown, folder / "runs", training.options), TRAIN)
        self.experiments = Experiments(
            folder / "experiments",
            lambda: (training.game, training.algorithm, training.form.values()),
        )
        desk.add(self.experiments, TRAIN)
        self.curves_panel = desk.add(CurvesPanel(session, shown, files))
        self.experiment_panel = desk.add(ExperimentPanel(self.experiments, files))
        self.model_panel = desk.add(ModelPanel(document, shown, files))
        self.games_page = desk.add(GamesPage(game, shown))
        self.weakness_page = desk.add(WeaknessPage(game, session, desk.seats.choices))
        self.dashboard = Dashboard(game, session, shown, self.curves_panel)
        desk.add(self.panels, TRAIN)
        desk.add(self.dashboard.then_and_now)
        desk.add(self.dashboard.self_play)
        self._experiments_page = QWidget()
        listed = card(row(self.experiments))
        self._experiments_page.setLayout(both := row(listed, self.experiment_panel))
        both.setStretch(0, 2)
        both.setStretch(1, 5)
        for page in (self.curves_panel, *(page() for _, page in self._all_pages().values())):
            page.setParent(desk.attic)
        self.pages = Pages(self._offer(), training.status)
        self._lay_out()
        desk.add(self, TRAIN)
        self._connect()
        shown.follow_training()
        self._suit(training.game)

    @property
    def panels(self) -> Panels:
        return self.dashboard.panels

    @property
    def page(self) -> QWidget:
        fronts = {CURVES: self.curves_panel, EXPERIMENTS: self.experiment_panel}
        return fronts.get(self.pages.current, self.pages.page)

    def start(self) -> None:
        """With the settings as they stand, unless something is being trained already."""
        self.show_page(CURVES)
        if self.desk.session.training is None:
            self.training.start()

    def take_learning(self, file: OwnFile) -> None:
        self.show_page(CURVES)
        self.training.choose_file(file)

    def show_page(self, name: str) -> None:
        self.pages.show_page(name)

    def bring_up(self, panel: str) -> None:
        """Or the page of that name."""
        self.show_page(panel if panel in self._all_pages() else CURVES)
        self.panels.bring_up(panel)

    def suit_game(self) -> None:
        game, before = self.desk.document.game, self._game
        self._game = game
        if game.spec != before.spec:
            self._suit(game)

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

    def find_weakness(self, game: Game[Any, Any], spec: str) -> None:
        """Start the exploiter against any agent. The search begins at once."""
        self.training.show_game(game)
        self.weakness_page.suit(game, spec)
        self.pages.offer(self._offer())
        self.show_page(WEAKNESS)
        if not self.weakness_page.task.is_busy:
            self.weakness_page.toggle()

    def commands(self) -> Commands:
        return {"view": [Command(tr("Next page"), self.pages.show_next, ["Ctrl+PgDown"])]}

    def take_over(self, old: Self) -> None:
        self.shown.show(old.shown.run)
        self.show_page(old.pages.current)

    def _lay_out(self) -> None:
        settings = self.training.settings_panel
        middle = QHBoxLayout()
        middle.setSpacing(8)
        middle.addWidget(settings, 1)
        middle.addWidget(self.pages, 3)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 6, 8, 8)
        layout.setSpacing(4)
        layout.addWidget(self.training)
        layout.addWidget(self.training.bar)
        layout.addLayout(middle, 1)

    def _connect(self) -> None:
        desk, training, shown = self.desk, self.training, self.shown
        desk.code_files.learning_reloaded.connect(training.follow_files)
        training.code_wanted.connect(self._offer_code)
        training.game_chosen.connect(self._suit)
        training.started.connect(lambda: self.show_page(CURVES))
        training.analyse_requested.connect(lambda run, file: self.analyse_with(run, file, _NEWEST))
        training.play_requested.connect(self._play_against)
        training.weakness_requested.connect(self._find_weakness_of)
        self.runs.chosen.connect(lambda run: training.show_game(run.game))
        self.runs.progress_wanted.connect(lambda: self.show_page(CURVES))
        self.runs.ticked_changed.connect(self.curves_panel.show_runs)
        self.runs.analyse_requested.connect(self.analyse_with)
        self.curves_panel.alone_wanted.connect(lambda: self.runs.keep_to(None))
        self.model_panel.position_chosen.connect(self._open_position)
        self.dashboard.cross_table.games_wanted.connect(self._show_match)
        self.weakness_page.training_wanted.connect(self._train_on)
        for source in (self.games_page, self.weakness_page, self.dashboard.self_play):
            source.study_wanted.connect(self._open)
        for signal in (shown.changed, shown.tested):
            signal.connect(self._on_run)
        desk.session.snapshot_saved.connect(self._follow_snapshots)
        desk.session.state_changed.connect(self.changed)

    def _all_pages(self) -> Offer:
        return {
            CURVES: (tr("Progress"), lambda: self.dashboard),
            MODEL: (tr("What it learned"), lambda: self.model_panel),
            GAMES: (tr("Test games"), lambda: self.games_page),
            WEAKNESS: (tr("Weakness"), lambda: self.weakness_page),
            RUNS: (tr("Runs"), lambda: self.runs),
            EXPERIMENTS: (tr("Experiments"), lambda: self._experiments_page),
        }

    def _offer(self) -> Offer:
        """A page with nothing to show is absent."""
        absent = {
            MODEL: not self.shown.snapshots,
            GAMES: not self.shown.tests.tallies,
            WEAKNESS: self.weakness_page.game.player_count != 2,
        }
        return {name: page for name, page in self._all_pages().items() if not absent.get(name)}

    def _on_run(self) -> None:
        if run := self.shown.run:
            self.runs.keep_to(run.game)
            if self.pages.current != WEAKNESS:
                self.weakness_page.suit(run.game)
        self.pages.offer(self._offer())
        self.changed.emit()

    def _suit(self, game: Game[Any, Any]) -> None:
        """Show this game's latest run. What is still training stays in sight."""
        self.weakness_page.suit(game)
        run = self.shown.run
        if not (self.shown.is_live or (run and game.plays_models_of(run.game.spec))):
            self.runs.keep_to(game)
            self.shown.show(self._latest_run_of(game))
            self.training.show_settings(self.shown.run is None)
        self.pages.offer(self._offer())

    def _latest_run_of(self, game: Game[Any, Any]) -> Run | None:
        for folder in self.runs.folders():
            with suppress(PlyscopeError):
                if game.plays_models_of((run := Run.open(folder, game)).game.spec):
                    return run
        return None

    def _offer_code(self) -> None:
        desk = self.desk
        commands = [
            Command(tr("Open a .py file…"), desk.transfer.ask_for_file),
            Command(tr("Write a starter learner…"), lambda: desk.write_starter("learner")),
            Command(tr("Write a starter network…"), lambda: desk.write_starter("network")),
            Command(tr("Read the guide"), lambda: desk.help_wanted.emit("own-learners.md")),
        ]
        offer(self.training.own_button, commands)

    def _follow_snapshots(self) -> None:
        desk, session = self.desk, self.desk.session
        if session.run and session.newest_snapshot:
            desk.seats.replace_agent(
                *desk.selector.offer_model(session.run, session.newest_snapshot, _NEWEST)
            )

    def _play_against(self, run: Run, model: Path) -> None:
        spec = self.desk.selector.offer_model(run, model, _NEWEST)[1]
        self.desk.seats.opponents[run.game.spec] = spec
        self.desk.seats.begin(run.game, {FIRST_PLAYER: HUMAN, -FIRST_PLAYER: spec}, is_new=True)

    def _find_weakness_of(self, run: Run, model: Path) -> None:
        self.find_weakness(run.game, self.desk.selector.offer_model(run, model, _NEWEST)[1])

    def _train_on(self, learner: Run | Path, lost: Sequence[Sequence[str]], minutes: float) -> None:
        """A run goes on. A shipped model starts a new one, which finds lost games for itself."""
        session = self.desk.session
        options = self.training.options()
        try:
            if isinstance(learner, Run):
                share = learner.settings.values()["weak_share"] or USUAL_SHARE
                run = learner.reopened().with_changes({"weak_share": share})
                add_lost_games(run, lost)
                options = replace(options, resume=True, more_minutes=minutes)
            else:
                game, name = self.weakness_page.game, model_header(learner)["algorithm"]
                values = {"minutes": minutes, "weak_share": USUAL_SHARE}
                folder = self.training.new_folder(game, name)
                run = Run.plan(folder, game, name, values, secrets.randbelow(10**9), learner)
        except PlyscopeError as error:
            session.refuse(str(error))
            return
        session.start(run, options)
        self.show_page(CURVES)

    def _show_match(self, step: int, opponent: int) -> None:
        self.show_page(GAMES)
        self.games_page.show_match(step, opponent)

    def _open_position(self, game: Game[Any, Any], position: Position) -> None:
        self._open(Study(game, Node(position)))

    def _open(self, study: Study) -> None:
        self.desk.document.open(study)
        self.desk.place_wanted.emit(ANALYSE)
