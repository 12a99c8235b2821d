"""Home: a position that is being analysed, the main jobs, every game, and what to continue."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from agents.catalog import algorithms_for
from agents.runs.run import run_title, runs_in
from engines.catalog import GAMES, stored_game
from engines.game import EditableGame, Game, Position
from engines.support.errors import PlyscopeError
from engines.support.translation import tr
from workbench.games.catalog import VIEWS, view_for, view_of_type
from workbench.games.heat import Metric, heatmap
from workbench.games.painter import Scene
from workbench.games.view import GameView
from workbench.library import queries, wording
from workbench.library.queries import Entry, Filter
from workbench.study.home import home
from workbench.study.tree import Study
from workbench.ui.common.board_view import BoardView
from workbench.ui.common.tiles import EntryTile, GameTile, JobTile
from workbench.ui.places.desk import ANALYSE, LEARN, TRAIN, Desk, Place
from workbench.widgets.actions import Command, offer
from workbench.widgets.basic import card, label, row, scrolling, tooltip
from workbench.widgets.drawing import scaled
from workbench.widgets.flow import Flow
from workbench.widgets.icons import IconButton

_GAP = 10  # pixels
_ANALYSIS_SECONDS = 3  # after which this page lets the cores rest
_MOST_ENTRIES, _POSTER_MOVES = 4, 60


class HomePlace(Place):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view = BoardView(desk.document.game, has_legend=False, is_small=True)
        self.view.setMinimumSize(scaled(200), scaled(190))
        self.view.setCursor(Qt.CursorShape.PointingHandCursor)
        self.view.released.connect(self._go_to_board)
        self.open_button = IconButton("magnify", self._go_to_board, "", tr("Open it"))
        self.open_button.set_look("magnify", tr("Open it"), is_primary=True)
        self.load_button = IconButton(
            "folder-open-outline",
            self._offer_to_load,
            tr("Or drop a file on the window, or paste a position with Ctrl+V."),
            tr("Load…"),
        )
        self.setFocusProxy(self.open_button)
        self.jobs = list(self._jobs())
        self.entries: list[EntryTile] = []
        self.entries_title = label(role="title")
        self.tiles: dict[str, GameTile] = {}
        self.own_button = IconButton(
            "language-python",
            self._offer_code,
            tr("A game, an agent, a learner or a network is one Python file."),
            tr("Your own game or agent"),
        )
        self._lay_out()
        # One picture at a time, and after the analysis, so that the page is there at once.
        self._unpainted = list(self.tiles)
        self._painting = QTimer(self, interval=15)
        self._painting.timeout.connect(self._paint_next)
        desk.analyser.changed.connect(self._show_analysis)
        desk.keeping.changed.connect(lambda: self._list_entries() if self.isVisible() else None)

    def enter(self) -> None:
        self.desk.analyser.set_on(self.desk.session.training is None)
        self._painting.start()

    def leave(self) -> None:
        self._painting.stop()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_analysis()
        self._list_entries()
        game = self.desk.document.game
        title = game.shown_title() if algorithms_for(game) else next(iter(GAMES)).shown_title()
        self.jobs[1].about = tr("Watch it learn {}", title)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large text, the three cards stand one above the other."""
        items = (self._top.itemAt(index) for index in range(self._top.count()))
        needed = sum(item.minimumSize().width() + _GAP for item in items if item) + 50
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.LeftToRight if needed <= self.width() else ways.TopToBottom)

    def _jobs(self) -> Iterator[JobTile]:
        seats = self.desk.seats
        yield JobTile(
            "play-circle-outline",
            tr("Watch two agents play"),
            tr("Step through, and see why each move was made"),
            seats.ask_to_watch,
        )
        yield JobTile("chart-line", tr("Train an agent"), "", self._train)
        for view in VIEWS:
            if job := view.job:
                yield JobTile(
                    job.icon, tr(job.title), tr(job.about), partial(self._open_poster, view)
                )
        yield JobTile(
            "account-outline",
            tr("Play against the computer"),
            tr("Eight levels, and a review afterwards"),
            seats.ask_to_play,
        )

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.addWidget(label(tr("Analyse a position"), "title", wrap=True))
        words.addWidget(
            label(tr("Paste, drop or set one up, and see the best moves."), "muted", wrap=True)
        )
        words.addStretch()
        words.addWidget(self.load_button)
        words.addWidget(self.open_button)
        words.setContentsMargins(0, 0, 0, 0)
        (beside := QWidget()).setLayout(words)
        beside.setMinimumWidth(scaled(120))
        beside.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        analysing = row()
        analysing.addWidget(self.view, 7)
        analysing.addSpacing(6)
        analysing.addWidget(beside, 3)
        analysing.setContentsMargins(14, 14, 14, 14)
        jobs = _column(*self.jobs)
        self._entries = _column(self.entries_title)
        self._entries.setContentsMargins(8, 14, 8, 8)
        self._entries.setSpacing(2)
        self._entries.addStretch()
        self.entries_title.setContentsMargins(8, 0, 0, 4)
        self._top = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._top.addWidget(card(analysing), 40)
        self._top.addLayout(jobs, 35)
        self._top.addWidget(card(self._entries), 25)

        large = row()
        small = Flow(_GAP, fills=True)
        seen = set[GameView[Any]]()
        for entry in GAMES:
            view = view_of_type(entry)
            is_large = bool(view.poster) and view not in seen
            seen.add(view)
            tile = GameTile(entry.shown_title(), is_large, partial(self._open_game, entry.name))
            tile.setToolTip(tooltip(tr(entry.description)))
            self.tiles[entry.name] = tile
            large.addWidget(tile, 1) if is_large else small.addWidget(tile)
        self.own_button.setMinimumHeight(scaled(46))
        small.addWidget(self.own_button)

        page = QVBoxLayout(content := QWidget())
        page.setContentsMargins(22, 10, 16, 14)
        page.addWidget(label(tr("See how game AI thinks and learns"), "headline", wrap=True))
        page.addLayout(self._top, 8)
        page.addWidget(label(tr("Choose a game"), "title"))
        page.addLayout(large, 5)
        page.addLayout(small)
        for layout in (page, self._top, large):
            layout.setSpacing(_GAP)
        self.setLayout(row(scrolling(content)))

    def _show_analysis(self) -> None:
        analyser, node = self.desk.analyser, self.desk.document.node
        if not self.isVisible():
            return
        found = analyser.analysis
        heat = heatmap(replace(found, choice=None), Metric.VISITS) if found else None
        self.view.set_game(self.desk.document.game)
        self.view.show_scene(Scene(node.position, heat=heat))
        if found and analyser.is_searching and found.seconds > _ANALYSIS_SECONDS:
            QTimer.singleShot(
                0, self, lambda: analyser.set_on(analyser.is_on and not self.isVisible())
            )

    def _paint_next(self) -> None:
        if not self._unpainted:
            self._painting.stop()
            return
        name = self._unpainted.pop(0)
        with suppress(PlyscopeError):  # The game may need an extra. Choosing it will say so.
            if name not in GAMES.files:
                game = stored_game(name)
                self.tiles[name].show_position(game, _poster_of(game))

    def _list_entries(self) -> None:
        for tile in self.entries:
            tile.hide()
            tile.deleteLater()
        own = list(self._unfinished())
        self.entries_title.setText(tr("Continue") if own else tr("New here?"))
        # The last tile refers to itself, so it would never be freed if it were made and not shown.
        self.entries = list(islice(chain(own, self._beginnings()), _MOST_ENTRIES))
        for tile in self.entries:
            self._entries.insertWidget(self._entries.count() - 1, tile)

    def _unfinished(self) -> Iterator[EntryTile]:
        desk = self.desk
        tabs = self.desk.document.tabs
        entries = list[Entry]()
        with suppress(PlyscopeError):  # The Library says what is wrong.
            library = desk.keeping.library
            entries = queries.entries(library, queries.listed(library, Filter(), "changed", most=2))
        for entry in entries:
            yield EntryTile(
                wording.title_of(entry), _state_of(entry), partial(self._open_kept, entry)
            )
        for folder in runs_in(home() / "runs")[:1]:
            about = tr("Training now") if desk.session.training else tr("Your last training run")
            yield EntryTile(run_title(folder), about, partial(self._open_run, folder))
        if lesson := desk.saved("lesson_title"):
            yield EntryTile(
                tr(lesson), tr("Your last lesson"), partial(desk.place_wanted.emit, LEARN)
            )
        opened = {tab.study.path.resolve() for tab in tabs if tab.study.path}
        names = {tab.study.name for tab in tabs} | {entry.facts.title for entry in entries}
        for path in desk.files.recent:
            if path not in opened and path.stem not in names and os.path.isfile(path):  # noqa: PTH113
                yield EntryTile(
                    path.name, tr("A recent file"), partial(desk.transfer.load_file, path)
                )

    def _beginnings(self) -> Iterator[EntryTile]:
        desk = self.desk
        yield EntryTile(
            tr("Read the tutorial"),
            tr("The main jobs, step by step"),
            partial(desk.help_wanted.emit, "tutorial.md"),
        )
        yield EntryTile(
            tr("Take a lesson"),
            tr("How search and learning work"),
            partial(desk.place_wanted.emit, LEARN),
        )
        examples = EntryTile(
            tr("Open an example"),
            tr("Positions from every game"),
            lambda: offer(examples, desk.transfer.example_menus()),
        )
        yield examples

    def _go_to_board(self) -> None:
        self.desk.place_wanted.emit(ANALYSE)

    def _open_kept(self, entry: Entry) -> None:
        if self.desk.transfer.has_game(entry.facts.game) and self.desk.keeping.open_game(entry.id):
            self._go_to_board()

    def _open_game(self, name: str) -> None:
        try:
            self.desk.document.open(Study.new(self.desk.selector.game_named(name)))
        except PlyscopeError as error:
            self.desk.panel.show_error(str(error))

    def _open_poster(self, view: GameView[Any]) -> None:
        game = next(entry for entry in GAMES if view_of_type(entry) is view)()
        study = Study.from_reading(game, game.read(view.poster))
        self.desk.document.open(replace(study, is_example=True))
        self.desk.panel.show_note(tr(view.job.advice) if view.job else "")

    def _train(self) -> None:
        self.desk.place_wanted.emit(TRAIN)
        self.desk.place(TRAIN).start()  # type: ignore[attr-defined]

    def _open_run(self, folder: Path) -> None:
        self.desk.place_wanted.emit(TRAIN)
        self.desk.place(TRAIN).runs.add_folder(folder)  # type: ignore[attr-defined]

    def _offer_to_load(self) -> None:
        desk = self.desk

        def at_the_board(run: Callable[[], object]) -> None:
            self._go_to_board()
            run()

        ways = [
            Command(tr("Paste a position"), desk.transfer.paste),
            Command(
                tr("Type a position"), partial(at_the_board, desk.board_commands.type_position)
            ),
            Command(
                tr("Edit the board"),
                partial(at_the_board, desk.panel.start_editing),
                enabled=lambda: isinstance(desk.document.game, EditableGame),
            ),
        ]
        offer(self.load_button, [*ways, *desk.transfer.ways_to_open()])

    def _offer_code(self) -> None:
        write = self.desk.write_starter
        offer(
            self.own_button,
            [
                Command(tr("Open a .py file…"), self.desk.transfer.ask_for_file),
                Command(tr("Write a starter board game…"), partial(write, "board")),
                Command(tr("Write a starter game of any other kind…"), partial(write, "game")),
                Command(tr("Write a starter agent…"), partial(write, "agent")),
                Command(tr("Write a starter learner…"), partial(write, "learner")),
                Command(tr("Write a starter network…"), partial(write, "network")),
                Command(
                    tr("Read the guide"), partial(self.desk.help_wanted.emit, "board-games.md")
                ),
            ],
        )


def _column(*widgets: QWidget) -> QVBoxLayout:
    layout = QVBoxLayout()
    layout.setSpacing(_GAP - 2)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def _poster_of(game: Game[Any, Any]) -> Position:
    """The view's own if this game can read it, and else the middle of a random game."""
    with suppress(PlyscopeError):
        if poster := view_for(game).poster:
            return game.read(poster).position
    line = [game.start()]
    rng = Random(1)
    while len(line) < 2 * _POSTER_MOVES and (moves := game.legal_moves(line[-1])):
        line.append(game.play(line[-1], rng.choice(list(moves))))
    return line[len(line) // 2]


def _state_of(entry: Entry) -> str:
    state = wording.skill_of if entry.facts.is_reviewed else wording.result_of
    return f"{wording.game_title(entry.facts.game)} · {state(entry)}"
