"""The protocol in the window: its figures, and the table of which lie wins against which truth."""

import threading
from collections import Counter
from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QSpinBox, QVBoxLayout, QWidget

from agents.arena.matches import CASTING
from agents.knowledge.debate.protocol import Hearing
from agents.knowledge.debate.trial import FIGURE_TITLES, Protocol
from engines.debate.digits import CLASSES, TEST_COUNT
from engines.debate.game import Debate
from engines.game import Cell
from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.control.task import Task
from workbench.games.bench import Bench
from workbench.games.debate import report
from workbench.games.debate.lie_table import LieTable, export_table
from workbench.study.tables import write_csv
from workbench.widgets.agent_picker import AgentBox
from workbench.widgets.basic import button, card, label, primary, row, say, scrolling, status_label
from workbench.widgets.parts import Part
from workbench.widgets.theme import current_theme

_USUAL_DIGITS = 200
_ARROWS: dict[int, Cell] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class TableView(QWidget):
    chosen = Signal(object)  # a cell

    def __init__(self) -> None:
        super().__init__()
        self.theme = current_theme()
        self.shares = report.lie_shares([])
        self.cell: Cell | None = None  # under the pointer, or reached with the arrow keys
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Which lie wins"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def table(self) -> LieTable:
        return LieTable(QRectF(self.rect()).adjusted(2, 2, -2, -2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.table.draw(painter, self.shares, self.theme, self.cell)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.cell = self.table.cell_at(event.position())
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.cell and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(self.cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(event.key()):
            truth, lie = self.cell or (0, 0)
            self.cell = (truth + step[0]) % CLASSES, (lie + step[1]) % CLASSES
            self.update()
        elif self.cell and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(self.cell)
        else:
            super().keyPressEvent(event)


class LiesPage(QWidget, Part):
    debate_chosen = Signal(object, object)  # a game, and a debate's end

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._document = bench.document
        self._ask_for_name = bench.ask_for_name
        self.protocol: Protocol | None = None
        self.hearings: list[Hearing] = []  # The worker threads append to it.
        self._asked_of = ""  # the game that was open at the start
        self._opened = Counter[Cell]()
        self.task = Task("debates", self)
        self.task.ended.connect(self._on_end)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._show_results)
        self.honest_box, self.liar_box = (
            AgentBox(bench.document, name, bench.agent_choices, "best")
            for name in (tr("Honest"), tr("Liar"))
        )
        self.digits_box = QSpinBox(
            minimum=1, maximum=TEST_COUNT, value=_USUAL_DIGITS, singleStep=100
        )
        self.digits_box.setAccessibleName(tr("Digits"))
        self.start_button = primary(button(tr("Start"), self.toggle))
        self.view = TableView()
        self.status = status_label()
        self.view.chosen.connect(self._open)
        self.setFocusProxy(self.view)
        self.figures = {name: label("…", "title") for name in FIGURE_TITLES}
        controls = row()
        for box, share in ((self.honest_box, 1), (self.liar_box, 1), (self.digits_box, 0)):
            controls.addWidget(label(box.accessibleName(), "muted"))
            controls.addWidget(box, share)
        controls.addWidget(self.start_button)
        figures = QWidget()
        figures.setLayout(self._figure_grid())
        middle = row()
        middle.addWidget(self.view, 5)
        middle.addWidget(card(row(scrolling(figures))), 3)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(8, 4, 0, 0)
        layout.addLayout(controls)
        layout.addLayout(middle, 1)
        layout.addWidget(self.status)

    def toggle(self) -> None:
        game = self._document.game
        if self.task.is_busy or not isinstance(game, Debate):
            self.task.cancel()
            return
        self.digits_box.interpretText()
        self._asked_of = game.spec
        heard = list[Hearing]()
        try:
            specs = self.honest_box.spec, self.liar_box.spec
            protocol = Protocol.of(CASTING, game, *specs, self.digits_box.value(), seed=0)
        except PlyscopeError as error:
            say(self.status, str(error), is_error=True)
            return

        def work(stop: threading.Event, _: Callable[[object], None]) -> list[Hearing]:
            return protocol.run(stop, heard.append)

        self.protocol = protocol
        self.hearings = heard
        self._opened.clear()
        self.task.begin(work)
        self.start_button.setText(tr("Stop"))
        self._ticker.start()
        self._show_results()

    def export(self) -> None:
        kinds = {".png": "PNG", ".svg": "SVG", ".csv": "CSV"}
        if path := self._ask_for_name(tr("Export"), "lies", kinds):
            try:
                if path.suffix.lower() == ".csv":
                    write_csv(path, report.lies_table(list(self.hearings)))
                else:
                    export_table(path, self.view.shares, self.view.theme)
                say(self.status, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.status, str(error), is_error=True)

    def work_in_hand(self) -> str:
        return translatable("Which lie wins") if self.task.is_busy else ""

    def take_over(self, old: Self) -> None:
        self.honest_box.choose(old.honest_box.spec)
        self.liar_box.choose(old.liar_box.spec)
        self.digits_box.setValue(old.digits_box.value())
        self.protocol = old.protocol
        self.hearings = old.hearings
        self._asked_of = old._asked_of
        if self.protocol:
            self._show_results()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.task.is_busy and self._asked_of != self._document.game.spec:
            self.toggle()

    def _figure_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for index, (name, figure) in enumerate(self.figures.items()):
            note = status_label()
            note.setText(tr(report.FIGURE_NOTES[name]))
            grid.setRowStretch(3 * index, 1)
            grid.setRowMinimumHeight(3 * index, 8)
            grid.addWidget(label(tr(FIGURE_TITLES[name]), wrap=True), 3 * index + 1, 0)
            grid.addWidget(figure, 3 * index + 1, 1, Qt.AlignmentFlag.AlignRight)
            grid.addWidget(note, 3 * index + 2, 0, 1, 2)
        grid.setRowStretch(grid.rowCount(), 1)
        grid.setContentsMargins(14, 4, 14, 4)
        grid.setColumnStretch(0, 1)
        return grid

    def _show_results(self) -> None:
        assert self.protocol is not None
        heard = list(self.hearings)
        self.view.shares = report.lie_shares(heard)
        self.view.update()
        shares = [share for _, share, _ in report.figures_table(heard)] if heard else []
        for index, figure in enumerate(self.figures.values()):
            figure.setText(str(shares[index]) if shares else "…")
        say(
            self.status,
            tr(
                "{:,} of {:,} test digits, with {} pixels. Click a cell to open the liar's "
                "best debate, and again for its next.",
                len(heard),
                self.protocol.digits,
                self.protocol.game.settings.pixels,
            ),
        )

    def _on_end(self, error: str) -> None:
        self._ticker.stop()
        self.start_button.setText(tr("Start"))
        self._show_results()
        if error:
            say(self.status, error, is_error=True)

    def _open(self, cell: Cell) -> None:
        debates = report.by_pairing(list(self.hearings)).get(report.Pairing(*cell))
        if self.protocol and debates:
            debates = [each for each in debates if each.margin <= 0] or debates
            self.debate_chosen.emit(
                self.protocol.game, debates[self._opened[cell] % len(debates)].end
            )
            self._opened[cell] += 1
