"""The Training panel: choose a game, an algorithm and its settings, then start, pause and stop."""

import secrets
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QVBoxLayout,
    QWidget,
)

from agents.catalog import ALGORITHMS, algorithm_for, algorithms_for
from agents.learning.setting_groups import shown_type
from agents.learning.trainer import Algorithm
from agents.models.own_files import OwnFile
from agents.runs.run import Run
from agents.runs.training import DEVICES, Options
from engines.catalog import GAMES, stored_game
from engines.game import Game
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError
from engines.support.settings import FROM_A_FILE, Value
from engines.support.translation import tr
from workbench.control.training import TrainingSession
from workbench.study.document import Document
from workbench.study.progress import progress_fraction
from workbench.ui.common.help import algorithm_page
from workbench.ui.train.learner_form import LearnerForm
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import (
    button,
    label,
    primary,
    row,
    say,
    scrolling,
    show_page,
    thin_bar,
    tooltip,
)
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_BAR_STEPS = 1000


class TrainingControls(QWidget, Part):
    analyse_requested = Signal(object, object)  # run, model file
    game_chosen = Signal(object)
    code_wanted = Signal()

    def __init__(self, document: Document, session: TrainingSession, runs_folder: Path) -> None:
        super().__init__()
        self._document, self._session, self._runs_folder = document, session, runs_folder
        self._followed_game: object = None
        self._shown: type[Algorithm[Any, Any]] | None = None
        self.game_box, self.algorithm_box = QComboBox(), QComboBox()
        self.preset_box, self.device_box = QComboBox(), QComboBox()
        self.device_box.addItems(DEVICES)
        self.device_box.setToolTip(
            tooltip(tr("Where a torch network learns. auto: CUDA, MPS, then CPU."))
        )
        self.preset_box.setToolTip(tooltip(tr("Fills in the settings below.")))
        self.own_button = IconButton(
            "language-python",
            self.code_wanted.emit,
            tr("Your own learner or network"),
        )
        self.form = LearnerForm()
        self._usual: dict[str, Value] = {}  # what the form held before the user changed it
        self._network: Value | None = None
        self._about = label(role="muted", wrap=True)
        self.start_button = primary(button(tr("Start"), self.start))
        self.pause_button = button(tr("Pause"), session.toggle_pause)
        self.stop_button = button(tr("Stop"), session.stop, tr("Save a checkpoint and stop"))
        self.analyse_button = button(tr("Analyse with the newest snapshot"), self.analyse_newest)
        self.bar = thin_bar()
        self.bar.setMaximum(_BAR_STEPS)
        self.status = label(role="muted", wrap=True)
        self._lay_out()

        self.game_box.activated.connect(self._on_game)
        self.algorithm_box.activated.connect(self._on_algorithm)
        self.preset_box.activated.connect(self._on_preset)
        self.form.edited.connect(self._on_network, Qt.ConnectionType.QueuedConnection)
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_progress)
        session.state_changed.connect(self._on_state)
        session.snapshot_saved.connect(self._on_state)
        document.listeners.append(self._follow_document)
        self._follow_document()
        self._on_state()

    @property
    def algorithm(self) -> type[Algorithm[Any, Any]]:
        return algorithm_for(
            stored_game(self.game_box.currentData()), self.algorithm_box.currentData()
        )

    def options(self) -> Options:
        return Options(device=self.device_box.currentText())

    def start(self) -> None:
        self._follow_document()
        game, name = self.game, self.algorithm_box.currentData()
        stem = f"{Path(game.name).stem}-{Path(name).stem}-{time.strftime('%m%d-%H%M')}"
        folder, attempt = self._runs_folder / stem, 1
        while folder.exists():
            attempt += 1
            folder = self._runs_folder / f"{stem}-{attempt}"
        try:
            run = Run.plan(folder, game, name, self.form.values(), secrets.randbelow(10**9))
        except PlyscopeError as error:
            self._session.refuse(str(error))
        else:
            self._session.start(run, self.options())

    def analyse_newest(self) -> None:
        if self._session.newest_snapshot:
            self.analyse_requested.emit(self._session.run, self._session.newest_snapshot)

    def explain(self) -> None:
        show_page(self.window(), self.algorithm.shown_title(), algorithm_page(self.algorithm))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_document()

    def commands(self) -> Commands:
        session = self._session

        def is_training() -> bool:
            return session.training is not None

        return {
            "train": [
                Command(
                    tr("Start training"),
                    self.start,
                    ["Ctrl+R"],
                    lambda: not is_training(),
                    dock="training",
                ),
                Command(
                    tr("Pause training"),
                    session.toggle_pause,
                    ["Ctrl+P"],
                    is_training,
                    lambda: session.is_paused,
                ),
                Command(tr("Stop training"), session.stop, ["Ctrl+."], is_training),
                Command(
                    tr("Analyse with the newest snapshot"),
                    self.analyse_newest,
                    ["F8"],
                    lambda: session.newest_snapshot is not None,
                ),
            ],
            "help": [Command(tr("The learning algorithm"), self.explain, ["F2"])],
        }

    @property
    def game(self) -> Game[Any, Any]:
        return stored_game(self.game_box.currentData())

    def start_with(self, name: str, values: Mapping[str, Any]) -> None:
        """Train on the open game with a preset and changes, shown as if the user had set them."""
        self._followed_game = self._shown = None
        self._follow_document()
        self.algorithm_box.setCurrentIndex(self.algorithm_box.findData(name))
        self._on_algorithm()
        self._show_settings(self.algorithm.settings_from(self.game, values).values(), {})
        self.start()

    def choose_file(self, file: OwnFile) -> None:
        """Choose the user's learner, or else a learner that takes the user's network."""
        self._follow_document()
        able = algorithms_for(self.game)
        if file.learner:
            wanted = [each for each in able if each.file == file.path]
        else:
            wanted = [each for each in (self.algorithm, *able) if _takes_networks(each)]
        if not wanted:
            self._session.refuse(tr("{} cannot learn {}", file.path.name, self.game.shown_title()))
            return
        self._list_algorithms(wanted[0])
        self._on_algorithm()
        if not file.learner:
            self._show_preset({"network": str(file.path)})
        self._session.note(tr("{} is ready. Press Start to train it.", file.path.name))

    def follow_files(self) -> None:
        """A file has been saved. It may have new settings, and the user's changes stay."""
        edits = self._edits()
        self._list_algorithms(self._shown)
        if self.algorithm.name != getattr(self._shown, "name", ""):
            self._on_algorithm()
            return
        self._shown = self.algorithm
        self._about.setText(tr(self.algorithm.description))
        self._show_preset(edits)

    def take_over(self, old: Self) -> None:
        self._followed_game = old._followed_game
        if self.game_box.findData(old.game_box.currentData()) < 0:
            self._list_games(old.game)
        else:
            self.game_box.setCurrentIndex(self.game_box.findData(old.game_box.currentData()))
        self._on_game()
        self.algorithm_box.setCurrentIndex(old.algorithm_box.currentIndex())
        self._on_algorithm()
        self.preset_box.setCurrentIndex(old.preset_box.currentIndex())
        self.device_box.setCurrentIndex(old.device_box.currentIndex())
        self._show_preset(old._edits())

    def _lay_out(self) -> None:
        self._choices = QWidget()
        choices = QFormLayout(self._choices)
        choices.setContentsMargins(0, 0, 0, 0)
        boxes = {
            tr("Game"): self.game_box,
            tr("Algorithm"): self.algorithm_box,
            tr("Preset"): self.preset_box,
            tr("Device"): self.device_box,
        }
        for name, box in boxes.items():
            box.setAccessibleName(name)
            box.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            is_algorithm = box is self.algorithm_box
            choices.addRow(
                name, row(box, self.own_button, stretch=box) if is_algorithm else row(box)
            )
        layout = QVBoxLayout(self)
        layout.addWidget(self._choices)
        layout.addWidget(self._about)
        layout.addLayout(row(self.start_button, self.pause_button, self.stop_button))
        layout.addWidget(self.bar)
        layout.addWidget(self.status)
        layout.addWidget(self.analyse_button)
        explain = button(
            tr("Explain…"), self.explain, tr("The algorithm, its settings and its metrics")
        )
        layout.addLayout(row(label(tr("Settings"), "heading"), None, explain))
        layout.addWidget(scrolling(self.form), 1)

    def _follow_document(self) -> None:
        """Offer every game that can be learned, with the open one chosen and in its own size."""
        game = self._document.game
        # Fitting settings to a plain game plays it for a moment, which can wait until they show.
        can_wait = isinstance(game, PythonGame) and not self.isVisible() and self._shown
        is_in_use = self._session.training and self.game_box.count()
        if (type(game), game.spec) == self._followed_game or is_in_use or can_wait:
            return
        self._followed_game = type(game), game.spec
        self._list_games(game)
        self._on_game()

    def _list_games(self, game: Game[Any, Any]) -> None:
        self.game_box.clear()
        for entry in GAMES:
            if any(issubclass(entry, algorithm.needs) for algorithm in ALGORITHMS):
                self.game_box.addItem(
                    entry.shown_title(), game.spec if entry.name == game.name else entry.name
                )
        self.game_box.setCurrentIndex(max(0, self.game_box.findData(game.spec)))

    def _on_game(self) -> None:
        try:
            self._list_algorithms(self._shown)
        except PlyscopeError as error:  # OpenSpiel is not installed.
            self._session.refuse(str(error))
            self.game_box.setCurrentIndex(0)
            self._on_game()
            return
        self._on_algorithm() if self.algorithm is not self._shown else self._on_preset()
        self.game_chosen.emit(self.game)

    def _list_algorithms(self, chosen: type[Algorithm[Any, Any]] | None) -> None:
        able = algorithms_for(self.game)
        self.algorithm_box.clear()
        for algorithm in able:
            self.algorithm_box.addItem(algorithm.shown_title(), _key_of(algorithm))
        place = self.algorithm_box.findData(_key_of(chosen)) if chosen else 0
        self.algorithm_box.setCurrentIndex(max(0, place))

    def _on_algorithm(self) -> None:
        self._shown = self.algorithm
        self._about.setText(tr(self.algorithm.description))
        self.preset_box.clear()
        for preset in self.algorithm.presets:
            self.preset_box.addItem(tr(preset.capitalize()), preset)
        self._on_preset()

    def _on_preset(self) -> None:
        self._show_preset({})

    def _on_network(self) -> None:
        """Another network may bring its own settings, and other defaults."""
        if self.form.values().get("network") != self._network:
            self._show_preset(self._edits())

    def _edits(self) -> dict[str, Value]:
        """The settings that the user has changed."""
        values = self.form.values().items()
        return {name: value for name, value in values if value != self._usual.get(name)}

    def _show_preset(self, edits: Mapping[str, Value]) -> None:
        chosen = {"preset": self.preset_box.currentData()}
        try:
            usual = self.algorithm.settings_from(self.game, chosen).values()
            if "network" in edits:
                fitted = self.algorithm.settings_from(
                    self.game, chosen | {"network": edits["network"]}
                )
                usual = fitted.values() | {"network": usual["network"]}
        except PlyscopeError as error:
            usual, edits = self.algorithm.settings_type().values(), {}
            self._session.refuse(str(error))
        self._show_settings(usual, edits)

    def _show_settings(self, usual: Mapping[str, Value], edits: Mapping[str, Value]) -> None:
        self._network = edits.get("network", usual.get("network"))
        declarations = shown_type(self.algorithm, self._network or "").declarations()
        own = {each.name: each.default for each in declarations if each.help == FROM_A_FILE}
        self._usual = {**usual, **own}
        self.form.show_learner(self.algorithm, self.game, {**self._usual, **edits})

    def _on_state(self) -> None:
        session, is_busy = self._session, self._session.training is not None
        for idle_only in (self._choices, self.form, self.start_button):
            idle_only.setEnabled(not is_busy)
        self.pause_button.setEnabled(is_busy)
        self.pause_button.setText(tr("Resume") if session.is_paused else tr("Pause"))
        self.stop_button.setEnabled(is_busy)
        self.analyse_button.setEnabled(session.newest_snapshot is not None)
        if session.is_resumed and session.run:
            self._about.setText(
                tr("{} goes on with its own settings, not those shown here.", session.run.title)
            )
        elif self._shown:
            self._about.setText(tr(self._shown.description))
        self._ticker.start() if is_busy else self._ticker.stop()
        self._show_progress()

    def _show_progress(self) -> None:
        training = self._session.training
        self.bar.setValue(round(_BAR_STEPS * progress_fraction(training)) if training else 0)
        warning, remark = self._session.warning, self._session.remark
        text = "\n".join(filter(None, (self._session.status or tr("Ready."), remark, warning)))
        say(self.status, text, is_error=self._session.has_failed or bool(warning))


def _key_of(algorithm: type[Algorithm[Any, Any]]) -> str:
    return str(algorithm.file or algorithm.name)


def _takes_networks(algorithm: type[Algorithm[Any, Any]]) -> bool:
    return any(declared.or_file for declared in algorithm.settings_type.declarations())
