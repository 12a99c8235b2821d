"""Bringing games into the library: files and folders, an arena's games, and a run's self-play."""

import os
import secrets
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from agents.arena.referee import PlayedGame
from agents.arena.tournament import Tournament
from agents.runs import self_play
from agents.runs.run import Run
from engines.game import Game, replayed
from engines.support.errors import FileError, PlyscopeError, at_place
from engines.support.study_file import GAME_SUFFIXES
from engines.support.text import MAX_POSITION_CHARACTERS, content_lines
from engines.support.translation import counted, tr
from workbench.library import queries, store
from workbench.library.store import Library
from workbench.study import match_report
from workbench.study.loading import guess_game, read_content, record_games, study_of, suited_study
from workbench.study.tree import Study

_MAX_BYTES = 64_000_000
_BATCH_SECONDS, _BATCH_GAMES = 1.0, 2_000  # between two writes, at most
_LINES_ASKED = 9  # to tell which game a list is of
_NAMED = 20  # of the files that are passed over
_MOST_NAMED = 4  # agents, in the title of a collection
_MOST_ARENA_MOVES = 250_000


@dataclass
class Report:
    added: int = 0
    known: int = 0
    failures: list[str] = field(default_factory=list)  # each names its file
    skipped: list[Path] = field(default_factory=list)  # of a folder's files, those of other kinds

    @property
    def skipped_text(self) -> str:
        names = ", ".join(file.name for file in self.skipped[:_NAMED]) + "…" * (
            len(self.skipped) > _NAMED
        )
        return tr("passed over other kinds of file: {}", names) if names else ""

    def __str__(self) -> str:
        parts = [tr("added {}", counted(self.added, "game"))]
        if self.known:
            parts.append(tr("already in the library: {:,}", self.known))
        return "; ".join(parts)


def add_files(
    library: Library,
    paths: Sequence[Path],
    game: Game[Any, Any] | None = None,
    stop: threading.Event | None = None,
    on_progress: Callable[[float], object] = lambda _: None,
) -> Report:
    """What cannot be read is noted, and the rest goes in. `on_progress` gets the share done."""
    report = Report()
    batch = list[Study]()
    due = time.monotonic() + _BATCH_SECONDS

    def write() -> None:
        added = store.add(library, batch)
        report.added = report.added + added
        report.known = report.known + len(batch) - added
        batch.clear()

    files = [file for path in paths for file in _files_in(path, report)]
    for number, file in enumerate(files):
        for study, share in _games_in(library, file, game, report):
            batch.append(study)
            if stop and stop.is_set():
                break
            if len(batch) >= _BATCH_GAMES or time.monotonic() > due:
                write()
                on_progress((number + share) / len(files))
                due = time.monotonic() + _BATCH_SECONDS
        if stop and stop.is_set():
            break
    write()
    return report


def _files_in(path: Path, report: Report) -> Iterator[Path]:
    """A run's folder counts as one file. Hidden files are the system's, and are passed over."""
    if not path.is_dir():
        yield path
        return
    suffixes = *GAME_SUFFIXES, *record_games()

    def fail(error: OSError) -> None:
        report.failures.append(f"{error.filename}: {error.strerror}")

    for folder, inner, names in os.walk(path, onerror=fail):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__MACOSX")))
        if self_play.has_games(Path(folder)):
            yield Path(folder)
            continue
        for file in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            if file.suffix.lower() in suffixes and (file.is_file() or not file.exists()):
                yield file
            else:
                report.skipped.append(file)


def _games_in(
    library: Library, file: Path, game: Game[Any, Any] | None, report: Report
) -> Iterator[tuple[Study, float]]:
    """Each with the share of the file that has been read."""
    try:
        if file.is_dir():
            report.added += add_self_play(library, Run.open(file))[1]
            return
        if not isinstance(content := read_content(file, _MAX_BYTES), Study | str):
            raise FileError("{}: this is a picture, and not a game", file)
        try:
            study = study_of(content, file, game, may_adapt=True)[0]
        except PlyscopeError:
            if not (isinstance(content, str) and (own := _game_of_lines(content, file, game))):
                raise
            yield from _games_of_lines(own, content, file, report)
            return
        if study.is_cut:
            raise FileError(f"{file}: {'; '.join(study.notes)}")
        if not (study.root.children or isinstance(content, Study)):
            raise FileError("{}: there are no moves here, only a position", file)
        study.name = file.stem
        yield study, 1
    except PlyscopeError as error:
        report.failures.append(str(error))


