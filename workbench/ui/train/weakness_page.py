"""Find its weakness: the exploiter against any agent, and what it has found from each seat."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from agents.agent import MAX_SECONDS
from agents.catalog import agents_for, algorithm_for, is_ready, make_agent, resolve_spec
from agents.exploit.bout import SEATS
from agents.exploit.exploiter import USUAL_SECONDS, Exploit, exploit, has_weakness
from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.learning.trainer import MAX_MINUTES
from agents.models.store import shipped_file
from agents.runs.run import Run
from agents.runs.weak_spots import has_weak_spots
from engines.game import Game, Step
from engines.support.errors import PlyscopeError
from engines.support.model_file import SHIPPED
from engines.support.translation import tr, translatable
from workbench.control.task import Task, give_way
from workbench.control.training import TrainingSession
from workbench.games.painter import Scene
from workbench.games.tags import Tag
from workbench.study import weakness
from workbench.study.document import Document
from workbench.study.titles import agent_title
from workbench.study.tree import Study
from workbench.ui.common.board_view import BoardView
from workbench.widgets.agent_picker import AgentPicker
from workbench.widgets.basic import (
    button,
    card,
    label,
    primary,
    row,
    say,
    set_role,
    status_label,
    thin_bar,
    tooltip,
)
from workbench.widgets.parts import Part

_BAR_STEPS = 1_000


class WeaknessPage(QWidget, Part):
    study_wanted = Signal(object)
    training_wanted = Signal(object, object, float)  # a run or a shipped model, its games, minutes

    def __init__(
        self,
        game: Game[Any, Any],
        session: TrainingSession,
        choices: Callable[[Game[Any, Any]], list[str]],
    ) -> None:
        super().__init__()
        self._session = session
        self._choices = choices
        # The picker takes the titles of its agents from a document, and this game may not be open.
        self._draft = Document(Study.new(game))
        self.found: list[Exploit] = []
        self._spec = ""
        self._started = 0.0
        self._games = 0
        self.task = Task("search for a weakness", self)
        self.task.reported.connect(self._on_found)
        self.task.ended.connect(self._on_end)
        self.picker = AgentPicker(
            self._draft, tr("Agent"), self._ready_agents, agents_for(game)[0].name
        )
        self.seconds_box = QSpinBox(minimum=1, maximum=MAX_SECONDS, value=USUAL_SECONDS)
        self.seconds_box.setSuffix(tr(" s"))
        self.seconds_box.setAccessibleName(tr("Seconds"))
        self.start_button = primary(button(tr("Search"), self.toggle))
        self.setFocusProxy(self.start_button)
        self.bar = thin_bar()
        self.verdict = status_label("title")
        self.note = status_label()
        self.bar.setMaximum(_BAR_STEPS)
        self.seats = [_SeatCard(game) for _ in SEATS]
        self.minutes_box = QSpinBox(minimum=1, maximum=MAX_MINUTES, value=2, suffix=tr(" min"))
        self.minutes_box.setAccessibleName(tr("Minutes to resume for"))
        self.train_button = button(tr("Train on its weaknesses"), self._train)
        self.train_button.setToolTip(
            tooltip(tr("Half of its training games will begin in games that it has lost."))
        )
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_progress)
        self._lay_out()
        for each in self.seats:
            each.study_wanted.connect(self.study_wanted)
        session.state_changed.connect(self._show)
        self._show()

    @property
    def game(self) -> Game[Any, Any]:
        return self._draft.game

    def suit(self, game: Game[Any, Any], spec: str = "") -> None:
        """A search that is under way goes on with its own game."""
        if self.task.is_busy:
            return
        is_new = (game.spec, game.fingerprint) != (self.game.spec, self.game.fingerprint)
        self._draft.reopen(Study.new(game))
        if is_new:
            self.found = []
            spec = spec or agents_for(game)[0].name
        if spec:
            self.picker.box.choose(spec)
        self._show()

    def toggle(self) -> None:
        if self.task.is_busy:
            self.task.cancel()
            return
        self.found = []
        self._spec = self.picker.spec
        self._started = time.monotonic()
        self._games = 0
        self.task.begin(partial(self._work, self.game, self._spec, self.seconds_box.value()))
        self._ticker.start()
        self._show()

    def work_in_hand(self) -> str:
        return translatable("Find its weakness") if self.task.is_busy else ""

    def take_over(self, old: Self) -> None:
        self.suit(old.game)
        self.picker.take_over(old.picker)
        self.seconds_box.setValue(old.seconds_box.value())
        self.found = old.found
        self._spec = old._spec
        self._show()

    def _ready_agents(self) -> list[str]:
        unready = {agent.name for agent in agents_for(self.game) if not is_ready(agent, self.game)}
        return [spec for spec in self._choices(self.game) if spec not in unready]

    def _lay_out(self) -> None:
        head, seats = QVBoxLayout(), QHBoxLayout()
        words = label(tr("Agent"), "muted"), self.picker, label(tr("for up to"), "muted")
        head.addLayout(row(*words, self.seconds_box, self.start_button, None))
        head.addWidget(self.bar)
        head.addLayout(row(self.verdict, self.train_button, self.minutes_box, stretch=self.verdict))
        head.addWidget(self.note)
        for each in self.seats:
            seats.addWidget(each, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(card(head))
        layout.addLayout(seats, 1)
        layout.addStretch()

    def _work(
        self,
        game: Game[Any, Any],
        spec: str,
        seconds: int,
        stop: threading.Event,
        report: Callable[[Exploit], None],
    ) -> None:
        def count_game() -> None:
            self._games += 1

        give_way()
        with suppress(Interrupted):
            agent, heartbeat = make_agent(game, spec), partial(interrupt_if_set, stop)
            for found in exploit(agent, seconds, None, heartbeat, count_game):
                report(found)

    def _on_found(self, found: Exploit) -> None:
        self.found = [*self.found, found]
        self._show()

    def _on_end(self, error: str) -> None:
        self._ticker.stop()
        self._show()
        if error:
            say(self.note, error, is_error=True)

    def _show_progress(self) -> None:
        share = (time.monotonic() - self._started) / self.seconds_box.value()
        self.bar.setValue(round(_BAR_STEPS * min(1, share)))
        text = tr("Games begun so far: {:,}.", self._games)
        if share > 1:
            text = tr("The time is up, but each seat needs one whole game.")
        say(self.note, f"{self._subject} {text}")

    @property
    def _subject(self) -> str:
        return tr("{} in {}.", agent_title(self.game, self._spec), self.game.shown_title())

    def _show(self) -> None:
        is_busy = self.task.is_busy
        is_whole = len(self.found) == len(SEATS)
        self.start_button.setText(tr("Stop") if is_busy else tr("Search"))
        for idle_only in (self.picker, self.seconds_box):
            idle_only.setEnabled(not is_busy)
        self.bar.setValue(0 if is_busy or not is_whole else _BAR_STEPS)
        is_weak = is_whole and has_weakness(self.found)
        if is_whole:
            self.verdict.setText(weakness.verdict_text(self.game, self.found))
        elif is_busy or self.found:
            self.verdict.setText(
                tr("Searching…") if is_busy else tr("Stopped before the second seat")
            )
        else:
            self.verdict.setText(tr("Can it be beaten?"))
        about = tr(
            "An exploiter plays the agent again and again, and learns its answers. The agent has a "
            "weakness if it then does worse than a perfect player would."
        )
        say(self.note, self._subject if is_busy or self.found else about)
        for widget in (self.train_button, self.minutes_box):
            widget.setVisible(is_weak and self._learner() is not None)
            widget.setEnabled(self._session.training is None)
        for place, each in enumerate(self.seats):
            each.setVisible(place < len(self.found))
            if place < len(self.found):
                each.show_exploit(self.game, self.found[place], agent_title(self.game, self._spec))

    def _learner(self) -> Run | Path | None:
        """The run of the agent's model, or its shipped model, if that can train on lost games."""
        with suppress(PlyscopeError, OSError):
            name, values = resolve_spec(self._spec)
            if (model := values.get("model", SHIPPED)) != SHIPPED:
                folder = Path(model) if Path(model).is_dir() else Path(model).parent
                run = Run.open(folder)
                return run if has_weak_spots(run.game, run.settings) else None
            if has_weak_spots(self.game, algorithm_for(self.game, name).settings_type()):
                return shipped_file(self.game, name)
        return None

    def _train(self) -> None:
        lost = (each.bout.moves for each in self.found if each.bout.result > 0 or each.is_weakness)
        lines = [[*map(self.game.move_text, moves)] for moves in lost]
        self.training_wanted.emit(self._learner(), lines, self.minutes_box.value())
        if self._session.training:  # These were the old model's weaknesses.
            self.found = []
            self._show()


