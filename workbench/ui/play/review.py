"""The Review dock: grade a game, walk through its mistakes, and practise on them."""

import operator
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple, Self

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from engines.game import Move
from engines.presentation import Spot
from engines.support.translation import tr, translatable
from workbench.control.analyser import Analyser
from workbench.control.task import Task
from workbench.study import review
from workbench.study.deck import cards_of
from workbench.study.document import Document
from workbench.study.finding import Finding
from workbench.study.grades import Grade, grade, grading_rule, is_good_answer, is_mistake
from workbench.study.summary import summary
from workbench.study.tree import Node
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.basic import (
    button,
    row,
    status_label,
    thin_bar,
    tooltip,
)
from workbench.widgets.parts import Part

# Findings reach the window in batches, since each change has it look over the whole game.
_BATCH_SECONDS, _DRAWING_MS = 0.25, 20


def _is_mistake(node: Node | None) -> bool:
    return node is not None and is_mistake(node.grade)


class _Row(NamedTuple):
    ply: int
    node: Node
    grade: Grade | None
    with_answer: bool


class Review(QWidget, Part):
    failed = Signal(str)
    noted = Signal(str)
    begun = Signal()
    spots_changed = Signal()
    cards_found = Signal(
        object, object
    )  # for the deck, and the keys of those that were no mistakes

    def __init__(self, document: Document, analyser: Analyser) -> None:
        super().__init__()
        self._document, self._analyser = document, analyser
        self._study = document.study  # the one under review
        self._rows: list[_Row] = []
        self._shown: object = None
        self._jumped_to: Node | None = None
        self._line: list[Node] = []  # under review
        self._cards_before: set[tuple[str, str]] = set()
        self._node = document.node
        self.task = Task("review", self)
        self._is_drawn = threading.Event()
        self.task.reported.connect(self._on_findings)
        self.task.ended.connect(self._on_end)
        self.review_button = button(tr("Review"), self.toggle, grading_rule())
        self.previous_button = button(
            tr("‹ Mistake"), lambda: self.to_mistake(-1), tr("Previous ([)")
        )
        self.next_button = button(tr("Mistake ›"), lambda: self.to_mistake(1), tr("Next (])"))
        self.again_button = button(
            tr("Look again"), self.look_again, tr("Search every mistake once more, for much longer")
        )
        self.practice_box = QCheckBox(tr("Practise"))
        self.practice_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.practice_box.setToolTip(tooltip(tr("Flag each mistake, and hide the better move.")))
        self.practice_box.toggled.connect(self._on_practice)
        self.bar = thin_bar()
        self.bar.hide()
        self.summary = status_label()
        self.flagged = QListWidget()
        self.flagged.setUniformItemSizes(True)
        self.flagged.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.flagged.setAccessibleName(tr("Moves that were not the best"))
        self.flagged.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.flagged.setMinimumHeight(30)
        self.flagged.itemClicked.connect(self._on_click)
        self.flagged.itemActivated.connect(self._on_click)

        layout = QVBoxLayout(self)
        layout.setSpacing(3)
        buttons = self.review_button, self.again_button, self.previous_button, self.next_button
        layout.addLayout(row(*buttons, None, self.practice_box))
        layout.addWidget(self.bar)
        layout.addWidget(self.summary)
        layout.addWidget(self.flagged, 1)
        analyser.veils.append(self._veil)
        document.listeners.append(self._on_document)
        self._refresh()

    def toggle(self) -> None:
        """Start a review of the current line, or cancel the one that is running."""
        if self.task.is_busy:
            self.task.cancel()
            return
        self.begun.emit()
        game, line = self._document.game, self._document.node.line()
        if not review.to_review(game, line):
            self.failed.emit(tr("there are no moves to review"))
            return

        self._begin(partial(review.review, game, line, None), len(review.to_review(game, line)))

    def look_again(self) -> None:
        game, line = self._document.game, self._document.node.line()
        if doubtful := review.doubtful(line):
            self._begin(partial(review.look_again, game, line), len(doubtful))
        else:
            self.noted.emit(
                tr("there is nothing to look at again: the solver's verdicts are exact")
            )

    def work_in_hand(self) -> str:
        return translatable("Review") * (self.task.is_busy)

    def _begin(
        self, findings: Callable[[threading.Event], Iterable[tuple[Node, Finding]]], count: int
    ) -> None:
        game = self._document.game

        def work(stop: threading.Event, report: Callable[[object], None]) -> None:
            batch, due = list[review.Graded | None](), 0.0
            try:
                for node, finding in findings(stop):
                    is_done = game.ply_cap and finding is node.review
                    batch.append(None if is_done else review.Graded.of(game, node, finding))
                    if time.monotonic() >= due:
                        # The window draws a long game several times as fast with Python to itself.
                        self._is_drawn.clear()
                        report(batch)
                        self._is_drawn.wait(_BATCH_SECONDS)
                        batch, due = [], time.monotonic() + _BATCH_SECONDS
            finally:
                report(batch)

        self._study, self._line = self._document.study, self._document.node.line()
        self._cards_before = {card.key for card in cards_of(game, self._line)}
        self.bar.setRange(0, count)
        self.bar.setValue(0)
        self.task.begin(work)
        self._refresh()

    def allows(self, move: Move) -> bool:
        """While practising, a wrong answer is not played, and so gives nothing away."""
        node = self._document.node
        if not (self._veil() and self._analyser.veil and node.review):
            return True
        analysis = node.review.analysis
        if is_good_answer(analysis, grade(self._document.game, analysis, move, explains=False)):
            return True
        self.noted.emit(tr("Try again."))
        return False

    def spots(self) -> Sequence[Spot]:
        """Of the reason that is being told: for the last move or, after a jump to it, the next."""
        node = self._document.node
        if self.practice_box.isChecked() or self._analyser.veil:
            return ()
        own = node.next if node is self._jumped_to else node
        return own.grade.reason.spots if own and own.grade and own.grade.reason else ()

    def to_mistake(self, direction: int) -> None:
        """Go to the position in which the next, or the previous, mistake was made."""
        here = self._document.node
        fork = next((node.parent for node in here.backward() if self._is_attempt(node)), None)
        if fork:  # Return from a try of one's own to the game.
            here, fork.last_visited = fork, None
        nodes = list(here.onward() if direction > 0 else here.backward())[1:]
        target = next((node for node in nodes if _is_mistake(node.next)), None)
        if target is None:
            self.noted.emit(
                tr("there is no later mistake")
                if direction > 0
                else tr("there is no earlier mistake")
            )
        self._jump_to(target or here, explains=target is not None)

    def _jump_to(self, node: Node, explains: bool = True) -> None:
        self._document.go_to(node)
        if explains and node.next and not self.practice_box.isChecked():
            self._jumped_to = node
            self.noted.emit(review.describe(self._document.game, node.next))
            self.spots_changed.emit()

    def take_over(self, old: Self) -> None:
        self.practice_box.setChecked(old.practice_box.isChecked())

    def commands(self) -> Commands:
        command = partial(Command, needs=Needs.STUDY, dock="review")
        return {
            "play": [
                command(tr("&Review the game, or cancel"), self.toggle, ["R"]),
                command(
                    tr("Look a&gain at the mistakes"), self.again_button.click, ["Ctrl+Shift+U"]
                ),
                command(tr("Ne&xt mistake"), partial(self.to_mistake, 1), ["]"]),
                command(tr("Pre&vious mistake"), partial(self.to_mistake, -1), ["["]),
                command(tr("Pra&ctise on or off"), self.practice_box.toggle, ["Shift+R"]),
            ]
        }

    def _is_attempt(self, node: Node) -> bool:
        played = node.parent.children[0] if node.parent else node
        return self.practice_box.isChecked() and node is not played and _is_mistake(played)

    def _veil(self) -> str:
        node = self._document.node
        if self.practice_box.isChecked() and any(map(_is_mistake, node.children)):
            return tr("A mistake was made here. Find a better move, or press H for the answer.")
        return ""

    def _on_practice(self) -> None:
        self._analyser.reconsider()
        self._refresh()

    def _on_findings(self, batch: list[review.Graded | None]) -> None:
        """None stands for a position that was reviewed already."""
        self.bar.setValue(self.bar.value() + len(batch))
        if sum(graded.apply() for graded in filter(None, batch)):
            self._document.note_findings(self._study)
        QTimer.singleShot(_DRAWING_MS, self, self._is_drawn.set)

    def _on_end(self, error: str) -> None:
        if error:
            self.failed.emit(error)
        cards = list(cards_of(self._study.game, self._line))
        self.cards_found.emit(cards, list(self._cards_before - {card.key for card in cards}))
        self._on_practice()

    def _on_click(self, item: QListWidgetItem) -> None:
        node = self._rows[self.flagged.row(item)].node
        self._document.go_to(node)  # so that stepping forward shows this very move
        self._jump_to(node.parent or node)

    def _on_document(self) -> None:
        document, node = self._document, self._document.node
        if document.study is not self._study:
            self.task.cancel()
        if node is not self._node and self._veil():
            self.noted.emit(self._veil())
        elif node is not self._node and node.grade:
            self.noted.emit(review.describe(document.game, node, not self.practice_box.isChecked()))
        if node is not self._node:
            self._node, self._jumped_to = node, None
        self._refresh()

    def _refresh(self) -> None:
        game, line = self._document.game, self._document.node.line()
        self.review_button.setText(tr("Cancel") if self.task.is_busy else tr("Review"))
        self.bar.setVisible(self.task.is_busy)
        self.again_button.setEnabled(not self.task.is_busy and any(map(_is_mistake, line)))
        with_answer = not self.practice_box.isChecked()
        shown = line, self._document.study.revision, with_answer
        if shown == self._shown:
            return
        self._shown = shown
        self._list(line, with_answer)
        tally = summary(game, line)
        self.summary.setText(
            "\n".join(tally) or tr("Press Review to grade every move of this game.")
        )
        self.summary.setToolTip(tooltip(". ".join(tally)))
        for step_button in (self.previous_button, self.next_button):
            step_button.setEnabled(bool(tally))

    def _list(self, line: list[Node], with_answer: bool) -> None:
        """Only the rows that changed are made again, since a long game has thousands."""
        game = self._document.game
        rows = [
            _Row(ply, node, node.grade, with_answer)
            for ply, node in enumerate(line)
            if review.is_notable(game, node)
        ]
        old, self._rows = self._rows, rows
        same_start = _common_length(old, rows)
        same_end = _common_length(old[same_start:][::-1], rows[same_start:][::-1])
        if gone := len(old) - same_start - same_end:
            self.flagged.model().removeRows(same_start, gone)
        new = rows[same_start : len(rows) - same_end]
        texts = [f"{each.ply}. {review.describe(game, each.node, with_answer)}" for each in new]
        self.flagged.insertItems(same_start, texts)


def _common_length(first: list[_Row], second: list[_Row]) -> int:
    return sum(takewhile(bool, map(operator.eq, first, second)))
