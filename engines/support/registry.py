"""Named, described, configurable things (games, agents, learners) and the lists of them."""

import importlib.metadata
import inspect
import logging
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from engines.support.errors import SettingError, at_place
from engines.support.settings import Settings, unknown_name
from engines.support.translation import tr

_entry_points = cache(importlib.metadata.entry_points)  # Each call reads every installed package.


class Declared:
    """What selectors, forms and help need to know about a class before it is used."""

    name: ClassVar[str]
    title: ClassVar[str]
    description: ClassVar[str]
    explanation: ClassVar[Sequence[str]] = ()  # in plain language, by paragraph
    settings_type: ClassVar[type[Settings]] = Settings
    # Of an agent or a learner: the interface that its game must meet.
    needs: ClassVar[type] = object
    file: ClassVar[Path | None] = None  # the `.py` file that it was loaded from, if any
    fingerprint: ClassVar[str] = ""  # of that file's code, as it was then

    @classmethod
    def shown_title(cls) -> str:
        """A user's file is named too, since its game may have the title of one of ours."""
        return f"{cls.title} ({cls.name})" if cls.name.lower().endswith(".py") else tr(cls.title)

    @classmethod
    def title_with(cls, values: Mapping[str, Any]) -> str:
        """A title for these settings, if they give the entry a name of its own."""
        return ""

    @classmethod
    def read_settings(cls, values: Mapping[str, Any]) -> Any:
        with at_place(cls.name):
            return cls.settings_type.from_values(values)


DeclaredT = TypeVar("DeclaredT", bound=Declared)


class Registry(Generic[DeclaredT]):
    """Our own entries, those that other packages offer as `plyscope.<kind>s`, and users' files."""

    def __init__(
        self,
        kind: str,
        base: type,
        *entries: type[DeclaredT],
        later: Callable[[], Iterable[type[DeclaredT]]] = tuple,
        adapt: Callable[[Any], Any] = lambda entry: entry,
    ) -> None:
        """`later` gives entries that give way to a plug-in of the same name, which came first."""
        self._kind = kind
        self._base = base
        self._later = later
        self._adapt = adapt
        self.files: dict[str, type[DeclaredT]] = {}  # those that have been loaded, by name
        self._entries: dict[str, list[type[DeclaredT]]] = {}
        self._in_order: list[type[DeclaredT]] = []
        self._has_plug_ins = False
        self._loading = threading.RLock()
        for entry in entries:
            self.register(entry, may_narrow=True)

    def register(self, entry: type[DeclaredT], may_narrow: bool = False) -> None:
        """With `may_narrow`, one game may have its own version of a general entry."""
        entry = self._adapt(entry)
        if not issubclass(entry, self._base) or inspect.isabstract(entry):
            raise SettingError(f"{entry.__name__} is not a complete {self._base.__name__}")
        if not (
            entry.title and entry.description and re.fullmatch(r"[a-z0-9][a-z0-9_]*", entry.name)
        ):
            raise SettingError(
                f"{entry.__name__} needs a title, a description and a lower-case name"
            )
        rivals = self._entries.get(entry.name, [])
        overlaps = (
            issubclass(entry.needs, r.needs) + issubclass(r.needs, entry.needs) for r in rivals
        )
        if max(overlaps, default=0) > may_narrow:
            raise SettingError(f"there is already a {self._kind} named {entry.name}")
        self._entries[entry.name] = [*rivals, entry]
        self._in_order.append(entry)

    def for_game(self, name: str, game: object) -> type[DeclaredT]:
        """One name may stand for several entries, each of which needs another kind of game."""
        first = self[name]
        fitting = [e for e in self._entries.get(name.lower(), ()) if isinstance(game, e.needs)]
        return max(fitting, key=lambda entry: len(entry.needs.__mro__), default=first)

    def of_game(self, game: object) -> list[type[DeclaredT]]:
        """One entry for each name."""
        return [entry for entry in self if self.for_game(entry.name, game) is entry]

    def __getitem__(self, name: str) -> type[DeclaredT]:
        if name in self.files:
            return self.files[name]
        if name not in self:
            raise SettingError(unknown_name(self._kind, name, self._entries))
        return self._entries[name.lower()][0]

    def __contains__(self, name: str) -> bool:
        if name.lower() not in self._entries:
            self._load_plug_ins()
        return name.lower() in self._entries or name in self.files

    def __iter__(self) -> Iterator[type[DeclaredT]]:
        self._load_plug_ins()
        return iter([*self._in_order, *self.files.values()])

    def _load_plug_ins(self) -> None:
        """Not on import, since a plug-in imports us. One that fails costs only itself."""
        with self._loading:
            if self._has_plug_ins:
                return
            self._has_plug_ins = True
            for point in _entry_points().select(group=f"plyscope.{self._kind}s"):
                try:
                    self.register(point.load())
                except Exception as error:
                    log = logging.getLogger("plyscope")
                    log.warning("plyscope: skipped the %s %s: %s", self._kind, point.value, error)
            for entry in [entry for entry in self._later() if entry.name not in self._entries]:
                self.register(entry, may_narrow=True)
