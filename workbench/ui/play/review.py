"""Reviewing the open game, and walking through its mistakes."""

import threading
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from engines.presentation import BETTER, PLAYED, Spot
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.control.task import Task
from workbench.games.catalog import view_for
from workbench.study import review
from workbench.study.document import Document
from workbench.study.finding import Finding
from workbench.study.grades import Level, is_mistake
from workbench.study.sentences import describe
from workbench.study.summary import size_of
from workbench.study.tree import Node
from workbench.study.turns import is_match
from workbench.ui.analyse.board_panel import BoardPanel
from workbench.widgets.actions import Command, Commands, Menu, Needs
from workbench.widgets.parts import Part

# Findings reach the window in batches, since each change has it look over the whole game.
_BATCH_SECONDS, _DRAWING_MS = 0.25, 20


_ROLES = {Level.INACCURACY: "doubtful", Level.MISTAKE: "wrong", Level.BLUNDER: "wrong"}


def _is_mistake(node: Node | None) -> bool:
    return node is not None and is_mistake(node.grade)


class Review(QObject, Part):
    changed = Signal()
    begun = Signal()
    ended = Signal(object, object)  # the study, and the line that was reviewed

    def __init__(self, document: Document, analyser: Analyser, panel: BoardPanel) -> None:
        super().__init__(panel)
        self._document = document
        self._analyser = analyser
        self._panel = panel
        self._study = document.study  # the one under review
        self._line: list[Node] = []
        self._begun_at: Node | None = None
        self._told: tuple[object, ...] | None = None
        self.done = self.total = 0
        self.task = Task("review", self)
        self._is_drawn = threading.Event()
        self.task.reported.connect(self._on_findings)
        self.task.ended.connect(self._on_end)
        panel.spot_sources.append(self._spots)
        document.listeners.append(self._tell)
        document.listeners.append(self._renew_soon)
        self.task.ended.connect(self._renew_soon)
        self._tell()
        self._renew_soon()

    @property
    def title(self) -> str:
        document = self._document
        is_whole_match = is_match(document.game, document.position)
        return tr("Review the match") if is_whole_match else tr("Review the game")

    def _renew_soon(self) -> None:
        if self._document.study.is_outdated:
            QTimer.singleShot(0, self, self._renew)

    def _renew(self) -> None:
        """A study whose stored review no longer holds gets a new one, of all its variations."""
        study = self._document.study
        if study.is_outdated and not self.task.is_busy:
            study.is_outdated = False
            nodes = list(study.root.subtree())
            self.begun.emit()
            count = len(review.to_review(study.game, nodes))
            self._begin(partial(review.review, study.game, nodes, None), count)

    def is_due(self) -> bool:
        """Whether the current line has moves that are still to be graded."""
        positions = review.to_review(self._document.game, self._document.node.line())
        return any(node.review is None for node in positions)

    def show_or_begin(self) -> None:
        self.begun.emit() if self.task.is_busy else self.toggle()

    def show_move(self, node: Node) -> None:
        self._document.go_before(node)

    def toggle(self) -> None:
        """Start a review of the current line, or cancel the one that is running."""
        if self.task.is_busy:
            self.task.cancel()
            return
        self.begun.emit()
        game = self._document.game
        line = self._document.node.line()
        if not review.to_review(game, line):
            self._panel.show_error(tr("There are no moves to review yet."))
            return

        self._begin(partial(review.review, game, line, None), len(review.to_review(game, line)))

    def look_again(self) -> None:
        game = self._document.game
        line = self._document.node.line()
        if self.task.is_busy:
            return
        if doubtful := review.doubtful(line):
            self._begin(partial(review.look_again, game, line), len(doubtful))
        else:
            self._panel.show_note(
                tr("there is nothing to look at again: the solver's verdicts are exact")
            )

    def _begin(
        self, findings: Callable[[threading.Event], Iterable[tuple[Node, Finding]]], count: int
    ) -> None:
        game = self._document.game

        def work(stop: threading.Event, report: Callable[[object], None]) -> None:
            batch = list[review.Graded | None]()
            due = 0.0
            try:
                for node, finding in findings(stop):
                    is_done = game.ply_cap and finding is node.review
                    batch.append(None if is_done else review.Graded.of(game, node, finding))
                    if time.monotonic() >= due:
                        # The window draws a long game several times as fast with Python to itself.
                        self._is_drawn.clear()
                        report(batch)
                        self._is_drawn.wait(_BATCH_SECONDS)
                        batch = []
                        due = time.monotonic() + _BATCH_SECONDS
            finally:
                report(batch)

        self._study = self._document.study
        self._line = self._document.node.line()
        self.done = 0
        self.total = count
        self._begun_at = self._document.node
        self.task.begin(work)
        self.changed.emit()

    def _subject(self) -> Node | None:
        """The graded move that comes next or, at the end of a line, the one that was just made."""
        node = self._document.node
        own = node.next or node
        return own if own.grade else None

    def _spots(self) -> Sequence[Spot]:
        """The tags mark the move that was played and the better one already."""
        own = self._subject()
        if self._analyser.veil or not (own and own.grade and own.grade.reason):
            return ()
        spots = own.grade.reason.spots
        return (
            spots
            if own is self._document.node
            else [s for s in spots if s.label not in (PLAYED, BETTER)]
        )

    def to_mistake(self, direction: int) -> None:
        """Go to the position in which the next, or the previous, mistake was made."""
        here = self._document.node
        nodes = list(here.onward() if direction > 0 else here.backward())[1:]
        target = next((node for node in nodes if _is_mistake(node.next)), None)
        self._document.go_to(target or here)
        if target is None:
            later, earlier = tr("there is no later mistake"), tr("there is no earlier mistake")
            self._panel.show_note(later if direction > 0 else earlier)

    def work_in_hand(self) -> str:
        return translatable("Review") if self.task.is_busy else ""

    def commands(self) -> Commands:
        if not view_for(self._document.game).can_be_played:
            return {}
        command = partial(Command, needs=Needs.STUDY)
        mistakes = [
            command(tr("Next mistake"), partial(self.to_mistake, 1), ["]"]),
            command(tr("Previous mistake"), partial(self.to_mistake, -1), ["["]),
            command(
                tr("Look again at the mistakes, for longer"),
                self.look_again,
                ["Ctrl+Shift+U"],
                dock="report",
            ),
        ]
        return {
            "play": [
                command(tr("Review the game"), self.toggle, ["R"]),
                Menu(tr("Mistakes"), mistakes),
            ]
        }

    def _on_findings(self, batch: list[review.Graded | None]) -> None:
        """None stands for a position that was reviewed already."""
        self.done += len(batch)
        if sum(graded.apply() for graded in filter(None, batch)):
            self._document.note_findings(self._study)
        self.changed.emit()
        QTimer.singleShot(_DRAWING_MS, self, self._is_drawn.set)

    def _on_end(self, error: str) -> None:
        self.ended.emit(self._study, self._line)
        self._analyser.show_review()
        # The end of the game has nothing to show, so the largest mistake takes its place.
        is_waiting = self._document.node is self._begun_at is self._line[-1]
        worst = max(filter(_is_mistake, self._line), key=size_of, default=None)
        if is_waiting and worst:
            self.show_move(worst)
        if error:
            self._panel.show_error(error)
        self.changed.emit()

    def _tell(self) -> None:
        """Above the board, and only once for each position, so that other messages can stay."""
        document = self._document
        own = self._subject()
        told = document.node, own, own and own.grade
        before = self._told
        self._told = told
        if told == before:
            return
        if own and own.grade:
            role = _ROLES.get(own.grade.level, "muted")
            self._panel.show_note(describe(document.study, own), role)
        elif before and before[0] is document.node and before[2]:
            self._panel.show_note("")
