"""A small board that replays a recent training game, with the newest snapshot's opinion of it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from agents.agent import Analysis, ScoreKind
from agents.jobs.heartbeat import Heartbeat
from agents.learning.metrics import OPENINGS
from agents.learning.openings import RECENT_GAMES
from agents.runs.inspection import Inspection
from agents.runs.run import Run
from agents.runs.self_play import has_games, noted_games
from engines.game import CHANCE, FIRST_PLAYER, Game, Move, Step, replayed
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.control.newest import NewestJob
from workbench.control.shown_run import ShownRun
from workbench.control.training import TrainingSession
from workbench.games.heat import plain_heatmap
from workbench.games.painter import Scene
from workbench.study.tree import Study
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import button, row, status_label
from workbench.widgets.drawing import scaled
from workbench.widgets.parts import Part

_MOVE_MS = 350
_TICKS_ON_THE_RESULT = 4
_MOST_STEPS = 150  # of a long game
_LAST_GAMES = 20  # that a finished run shows in turn


class _Script(NamedTuple):
    run: Run
    step: int
    steps: Sequence[Step]
    opinions: dict[int, Analysis]  # by ply, where a player is to move


class SelfPlay(QWidget, Part):
    study_wanted = Signal(object)

    def __init__(self, game: Game[Any, Any], session: TrainingSession, shown: ShownRun) -> None:
        super().__init__()
        self._session = session
        self._run = shown
        self.script: _Script | None = None
        self._ply = self._shown_games = 0
        self._inspection = lru_cache(maxsize=1)(Inspection)
        self.job = NewestJob("inspection", self)
        self.job.answered.connect(self._begin)
        self.view = BoardView(game, has_legend=False)
        self.view.setAccessibleName(tr("A game of self-play"))
        self.view.setMinimumSize(110, 90)
        self.value_title = status_label()
        self.value = status_label("headline")
        self._openings_title = status_label()
        self.openings = status_label("title")
        self.caption = status_label()
        self.open_button = button(tr("Open this game"), self._open)
        self._words = QWidget()
        words = QVBoxLayout(self._words)
        words.setContentsMargins(0, 0, 0, 0)
        words.setSpacing(0)
        for widget in (self.value_title, self.value, self._openings_title, self.openings):
            words.addWidget(widget)
        words.insertSpacing(2, scaled(6))
        words.addStretch()
        words.addWidget(self.caption)
        words.addSpacing(4)
        words.addWidget(self.open_button)
        self.setLayout(layout := row(self.view, self._words, stretch=self.view))
        layout.setContentsMargins(8, 0, 10, 8)
        self._timer = QTimer(self, interval=_MOVE_MS)
        self._timer.timeout.connect(self._tick)
        shown.changed.connect(self._follow)
        self._follow()

    @property
    def has_games(self) -> bool:
        run = self._run.run
        is_live = self._run.is_live and bool(self._session.example_game)
        return is_live or (run is not None and has_games(run.folder))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The board keeps its size while the texts beside it change."""
        least = self.open_button.sizeHint().width()
        self._words.setFixedWidth(max(least, min(scaled(170), self.width() // 3)))

    def retire(self) -> None:
        self._timer.stop()
        self.job.close()

    def _follow(self) -> None:
        run, script = self._run.run, self.script
        self._timer.start() if run else self._timer.stop()
        if not (run and script and script.run.folder == run.folder):
            self.script = None
            self._inspection.cache_clear()
            if run:
                self.view.set_game(run.game)
                self.view.show_scene(Scene(run.game.start()))
            for text in (
                self.value_title,
                self.value,
                self._openings_title,
                self.openings,
                self.caption,
            ):
                text.clear()
        self.open_button.setEnabled(self.script is not None)

    def _tick(self) -> None:
        if not self.isVisible() or (self._run.is_live and self._session.is_paused):
            return
        self._ply += 1
        if self.script and self._ply < len(self.script.steps):
            self._show(self.script)
        elif not (self.script and self._ply < len(self.script.steps) + _TICKS_ON_THE_RESULT):
            self._fetch()

    def _fetch(self) -> None:
        run = self._run.run
        rows = self._run.rows
        session = self._session
        if run and rows and self.has_games and not self.job.task.is_busy:
            self._shown_games += 1
            moves = session.example_game if self._run.is_live else None
            step = int((session.rows if self._run.is_live else rows)[-1]["step"])
            self.job.start(partial(self._work, run, step, moves, self._run.newest))

    def _work(
        self,
        run: Run,
        step: int,
        moves: Sequence[Move] | None,
        model: Path | None,
        heartbeat: Heartbeat,
        report: Callable[[_Script], None],
    ) -> None:
        game = run.game
        texts = [*map(run.game.move_text, (moves or ())[:_MOST_STEPS])]
        if moves is None and (noted := [*noted_games(run).items()][-_LAST_GAMES:]):
            step, texts = noted[-self._shown_games % len(noted)]
        steps = [*replayed(game, game.start(), texts[:_MOST_STEPS])]
        opinions = {}
        turns = {
            ply: position
            for ply, (_, position) in enumerate(steps)
            if game.outcome(position) is None and game.player(position) != CHANCE
        }
        heartbeat()
        with suppress(PlyscopeError):  # The snapshot may have been thinned out meanwhile.
            if model and turns:
                found = self._inspection(game, model).opinions([*turns.values()])
                opinions = dict(zip(turns, found, strict=True))
        report(_Script(run, step, steps, opinions))

    def _begin(self, script: _Script) -> None:
        if self._run.run and script.run.folder == self._run.run.folder:
            self.script = script
            self._ply = 0
            self.view.set_game(script.run.game)
            self.caption.setText(tr("From step {:,.0f}", script.step))
            self.open_button.setEnabled(True)
            count = self._run.rows[-1].get(OPENINGS.name) if self._run.rows else None
            self._openings_title.setText(tr("Different openings") if count else "")
            self.openings.setText(tr("{:.0f} of {}", count, RECENT_GAMES) if count else "")
            self._show(script)

    def _show(self, script: _Script) -> None:
        ply = self._ply
        (move, position) = script.steps[self._ply]
        last = Step(move, script.steps[ply - 1].position) if ply else None
        opinion = script.opinions.get(ply)
        heat = plain_heatmap(opinion, rings_choice=False) if opinion else None
        self.view.show_scene(Scene(position, last, heat))
        if outcome := script.run.game.outcome(position):
            self.value_title.setText(outcome.description)
            self.value.setText(" ")
        elif opinion:
            title, text = _value_words(script.run.game, opinion)
            self.value_title.setText(title)
            self.value.setText(text)

    def _open(self) -> None:
        if script := self.script:
            study = Study.from_steps(script.run.game, script.steps)
            study.opens_at = study.root.main_line()[min(self._ply, len(script.steps) - 1)]
            self.study_wanted.emit(study)


def _value_words(game: Game[Any, Any], opinion: Analysis) -> tuple[str, str]:
    """The title and the text of an opinion's value, for the first player.

    A model that only ranks the moves tells how sure it is.
    """
    first = opinion.candidates[0]
    name = game.presentation.player_name(FIRST_PLAYER)
    score = opinion.model_score or (first.score if first.prior is None else None)
    if score is None:
        return tr("Sure of its move"), f"{first.prior or 0:.0%}"
    is_turned = score.player != FIRST_PLAYER
    if score.kind is ScoreKind.WIN_CHANCE:
        return tr("Chances for {}", name), f"{1 - score.value if is_turned else score.value:.0%}"
    title = tr("Its value") if game.player_count == 1 else tr("Its value for {}", name)
    return title, str(replace(score, value=-score.value) if is_turned else score)
