"""Putting games into the library, and taking them out."""

import secrets
import time
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial, wraps
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import filelock

from engines.support.errors import FileError, PlyscopeError
from engines.support.files import set_aside
from engines.support.notices import tell
from engines.support.translation import counted, tr
from workbench.library.database import FILE, MY_GAMES, DamageError, Status, transaction
from workbench.library.facts import Facts, fingerprint_of, plain
from workbench.library.pieces import (
    ID_BITS,
    Packed,
    compressed,
    expanded,
    packed,
    packed_unread,
    plainly_covers,
    snapshot,
    unpacked,
)
from workbench.library.salvage import salvaged
from workbench.study.home import home
from workbench.study.merging import absorb
from workbench.study.tree import Study

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
HIDDEN = -1  # as the collection of the moves of a game that is not listed
_COLUMNS = "id", "version", "status", "collection", "changed", *Facts._fields
_PUT_GAME = (
    f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join('?' * len(_COLUMNS))}) "
    f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{c} = excluded.{c}' for c in _COLUMNS[1:])}"
)


class Slot(NamedTuple):
    """Where a game is kept. Each write gives it a new version, so nobody undoes another's."""

    id: int
    version: int
    status: Status
    collection: int = MY_GAMES


class Library:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / FILE

    def run(self, work: Callable[[Connection], Result], writes: bool) -> Result:
        """Do the work as one transaction.

        If the file proves damaged, it is done again on what is rescued.
        """
        file = self._file_number()
        with suppress(DamageError), transaction(self.path, writes) as db:
            return work(db)
        try:
            with filelock.FileLock(self.path.with_suffix(".lock")):
                if self._file_number() == file:  # Or else another window has seen to it.
                    self._rescue()
        except OSError as error:
            raise FileError("{}: cannot be written: {}", self.path, error.strerror) from None
        with transaction(self.path, writes) as db:
            return work(db)

    def _file_number(self) -> int:
        with suppress(OSError):
            return self.path.stat().st_ino
        return 0

    def _rescue(self) -> None:
        """The damaged file keeps its place until the new one is whole."""
        new = self.path.with_suffix(".rescued")
        count = 0
        new.unlink(missing_ok=True)
        with transaction(new, writes=True) as db:
            for game, head, pieces in salvaged(self.path):
                count += _put_salvaged(db, game, head, pieces)
        aside = set_aside(self.path)
        with suppress(FileNotFoundError):
            self.path.with_name(f"{self.path.name}-journal").rename(f"{aside}-journal")
        new.rename(self.path)
        games = counted(count, "game")
        tell(tr("the library was damaged, and is kept as {}; rescued from it: {}", aside, games))


def _using(
    writes: bool, work: Callable[Concatenate[Connection, Arguments], Result]
) -> Callable[Concatenate[Library, Arguments], Result]:
    @wraps(work)
    def run(library: Library, /, *given: Arguments.args, **named: Arguments.kwargs) -> Result:
        return library.run(lambda db: work(db, *given, **named), writes)

    return run


def reading(
    work: Callable[Concatenate[Connection, Arguments], Result],
) -> Callable[Concatenate[Library, Arguments], Result]:
    """For a function of a connection. Its callers give it the library instead."""
    return _using(False, work)


def writing(
    work: Callable[Concatenate[Connection, Arguments], Result],
) -> Callable[Concatenate[Library, Arguments], Result]:
    return _using(True, work)


def slot_of(db: Connection, game: int) -> Slot | None:
    found = db.execute("SELECT id, version, status, collection FROM games WHERE id = ?", [game])
    return next((Slot(*row) for row in found), None)


def twin_of(db: Connection, fingerprint: int, collection: int | None = None) -> Slot | None:
    """The same game, in that collection or in any. One in the bin counts too."""
    found = db.execute(
        "SELECT id, version, status, collection FROM games INDEXED BY games_by_fingerprint "
        "WHERE fingerprint = ? AND status != ? AND collection = coalesce(?, collection) "
        "ORDER BY status, collection, is_reviewed DESC LIMIT 1",
        [fingerprint, Status.DRAFT, collection],
    )
    return next((Slot(*row) for row in found), None)


