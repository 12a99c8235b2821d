"""Train's toolbar: start, pause and stop a run, and put its newest model to use."""

import secrets
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QSizePolicy,
    QVBoxLayout,
)

from agents.models.own_files import OwnFile
from agents.runs.run import Run
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.shown_run import ShownRun
from workbench.control.training import TrainingSession
from workbench.games.catalog import view_for
from workbench.study.document import Document
from workbench.study.progress import progress_fraction
from workbench.ui.common.help import algorithm_page
from workbench.ui.train.learner_choice import LearnerChoice
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import (
    button,
    card,
    label,
    row,
    say,
    scrolling,
    show_page,
    status_label,
    thin_bar,
)
from workbench.widgets.icons import IconButton

_BAR_STEPS = 1000


class TrainingControls(LearnerChoice):
    started = Signal()
    code_wanted = Signal()
    # Each of these has a run and a model file.
    analyse_requested = Signal(object, object)
    play_requested = Signal(object, object)
    weakness_requested = Signal(object, object)

    def __init__(
        self, document: Document, session: TrainingSession, shown: ShownRun, runs_folder: Path
    ) -> None:
        super().__init__(document, session)
        self._run = shown
        self._runs_folder = runs_folder
        self.own_button = IconButton(
            "language-python", self.code_wanted.emit, tr("Your own learner or network")
        )
        self.settings_button = IconButton(
            "tune", None, tr("The learner's settings"), tr("Settings")
        )
        self.settings_button.setCheckable(True)
        self.start_button = IconButton("play", self.start, "", tr("Start"))
        self.start_button.set_look("play", tr("Start"), is_primary=True)
        self.pause_button = IconButton("pause", session.toggle_pause, "", tr("Pause"))
        self.stop_button = IconButton(
            "stop", session.stop, tr("Save a checkpoint and stop"), tr("Stop")
        )
        self.analyse_button = IconButton(
            "magnify", self.analyse_newest, tr("Analyse with the newest snapshot"), tr("Analyse")
        )
        self.play_button = IconButton(
            "account-outline",
            lambda: self._use_newest(self.play_requested),
            tr("Play against the newest snapshot"),
            tr("Play against it"),
        )
        self.weakness_button = IconButton(
            "crosshairs",
            lambda: self._use_newest(self.weakness_requested),
            tr("Search for a line that beats the newest snapshot"),
            tr("Find its weakness"),
        )
        self.bar = thin_bar()
        self.status = status_label()
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.bar.setMaximum(_BAR_STEPS)
        self._lay_out()

        self.settings_button.toggled.connect(self.settings_panel.setVisible)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._show_progress)
        self._spoken_at = self._subject
        session.state_changed.connect(self._note_subject)
        for signal in (
            session.state_changed,
            session.snapshot_saved,
            shown.changed,
            self.game_chosen,
        ):
            signal.connect(self._on_state)
        self._follow_document()

    @property
    def newest(self) -> tuple[Run, Path] | None:
        """The run that is shown, and its newest trained snapshot."""
        shown = self._run
        model = (shown.is_live and self._session.newest_snapshot) or shown.newest
        return (shown.run, model) if shown.run and model else None

    @property
    def _subject(self) -> tuple[object, Path | None]:
        return self.game_box.currentData(), self._run.run.folder if self._run.run else None

    @property
    def _is_news(self) -> bool:
        """The session has spoken since another game or run was chosen."""
        return self._spoken_at == self._subject

    def new_folder(self, game: Game[Any, Any], algorithm: str) -> Path:
        stem = f"{Path(game.name).stem}-{Path(algorithm).stem}-{time.strftime('%m%d-%H%M')}"
        folder, attempt = self._runs_folder / stem, 1
        while folder.exists():
            attempt += 1
            folder = self._runs_folder / f"{stem}-{attempt}"
        return folder

    def start(self) -> None:
        self._follow_document()
        game = self.game
        name = self.algorithm_box.currentData()
        try:
            values, seed = self.form.values(), secrets.randbelow(10**9)
            run = Run.plan(self.new_folder(game, name), game, name, values, seed)
        except PlyscopeError as error:
            self._session.refuse(str(error))
        else:
            self._session.start(run, self.options())
            self.show_settings(False)
            self.started.emit()

    def start_with(self, name: str, values: Mapping[str, Any]) -> None:
        """Train on the open game with a preset and changes, shown as if the user had set them."""
        self._followed_game = self._shown = None
        self._follow_document()
        self.algorithm_box.setCurrentIndex(self.algorithm_box.findData(name))
        self._on_algorithm()
        self._show_settings(self.algorithm.settings_from(self.game, values).values(), {})
        self.start()

    def choose_file(self, file: OwnFile) -> None:
        super().choose_file(file)
        self.show_settings(True)

    def show_settings(self, is_wanted: bool) -> None:
        self.settings_button.setChecked(is_wanted)

    def analyse_newest(self) -> None:
        self._use_newest(self.analyse_requested)

    def explain(self) -> None:
        show_page(self.window(), self.algorithm.shown_title(), algorithm_page(self.algorithm))

    def commands(self) -> Commands:
        session = self._session

        def is_training() -> bool:
            return session.training is not None

        def pressing(text: str, button: IconButton, *keys: str) -> Command:
            return Command(
                text, button.click, keys, lambda: button.isEnabled() and not button.isHidden()
            )

        return {
            "train": [
                Command(tr("Start training"), self.start, ["Ctrl+R"], lambda: not is_training()),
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
                    lambda: self.newest is not None,
                ),
                pressing(tr("Play against the newest snapshot"), self.play_button),
                pressing(tr("Find its weakness"), self.weakness_button),
            ],
            "help": [Command(tr("The learning algorithm"), self.explain, ["F2"])],
        }

    def take_over(self, old: Self) -> None:
        super().take_over(old)
        self.show_settings(old.settings_button.isChecked())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_captions()

    def _lay_out(self) -> None:
        self._choices = self.game_box, self.algorithm_box, self.own_button, self.preset_box
        self._steering = (
            self.settings_button,
            self.start_button,
            self.pause_button,
            self.stop_button,
        )
        self._jobs = self.analyse_button, self.play_button, self.weakness_button
        self.setLayout(row(*self._choices, *self._steering, None, *self._jobs))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        explain = button(
            tr("Explain…"), self.explain, tr("The algorithm, its settings and its metrics")
        )
        column = QVBoxLayout()
        column.addLayout(row(label(tr("Settings"), "heading"), None, explain))
        column.addWidget(self._about)
        column.addWidget(scrolling(self.form), 1)
        column.addLayout(
            row(label(tr("Device"), "muted"), self.device_box, stretch=self.device_box)
        )
        self.settings_panel = card(column)
        self.settings_panel.setParent(self)
        self.settings_panel.hide()

    def _fit_captions(self) -> None:
        """Where the room runs out, some buttons keep only their icons."""
        buttons = [each for each in (*self._steering, *self._jobs) if not each.isHidden()]
        room = self.width() - sum(each.sizeHint().width() + 6 for each in self._choices)
        for each in buttons:
            each.show_caption(True)
        spare = self.analyse_button, self.settings_button, self.stop_button, *self._jobs[1:]
        for each in spare:
            if sum(own.sizeHint().width() + 6 for own in buttons) > room:
                each.show_caption(False)

    def _note_subject(self) -> None:
        self._spoken_at = self._subject

    def _use_newest(self, request: SignalInstance) -> None:
        if newest := self.newest:
            request.emit(*newest)

    def _on_state(self) -> None:
        session = self._session
        is_busy = self._session.training is not None
        run = self._run.run
        for idle_only in (*self._choices, self.device_box, self.form, self.start_button):
            idle_only.setEnabled(not is_busy)
        self.start_button.setVisible(not is_busy)
        self.pause_button.setVisible(is_busy)
        self.pause_button.set_look(
            *(("play", tr("Resume")) if session.is_paused else ("pause", tr("Pause"))),
            is_primary=True,
        )
        self.stop_button.setEnabled(is_busy)
        game = run.game if run else self.game
        self.play_button.setVisible(game.player_count == 2 and view_for(game).can_be_played)
        self.weakness_button.setVisible(game.player_count == 2)
        for job in self._jobs:
            job.setEnabled(self.newest is not None)
        self._fit_captions()
        if session.has_failed and session.run and not session.run.has_begun and self._is_news:
            self.show_settings(True)  # One of them was refused.
        if session.is_resumed and session.run:
            self._about.setText(
                tr("{} goes on with its own settings, not those shown here.", session.run.title)
            )
        elif self._shown:
            self._about.setText(tr(self._shown.description))
        self._ticker.start() if is_busy else self._ticker.stop()
        self._show_progress()

    def _show_progress(self) -> None:
        session = self._session
        training = self._session.training
        run = self._run.run
        self.bar.setValue(round(_BAR_STEPS * progress_fraction(training)) if training else 0)
        text = session.status if self._run.is_live or self._is_news else ""
        if run and not text:
            text = (
                tr("Showing {}", run.title)
                + f" · {run.game.shown_title()} · {run.algorithm.shown_title()}"
            )
        text = ". ".join(filter(None, (text, session.remark, session.warning)))
        say(
            self.status,
            text,
            is_error=(session.has_failed and text == session.status) or bool(session.warning),
        )
