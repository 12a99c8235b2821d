"""Releases up to `ca14dc2` kept unsaved work in a folder of recovery copies. They move in here."""

import json
import secrets
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

import filelock

from engines.support.errors import PlyscopeError
from engines.support.study_file import SUFFIX, read_study_record
from workbench.library import store
from workbench.library.database import Status
from workbench.library.facts import Facts, plain
from workbench.library.pieces import packed, packed_unread
from workbench.library.store import Library, Slot
from workbench.study.file import study_from


def carry_over(library: Library) -> None:
    """Each becomes a game, and a tab for the next launch. One that cannot be read stays."""
    for file in sorted((library.path.parent / "recovery").glob(f"*{SUFFIX}")):
        lock = filelock.FileLock(file.with_suffix(".lock"), blocking=False)
        with suppress(OSError, PlyscopeError, KeyError, TypeError):
            with lock:  # An older window that is still open holds it.
                _move_in(library, file)
                file.unlink()
            for suffix in (".origin", ".lock"):
                file.with_suffix(suffix).unlink(missing_ok=True)


def _move_in(library: Library, file: Path) -> None:
    record = read_study_record(file)
    date = file.stat().st_mtime
    origin = ""
    with suppress(OSError, UnicodeError):
        origin = file.with_suffix(".origin").read_text(encoding="utf-8")
    path, _, stamp = origin.partition("\0")
    facts = Facts(secrets.randbits(62), plain(str(record["game"])), Path(path).stem, date=date)
    pack = packed_unread(record, facts._replace(moves=len(record["nodes"]) - 1))
    with suppress(PlyscopeError):  # Its game may be a user's file, which must not be run.
        if not (study := study_from(record, file.name)).notes:
            study.name = facts.title
            study.date = date
            pack = packed(study)
    state = {"path": path, "stamp": stamp, "changes": 1, "node": record.get("current", 0)}
    state |= {"example": False, "front": True}

    def put(db: Connection) -> None:
        slot = store.put(db, pack, Slot(0, 0, Status.LISTED))
        db.execute("INSERT INTO tabs VALUES ('recovery', ?, ?)", [slot.id, json.dumps(state)])

    library.run(put, writes=True)
