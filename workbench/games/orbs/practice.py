"""Practice: drag against the clock on a new board, and then see what the solver found."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Self

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from agents.catalog import stored_agent
from engines.orbs.board import Path
from engines.orbs.game import Orbs
from engines.orbs.goals import Goal, goals_met
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.control.task import Task
from workbench.games.bench import Board
from workbench.games.orbs.clock import Clock
from workbench.study.document import Document
from workbench.study.finding import Finding
from workbench.study.tree import Node, Study
from workbench.widgets.basic import Saved, button, row, tooltip
from workbench.widgets.parts import Part

USUAL_SECONDS = 5.0  # in both games, before any skill adds to it


class TimedDrag(QWidget, Part):
    def __init__(
        self,
        document: Document,
        analyser: Analyser,
        panel: Board,
        goals: Callable[[], list[Goal]],
    ) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._panel = panel
        self._goals = goals
        self._study: Study | None = None  # until it has been compared
        self._attempt: Node | None = None
        self._started: float | None = None
        self._seconds = 0.0
        self._combos = [0, 0]  # in all: the person's, and the solver's
        self.task = Task("practice", self)
        self.task.ended.connect(self._compare)
        self.start_button = button(
            tr("New board"), self.deal, tr("Drag against the clock (Shift+N)")
        )
        self.seconds_box = QDoubleSpinBox(minimum=1, maximum=60, value=USUAL_SECONDS, decimals=1)
        self.seconds_box.setSingleStep(0.5)
        self.seconds_box.setSuffix(tr(" s"))
        self.seconds_box.setAccessibleName(tr("Seconds for a path"))
        self.seconds_box.setToolTip(tooltip(tr("Seconds for a path")))
        self.setLayout(row(self.start_button, self.seconds_box, None))
        self.clock = Clock(panel)
        self.seconds_box.valueChanged.connect(self._wind_up)
        self._ticker = QTimer(self, interval=20)
        self._ticker.timeout.connect(self._tick)
        panel.view.drag_changed.connect(self._on_drag)
        analyser.veils.append(self._veil)
        document.listeners.append(self._on_document)

    def deal(self) -> None:
        game = self._document.game
        if not isinstance(game, Orbs):
            return
        self._study = Study(game, Node(game.fresh_board(secrets.randbelow(10**9))))
        self._attempt = None
        self._document.open(self._study)
        self._wind_up()
        self._panel.show_note(tr("Take your time to plan. The clock starts with the first swap."))
        self._panel.view.setFocus()

    def remembered(self) -> dict[str, object]:
        return {"orb_seconds": str(self.seconds_box.value())}

    def restore(self, saved: Saved) -> None:
        with suppress(ValueError):
            self.seconds_box.setValue(float(saved("orb_seconds")))

    def work_in_hand(self) -> str:
        return translatable("Practice") if self.task.is_busy else ""

    def take_over(self, old: Self) -> None:
        self._study = old._study
        self._attempt = old._attempt
        self._combos = old._combos
        self._wind_up()
        self.clock.setVisible(self._is_waiting)

    @property
    def _is_waiting(self) -> bool:
        """On the board that was dealt, with whatever hazards have been painted on it."""
        return self._is_open and self._document.node.move is None

    @property
    def _is_open(self) -> bool:
        return self._document.study is self._study and self._attempt is None

    def _veil(self) -> str:
        return tr("Your move. Press H for a hint.") if self._is_waiting else ""

    def _on_drag(self, path: Path | None) -> None:
        if path is None:
            self._started = None
            self._ticker.stop()
            self._wind_up()
        elif len(path) > 1 and self._started is None and self._is_waiting:
            self._started = time.monotonic()
            self._seconds = 0
            self._ticker.start()

    def _wind_up(self) -> None:
        self.clock.show_time(self.seconds_box.value(), self.seconds_box.value())

    def _tick(self) -> None:
        limit = self.seconds_box.value()
        self._seconds = min(limit, time.monotonic() - (self._started or 0))
        self.clock.show_time(limit - self._seconds, limit)
        if self._seconds >= limit:
            self._panel.view.drop()

    def _on_document(self) -> None:
        node, game = self._document.node, self._document.game
        self.clock.setVisible(self._is_waiting)
        if not (self._is_open and node.parent and node.move is not None):
            return
        if self._started is None:  # The move was not dragged, so it is not the person's own.
            self._study = None
        elif isinstance(game, Orbs):
            self._attempt = node
            self._solve(game, node.parent)

    def _solve(self, game: Orbs, board: Node) -> None:
        spec = self._analyser.agent_spec

        def work(stop: threading.Event, _: Callable[[object], None]) -> tuple[Node, Finding]:
            analysis = stored_agent(game, spec).final_analysis(board.position, stop=stop)
            return board, Finding.of(game, spec, analysis)

        self.task.begin(work)

    def _compare(self, error: str) -> None:
        game, attempt = self._document.game, self._attempt
        if error:
            self._panel.show_error(error)
        if not (
            self.task.result
            and attempt
            and self._document.node is attempt
            and isinstance(game, Orbs)
        ):
            return
        solved, finding = self.task.result
        if (board := attempt.parent or solved) is not solved:  # The person was the quicker.
            self._solve(game, board)
            return
        board.finding = finding
        self._study = None
        texts = []
        for index, path in enumerate((attempt.move or (), finding.analysis.candidates[0].move)):
            met = goals_met(self._goals(), board.position.dragged(path), game.settings.cascades)
            marks = "".join("✓" if each else "✗" for each in met)
            texts.append(f"{game.result_text(board.position, path)} {marks}".strip())
            self._combos[index] += game.tally(board.position, path).combos
        self._panel.show_note(
            tr(
                "You, in {:.1f} s: {}. The solver: {}. Press ← to see its path. So far you have "
                "made {:.0%} of its combos.",
                self._seconds,
                *texts,
                self._combos[0] / max(1, self._combos[1]),
            )
        )
