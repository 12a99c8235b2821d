"""The tabs that show how a tournament stands."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from agents.arena.hand_ins import Entry
from agents.arena.matches import Match
from agents.arena.referee import PlayedGame
from agents.arena.results import solo_results
from engines.support.translation import tr
from workbench.study import match_report
from workbench.ui.arena.histogram import Histogram
from workbench.ui.arena.lists import FaultList, GameList
from workbench.ui.arena.standings import Standings
from workbench.widgets.drawing import scaled
from workbench.widgets.text_table import TextTable


class Results(QTabWidget):
    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabBar().setAccessibleName(tr("Arena"))
        self.standings = Standings()
        self.games = GameList()
        self.faults = FaultList()
        self.scores = TextTable(tr("Standings"))
        self.histogram = Histogram()
        self.scores.horizontalHeader().setMinimumSectionSize(scaled(110))
        self._solo_order: list[int] = []
        self._first = QWidget()
        layout = QVBoxLayout(self._first)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.standings)
        layout.addWidget(self.scores)
        self.addTab(self._first, tr("Standings"))
        self.addTab(self.games, tr("Games"))
        self.addTab(self.faults, tr("Faults"))
        self.addTab(self.histogram, tr("Histogram"))
        self.standings.games_wanted.connect(self._show_games)
        self.standings.faults_wanted.connect(self._show_faults)
        self.faults.games_wanted.connect(self._show_games)
        for signal in (self.scores.clicked, self.scores.activated):
            signal.connect(lambda index: self._show_games(self._solo_order[index.row()], -1))
        self.show_results(None, [], [])

    @property
    def legend(self) -> str:
        """What the squares of the cross-table mean, while they are showing."""
        if self.currentWidget() is not self._first or len(self.standings.ranked) < 3:
            return ""
        if self.standings.has_wide_squares:
            return tr("A square is the row's score against the agent with that number.")
        return tr("A square is the row's score against that number: 10 is all wins, 0 all losses.")

    def show_results(
        self, match: Match | None, games: Sequence[PlayedGame], absent: Sequence[Entry]
    ) -> None:
        """Without a match, there are only the files that cannot play."""
        solo = match if match and match.game.player_count == 1 else None
        self.standings.setVisible(not solo)
        self.scores.setVisible(bool(solo))
        if solo:
            headings, *rows = match_report.with_forfeits(
                solo, games, match_report.results_table(solo, games)
            )
            self.scores.show_rows(headings, len(rows), rows.__getitem__)
            self._solo_order = [solo.names.index(str(row[0])) for row in rows]
        self.standings.show_results(
            *((None, []) if solo else (match, games)), absent if match else ()
        )
        self.games.show_games(match, games)
        self.faults.show_faults(match, games, absent)
        self.histogram.results = solo_results(solo, games) if solo else ()
        self.histogram.update()
        faulty = len(absent) + len({each.agent for game in games for each in game.forfeits})
        self.setTabText(self.indexOf(self.faults), tr("Faults ({})", faulty))
        is_matches = match and match.game.plays_matches
        self.setTabText(self.indexOf(self.games), tr("Matches") if is_matches else tr("Games"))
        for page, is_due in ((self.games, match), (self.faults, faulty), (self.histogram, solo)):
            if self.isTabVisible(self.indexOf(page)) != bool(is_due):
                self.setTabVisible(self.indexOf(page), bool(is_due))

    def _show_games(self, agent: int, opponent: int) -> None:
        self.games.narrow(agent, opponent)
        self.setCurrentWidget(self.games)
        self.games.table.setFocus()

    def _show_faults(self, agent: int) -> None:
        self.setCurrentWidget(self.faults)
        self.faults.point_at(agent)
