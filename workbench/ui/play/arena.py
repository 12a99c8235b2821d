"""A match or a round robin, its table, and its games."""

import threading
from collections.abc import Callable
from typing import Any, Self

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QSpinBox, QTabWidget, QVBoxLayout, QWidget

from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, Match
from agents.arena.referee import PlayedGame
from agents.arena.results import solo_results
from engines.catalog import GAMES
from engines.game import Game
from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.control.task import Task
from workbench.games.bench import RulesBox
from workbench.games.catalog import view_for
from workbench.library.importing import ArenaCollection
from workbench.library.store import Library
from workbench.study import match_report
from workbench.study.document import Document
from workbench.study.tables import write_csv
from workbench.study.titles import agent_title
from workbench.study.tree import Study
from workbench.ui.analyse.files import Files
from workbench.ui.analyse.selector import Selector
from workbench.ui.play.histogram import Histogram
from workbench.widgets.actions import Command, Commands
from workbench.widgets.agent_picker import AgentChoices, AgentPicker, TitleBox
from workbench.widgets.basic import (
    button,
    card,
    label,
    primary,
    row,
    say,
    scrolling,
    tooltip,
)
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable

_MOST_AGENTS = 12


class Arena(QWidget, Part):
    def __init__(
        self, document: Document, files: Files, selector: Selector, library: Library
    ) -> None:
        super().__init__()
        self._studies, self._files, self._selector = document, files, selector
        self._followed, self._library = document.game, library
        self._collection: ArenaCollection | None = None
        # It has a game of its own, so that choosing one here leaves the open study alone.
        self._document = Document(Study.new(document.game))
        self._choices: AgentChoices = lambda: selector.agent_choices(self._document.game)
        self.game_box = TitleBox(tr("Game"))
        self.game_box.activated.connect(self._on_game)
        self.rules: RulesBox | None = None
        self._rules_place, self._count_caption = QVBoxLayout(), label(role="muted")
        self.match: Match | None = None
        self.played: list[PlayedGame] = []  # The worker threads append to it.
        self.pickers: list[AgentPicker] = []
        self.task = Task("match", self)
        self.task.ended.connect(self._on_end)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._show_results)
        self.games_box = _number(tr("Games for each pair"), 1, MAX_GAMES, 100)
        self.opening_box = _number(
            tr("Random opening moves, in two-player games"), 0, MAX_OPENING_PLIES, 2
        )
        self.seed_box = _number(tr("The same seed gives the same games"), 0, 999_999, 1)
        self.start_button = primary(button(tr("Start"), self.toggle))
        self.export_button = button(
            tr("Export…"), self.export, tr("Export the table that is showing")
        )
        self.export_button.setEnabled(False)
        self.cap_box = _number(tr("Cut each game off after so many moves"), 0, 2 * 10**9, 0)
        self.cap_box.setSpecialValueText(tr("the usual"))
        self._numbers = self.games_box, self.opening_box, self.seed_box, self.cap_box
        self.status = label(tr("Choose the agents and press Start."), "muted", wrap=True)
        self.results, self.games = TextTable(tr("Results")), TextTable(tr("Games"))
        self.games.setToolTip(tooltip(tr("Click a game to step through it.")))
        self.games.clicked.connect(self._open_game)
        self.games.activated.connect(self._open_game)
        self.histogram = Histogram()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.tabBar().setAccessibleName(tr("Arena"))
        pages = self.results, self.games, self.histogram
        for title, page in zip((tr("Results"), tr("Games"), tr("Histogram")), pages, strict=True):
            self.tabs.addTab(page, title)
        self.tabs.setTabVisible(self.tabs.indexOf(self.histogram), False)
        set_up, results = QVBoxLayout(), QVBoxLayout()
        set_up.addWidget(scrolling(self._set_up_page()), 1)
        set_up.addWidget(self.start_button)
        results.addWidget(self.tabs, 1)
        results.addLayout(row(self.status, self.export_button, stretch=self.status))
        layout = row()
        layout.setSpacing(10)
        layout.addWidget(card(set_up), 2)
        layout.addWidget(card(results), 3)
        self.setLayout(layout)
        for spec in (self._choices()[0], "rules"):
            self.add_agent(spec)
        self.set_game(document.game)

    def follow_open_game(self) -> None:
        if self._studies.game is not self._followed and not self.task.is_busy:
            self._followed = self._studies.game
            self.set_game(self._followed)

    def set_game(self, game: Game[Any, Any]) -> None:
        self._document.reopen(Study.new(game))
        self.game_box.clear()
        for entry in GAMES:
            self.game_box.addItem(entry.shown_title(), entry.name)
        self.game_box.setCurrentIndex(self.game_box.findData(game.name))
        for place, picker in enumerate(self.pickers):
            picker.suit(game, place, self._selector.unfit_models(game))
        if self.rules:
            self.rules.deleteLater()
        self.rules = view_for(game).rules_box(game)
        if self.rules:
            self._rules_place.addWidget(self.rules)
            self.rules.edited.connect(self._on_rules)
        self._name_count()

    def _on_rules(self) -> None:
        assert self.rules is not None
        self._document.reopen(Study.new(self.rules.applied_to(self._document.game)))
        self._name_count()

    def _name_count(self) -> None:
        name = tr("Matches") if self._document.game.plays_matches else tr("Games")
        self._count_caption.setText(name)
        self.tabs.setTabText(self.tabs.indexOf(self.games), name)

    def _on_game(self) -> None:
        try:
            self.set_game(self._selector.game_named(self.game_box.currentData()))
        except PlyscopeError as error:  # It may need an extra.
            self.set_game(self._document.game)
            say(self.status, str(error), is_error=True)

    def add_agent(self, spec: str = "random") -> None:
        if len(self.pickers) < _MOST_AGENTS:
            name = tr("Agent {}", len(self.pickers) + 1)
            self.pickers.append(AgentPicker(self._document, name, self._choices, spec))
            self._agents.addWidget(self.pickers[-1])

    def remove_agent(self) -> None:
        if len(self.pickers) > 1:
            self.pickers.pop().deleteLater()

    def toggle(self) -> None:
        if self.task.is_busy:
            self.task.cancel()
            return
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        specs = tuple(picker.spec for picker in self.pickers)
        is_solo = self._document.game.player_count == 1  # Its games differ without an opening.
        opening = 0 if is_solo else self.opening_box.value()
        numbers = self.games_box.value(), opening, self.seed_box.value()
        try:
            cap = self.cap_box.value() or None
            titles = tuple(agent_title(self._document.game, spec) for spec in specs)
            match = Match(self._document.game, specs, *numbers, cap, titles=titles)
        except PlyscopeError as error:
            say(self.status, str(error), is_error=True)
            return
        played: list[PlayedGame] = []
        self._collection = collection = ArenaCollection(self._library, match)

        def on_game(game: PlayedGame) -> None:
            played.append(game)
            collection.take(game)

        def work(stop: threading.Event, _: Callable[[object], None]) -> list[PlayedGame]:
            try:
                return match.play(stop, on_game)
            finally:
                collection.write()

        self.match, self.played = match, played
        self.task.begin(work)
        self.start_button.setText(tr("Stop"))
        self.tabs.setCurrentWidget(self.results)
        self._ticker.start()
        self._show_results()

    def export(self) -> None:
        wants_games = self.tabs.currentWidget() is self.games
        name = "games" if wants_games else "results"
        if self.match and (path := self._files.ask_for_name(tr("Export"), name, {".csv": "CSV"})):
            table = match_report.games_table if wants_games else match_report.results_table
            try:
                write_csv(path, table(self.match, list(self.played)))
                say(self.status, tr("exported {}", path.name))
            except PlyscopeError as error:
                say(self.status, str(error), is_error=True)

    def work_in_hand(self) -> str:
        return translatable("Arena") * (self.task.is_busy)

    def take_over(self, old: Self) -> None:
        self.set_game(old._document.game)
        while self.pickers:
            self.pickers.pop().deleteLater()
        for picker in old.pickers:
            self.add_agent()
            self.pickers[-1].take_over(picker)
        for box, old_box in zip(self._numbers, old._numbers, strict=True):
            box.setValue(old_box.value())
        self.match, self.played = old.match, old.played
        if self.match:
            self._on_end("")
        self.tabs.setCurrentIndex(old.tabs.currentIndex())

    def commands(self) -> Commands:
        command, can_export = Command, self.export_button.isEnabled
        return {
            "play": [
                command(tr("Start or stop"), self.toggle, ["Ctrl+Shift+M"]),
                command(tr("Add an agent"), self.add_agent, ["Ctrl+]"]),
                command(tr("Remove the last"), self.remove_agent, ["Ctrl+["]),
                command(tr("Export…"), self.export, ["Ctrl+Shift+E"], can_export),
            ]
        }

    def _set_up_page(self) -> QWidget:
        page = QWidget()
        self._agents = QVBoxLayout()
        numbers = QGridLayout()
        names = tr("Random opening moves"), tr("Seed"), tr("Move limit")
        captions = self._count_caption, *(label(name, "muted") for name in names)
        for index, (caption, box) in enumerate(zip(captions, self._numbers, strict=True)):
            numbers.addWidget(caption, index, 0)
            numbers.addWidget(box, index, 1)
        layout = QVBoxLayout(page)
        layout.setContentsMargins(4, 4, 4, 0)
        layout.addWidget(label(tr("Game"), "heading"))
        layout.addWidget(self.game_box)
        layout.addLayout(self._rules_place)
        layout.addSpacing(8)
        layout.addWidget(label(tr("Agents"), "heading"))
        layout.addLayout(self._agents)
        self.add_button = button(
            tr("Add an agent"), self.add_agent, tr("Three or more play a round robin")
        )
        layout.addLayout(
            row(self.add_button, button(tr("Remove the last"), self.remove_agent), None)
        )
        layout.addSpacing(8)
        layout.addLayout(numbers)
        layout.addStretch()
        return page

    def _show_results(self) -> None:
        match, played = self.match, list(self.played)
        assert match is not None
        headings, *rows = match_report.results_table(match, played)
        self.results.show_rows(headings, len(rows), rows.__getitem__)
        self.games.show_rows(
            match_report.game_headings(match)[:-1],
            len(played),
            lambda index: match_report.game_row(match, index + 1, played[index]),
        )
        is_solo = match.game.player_count == 1
        self.tabs.setTabVisible(self.tabs.indexOf(self.histogram), is_solo)
        self.histogram.results = solo_results(match, played) if is_solo else ()
        self.histogram.update()
        self.export_button.setEnabled(bool(played))
        counts = len(played), match.game_count, tr(match.game.title)
        if match.game.plays_matches:
            say(self.status, tr("{:,} of {:,} matches of {}", *counts))
        else:
            say(self.status, tr("{:,} of {:,} games of {}", *counts))

    def _on_end(self, error: str) -> None:
        self._ticker.stop()
        self.start_button.setText(tr("Start"))
        self.played = self.task.result or self.played  # now in order
        self._show_results()
        if error:
            say(self.status, error, is_error=True)
        elif self.match and (lines := match_report.forfeit_lines(self.match, self.played)):
            say(self.status, "\n".join(lines), is_error=True)
        elif self.played and (warning := match_report.repetition_warning(self.played)):
            say(self.status, warning)
        if (own := self._collection) and own.kept < len(self.played):
            kept = own.failure or tr("The library has kept the first {:,}.", own.kept)
            self.status.setText(f"{self.status.text()}\n{kept}")

    def _open_game(self, index: QModelIndex) -> None:
        if self.match:
            self._studies.open(match_report.study_of(self.match, self.played[index.row()]))


def _number(name: str, low: int, high: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, value=value)
    box.setAccessibleName(name)
    box.setToolTip(tooltip(name))
    box.setMinimumWidth(60)
    return box
