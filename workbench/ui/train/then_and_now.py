"""An early snapshot and the newest one, on the same position."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from agents.agent import Analysis
from agents.jobs.heartbeat import Heartbeat
from agents.learning.td.algorithm import Td
from agents.runs.inspection import Inspection, favourites, telling_positions
from agents.runs.run import Run
from agents.runs.solved_positions import SolvedPosition
from engines.game import Game, Position
from engines.support.translation import tr
from workbench.control.newest import NewestJob
from workbench.control.shown_run import ShownRun
from workbench.games.heat import plain_heatmap
from workbench.games.painter import Scene
from workbench.ui.common.board_view import BoardView
from workbench.widgets.basic import Strip, label, row, say, set_role, slider, status_label
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part


class _Answer(NamedTuple):
    run: Run
    question: SolvedPosition
    early_step: int
    opinions: list[Analysis]  # the early snapshot's, and the newest's


class ThenAndNow(QWidget, Part):
    def __init__(self, game: Game[Any, Any], shown: ShownRun) -> None:
        super().__init__()
        self._run = shown
        self._number = 0
        self.answer: _Answer | None = None
        self._opinion = lru_cache(maxsize=64)(_opinion)
        self.job = NewestJob("inspection", self)
        self.job.answered.connect(self._show)
        self.views = [BoardView(game, has_legend=False) for _ in range(2)]
        self.captions = [status_label() for _ in self.views]
        self.job.failed.connect(partial(say, self.captions[1], is_error=True))
        self.slider = slider(tr("The early snapshot"), 0, 0)
        self.slider.setToolTip(self.slider.accessibleName())
        self.slider.valueChanged.connect(self._ask)
        self._key = label(role="muted")
        self.next_button = IconButton("shuffle-variant", self._next, tr("Another position"))
        self.next_button.setFlat(True)
        self._key.setContentsMargins(8, 0, 0, 0)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 0, 8, 4)
        grid.setVerticalSpacing(0)
        for column, (view, caption) in enumerate(zip(self.views, self.captions, strict=True)):
            view.setMinimumSize(80, 70)
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            grid.addWidget(view, 0, column)
            grid.addWidget(Strip(row(caption)), 1, column)
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(0, 1)
        grid.addLayout(
            row(self.slider, self._key, self.next_button, stretch=self.slider), 2, 0, 1, 2
        )
        shown.changed.connect(self._begin)
        shown.tested.connect(self._ask)

    def retire(self) -> None:
        self.job.close()

    def showEvent(self, event: QShowEvent) -> None:
        self._ask()

    def _begin(self) -> None:
        if (run := self._run.run) and not (self.answer and self.answer.run.folder == run.folder):
            self.answer = None
            self._number = 0
            for view, caption in zip(self.views, self.captions, strict=True):
                view.set_game(run.game)
                view.show_scene(Scene(run.game.start()))
                caption.clear()
            with QSignalBlocker(self.slider):
                self.slider.setValue(0)
        self._opinion.cache_clear()  # A resumed run may have done some steps again.
        self._ask()

    def _next(self) -> None:
        self._number += 1
        self._ask()

    def _ask(self) -> None:
        run = self._run.run
        snapshots = [*self._run.snapshots.items()]
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(max(0, len(snapshots) - 2))
        if run and snapshots and self.isVisible():
            early = snapshots[self.slider.value()]
            newest = snapshots[-1]
            self.job.start(partial(self._work, run, self._number, early, newest[1]))

    def _work(
        self,
        run: Run,
        number: int,
        early: tuple[int, Path],
        newest: Path,
        heartbeat: Heartbeat,
        report: Callable[[_Answer], None],
    ) -> None:
        # The rules show TD every win and fork, even before it has learned anything.
        questions = telling_positions(
            run.game, heartbeat, has_easy_ones=run.algorithm.name != Td.name
        )
        question = questions[number % len(questions)]
        opinions = [self._opinion(run.game, file, question.position) for file in (early[1], newest)]
        report(_Answer(run, question, early[0], opinions))

    def _show(self, answer: _Answer) -> None:
        if not self._run.run or answer.run.folder != self._run.run.folder:
            return
        self.answer = answer
        (position, right_moves) = answer.question
        has_priors = answer.opinions[-1].candidates[0].prior is not None
        self._key.setText(tr("Shown: its liking") if has_priors else tr("Shown: its values"))
        then = tr("Step {:,}", answer.early_step) if answer.early_step else tr("Untrained")
        for view, caption, name, opinion in zip(
            self.views, self.captions, (then, tr("Now")), answer.opinions, strict=True
        ):
            view.set_game(game := answer.run.game)
            view.show_scene(Scene(position, heat=plain_heatmap(opinion)))
            move, *equals = favourites(opinion)
            text = tr("{}: {}", name, game.presentation.move_phrase(position, move))
            if equals and not {move, *equals} <= right_moves:
                text = tr("{}: no favourite", name)
            elif right_moves:
                text = tr("{}, right", text) if move in right_moves else tr("{}, wrong", text)
            caption.setText(text)
            set_role(caption, "muted" if view is self.views[0] else "")


def _opinion(game: Game[Any, Any], model: Path, position: Position) -> Analysis:
    return Inspection(game, model).opinions([position])[0]
