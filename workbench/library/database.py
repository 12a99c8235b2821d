"""The library's file: its tables, and one transaction on them.

Each transaction has a connection of its own. So any thread or process may use the library, and
nobody goes on writing into a file that has been set aside.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import IntEnum
from pathlib import Path

from engines.support.errors import FileError
from engines.support.files import check_version

FILE, FORMAT_VERSION = "library.sqlite", 1
PAGE_BYTES = 4_096
MY_GAMES = 0  # the collection of all games but an arena's and a run's
_APPLICATION_ID = int.from_bytes(b"Plys")
_READER_WAITS, _WRITER_WAITS = 5, 30  # seconds, for another window or command to finish writing

# `pieces` holds the games themselves. All else but `names` and `tabs` can be made again from it.
_TABLES = f"""
CREATE TABLE pieces (id INTEGER PRIMARY KEY, content BLOB NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, version, status, collection, changed,
    fingerprint, game, title, first, second, person, result, points, moves, date, is_reviewed,
    is_by_equity, first_skill, second_skill, position, words
);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_by_change ON games (status, collection, changed);
CREATE INDEX games_by_date ON games (status, collection, date);
CREATE INDEX games_by_game ON games (game, status);
CREATE TABLE moves (
    position, collection, move, result, game INTEGER REFERENCES games ON DELETE CASCADE, round,
    PRIMARY KEY (position, collection, move, result, game, round)
) WITHOUT ROWID;
CREATE INDEX moves_by_game ON moves (game);
CREATE TABLE mistakes (
    game INTEGER REFERENCES games ON DELETE CASCADE, player, kind, count,
    PRIMARY KEY (game, player, kind)
) WITHOUT ROWID;
CREATE TABLE collections (id INTEGER PRIMARY KEY AUTOINCREMENT, key UNIQUE, title, game);
CREATE TABLE names (name TEXT PRIMARY KEY);
CREATE TABLE tabs (window, game, state);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION}
"""


class Status(IntEnum):
    LISTED = 0
    BINNED = 1
    DRAFT = 2  # It is kept only for the sake of a tab that shows it.


class DamageError(FileError):
    def __init__(self, path: Path | str) -> None:
        super().__init__(FileError("{}: the library is damaged", path))


@contextmanager
def transaction(path: Path, writes: bool) -> Iterator[sqlite3.Connection]:
    """Merely reading makes no file."""
    try:
        if writes:
            path.parent.mkdir(parents=True, exist_ok=True)
        is_there = writes or (path.exists() and path.stat().st_size)
        patience = _WRITER_WAITS if writes else _READER_WAITS
        db = sqlite3.connect(path if is_there else ":memory:", patience, isolation_level=None)
        with closing(db):
            # What is deleted is wiped, so that no rescue brings it back. The large cache lets
            # others read until a large change is complete.
            settings = "foreign_keys = 1", "secure_delete = 1", "cache_size = -200000"
            for setting in (f"page_size = {PAGE_BYTES}", *settings):
                db.execute(f"PRAGMA {setting}")
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            _prepare(db, path)
            yield db
            db.execute("COMMIT")
    except OSError as error:
        raise FileError("{}: cannot be written: {}", path, error.strerror) from None
    except UnicodeDecodeError:  # SQLite's message quotes the damaged bytes.
        raise DamageError(path) from None
    except sqlite3.DatabaseError as error:
        # Python's own complaint about a text that is not UTF-8 has no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if isinstance(error, sqlite3.ProgrammingError):
            raise
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT):
            raise DamageError(path) from None
        if code == sqlite3.SQLITE_FULL:
            raise FileError("{}: the disk is full", path) from None
        raise FileError(f"{path}: {error}") from None


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    (maker,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    found = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
    statements = [each.strip() for each in _TABLES.split(";")]
    if not (maker or found):
        for statement in statements:
            db.execute(statement)
        return
    if maker != _APPLICATION_ID or version < 1:
        raise DamageError(path)
    check_version(path, "library", version, FORMAT_VERSION)
    # One wrong letter in a column's name is no damage to SQLite, but every query would fail.
    if not found.issuperset(each for each in statements if each.startswith("CREATE")):
        raise DamageError(path)
