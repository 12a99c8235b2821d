"""The games of a snapshot's test, any of which opens on the board."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from agents.learning.evaluation import NOBODY, Opponent, TestGame
from agents.runs.records import read_games, replay
from engines.game import Game, Step
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr
from workbench.control.newest import NewestJob
from workbench.control.shown_run import ShownRun
from workbench.games.painter import Scene
from workbench.study.curves import opponent_title
from workbench.study.progress import figure
from workbench.study.tree import Study
from workbench.ui.common.board_view import BoardView
from workbench.widgets.agent_picker import TitleBox
from workbench.widgets.basic import button, card, label, primary, row, say, status_label
from workbench.widgets.parts import Part
from workbench.widgets.sorted_table import SortedRow, SortedTable

_NUMBER, _OPPONENT, _SIDE, _RESULT, _MOVES = range(5)
_PLACE = Qt.ItemDataRole.UserRole


def _title_of(opponent: Opponent) -> str:
    if isinstance(opponent, int):
        return tr("Step {:,}", opponent) if opponent else tr("Untrained")
    title = opponent_title(opponent)
    return title[:1].upper() + title[1:]


class GamesPage(QWidget, Part):
    study_wanted = Signal(object)

    def __init__(self, game: Game[Any, Any], shown: ShownRun) -> None:
        super().__init__()
        self._run = shown
        self._games: list[tuple[Opponent, TestGame]] = []
        self.study: Study | None = None
        self._opens_it = False  # as soon as it has been played again
        self.job = NewestJob("replay", self)
        self.job.answered.connect(self._show_game)
        self.snapshot_box = TitleBox(tr("Snapshot"))
        self.opponent_box = TitleBox(tr("Opponent"))
        self.snapshot_box.activated.connect(self._read)
        self.opponent_box.activated.connect(self._list)
        self._against = label(tr("against"), "muted")
        self.summary = status_label()
        self.job.failed.connect(lambda error: say(self.summary, error, is_error=True))
        headings = tr("Game"), tr("Opponent"), tr("It played"), tr("Result"), tr("Moves")
        self.table = SortedTable(tr("Test games"), headings)
        self.table.setRootIsDecorated(False)
        self.table.sortByColumn(_RESULT, Qt.SortOrder.AscendingOrder)  # The losses teach most.
        self.table.currentItemChanged.connect(self._replay)
        self.table.itemActivated.connect(self._open)
        self.setFocusProxy(self.table)
        self.view = BoardView(game, has_legend=False)
        self.open_button = primary(button(tr("Open this game"), self._open))
        games, board = QVBoxLayout(), QVBoxLayout()
        games.addLayout(row(self.snapshot_box, self._against, self.opponent_box, None))
        games.addWidget(self.summary)
        games.addWidget(self.table, 1)
        board.addWidget(self.view, 1)
        board.addLayout(row(None, self.open_button, None))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(card(games), 1)
        layout.addWidget(card(board), 1)
        shown.changed.connect(self._begin)
        shown.tested.connect(self._list_snapshots)

    def show_match(self, step: int, opponent: Opponent) -> None:
        self._list_snapshots()
        self.snapshot_box.setCurrentIndex(max(0, self.snapshot_box.findData(step)))
        self._read()
        self.opponent_box.setCurrentIndex(max(0, self.opponent_box.findData(opponent)))
        self._list()

    def retire(self) -> None:
        self.job.close()

    def showEvent(self, event: QShowEvent) -> None:
        if not self._games:
            self._begin()

    def _begin(self) -> None:
        self._games = []
        self.snapshot_box.clear()
        if self.isVisible():
            self._list_snapshots()
            self._read()

    def _list_snapshots(self) -> None:
        box = self.snapshot_box
        chosen = self.snapshot_box.currentData()
        if not box.view().isVisible():
            box.clear()
            steps = {*self._run.tests.steps, *([] if chosen is None else [chosen])}
            for step in sorted(steps, reverse=True):
                box.addItem(_title_of(step), step)
            box.setCurrentIndex(max(0, box.findData(chosen)))

    def _read(self) -> None:
        run = self._run.run
        step = self.snapshot_box.currentData()
        error = ""
        try:
            games = read_games(run, step) if run and step is not None else {}
        except PlyscopeError:
            games, error = {}, tr("That snapshot has made way for newer ones, and its games too.")
        self._games = [(opponent, each) for opponent, own in games.items() for each in own]
        self.opponent_box.clear()
        self.opponent_box.addItem(tr("anyone"))
        for opponent in games:
            self.opponent_box.addItem(_title_of(opponent), opponent)
        is_match = NOBODY not in games
        for widget in (self._against, self.opponent_box):
            widget.setVisible(is_match)
        for column in (_OPPONENT, _SIDE):
            self.table.setColumnHidden(column, not is_match)
        self.table.setColumnHidden(_MOVES, all(each.moves is None for _, each in self._games))
        self._list()
        if error:
            say(self.summary, error, is_error=True)

    def _list(self) -> None:
        wanted = self.opponent_box.currentData()
        run = self._run.run
        shown = [n for n, (opponent, _) in enumerate(self._games) if wanted in (None, opponent)]
        with QSignalBlocker(self.table):
            self.table.clear()
            self.table.addTopLevelItems([self._row(run.game, n) for n in shown] if run else [])
        self.table.fit_columns()
        results = [self._games[n][1].result for n in shown]
        counts = (sum(x > 0 for x in results), results.count(0), sum(x < 0 for x in results))
        text = counted(len(results), "game")
        if run and run.game.player_count > 1:
            text = tr("{}: it won {}, drew {} and lost {}.", text, *counts)
        if opening := max((self._games[n][1].opening for n in shown), default=0):
            text += " " + tr("Each began with {}.", counted(opening, "random move"))
        say(self.summary, text)
        self.open_button.setEnabled(False)
        if first := self.table.topLevelItem(0):
            self.table.setCurrentItem(first)

    def _row(self, game: Game[Any, Any], place: int) -> SortedRow:
        (opponent, played) = self._games[place]
        item = SortedRow()
        result = figure(played.result)
        if game.player_count > 1:
            result = tr("Won") if played.result > 0 else tr("Lost") if played.result else tr("Draw")
            if abs(played.result) not in (0, 1):
                result += f" ({played.result:+g})"
        item.setData(_NUMBER, _PLACE, place)
        item.set_cell(_NUMBER, str(place + 1), place)
        item.set_cell(
            _OPPONENT, _title_of(opponent), opponent if isinstance(opponent, int) else None
        )
        item.set_cell(_SIDE, game.presentation.player_name(played.seat))
        item.set_cell(_RESULT, result, played.result)
        item.set_cell(_MOVES, str(len(played.moves or ())), len(played.moves or ()))
        return item

    def _replay(self) -> None:
        run = self._run.run
        item = self.table.currentItem()
        step = self.snapshot_box.currentData()
        self.study = None
        self._opens_it = False
        if not (run and item):
            return
        opponent, played = self._games[item.data(_NUMBER, _PLACE)]
        names = {played.seat: tr("Step {:,}", step), -played.seat: _title_of(opponent)}

        def study_of_the_game() -> Study:
            study = Study.from_steps(*replay(run, step, opponent, played))
            study.players = names if opponent != NOBODY else {}
            study.opens_at = study.root.main_line()[: played.opening + 1][-1]
            if played.opening:
                study.root.comment = tr("The game began with {} random moves.", played.opening)
            return study

        self.job.start(lambda _, report: report((item, study_of_the_game())))

    def _show_game(self, answer: tuple[SortedRow, Study]) -> None:
        item, study = answer
        if item is self.table.currentItem():
            self.study = study
            end = study.root.main_line()[-1]
            self.view.set_game(study.game)
            self.view.show_scene(
                Scene(end.position, Step(end.move, end.parent.position) if end.parent else None)
            )
            self.open_button.setEnabled(True)
            if self._opens_it:
                self._open()

    def _open(self) -> None:
        self._opens_it = self.study is None
        if study := self.study:
            self._replay()  # The board gets this copy for its own.
            self.study_wanted.emit(study)
