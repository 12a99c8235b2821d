"""Library: every game that was kept, and how the user is getting on."""

import html
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QVBoxLayout

from engines.game import FIRST_PLAYER, SECOND_PLAYER
from engines.support.errors import PlyscopeError
from engines.support.translation import counted, tr, translatable
from engines.support.user_code import is_code_file
from workbench.library import queries, store, wording
from workbench.library.database import Status
from workbench.library.queries import Filter
from workbench.library.reviewing import cards_of_kind
from workbench.study.players import claim
from workbench.ui.library.browser import Browser
from workbench.ui.library.jobs import Jobs
from workbench.ui.library.names import NameQuestion, NamesDialog
from workbench.ui.library.progress import ProgressPanel
from workbench.ui.places.desk import ANALYSE, LIBRARY, Desk, Place
from workbench.widgets.actions import Command, Commands, Entry, offer
from workbench.widgets.basic import (
    button,
    card,
    is_confirmed,
    label,
    primary,
    row,
    say,
    scrolling,
    show_page,
    status_label,
    thin_bar,
)
from workbench.widgets.drawing import scaled
from workbench.widgets.icons import IconButton
from workbench.widgets.parts import Part

_MOST_FAILURES_SHOWN = 1_000


class LibraryPlace(Place, Part):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._keeping = desk.keeping
        self._library = desk.keeping.library
        self._game = ""  # whose progress is showing
        self.failures: Sequence[str] = ()
        self.browser = Browser(self._library)
        self.progress = ProgressPanel()
        self.table = self.browser.table
        self.question = NameQuestion()
        self.jobs = Jobs(self._library, self)
        self.files_button = IconButton(
            "file-plus-outline", self.ask_for_files, "", tr("Add files…")
        )
        self.folder_button = IconButton(
            "folder-plus-outline",
            self.ask_for_folder,
            tr("You can also drop a folder on this page."),
            tr("Add a folder…"),
        )
        self.count = label(role="muted")
        self.status = status_label()
        self.bar = thin_bar()
        self.details_button = button(tr("Details…"), self._show_failures)
        self.stop_button = button(tr("Stop"), self.jobs.stop)
        self.open_button = primary(button(tr("Open"), lambda: self.open(*self.table.chosen)))
        self.review_button = button("", self.review, tr("Grade every move, in the background."))
        self.delete_button = button(tr("Delete"), self.delete, tr("It goes to the bin."))
        self.restore_button = button(tr("Restore"), self.put_back)
        self.empty_button = button(tr("Empty the bin…"), self.empty_bin)
        self.setFocusProxy(self.table)
        self._lay_out()
        self._connect()
        desk.add(self, LIBRARY)

    def take_files(self, paths: list[Path]) -> bool:
        if is_code_file(paths[0]):
            return False
        self.browser.narrow(Filter(), "")
        self.jobs.add(paths)
        return True

    def ask_for_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, tr("Add files"), self.desk.files.folder)
        if names:
            self.jobs.add([*map(Path, names)])

    def ask_for_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(
            self, tr("Add a folder"), self.desk.files.folder
        ):
            self.take_files([Path(name)])

    def show_games(self, wanted: Filter, about: str) -> None:
        """A single game is opened at once."""
        with self._reporting():
            if len(games := queries.listed(self._library, wanted, most=2)) == 1 and wanted.move:
                self._keeping.open_game(games[0], wanted.move[0])
                return
        self.browser.narrow(wanted, about)
        self.desk.place_wanted.emit(LIBRARY)

    def open(self, game: int) -> None:
        move = self.browser.filter.move
        with self._reporting():
            found = queries.entries(self._library, [game])
            can_open = all(self.desk.transfer.has_game(entry.facts.game) for entry in found)
            if can_open and self._keeping.open_game(game, move[0] if move else None):
                self.desk.place_wanted.emit(ANALYSE)

    def review(self) -> None:
        """The chosen games or else all that are listed, but for those that have a review."""
        with self._reporting():
            self._keeping.keeper.flush()
            due = set(
                queries.listed(self._library, replace(self.browser.filter, shown="unreviewed"))
            )
            if games := [game for game in self._chosen() or self.table.games if game in due]:
                self.jobs.review(games)
            else:
                say(self.status, tr("These games are reviewed already."))

    def delete(self) -> None:
        games = self._chosen()
        document = self.desk.document
        for tab in list(document.tabs):
            if self._keeping.keeper.id_of(tab.study) in self.table.chosen:
                self.desk.files.close_tab(tab)
        self.desk.place_wanted.emit(LIBRARY)
        self._keeping.keeper.flush()  # or its last changes would bring it back
        done = tr("moved to the bin: {}", counted(len(games), "game"))
        self.jobs.move(games, partial(store.set_status, status=Status.BINNED), done)

    def put_back(self) -> None:
        done = tr("restored {}", counted(len(self.table.chosen), "game"))
        self.jobs.move(self._chosen(), partial(store.set_status, status=Status.LISTED), done)

    def empty_bin(self) -> None:
        with self._reporting():
            games = queries.listed(self._library, Filter(None))
            warning = tr("This deletes {} for good.", counted(len(games), "game"))
            if is_confirmed(self, tr("Empty the bin?"), warning):
                self.jobs.move(games, store.erase_from_bin, tr("The bin is empty."))

    def ask_for_names(self) -> None:
        with self._reporting():
            own = self._keeping.own_names() or ()
            others = queries.likely_names(self._library)
            dialog = NamesDialog(self, own, others)
            dialog.accepted.connect(lambda: self._set_names(dialog.ticked))
            dialog.open()

    def reload(self) -> None:
        if not self.isVisible():
            return
        with self._reporting():
            library = self._library
            self.browser.reload()
            names, others = queries.own_names(library), queries.likely_names(library)
            self.question.ask(others if names is None else ())
            self.progress.show_names(sorted(names or ()))
            self._show_progress(is_stale=True)
            self.progress.names_button.setVisible(bool(names or others))

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def work_in_hand(self) -> str:
        return translatable("Library") if self.jobs.task.is_busy else ""

    def take_over(self, old: Self) -> None:
        self.table.order = old.table.order
        self.table.descends = old.table.descends
        self.browser.narrow(replace(old.browser.filter, move=None, mistake=""), "")

    def retire(self) -> None:
        self.jobs.stop()

    def commands(self) -> Commands:
        def can_delete() -> bool:
            return bool(self.table.chosen) and not self.browser.is_in_bin

        return {
            "play": [
                Command(tr("Add files…"), self.ask_for_files),
                Command(tr("Add a folder…"), self.ask_for_folder),
                Command(tr("Search"), self.browser.search.setFocus, ["Ctrl+F"]),
                Command(tr("Choose all"), self.table.choose_all, ["Ctrl+A"]),
                Command(tr("Review"), self.review_button.click),
                Command(tr("Delete"), self.delete, enabled=can_delete),
                Command(tr("Your names…"), self.ask_for_names),
            ]
        }

    def _lay_out(self) -> None:
        games = QVBoxLayout()
        games.addWidget(self.question)
        games.addWidget(self.browser, 1)
        games.addWidget(self.bar)
        buttons = self.restore_button, self.empty_button, self.delete_button, self.review_button
        tools = row(
            *(self.count, self.status, self.details_button, self.stop_button),
            *(*buttons, self.open_button),
            stretch=self.status,
        )
        tools.setContentsMargins(7, 0, 0, 0)
        tools.setSpacing(8)
        games.addLayout(tools)
        side = row(scrolling(self.progress))
        side.setContentsMargins(10, 10, 10, 10)
        (beside := card(side)).setMinimumWidth(scaled(310))
        cards = row()
        cards.setSpacing(10)
        cards.addWidget(card(games), 73)
        cards.addWidget(beside, 27)
        headline = label(tr("Your games"), "headline", wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 12, 16, 16)
        layout.addLayout(row(headline, self.files_button, self.folder_button, stretch=headline))
        layout.addLayout(cards, 1)
        self._show_tools()

    def _connect(self) -> None:
        self._keeping.changed.connect(self.reload)
        self.browser.changed.connect(self._on_filter)
        self.table.delete_wanted.connect(self.delete_button.click)
        self.table.opened.connect(self.open)
        self.table.chosen_changed.connect(self._show_tools)
        self.table.choice_made.connect(self._show_progress)
        self.table.menu_wanted.connect(self._offer_menu)
        self.question.answered.connect(self._set_names)
        self.question.more_wanted.connect(self.ask_for_names)
        self.progress.names_wanted.connect(self.ask_for_names)
        self.progress.practice_wanted.connect(self._practise)
        self.progress.games_wanted.connect(
            lambda kind: self.show_games(self._with_mistake(kind), tr(kind))
        )
        self.jobs.changed.connect(self._on_jobs)
        self.jobs.ended.connect(self._on_job_end)
        self.jobs.reviewed.connect(self._catch_up)

    def _show_progress(self, is_stale: bool = False) -> None:
        """Show the progress in one game: the chosen row's, the filter's, or the last played."""
        table, wanted = self.table, self.browser.filter
        first_found = table.games[:1] if wanted != Filter() else []
        leading = table.chosen if len(table.chosen) == 1 else first_found
        with self._reporting():
            specs = (entry.facts.game for entry in queries.entries(self._library, [*leading]))
            game = next(specs, wanted.game).partition(":")[0] or queries.latest_game(self._library)
            if is_stale or game != self._game:
                self._game = game
                self.progress.show_progress(game, queries.progress(self._library, game))

    def _on_filter(self) -> None:
        if not self.jobs.task.is_busy:
            self.status.clear()
        self.reload()

    def _chosen(self) -> list[int]:
        return [game for game in self.table.games if game in self.table.chosen]

    def _with_mistake(self, kind: str) -> Filter:
        return Filter(game=self._game, mistake=kind)

    def _practise(self, kind: str) -> None:
        if not self.desk.transfer.has_game(self._game):
            return
        with self._reporting():
            games = queries.listed(self._library, self._with_mistake(kind))
            if cards := cards_of_kind(self._library, games, kind, self._keeping.own_names()):
                self.desk.place(ANALYSE).cards.practise(cards)  # type: ignore[attr-defined]
            else:  # Its rules have changed since the review.
                say(self.status, tr("These games need a new review."), is_error=True)

    def _offer_menu(self, at: QPoint) -> None:
        games = self._chosen()
        is_binned = self.browser.is_in_bin
        entries: list[Entry] = [Command(tr("Open"), partial(self.open, games[0]))] * (
            len(games) == 1
        )
        if is_binned:
            entries.append(Command(tr("Restore"), self.put_back))
        else:
            entries += [Command(tr("Review"), self.review), Command(tr("Delete"), self.delete)]
        entry = self.table.entry_at(self.table.games.index(games[0]))
        if len(games) == 1 and entry and entry.facts.points is None:
            for player, name in (
                (FIRST_PLAYER, entry.facts.first),
                (SECOND_PLAYER, entry.facts.second),
            ):
                if not (entry.side and name):  # A wrong choice among nameless sides can be mended.
                    text = tr("I played {}", wording.name_of(entry, player))
                    entries.append(Command(text, partial(self._claim, entry, player)))
        offer(self.table, entries, at)

    def _claim(self, entry: queries.Entry, player: int) -> None:
        if name := (entry.facts.second if player < 0 else entry.facts.first):
            self._set_names([*(self._keeping.own_names() or ()), name])
            return
        with self._reporting():
            store.change(self._library, entry.id, partial(claim, player=player))
            self._catch_up(entry.id)

    def _catch_up(self, game: int) -> None:
        with self._reporting():
            self._keeping.catch_up(game)

    def _set_names(self, names: Sequence[str]) -> None:
        with self._reporting():
            queries.set_own_names(self._library, names)
        self.reload()

    def _show_failures(self) -> None:
        lines = [
            *self.failures[:_MOST_FAILURES_SHOWN],
            *(["…"] if len(self.failures) > _MOST_FAILURES_SHOWN else []),
        ]
        show_page(self, tr("What was left out"), "".join(f"<p>{html.escape(t)}</p>" for t in lines))

    def _on_jobs(self) -> None:
        if self.jobs.task.is_busy:
            say(self.status, self.jobs.doing)
            self.bar.setValue(round(100 * self.jobs.share))
        self._show_tools()

    def _on_job_end(self, done: str, failures: Sequence[str]) -> None:
        self.failures = failures
        more = tr("(and {:,} more)", len(failures) - 1) if len(failures) > 1 else ""
        first = f"{_without_folder(failures[0])} {more}".strip() if failures else ""
        say(self.status, ". ".join(filter(None, (done, first))), is_error=bool(failures))
        self.reload()

    def _show_tools(self) -> None:
        chosen = self.table.chosen
        is_busy = self.jobs.task.is_busy
        is_binned = self.browser.is_in_bin
        self.count.setText(self.browser.count_text)
        self.bar.setVisible(is_busy)
        self.stop_button.setVisible(is_busy)
        self.details_button.setVisible(bool(self.failures) and not is_busy)
        self.review_button.setText(tr("Review") if chosen else tr("Review all"))
        for widget, is_shown, is_enabled in (
            (self.open_button, True, len(chosen) == 1),
            (self.review_button, not is_binned, self.table.games and not is_binned),
            (self.delete_button, not is_binned, chosen and not is_binned),
            (self.restore_button, is_binned, chosen),
            (self.empty_button, is_binned, self.table.games),
        ):
            widget.setVisible(is_shown)
            widget.setEnabled(bool(is_enabled))
        self.changed.emit()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except PlyscopeError as error:
            say(self.status, str(error), is_error=True)


def _without_folder(failure: str) -> str:
    """The details have the whole path."""
    place, colon, reason = failure.partition(": ")
    return f"{Path(place).name}{colon}{reason}"
