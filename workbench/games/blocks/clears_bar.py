"""Under the board, while the perfect-clear solver advises: its solutions, and the chance of one."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from agents.jobs.heartbeat import Interrupted, interrupt_if_set
from agents.jobs.pool import JobPool
from agents.knowledge.blocks.perfect_clear.agent import PerfectClearAgent, finding_text
from agents.knowledge.blocks.perfect_clear.solver import (
    Chance,
    ClearSolver,
    pieces_needed,
    usable_pieces,
)
from agents.knowledge.blocks.perfect_clear.tiles import ROWS
from engines.blocks.bag import Bag, bag_after
from engines.blocks.board import BlocksPosition
from engines.blocks.game import Blocks
from engines.blocks.lines import placements
from engines.support.spec import parse_spec
from engines.support.translation import counted, tr
from workbench.control.analyser import Analyser
from workbench.control.task import Task, give_way
from workbench.games.bench import Board
from workbench.games.blocks.art import draw_solution
from workbench.study.document import Document
from workbench.widgets.basic import Strip, label, row, sentence, tooltip
from workbench.widgets.parts import Part
from workbench.widgets.text_table import Index

_CELL, _MARGIN = 9, 4  # pixels
_REPORT_SECONDS = 0.2

Report = tuple[list[tuple[int, ...]], list[str]]  # the solutions, and what there is to say


def chance_text(chance: Chance) -> str:
    share = chance.solved / chance.tried
    if chance.tried == chance.queues:
        return tr("{:.1%} ({:,} of {:,})", share, chance.solved, chance.queues)
    return tr("about {:.0%} ({:,} tried of {:,})", share, chance.tried, chance.queues)


def _reports(game: Blocks, position: BlocksPosition, stop: threading.Event) -> Iterator[Report]:
    well = game.well
    view = game.view(position)
    solver = ClearSolver(game.well)
    heartbeat, pieces = partial(interrupt_if_set, stop), usable_pieces(well, view)
    for found in solver.solve(view, game.legal_moves(position), JobPool(1)):
        heartbeat()
        yield [], [finding_text(well, view, found)]
    texts = [finding_text(well, view, found)]
    if found.count > len(found.solutions):
        texts = [tr("{}, of which {} are listed", *texts, len(found.solutions))]
    yield found.solutions, texts
    most = max(pieces_needed(well, view).values(), default=0)
    questions = {}
    if most and not found.count and len(pieces) < most + well.has_hold:
        bag = bag_after(well, position, view.known)
        following = tr("any piece") if bag.is_uniform else tr("one of {}", " ".join(bag.pool))
        questions[tr("chance, with {} next", following)] = pieces, bag
    if most and view.rows:
        fresh = Bag(is_uniform=not well.from_bags)
        questions[tr("this field with any new queue")] = "", fresh
    for question, given in questions.items():
        for chance in solver.chances(view, *given, heartbeat):
            yield found.solutions, (latest := [*texts, f"{question}: {chance_text(chance)}"])
        texts = latest


def _work(
    game: Blocks, position: BlocksPosition, stop: threading.Event, report: Callable[[Any], None]
) -> None:
    def paced() -> Iterator[Report]:
        due = 0.0
        for each in _reports(game, position, stop):
            if time.monotonic() >= due:
                report(each)
                due = time.monotonic() + _REPORT_SECONDS
            yield each

    give_way()
    with suppress(Interrupted):
        report(deque(paced(), maxlen=1)[0])


class _Thumbnails(QStyledItemDelegate):
    def __init__(self, bar: "ClearsBar") -> None:
        super().__init__(bar)
        self._bar = bar

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._bar.columns * _CELL + 2 * _MARGIN, ROWS * _CELL + 2 * _MARGIN)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        box = QRectF(option.rect).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        self._bar.draw(painter, box, index.row(), is_chosen)
        painter.restore()


class ClearsBar(QWidget, Part):
    def __init__(self, document: Document, analyser: Analyser, panel: Board) -> None:
        super().__init__()
        self._document = document
        self._analyser = analyser
        self._panel = panel
        self._wanted: tuple[Blocks, BlocksPosition] | None = None
        self._begun: tuple[Blocks, BlocksPosition] | None = None
        self.solutions: list[tuple[int, ...]] = []
        self.summary = label(role="muted", wrap=True)
        self.list = QListWidget()
        self.list.setUniformItemSizes(True)
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setAccessibleName(tr("Perfect clears"))
        self.list.setToolTip(tooltip(tr("Click a solution to see it on the board.")))
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.list.setItemDelegate(_Thumbnails(self))
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_bar = self.list.horizontalScrollBar().sizeHint().height()
        self.list.setFixedHeight(ROWS * _CELL + 2 * _MARGIN + scroll_bar)
        self.list.currentRowChanged.connect(self._on_row)
        self.task = Task("search for perfect clears", self)
        self.task.reported.connect(self._on_report)
        self.task.ended.connect(self._on_end)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(Strip(row(self.summary)))
        layout.addWidget(self.list)
        self.hide()
        analyser.changed.connect(self._refresh)

    @property
    def columns(self) -> int:
        return self._wanted[0].well.width if self._wanted else 0

    def draw(self, painter: QPainter, box: QRectF, number: int, is_chosen: bool) -> None:
        if self._wanted:
            (game, position) = self._wanted
            theme = self._panel.view.theme
            line = placements(game, position, self.solutions[number], is_legal=True)
            draw_solution(painter, box, self.columns, position.rows, line, theme)
            if is_chosen:
                painter.setPen(QPen(QColor(theme.text), 2))
                painter.drawRect(box.adjusted(-2, -2, 2, 2))

    def _refresh(self) -> None:
        game = self._document.game
        position = self._document.position
        analyser = self._analyser
        is_chosen = parse_spec(analyser.agent_spec)[0] == PerfectClearAgent.name
        is_shown = is_chosen and isinstance(game, Blocks) and not analyser.veil
        wanted = None
        if is_shown and isinstance(game, Blocks) and analyser.is_on and not game.outcome(position):
            wanted = game, position
        self.setVisible(is_shown and analyser.is_on)
        if wanted != self._wanted:
            self._wanted = wanted
            self._begun = None
            self._show([], [])
            self.task.cancel()
            self._begin()

    def _begin(self) -> None:
        if self._wanted and not (self._begun or self.task.is_busy):
            self._begun = self._wanted
            self.task.begin(partial(_work, *self._wanted))

    def _on_report(self, report: Report) -> None:
        if self._begun:
            self._show(*report)

    def _on_end(self, error: str) -> None:
        if error:
            self._panel.show_error(error)
        self._begin()

    def _show(self, solutions: list[tuple[int, ...]], texts: list[str]) -> None:
        self.summary.setText("  ·  ".join(map(sentence, texts)))
        if solutions != self.solutions:
            self.list.clear()
            self.solutions = solutions
            self.list.addItems([counted(len(line), "piece") for line in solutions])

    def _on_row(self, number: int) -> None:
        if number >= 0:
            self._panel.pin_line(self.solutions[number])
