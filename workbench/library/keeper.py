"""Keeps a document's studies in the library as they change, and its tabs for the next launch."""

import json
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple
from weakref import WeakKeyDictionary

from engines.support.errors import PlyscopeError
from workbench.library import store
from workbench.library.database import Status
from workbench.library.pieces import Packed, packed, snapshot
from workbench.library.store import Library, Slot
from workbench.library.tabs import Tabs, state_of
from workbench.study.document import Document
from workbench.study.merging import absorb
from workbench.study.tree import Node, Study

# After a write, the thread rests so many times as long as that took, but never beyond the limit.
_REST_FACTOR, _LONGEST_REST = 4, 0.7
_LOOKING_SECONDS, _RETRY_SECONDS = 1, 2  # between writes that only note where the user is; failures


@dataclass
class _Link:
    """How a study stands in the library."""

    slot: Slot | None = None
    state: object = None  # the study's, when it was written
    pack: Packed | None = None
    was_listed: bool = False  # before it was opened here, so it stays listed whatever is undone


class _Open(NamedTuple):
    study: Study
    node: Node
    is_front: bool


class _Write(NamedTuple):
    link: _Link
    state: object
    pack: Packed
    is_game: bool
    is_played: bool


class StudyKeeper:
    """It writes in a thread of its own, which only reads the studies.

    What another window or command has written is never replaced. The study then goes on as a draft
    beside it, and the two are merged when its tab closes.
    """

    def __init__(self, library: Library, tabs: Tabs | None = None) -> None:
        """Without `tabs`, nothing is kept but the games."""
        self.library = library
        self.tabs = tabs
        self.failure = ""  # why the last write failed
        self._links = WeakKeyDictionary[Study, _Link]()
        self._open: list[_Open] = []
        self._seen: dict[Study, Node] = {}  # since the last write, and those that were open then
        self._states: list[object] = []
        self._is_noted = False  # Until then, the tabs that were taken over must stay as they are.
        self._writing = threading.Lock()
        self._noting = threading.Lock()
        self._wanted = threading.Event()
        self._hurried = threading.Event()
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="library", daemon=True)

    def note(self, document: Document) -> None:
        """Call it after every change."""
        # A sitting does not come back at the next launch, so nor does its board.
        own = (t for t in document.tabs if not t.study.is_exercise or t.study.is_worth_keeping)
        tabs = [_Open(tab.study, tab.node, tab is document.tab) for tab in own]
        with self._noting:
            self._open = tabs
            self._is_noted = True
            self._seen |= {tab.study: tab.node for tab in tabs}
        self._wanted.set()
        if (states := [_state(tab.study) for tab in tabs]) != self._states:
            self._states = states
            self._hurried.set()
        if self._thread.ident is None and not self._closed.is_set():
            self._thread.start()

    def link(self, study: Study, slot: Slot) -> None:
        """Note that a study has just been read from this slot.

        One that did not come whole is new.
        """
        if not study.is_cut:
            is_listed = slot.status != Status.DRAFT
            self._links[study] = _Link(slot, _state(study), was_listed=is_listed)

    def id_of(self, study: Study) -> int | None:
        link = self._links.get(study)
        return link.slot.id if link and link.slot else None

    def catch_up(self, study: Study) -> bool:
        """Give an open study what the library's has gained, such as a review. Says if it gained."""
        with self._writing:
            link = self._links.get(study)
            if study.path or not (link and link.slot):
                return False
            theirs, slot = store.read(self.library, link.slot.id)
            if slot.version == link.slot.version:
                return False
            link.slot = slot
            link.pack = None
            study.players = theirs.players or study.players
            absorb(study, theirs)
            return True

    def flush(self, with_analyses: bool = False) -> bool:
        """Write now, and say whether all is kept. A mere analysis otherwise waits for an edit."""
        with self._writing:
            try:
                self._write(with_analyses)
                self.failure = ""
            except PlyscopeError as error:
                self.failure = str(error)
        return not self.failure

    def close(self) -> None:
        for event in (self._closed, self._wanted, self._hurried):
            event.set()
        if self._thread.ident is not None:
            self._thread.join()
        self.flush(with_analyses=True)
        if self.tabs:
            self.tabs.release()

    def _run(self) -> None:
        while self._wanted.wait(_RETRY_SECONDS if self.failure else None) or self.failure:
            self._hurried.wait(_LOOKING_SECONDS)
            self._wanted.clear()
            self._hurried.clear()
            if self._closed.is_set():
                return
            began = time.monotonic()
            try:
                self.flush()
            except Exception:
                logging.getLogger("plyscope").exception("Keeping the games failed")
            self._closed.wait(min(_LONGEST_REST, _REST_FACTOR * (time.monotonic() - began)))

    def _write(self, with_analyses: bool) -> None:
        with self._noting:
            tabs = self._open
            seen = dict(self._seen)
        shown = dict[Study, int]()
        writes = list[_Write]()
        failures = list[PlyscopeError]()
        for study, node in seen.items():
            state = _state(study)  # before the copy, so that a change during it is written next
            copy, shown[study] = snapshot(study, node)
            is_open = any(tab.study is study for tab in tabs)
            try:
                writes += self._prepare(study, copy, state, is_open, with_analyses or not is_open)
            except PlyscopeError as error:  # A fault in one user's game must not cost the others.
                failures.append(error)

        def work(db: Connection) -> list[Slot]:
            slots = [self._put(db, write) for write in writes]
            ids = {id(write.link): slot.id for write, slot in zip(writes, slots, strict=True)}
            rows = []
            for study, _, is_front in tabs:
                game = ids.get(id(self._links[study])) or self.id_of(study)
                if game and not store.slot_of(db, game):  # A damaged library has lost it.
                    self._links[study].state = None
                    self._wanted.set()
                rows.append((game, json.dumps(state_of(study, shown[study], is_front))))
            if self.tabs:
                self.tabs.write(db, rows)
            return slots

        slots = (
            self.library.run(work, writes=True) if writes or (self.tabs and self._is_noted) else []
        )
        for write, slot in zip(writes, slots, strict=True):
            write.link.slot = slot
            write.link.state = write.state
            write.link.pack = write.pack
        if failures:
            raise failures[0]
        with self._noting:
            for study in seen.keys() - {tab.study for tab in self._open}:
                if self._is_done_with(study, tabs):
                    del self._seen[study]

    def _is_done_with(self, study: Study, tabs: list[_Open]) -> bool:
        """Once it has been written as closed. Undo may bring it back, and it is then new."""
        if any(tab.study is study for tab in tabs):
            return False
        link = self._links[study]
        link.pack = None
        if link.slot is None or link.slot.status == Status.DRAFT:
            del self._links[study]
        return True

    def _prepare(
        self, study: Study, copy: Study, state: object, is_open: bool, with_analyses: bool
    ) -> Iterator[_Write]:
        link = self._links.setdefault(study, _Link())
        is_game = link.was_listed or copy.is_worth_keeping
        if is_game and link.slot is None and not copy.is_played:
            self._adopt(link, copy)
        is_draft = link.slot is None or link.slot.status == Status.DRAFT
        if is_draft and not (is_open and self.tabs):
            if is_game and not is_open:
                store.add(self.library, [copy], once=link.was_listed or not copy.is_played)
            if not (is_game and is_open):
                return
        if link.state == state and not (with_analyses and link.pack):
            return
        if not copy.date:
            study.date = copy.date = time.time() if is_game else 0
        pack = packed(copy, link.pack)
        if link.state != state or not link.pack or pack.pieces != link.pack.pieces:
            yield _Write(link, state, pack, is_game, copy.is_played)

    def _adopt(self, link: _Link, study: Study) -> None:
        """A game that is in the library already takes its place there, if nothing is lost so."""
        with suppress(PlyscopeError):
            if found := store.covered_twin(self.library, study):
                link.slot, study.date = found
                link.was_listed = True

    def _put(self, db: Connection, write: _Write) -> Slot:
        link, pack = write.link, write.pack
        now = store.slot_of(db, link.slot.id) if link.slot else None
        is_ours = bool(now and link.slot and now.version == link.slot.version)
        link.was_listed |= bool(now and not is_ours)
        slot = now if now and is_ours else Slot(0, 0, Status.DRAFT)
        is_listed = write.is_game
        if is_listed and slot.status == Status.DRAFT and (link.was_listed or not write.is_played):
            is_listed = store.twin_of(db, pack.facts.fingerprint) is None
        slot = slot._replace(status=Status.LISTED if is_listed else Status.DRAFT)
        return store.put(db, pack, slot, link.pack if is_ours else None)


def _state(study: Study) -> object:
    """Differs after any change that is worth writing at once."""
    names = *study.players.items(), *study.seats.items()
    return study.revision, study.root, study.is_played, study.path, study.name, names