class _SeatCard(QWidget):
    study_wanted = Signal(object)

    def __init__(self, game: Game[Any, Any]) -> None:
        super().__init__()
        self._shown: tuple[Game[Any, Any], Exploit, str] | None = None
        self.title = status_label("heading")
        self.result = status_label("")
        self.comparison = status_label()
        self.mistake = status_label("")
        self.view = BoardView(game, has_legend=False)
        self.open_button = button(tr("Open this game"), self._open)
        column = QVBoxLayout()
        for widget in (self.title, self.result, self.comparison):
            column.addWidget(widget)
        column.addWidget(self.view, 1)
        column.addLayout(row(self.mistake, self.open_button, stretch=self.mistake))
        self.setLayout(row(card(column)))

    def show_exploit(self, game: Game[Any, Any], found: Exploit, name: str) -> None:
        self._shown, steps = (game, found, name), weakness.steps_of(game, found)
        self.title.setText(weakness.seat_title(game, found.seat))
        self.result.setText(weakness.result_text(game, found))
        set_role(self.result, "doubtful" if found.is_weakness else "")
        self.comparison.setText(weakness.comparison_text(game, found))
        self.mistake.setText(
            weakness.mistake_text(game, found) or tr("The end of the exploiter's best game.")
        )
        ply = len(steps) - 1
        tags = []
        if mistake := found.mistake:
            ply = mistake.ply
            tags = [
                Tag(found.bout.moves[ply], tr("played"), "loss", is_played=True),
                Tag(mistake.better, tr("best"), "win"),
            ]
        last = Step(steps[ply].move, steps[ply - 1].position) if ply else None
        self.view.set_game(game)
        self.view.show_scene(Scene(steps[ply].position, last, tags=tags))

    def _open(self) -> None:
        """Open the game at the agent's first mistake."""
        assert self._shown
        game, found, name = self._shown
        study = Study.from_steps(game, weakness.steps_of(game, found))
        study.players = {found.seat: tr("Exploiter"), -found.seat: name}
        study.opens_at = study.root.main_line()[found.mistake.ply if found.mistake else 0]
        study.opens_at.comment = weakness.mistake_text(game, found)
        self.study_wanted.emit(study)
