"""A tournament's games, which can be narrowed to an agent or a pair, and its faults."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QHeaderView, QVBoxLayout, QWidget

from agents.arena.hand_ins import Entry
from agents.arena.matches import Match
from agents.arena.referee import PlayedGame
from agents.arena.results import Fault, faults
from engines.support.translation import tr
from workbench.study import match_report
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import label, row, sentence
from workbench.widgets.drawing import scaled
from workbench.widgets.text_table import TextTable


class GameList(QWidget):
    opened = Signal(object)  # a PlayedGame

    def __init__(self) -> None:
        super().__init__()
        self.table = TextTable(tr("Games"))
        self.agent_box = TitleBox(tr("Agent"))
        self.opponent_box = TitleBox(tr("Opponent"))
        self._against = label(tr("against"), "muted")
        self._count = label(role="muted")
        self.table.horizontalHeader().setMinimumSectionSize(scaled(110))
        self.table.horizontalHeader().setMaximumSectionSize(scaled(220))
        self._match: Match | None = None
        self._games: Sequence[PlayedGame] = ()
        self._shown: Sequence[int] = ()
        for box in (self.agent_box, self.opponent_box):
            box.activated.connect(self._list)
        self.table.clicked.connect(self._open)
        self.table.activated.connect(self._open)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(row(self.agent_box, self._against, self.opponent_box, self._count, None))
        layout.addWidget(self.table, 1)

    @property
    def shown(self) -> dict[int, PlayedGame]:
        """The games that are showing, by their numbers."""
        return {index + 1: self._games[index] for index in self._shown}

    def show_games(self, match: Match | None, games: Sequence[PlayedGame]) -> None:
        if match is not self._match or not match:
            for box, anyone in (
                (self.agent_box, tr("All agents")),
                (self.opponent_box, tr("anyone")),
            ):
                box.clear()
                box.addItems([anyone, *(match.names if match else ())])
            has_pairs = match is not None and len(match.agents) > 2 == match.game.player_count
            self._against.setVisible(has_pairs)
            self.opponent_box.setVisible(has_pairs)
        self._match = match
        self._games = games
        self._list()

    def narrow(self, agent: int, opponent: int) -> None:
        """-1 stands for anyone."""
        self.agent_box.setCurrentIndex(agent + 1)
        self.opponent_box.setCurrentIndex(opponent + 1)
        self._list()

    def _list(self) -> None:
        match, games = self._match, self._games
        wanted = {box.currentIndex() - 1 for box in (self.agent_box, self.opponent_box)} - {-1}
        self._shown = shown = [n for n, game in enumerate(games) if wanted.issubset(game.seats)]
        self._count.setText(tr("Click a game to step through it.") if shown else "")
        if not match:
            self.table.show_rows((), 0, lambda _: ())
            return
        names = match.names

        def row_at(place: int) -> list[object]:
            game = games[shown[place]]
            players = (names[seat] for seat in game.seats)
            return [shown[place] + 1, *players, match_report.result_text(match, game), game.plies]

        scrolled = self.table.verticalScrollBar().value()
        self.table.show_rows(
            [*match_report.game_headings(match)[:-2], tr("Moves")], len(shown), row_at
        )
        self.table.verticalScrollBar().setValue(scrolled)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(self._games[self._shown[index.row()]])


class FaultList(TextTable):
    games_wanted = Signal(int, int)  # as those of the standings

    def __init__(self) -> None:
        super().__init__(tr("Faults"))
        self._faults: list[Fault] = []
        self._lines: list[tuple[str, str, str]] = []
        self.setWordWrap(True)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.horizontalHeader().sectionResized.connect(self.resizeRowsToContents)
        self.clicked.connect(self._open)
        self.activated.connect(self._open)

    def show_faults(
        self, match: Match | None, games: Sequence[PlayedGame], absent: Sequence[Entry]
    ) -> None:
        self._faults = faults(games)
        names = match.names if match else []
        lines = [(names[f.agent], f"{f.games:,}", sentence(f.reason)) for f in self._faults]
        lines += [(entry.name, "", tr("Did not load: {}", entry.problem)) for entry in absent]
        if lines != self._lines:
            self._lines = lines
            scrolled = self.verticalScrollBar().value()
            headings = tr("Agent"), tr("Games lost"), tr("What went wrong")
            self.show_rows(headings, len(lines), lines.__getitem__)
            self.verticalScrollBar().setValue(scrolled)

    def resizeColumnsToContents(self) -> None:
        """The last takes the room that is left, and wraps."""
        for column in (0, 1):
            self.resizeColumnToContents(column)
        self.setColumnWidth(0, min(self.columnWidth(0), scaled(220)))

    def point_at(self, agent: int) -> None:
        """-1 stands for the files that did not load."""
        agents = [*(fault.agent for fault in self._faults), -1]
        self.selectRow(agents.index(agent) if agent in agents else 0)

    def _open(self, index: QModelIndex) -> None:
        if index.row() < len(self._faults):
            self.games_wanted.emit(self._faults[index.row()].agent, -1)