def put(db: Connection, pack: Packed, slot: Slot, earlier: Packed | None = None) -> Slot:
    """A slot with the id 0 is a new one. `earlier` is what the slot holds, if that is known."""
    slot = slot._replace(version=secrets.randbits(62))
    row = slot.id or None, *slot[1:], time.time(), *pack.facts
    made = db.execute(_PUT_GAME, row).lastrowid
    is_new = not slot.id
    slot = slot._replace(id=slot.id or made or 0)
    place = db.execute("SELECT key, title, game FROM collections WHERE id = ?", [slot.collection])
    head = {"header": pack.header, "facts": pack.facts._asdict(), "collection": place.fetchone()}
    head |= {"mistakes": pack.mistakes, "is_draft": slot.status == Status.DRAFT}
    head["is_binned"] = slot.status == Status.BINNED
    known = earlier.pieces if earlier else ()
    first = slot.id << ID_BITS
    changed = [
        (first + 1 + index, piece.content)
        for index, piece in enumerate(pack.pieces)
        if index >= len(known) or known[index] is not piece
    ]
    db.executemany("REPLACE INTO pieces VALUES (?, ?)", [(first, compressed(head)), *changed])
    has_same_moves = earlier and earlier.moves is pack.moves
    if not is_new:
        unused = first + 1 + len(pack.pieces), first + (1 << ID_BITS) - 1
        db.execute("DELETE FROM pieces WHERE id BETWEEN ? AND ?", unused)
        db.execute("DELETE FROM mistakes WHERE game = ?", [slot.id])
    if has_same_moves:
        show_moves(db, slot)
    else:
        db.execute("DELETE FROM moves WHERE game = ?", [slot.id])
        shown = slot.collection if slot.status == Status.LISTED else HIDDEN
        rows = ((key, shown, move, result, slot.id, n) for key, move, result, n in pack.moves)
        db.executemany("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?, ?, ?)", rows)
    mistakes = ((slot.id, *each) for each in pack.mistakes)
    db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?)", mistakes)
    return slot


def show_moves(db: Connection, slot: Slot) -> None:
    """The explorer counts only the games that are listed."""
    shown = slot.collection if slot.status == Status.LISTED else HIDDEN
    query = "UPDATE moves SET collection = ? WHERE game = ? AND collection != ?"
    db.execute(query, [shown, slot.id, shown])


