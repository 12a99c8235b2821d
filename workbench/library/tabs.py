"""The tabs that were open, so that a launch returns to them, after a crash too."""

import json
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

import filelock

from engines.catalog import stored_game
from engines.support.errors import PlyscopeError
from workbench.library import store
from workbench.library.database import Status
from workbench.library.store import Library, Slot
from workbench.study.file import read_study
from workbench.study.tree import Study

Row = tuple[int | None, str]  # a tab's game, and its state as JSON


class Restored(NamedTuple):
    study: Study
    slot: Slot | None  # None if it was read from its own file
    is_front: bool = False


def state_of(study: Study, shown: int, is_front: bool) -> dict[str, object]:
    """What a tab knows beyond the library's study. `shown` is its node's number."""
    return {
        "path": str(study.path.resolve()) if study.path else "",
        "stamp": study.stamp,
        "changes": study.revision if study.is_unsaved else 0,
        "example": study.is_example,
        "node": shown,
        "front": is_front,
    }


class Tabs:
    """A window holds a lock for as long as it lives. The tabs of one that has none are free."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._name = uuid.uuid4().hex
        self._locks: dict[
            str, filelock.BaseFileLock
        ] = {}  # its own, and those of the windows before
        self._waiting: list[Row] = []
        self.has_rescued = False  # whether one of those windows did not close

    def take_over(self) -> None:
        """The tabs of all windows that have ended. It only reads, so a full disk does no harm."""
        for window in dict.fromkeys(window for window, *_ in self._rows()):
            has_crashed = self._lock_file(window).exists()
            if self._lock(window):
                self.has_rescued |= has_crashed
        # Read again, since another launch may have taken some between the reading and the locking.
        self._waiting = [(game, state) for w, game, state in self._rows() if w in self._locks]

    def restored(self) -> Iterator[Restored]:
        """Restore the tabs that can be read now.

        One of a user's game waits until that file is loaded.
        """
        for row in list(self._waiting):
            with suppress(PlyscopeError, KeyError, TypeError, ValueError):
                found = self._read(row[0], json.loads(row[1]))
                self._waiting.remove(row)
                yield found

    def write(self, db: Connection, rows: Sequence[Row]) -> None:
        self._lock(self._name)
        db.executemany("DELETE FROM tabs WHERE window = ?", ([name] for name in self._locks))
        waiting = [row for row in self._waiting if row[0] and store.slot_of(db, row[0])]
        own = ((self._name, *row) for row in (*rows, *waiting))
        db.execute("DELETE FROM tabs WHERE window = ?", [self._name])
        db.executemany("INSERT INTO tabs VALUES (?, ?, ?)", own)
        unused = "status = ? AND id NOT IN (SELECT game FROM tabs WHERE game IS NOT NULL)"
        for (game,) in db.execute(
            f"SELECT id FROM games WHERE {unused}", [Status.DRAFT]
        ).fetchall():
            store.erase(db, game)

    def release(self) -> None:
        for window, lock in self._locks.items():
            with suppress(OSError):
                lock.release()
                self._lock_file(window).unlink(missing_ok=True)
        self._locks.clear()

    def _rows(self) -> list[Any]:
        query = "SELECT window, game, state FROM tabs ORDER BY rowid"
        return self._library.run(lambda db: db.execute(query).fetchall(), writes=False)

    def _lock_file(self, window: str) -> Path:
        return self._library.path.parent / "windows" / f"{Path(str(window)).name}.lock"

    def _lock(self, window: str) -> bool:
        with suppress(OSError):  # The Timeout of a lock that is held is one too.
            if window not in self._locks:
                (file := self._lock_file(window)).parent.mkdir(exist_ok=True)
                (lock := filelock.FileLock(file, blocking=False, thread_local=False)).acquire()
                self._locks[window] = lock
        return window in self._locks

    def _read(self, game: int | None, state: Mapping[str, Any]) -> Restored:
        """A file with no unsaved changes is read anew, since another program may change it."""
        path = Path(state["path"]) if state["path"] else None
        study = None
        slot = None
        if path and not state["changes"]:
            with suppress(PlyscopeError):
                study = read_study(path)
        if study is None:
            study, slot = store.read(self._library, game or 0)
            study.revision = int(state["changes"])
            if path and study.revision and not study.notes:
                study.path, study.stamp, study.name = path, str(state["stamp"]), ""
        study.is_example = bool(state["example"])
        study.opens_at = next(islice(study.root.subtree(), state["node"], None), None)
        return Restored(study, slot, bool(state["front"]))


def noted_study(file: str, spec: str, position: str) -> Study | None:
    """The study that `window.ini` names at its position, or else that position alone."""
    with suppress(PlyscopeError, ValueError):
        if file:
            study = read_study(Path(file))
            shown = (n for n in study.root.subtree() if study.game.text(n.position) == position)
            study.opens_at = next(shown, study.opens_at)
            return study
    with suppress(PlyscopeError):
        game = stored_game(spec)
        return Study.from_steps(game, game.read(position).steps)
    return None
