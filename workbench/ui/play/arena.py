"""The Arena dock: a match or a round robin, its table, and its games."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Self

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QSpinBox, QTabWidget, QVBoxLayout, QWidget

from agents.arena.matches import MAX_GAMES, MAX_OPENING_PLIES, Match, PlayedGame
from agents.arena.results import solo_results
from engines.support.errors import PlyscopeError
from engines.support.translation import tr, translatable
from workbench.control.task import Task
from workbench.study import match_report
from workbench.study.document import Document
from workbench.study.tables import write_csv
from workbench.study.titles import agent_title
from workbench.ui.analyse.files import Files
from workbench.ui.play.histogram import Histogram
from workbench.widgets.actions import Command, Commands, Needs
from workbench.widgets.agent_picker import AgentChoices, AgentPicker
from workbench.widgets.basic import (
    button,
    label,
    row,
    say,
    scrolling,
    tooltip,
)
from workbench.widgets.parts import Part
from workbench.widgets.text_table import TextTable

_MOST_AGENTS = 12


class Arena(QWidget, Part):
    def __init__(self, document: Document, files: Files, choices: AgentChoices) -> None:
        super().__init__()
        self._document, self._files, self._choices = document, files, choices
        self.match: Match | None = None
        self.played: list[PlayedGame] = []  # The worker threads append to it.
        self.pickers: list[AgentPicker] = []
        self.task = Task("match", self)
        self.task.ended.connect(self._on_end)
        self._ticker = QTimer(self, interval=500)
        self._ticker.timeout.connect(self._show_results)
        self.games_box = _number(tr("Games for each pair"), 1, MAX_GAMES, 100)
        self.opening_box = _number(
            tr("Random opening plies, in two-player games"), 0, MAX_OPENING_PLIES, 2
        )
        self.seed_box = _number(tr("The same seed gives the same games"), 0, 999_999, 1)
        self.start_button = button(tr("Start"), self.toggle)
        self.export_button = button("CSV…", self.export, tr("Export the table that is showing"))
        self.export_button.setEnabled(False)
        self.cap_box = _number(tr("Cut each game off after so many moves"), 0, 2 * 10**9, 0)
        self.cap_box.setSpecialValueText(tr("usual"))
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
        pages = scrolling(self._set_up_page()), self.results, self.games, self.histogram
        for title, page in zip(
            (tr("Set-up"), tr("Results"), tr("Games"), tr("Histogram")), pages, strict=True
        ):
            self.tabs.addTab(page, title)
        self.tabs.setTabVisible(self.tabs.indexOf(self.histogram), False)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs, 1)
        layout.addLayout(
            row(self.start_button, self.status, self.export_button, stretch=self.status)
        )
        for spec in (choices()[0], "rules"):
            self.add_agent(spec)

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

        def work(stop: threading.Event, _: Callable[[object], None]) -> list[PlayedGame]:
            return match.play(stop, played.append)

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
        command, can_export = partial(Command, dock="arena"), self.export_button.isEnabled
        return {
            "play": [
                command(
                    tr("Start or stop the &arena"), self.toggle, ["Ctrl+Shift+M"], needs=Needs.STUDY
                ),
                command(tr("A&dd an agent to it"), self.add_agent, ["Ctrl+]"]),
                command(tr("Remove its &last agent"), self.remove_agent, ["Ctrl+["]),
                command(tr("&Export its table…"), self.export, ["Ctrl+Shift+T"], can_export),
            ]
        }

    def _set_up_page(self) -> QWidget:
        page = QWidget()
        self._agents = QVBoxLayout()
        numbers = QGridLayout()
        boxes = {
            tr("Games"): self.games_box,
            tr("Opening plies"): self.opening_box,
            tr("Seed"): self.seed_box,
            tr("Most moves"): self.cap_box,
        }
        for index, (name, box) in enumerate(boxes.items()):
            numbers.addWidget(label(name, "muted"), index // 2, 2 * (index % 2))
            numbers.addWidget(box, index // 2, 2 * (index % 2) + 1)
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 6, 0, 0)
        layout.addLayout(self._agents)
        self.add_button = button(
            tr("Add an agent"), self.add_agent, tr("Three or more play a round robin")
        )
        layout.addLayout(
            row(self.add_button, button(tr("Remove the last"), self.remove_agent), None)
        )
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
        say(
            self.status,
            tr("{:,} of {:,} games of {}", len(played), match.game_count, tr(match.game.title)),
        )

    def _on_end(self, error: str) -> None:
        self._ticker.stop()
        self.start_button.setText(tr("Start"))
        self.played = self.task.result or self.played  # now in order
        self._show_results()
        if error:
            say(self.status, error, is_error=True)
            self.tabs.setCurrentIndex(0)
        elif self.match and (lines := match_report.forfeit_lines(self.match, self.played)):
            say(self.status, "\n".join(lines), is_error=True)
        elif self.played and (warning := match_report.repetition_warning(self.played)):
            say(self.status, warning)

    def _open_game(self, index: QModelIndex) -> None:
        if self.match:
            self._document.open(match_report.study_of(self.match, self.played[index.row()]))


def _number(name: str, low: int, high: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, value=value)
    box.setAccessibleName(name)
    box.setToolTip(tooltip(name))
    box.setMinimumWidth(60)
    return box