def erase(db: Connection, game: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", [game])
    ids = game << ID_BITS, ((game + 1) << ID_BITS) - 1
    db.execute("DELETE FROM pieces WHERE id BETWEEN ? AND ?", ids)


def _put_salvaged(db: Connection, game: int, head: Any, pieces: list[Any]) -> bool:
    try:
        if head["is_draft"]:
            return False
        nodes = [node for piece in pieces for node in piece]
        pack = packed_unread(head["header"] | {"nodes": nodes}, Facts(**head["facts"]))
        pack = replace(pack, mistakes=head["mistakes"])
        place = _collection(db, *head["collection"]) if head["collection"] else MY_GAMES
    except (KeyError, TypeError, ValueError):
        return False
    with suppress(PlyscopeError):
        if not (study := unpacked(head, pieces, "")).notes:
            pack = replace(packed(study), header=pack.header)
    put(db, pack, Slot(game, 0, Status.BINNED if head.get("is_binned") else Status.LISTED, place))
    return True


def _collection(db: Connection, key: str, title: str, game: str) -> int:
    db.execute(
        "INSERT INTO collections VALUES (NULL, ?1, ?2, ?3) ON CONFLICT DO UPDATE SET title = ?2",
        [plain(key), plain(title), game],
    )
    return int(db.execute("SELECT id FROM collections WHERE key = ?", [plain(key)]).fetchone()[0])


collection = writing(_collection)


@reading
def _stored(db: Connection, game: int) -> tuple[Slot, list[Any]]:
    if (slot := slot_of(db, game)) is None:
        raise FileError("that game is no longer in the library")
    if len(pieces := _pieces(db, game)) < 2:
        raise DamageError(FILE)
    return slot, pieces


def _pieces(db: Connection, game: int, count: int = 1 << ID_BITS) -> list[Any]:
    ids = game << ID_BITS, (game << ID_BITS) + count - 1
    found = db.execute("SELECT content FROM pieces WHERE id BETWEEN ? AND ? ORDER BY id", ids)
    try:
        head, *rest = (expanded(content) for (content,) in found)
    except (zlib.error, TypeError, ValueError):
        raise DamageError(FILE) from None
    return [head, *rest]


def read(library: Library, game: int) -> tuple[Study, Slot]:
    slot, (head, *pieces) = _stored(library, game)
    return unpacked(head, pieces, FILE), slot


def _twin_slot(library: Library, study: Study) -> Slot | None:
    fingerprint = fingerprint_of(study)
    return library.run(lambda db: twin_of(db, fingerprint), writes=False)


def covered_twin(library: Library, study: Study) -> tuple[Slot, float] | None:
    """The slot and the date of the same game, if `study` holds all that is stored there."""
    if (slot := _twin_slot(library, study)) is None:
        return None
    slot, (head, *pieces) = _stored(library, slot.id)
    if not plainly_covers(study, head, pieces):
        theirs = unpacked(head, pieces, FILE)
        if theirs.is_cut or absorb(snapshot(study, study.root)[0], theirs):
            return None
    return slot, head["facts"]["date"]


def recall(library: Library, study: Study) -> None:
    """Give a record that is opened again the notes and the review that it had."""
    with suppress(PlyscopeError):
        if not study.path and study.is_worth_keeping and (slot := _twin_slot(library, study)):
            absorb(study, theirs := read(library, slot.id)[0])
            study.name = study.name or theirs.name


def change(library: Library, game: int, edit: Callable[[Study], object]) -> Study:
    """Store a game again, if `edit` says that it has changed it. Others may be editing it too."""

    def put_if_unchanged(db: Connection) -> bool:
        now = slot_of(db, game)
        return bool(now and now.version == slot.version and put(db, pack, now))

    while True:
        study, slot = read(library, game)
        if study.is_cut:
            raise FileError("{}", "; ".join(study.notes))
        if not edit(study):
            return study
        pack = packed(study)
        if library.run(put_if_unchanged, writes=True):
            return study


def add(
    library: Library,
    studies: Sequence[Study],
    place: int = MY_GAMES,
    once: bool = True,
    renews: bool = False,
) -> int:
    """Counts the new games. With `once`, a known game only gains the notes and grades it lacks.

    With `renews`, it takes the new grades in any case.
    """
    packs = [*map(packed, studies)]

    def put_new(db: Connection) -> list[tuple[Study, Slot]]:
        known = []
        for study, pack in zip(studies, packs, strict=True):
            if slot := twin_of(db, pack.facts.fingerprint, place) if once else None:
                known.append((study, slot))
                _set_status(db, [slot.id] if slot.status == Status.BINNED else [], Status.LISTED)
            else:
                put(db, pack, Slot(0, 0, Status.LISTED, place))
        return known

    known = library.run(put_new, writes=True) if studies else []
    for study, slot in known:
        nodes = study.root.subtree()
        if len(study.players) == 1 or any(n.comment or n.review or n.children[1:] for n in nodes):
            change(library, slot.id, partial(absorb, other=study, renews=renews))
    return len(studies) - len(known)


def _set_status(db: Connection, games: Iterable[int], status: Status) -> None:
    for game in games:
        db.execute("UPDATE games SET status = ? WHERE id = ?", [status, game])
        if slot := slot_of(db, game):
            show_moves(db, slot)
            (head,) = _pieces(db, game, 1)  # A rescue reads only the pieces.
            head["is_binned"] = status == Status.BINNED
            db.execute("REPLACE INTO pieces VALUES (?, ?)", [game << ID_BITS, compressed(head)])


set_status = writing(_set_status)


@writing
def erase_from_bin(db: Connection, games: Iterable[int]) -> None:
    for game in games:
        if (slot := slot_of(db, game)) and slot.status == Status.BINNED:
            erase(db, game)
