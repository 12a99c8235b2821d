"""The Arena's page: it sets a tournament up, runs it in a thread, and shows how it goes."""

import os
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

from PySide6.QtCore import QEvent, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QFileDialog, QSizePolicy, QVBoxLayout, QWidget

from agents.arena.hand_ins import (
    MAX_ENTRANTS,
    Entry,
    entries_in,
    entries_of,
    is_class_folder,
    is_game_file,
)
from agents.arena.referee import PlayedGame
from agents.arena.results import repetition_warning
from agents.arena.tournament import CLASS_GAMES, USUAL_GAMES, Tournament
from engines.support.errors import FileError, PlyscopeError
from engines.support.translation import counted, tr, translatable
from workbench.control.code_files import CodeFiles
from workbench.control.task import Task
from workbench.library.importing import ArenaCollection
from workbench.library.store import Library
from workbench.study import match_report
from workbench.study.document import Document
from workbench.study.home import home
from workbench.study.tables import write_csv
from workbench.ui.analyse.files import Files
from workbench.ui.analyse.selector import Selector
from workbench.ui.arena.entrants import EntrantList
from workbench.ui.arena.game_box import GameBox
from workbench.ui.arena.live import LiveBoard
from workbench.ui.arena.results import Results
from workbench.ui.arena.terms import Terms
from workbench.widgets.actions import Command, Commands
from workbench.widgets.basic import (
    Saved,
    Strip,
    WrappingRow,
    button,
    card,
    is_confirmed,
    label,
    row,
    say,
    status_label,
    thin_bar,
)
from workbench.widgets.drawing import scaled
from workbench.widgets.flow import Flow
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_SIDE_WIDTH, _SIDE_SHARE = 280, 0.3  # in pixels, and at most of the page
_LEAST_REFRESH_MS = 400
_RESULTS_FOLDER = "tournaments"
_LEAST_CLASS = 6  # agents, for whom the usual number of games would take long