def _game_of_lines(text: str, file: Path, game: Game[Any, Any] | None) -> Game[Any, Any] | None:
    """The game, if most of the first lines are each a record of it."""
    lines = content_lines(text[:MAX_POSITION_CHARACTERS])[:_LINES_ASKED]
    votes = []
    for line in lines if len(lines) > 1 and file.suffix.lower() not in record_games() else ():
        try:
            own = game or guess_game(line.text, file)
            if len(own.read(line.text).steps) > 1:
                votes.append(own)
        except PlyscopeError:
            continue
    winner = max(votes, key=votes.count, default=None)
    return winner if winner and 2 * votes.count(winner) >= len(lines) else None


def _games_of_lines(
    game: Game[Any, Any], text: str, file: Path, report: Report
) -> Iterator[tuple[Study, float]]:
    lines = game.batch_lines(text)[0]
    date = file.stat().st_mtime
    for count, line in enumerate(lines, start=1):
        try:
            with at_place(tr("{}, line {}", file, line.number)):
                if not (study := suited_study(game, line.text)[0]).root.children:
                    raise FileError("there are no moves here, only a position")
        except PlyscopeError as error:
            report.failures.append(str(error))
        else:
            study.name = tr("{}, line {}", file.stem, line.number)
            study.date = date
            yield study, count / len(lines)


def run_key(folder: Path) -> str:
    return f"run {folder.resolve()}"


def add_self_play(library: Library, run: Run) -> tuple[int, int]:
    """The games that the run has noted since the last time. Gives their collection and number."""
    title = tr("Self-play of {}", run.title)
    place = store.collection(library, run_key(run.folder), title, run.game.spec)
    known = queries.titles_in(library, place)
    new = {f"{run.name} {step}": moves for step, moves in self_play.noted_games(run).items()}

    def studies() -> Iterator[Study]:
        for name in (name for name in new if name not in known):
            study = Study.from_steps(run.game, [*replayed(run.game, run.game.start(), new[name])])
            study.name = name
            yield study

    return place, sum(store.add(library, part, place, once=False) for part in _parts(studies()))


def _parts(studies: Iterable[Study]) -> Iterator[list[Study]]:
    waiting = iter(studies)
    while part := list(islice(waiting, _BATCH_GAMES // 10)):
        yield part


class ArenaCollection:
    """Keeps a match's games as they end, in a collection of their own. Any thread may call it."""

    def __init__(self, library: Library, tournament: Tournament) -> None:
        self._library = library
        self._tournament = tournament
        match = tournament.match
        self._key = f"arena {secrets.token_hex(8)}"
        self._lock = threading.Lock()
        self._waiting = list[PlayedGame]()
        self._due = 0.0
        self._moves = 0
        is_class = len(match.names) > _MOST_NAMED
        names = counted(len(match.names), "agent") if is_class else ", ".join(match.names)
        self._title = tr("Arena: {} ({})", names, time.strftime("%Y-%m-%d %H:%M"))
        self.offered = 0
        self.kept = 0
        self.failure = ""

    def take(self, game: PlayedGame) -> None:
        """A game that was forfeited before it began is left out."""
        if game.forfeits and len(game.moves) <= game.opening_plies:
            return
        with self._lock:
            self.offered += 1
            self._moves += len(game.moves)
            if self._moves <= _MOST_ARENA_MOVES:
                self._waiting.append(game)
        if time.monotonic() > self._due:
            self.write()

    def write(self) -> None:
        """A library that cannot be written is no reason to stop the match."""
        with self._lock:
            games = self._waiting
            self._waiting = []
            self._due = time.monotonic() + _BATCH_SECONDS
            match = self._tournament.match
            studies = (match_report.study_of(match, game) for game in games)
            try:
                for part in _parts(studies):
                    spec = match.game.spec
                    place = store.collection(self._library, self._key, self._title, spec)
                    self.kept += store.add(self._library, part, place, once=False)
            except PlyscopeError as error:
                self.failure = str(error)
