"""The library's long work, in the background: adding files, reviewing, and moving many games."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from engines.support.errors import FileError, PlyscopeError
from engines.support.translation import counted, tr
from workbench.control.task import Task, give_way
from workbench.library import queries, wording
from workbench.library.importing import add_files
from workbench.library.reviewing import review_game
from workbench.library.store import Library
from workbench.study.deck import Deck, own_cards
from workbench.study.players import own_side

Tell = Callable[[float], None]  # takes the share that is done
Outcome = tuple[str, Sequence[str]]  # what was done, and what went wrong
_MOVED_AT_ONCE = 500  # games, so that others need not wait long for the library


class Jobs(QObject):
    """One at a time. A job that is asked for meanwhile waits for its turn."""

    changed = Signal()
    reviewed = Signal(int)
    ended = Signal(str, object)  # as an Outcome

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._waiting: list[tuple[str, Callable[[threading.Event, Tell], Outcome]]] = []
        self.doing = ""
        self.share = 0.0
        self.task = Task("work on the library", self)
        self.task.reported.connect(self._on_report)
        self.task.ended.connect(self._on_end)

    def add(self, paths: Sequence[Path]) -> None:
        def work(stop: threading.Event, tell: Tell) -> Outcome:
            report = add_files(self._library, paths, None, stop, tell)
            return str(report), [*report.failures, *filter(None, [report.skipped_text])]

        self._begin(tr("Adding games…"), work)

    def review(self, games: Sequence[int]) -> None:
        def work(stop: threading.Event, tell: Tell) -> Outcome:
            give_way()
            failures = list[str]()
            done = 0
            for number, game in enumerate(games, start=1):
                try:
                    self._review(game, stop, failures)
                    done += not stop.is_set()
                except PlyscopeError as error:
                    titles = map(wording.title_of, queries.entries(self._library, [game]))
                    failures.append(f"{next(titles, '')}: {error}")
                self.reviewed.emit(game)
                tell(number / len(games))
                if stop.is_set():
                    break
            return tr("reviewed {}", counted(done, "game")), failures

        self._begin(tr("Reviewing {}…", counted(len(games), "game")), work)

    def move(
        self, games: Sequence[int], action: Callable[[Library, Sequence[int]], None], done: str
    ) -> None:
        """A few games are moved at once, even while another job runs."""

        def work(_: threading.Event, tell: Tell) -> Outcome:
            for first in range(0, len(games), _MOVED_AT_ONCE):
                action(self._library, games[first : first + _MOVED_AT_ONCE])
                tell(first / len(games))
            return done, ()

        if len(games) > _MOVED_AT_ONCE // 10:
            self._begin(tr("Working…"), work)
            return
        try:
            self.ended.emit(*work(threading.Event(), lambda _: None))
        except FileError as error:
            self.ended.emit("", [str(error)])

    def stop(self) -> None:
        self._waiting.clear()
        self.task.cancel()

    def _review(self, game: int, stop: threading.Event, failures: list[str]) -> None:
        study = review_game(self._library, game, stop)
        names = queries.own_names(self._library)
        if own_side(study, names):
            Deck(failures.append).add(list(own_cards(study, study.root.main_line(), names)))

    def _begin(self, doing: str, work: Callable[[threading.Event, Tell], Outcome]) -> None:
        self._waiting.append((doing, work))
        self._go_on()

    def _go_on(self) -> None:
        if self._waiting and not self.task.is_busy:
            (self.doing, work) = self._waiting.pop(0)
            self.share = 0.0
            self.task.begin(work)
        self.changed.emit()

    def _on_report(self, share: float) -> None:
        self.share = share
        self.changed.emit()

    def _on_end(self, error: str) -> None:
        self.ended.emit(*(self.task.result or ("", [error] if error else [])))
        self._go_on()