class Arena(QWidget, Part):
    def __init__(
        self,
        document: Document,
        files: Files,
        selector: Selector,
        code_files: CodeFiles,
        library: Library,
    ) -> None:
        super().__init__()
        self._studies = document
        self._files = files
        self._selector = selector
        self._library = library
        self._followed = document.game
        self._collection: ArenaCollection | None = None
        self.tournament: Tournament | None = None
        self.played: list[PlayedGame] = []  # The worker threads append to it.
        self.task = Task("match", self)
        self.game_box = GameBox(document.game, files, selector, code_files)
        self.terms = Terms(self)
        self.entrants = EntrantList(
            self.game_box.document, lambda: selector.agent_choices(self.game_box.game)
        )
        self.results = Results()
        self.live = LiveBoard(document.game)
        self.start_button = IconButton("play", self.start, "", tr("Start"))
        self.start_button.set_look("play", tr("Start"), is_primary=True)
        self.stop_button = IconButton("stop", self.task.cancel, "", tr("Stop"))
        about = tr("Export the table that is showing")
        self.export_button = IconButton("export-variant", self.export, about, tr("Export…"))
        self.export_button.setEnabled(False)
        self.add_button = button(
            tr("Add an agent"), self.entrants.add_agent, tr("One of Plyscope's own")
        )
        self.status = status_label()
        self.bar = thin_bar()
        self._count_caption = label(role="muted")
        self._heading = label(role="heading")
        self._legend = status_label()
        self._ticker = QTimer(self, singleShot=True)
        self._lay_out()
        self.game_box.changed.connect(self._on_game)
        self.game_box.failed.connect(lambda error: say(self.status, error, is_error=True))
        self.entrants.changed.connect(self._on_entrants)
        self.results.games.opened.connect(self._open_game)
        self.results.currentChanged.connect(self._show_legend)
        self.results.standings.horizontalHeader().sectionResized.connect(self._show_legend)
        self.task.ended.connect(self._on_end)
        self._ticker.timeout.connect(self._refresh)
        self.game_box.choose(document.game)
        self._on_entrants()
        self._show_state()

    def follow_open_game(self) -> None:
        """Unless that is only one of its own games, which has been opened to step through."""
        game = self._studies.game
        is_own = self.tournament and self.tournament.match.game is game
        if game is not self._followed and not (self.task.is_busy or is_own):
            self._followed = game
            self.game_box.choose(game)

    def take_files(self, paths: Sequence[Path]) -> None:
        """Agents and folders of them. A game among them can become the one to play."""
        try:
            folders = [path for path in paths if is_class_folder(path)]
            loose = [path.resolve() for path in paths if not path.is_dir()]
            runs = [path for path in paths if path.is_dir() and path not in folders]
            has_game = self._take_game(
                [*loose, *(f for d in folders for f in d.glob("*.py"))], paths
            )
            game = self.game_box.game_name
            entries = entries_of(loose, game)
            entries += (entry for folder in folders for entry in entries_in(folder, game))
            if not (entries or has_game or runs):
                raise FileError("{}: there is no agent or game here", paths[0].name)
            if entries:
                self.entrants.add_files(entries)
            for run in runs:
                self.entrants.add_agent(str(run))
        except (PlyscopeError, OSError) as error:
            say(self.status, str(error), is_error=True)
            return
        if len(entries) >= _LEAST_CLASS and self.terms.games_box.value() == USUAL_GAMES:
            self.terms.games_box.setValue(CLASS_GAMES)
        if not self.task.is_busy:
            self.tournament = None
            self.played = []
            self._on_entrants()
            count = self.entrants.count - sum(bool(f.entry.problem) for f in self.entrants.files)
            ready = counted(count, "agent"), self.game_box.currentText()
            say(self.status, tr("{} will play {}. Press Start.", *ready))

    def _take_game(self, files: Sequence[Path], named: Sequence[Path]) -> bool:
        """One among a class's files may be a student's, so it is not run without asking."""
        games = [file for file in files if is_game_file(file)]
        if len(games) != 1:
            return False
        if len(named) > 1 or named[0].is_dir():
            is_known = games[0].name == self.game_box.game_name
            text = tr("{} holds a game, and no agent.", games[0].name)
            if is_known or not is_confirmed(self, tr("Should the agents play that game?"), text):
                return False
        self.game_box.load(games[0])
        return True

    def ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, tr("Add a folder"), self._files.folder):
            self.take_files([Path(name)])

    def ask_for_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add files"), self._files.folder, "*.py")
        if names:
            self.take_files([*map(Path, names)])

    def toggle(self) -> None:
        if self.task.is_busy:
            self.task.cancel()
        else:
            self.start()

    def start(self) -> None:
        for box in self.findChildren(QAbstractSpinBox):
            box.interpretText()
        try:
            tournament = Tournament(
                self.entrants.entries(), self.terms.plan(self.game_box.newest())
            )
        except PlyscopeError as error:
            say(self.status, str(error), is_error=True)
            return
        played: list[PlayedGame] = []
        self._collection = collection = ArenaCollection(self._library, tournament)

        def on_game(game: PlayedGame) -> None:
            played.append(game)
            collection.take(game)

        def work(stop: threading.Event, _: Callable[[object], None]) -> list[PlayedGame]:
            try:
                return tournament.play(stop, on_game)
            finally:
                collection.write()
                if played and len(tournament.entries) > 2:
                    _keep_results(tournament, played)

        self.tournament = tournament
        self.played = played
        self.task.begin(work)
        self.live.follow(tournament)
        self.results.setCurrentIndex(0)
        self._refresh()

    def export(self) -> None:
        wants_games = self.results.currentWidget() is self.results.games
        name = "games" if wants_games else "results"
        own = self.tournament
        if own and (path := self._files.ask_for_name(tr("Export"), name, {".csv": "CSV"})):
            try:
                if wants_games:
                    write_csv(path, match_report.games_table(own.match, self.results.games.shown))
                else:
                    write_csv(path, match_report.full_table(own.match, self.played[:], own.absent))
                say(self.status, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.status, str(error), is_error=True)

    def open_earlier(self) -> None:
        """Open an earlier result in the program that opens tables."""
        folder = str(home() / _RESULTS_FOLDER)
        if name := QFileDialog.getOpenFileName(self, tr("Earlier results…"), folder, "*.csv")[0]:
            QDesktopServices.openUrl(QUrl.fromLocalFile(name))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_side()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_side()

    def _fit_side(self) -> None:
        self._side.setFixedWidth(min(scaled(_SIDE_WIDTH), round(_SIDE_SHARE * self.width())))

    def work_in_hand(self) -> str:
        return translatable("Arena") if self.task.is_busy else ""

    def remembered(self) -> dict[str, object]:
        files = (f"{each.entry.name}\t{each.entry.spec}" for each in self.entrants.files)
        return {
            "arena_terms": self.terms.text,
            "arena_files": "\n".join(files),
            "arena_game": self.game_box.stored,
        }

    def restore(self, saved: Saved) -> None:
        """The files are listed again, and none is run before Start."""
        self.terms.read(saved("arena_terms"))
        pairs = (line.partition("\t") for line in saved("arena_files").splitlines())
        found = [Entry(spec, name) for name, _, spec in pairs if os.path.isfile(spec)]  # noqa: PTH113
        if not found:
            return
        self.entrants.add_files(found[: MAX_ENTRANTS - self.entrants.count])
        self.game_box.restore(saved("arena_game"))

    def take_over(self, old: Self) -> None:
        self._followed = old._followed
        self.game_box.take_over(old.game_box)
        self.entrants.take_over(old.entrants)
        self.terms.read(old.terms.text)
        self.tournament = old.tournament
        self.played = old.played
        if self.tournament:
            self._on_end("")
        self.results.setCurrentIndex(old.results.currentIndex())

    def commands(self) -> Commands:
        command, can_export = Command, self.export_button.isEnabled
        return {
            "play": [
                command(tr("Start or stop"), self.toggle, ["Ctrl+Shift+M"]),
                command(tr("Add a folder…"), self.ask_for_folder),
                command(tr("Add files…"), self.ask_for_files),
                command(tr("Add an agent"), self.entrants.add_agent, ["Ctrl+]"]),
                command(tr("Remove the last"), self.entrants.remove_last, ["Ctrl+["]),
                command(tr("Earlier results…"), self.open_earlier),
                command(tr("Export…"), self.export, ["Ctrl+Shift+E"], can_export),
            ]
        }

    def _lay_out(self) -> None:
        terms = self.terms
        settings = IconButton(
            "tune", terms.show, tr("The opening, the seed and the limits"), tr("Settings")
        )
        self.hide_button = IconButton(
            "dock-left", None, tr("Hide the list of agents and the board")
        )
        self.hide_button.setCheckable(True)
        seconds = label(tr("Seconds a move"), "muted")
        numbers = row(
            self.game_box, self._count_caption, terms.games_box, seconds, terms.seconds_box
        )
        for place in (3, 1):
            numbers.insertSpacing(place, 8)
        numbers.addStretch()
        adding = Flow(4, fills=True)
        adding.addWidget(
            button(
                tr("Add a folder…"),
                self.ask_for_folder,
                tr("Each .py file or folder in it is one student's agent"),
            )
        )
        adding.addWidget(button(tr("Add files…"), self.ask_for_files))
        adding.addWidget(self.add_button)
        adding.addWidget(button(tr("Remove all"), self.entrants.clear))
        who, watched, results = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()
        who.addLayout(self.game_box.rules_place)
        who.addWidget(self._heading)
        who.addWidget(self.entrants, 1)
        who.addLayout(adding)
        watched.addWidget(self.live)
        self._live_card = card(watched)
        self._side = QWidget()
        self.hide_button.toggled.connect(self._side.setHidden)
        self._side.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(card(who), 1)
        side.addWidget(self._live_card, 1)
        results.setContentsMargins(8, 2, 8, 4)
        results.setSpacing(2)
        results.addWidget(self.results, 1)
        self._legend.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        words = row(self.status, stretch=self.status)
        words.addWidget(self._legend, 2)
        results.addWidget(Strip(words))
        layout, results_card = QVBoxLayout(self), card(results)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(
            WrappingRow(
                numbers,
                row(
                    settings,
                    self.start_button,
                    self.stop_button,
                    None,
                    self.hide_button,
                    self.export_button,
                ),
            )
        )
        layout.addWidget(self.bar)
        layout.addLayout(row(self._side, results_card, stretch=results_card), 1)

    def _on_game(self) -> None:
        game = self.game_box.game
        self.entrants.suit(game, self._selector.unfit_models(game))
        duel = tr("Matches a pair") if game.plays_matches else tr("Games a pair")
        self._count_caption.setText(duel if game.player_count > 1 else tr("Games"))

    def _on_entrants(self) -> None:
        self._heading.setText(counted(self.entrants.count, "agent"))
        if not self.tournament:
            self.export_button.setEnabled(False)
            self.bar.reset()
            files = (each.entry for each in self.entrants.files)
            self.results.show_results(None, [], [entry for entry in files if entry.problem])

    def _show_state(self) -> None:
        is_busy = self.task.is_busy
        self.start_button.setEnabled(not is_busy)
        self.stop_button.setEnabled(is_busy)
        invitation = tr(
            "Let agents play each other, and see who is stronger.\n\nChoose them on the left, or "
            "drop the folder that a class handed in here. Then press Start."
        )
        self.results.standings.excuse = "" if is_busy else invitation
        self._live_card.setVisible(is_busy)

    def _show_legend(self) -> None:
        self._legend.setText(self.results.legend)
        self._legend.setVisible(bool(self.results.legend))

    def _refresh(self) -> None:
        own = self.tournament
        played = self.played[:]
        started = time.perf_counter()
        assert own is not None
        has_begun, match = own.has_begun, own.match
        self.results.show_results(match if has_begun else None, played, own.absent)
        self.entrants.show_problems(own.entries)
        self.export_button.setEnabled(bool(played))
        done, total = (
            (len(played), match.game_count) if has_begun else (own.loaded, len(own.entries))
        )
        self.bar.setRange(0, total)
        self.bar.setValue(done if has_begun or self.task.is_busy else 0)
        if not has_begun:
            say(
                self.status, tr("Loaded {} of {} agents…", done, total) if self.task.is_busy else ""
            )
        elif match.game.plays_matches:
            say(self.status, tr("{:,} of {:,} matches of {}", done, total, tr(match.game.title)))
        else:
            text = tr("{:,} of {:,} games of {}", done, total, tr(match.game.title))
            say(self.status, tr("{}, from random openings", text) if match.opening_plies else text)
        self._show_state()
        self._show_legend()
        if self.task.is_busy:  # A large tournament is counted less often.
            self._ticker.start(
                max(_LEAST_REFRESH_MS, round(8_000 * (time.perf_counter() - started)))
            )

    def _on_end(self, error: str) -> None:
        self._ticker.stop()
        self.played = self.task.result or self.played  # now in order
        self.live.finish()
        self._refresh()
        notes = [self.status.text(), repetition_warning(self.played)]
        if self.tournament and len(self.played) < self.tournament.match.game_count:
            notes.insert(0, tr("Stopped"))
        if (own := self._collection) and own.kept < own.offered:
            notes.append(own.failure or tr("The library has kept the first {:,}.", own.kept))
        say(self.status, error or "; ".join(filter(None, notes)), is_error=bool(error))

    def _open_game(self, game: PlayedGame) -> None:
        assert self.tournament is not None
        self._studies.open(match_report.study_of(self.tournament.match, game))


def _keep_results(tournament: Tournament, played: Sequence[PlayedGame]) -> None:
    """The next Start takes the standings off the page. The library warns of a disk that is full."""
    folder = home() / _RESULTS_FOLDER
    match = tournament.match
    path = folder / f"{time.strftime('%Y-%m-%d %H.%M.%S')} {Path(match.game.name).stem}.csv"
    with suppress(OSError, PlyscopeError):
        folder.mkdir(parents=True, exist_ok=True)
        write_csv(path, match_report.full_table(match, played, tournament.absent))
