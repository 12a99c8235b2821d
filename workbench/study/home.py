"""The user's own folder, and the small files in it that must never be lost."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Generic, TypeVar

import filelock
import platformdirs

from engines.support.errors import FileError
from engines.support.files import check_version, read_bytes, read_json, set_aside, write_atomically
from engines.support.translation import tr

Entry = TypeVar("Entry", bound=tuple[Any, ...])
FORMAT_VERSION = 1
_MAX_BYTES, _LOCK_SECONDS = 64_000_000, 5


def home() -> Path:
    return Path(os.environ.get("PLYSCOPE_HOME") or platformdirs.user_data_dir("plyscope", False))


class KeptList(Generic[Entry]):
    """A versioned file of named tuples. Each change reads it anew, so two windows can share it.

    A damaged file is set aside, and `warn` is told. One that is merely unreadable, or from a newer
    version, raises FileError and stays as it is.
    """

    def __init__(
        self, kind: str, entry_of: Callable[[Any], Entry], warn: Callable[[str], None]
    ) -> None:
        """`entry_of` raises ValueError, TypeError or KeyError for what is not an entry."""
        self._kind = kind
        self._entry_of = entry_of
        self._warn = warn
        self.path = home() / f"{kind}.json"

    def read(self) -> list[Entry]:
        if not os.path.lexists(self.path):
            return []
        read_bytes(self.path, _MAX_BYTES)
        try:
            saved = read_json(self.path, _MAX_BYTES)
            version = typed(saved, format_version=int)["format_version"]
            if saved["format"] != f"plyscope-{self._kind}" or version < 1:
                raise ValueError
            if version <= FORMAT_VERSION:
                return [self._entry_of(entry) for entry in typed(saved, entries=list)["entries"]]
        except (FileError, ValueError, TypeError, KeyError):
            self._set_aside()
            return []
        check_version(self.path, self._kind, version, FORMAT_VERSION)
        return []

    @contextmanager
    def changing(self) -> Iterator[list[Entry]]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                yield (entries := self.read())
                saved = {"format": f"plyscope-{self._kind}", "format_version": FORMAT_VERSION}
                text = json.dumps(saved | {"entries": [*map(_record, entries)]}, indent=1)
                write_atomically(self.path, f"{text}\n".encode())
        except OSError as error:
            raise FileError(
                "{}: cannot be written: {}", self.path, error.strerror or error
            ) from None

    def _set_aside(self) -> None:
        try:
            aside = set_aside(self.path)
        except OSError as error:
            raise FileError("{}: cannot be written: {}", self.path, error.strerror) from None
        self._warn(tr("{} was damaged, and is kept as {}; a new one begins", self.path, aside.name))


def _record(entry: Any) -> dict[str, Any]:
    """An optional text is left out while it is empty."""
    optional = entry._field_defaults
    return {name: v for name, v in entry._asdict().items() if v != "" or name not in optional}


def typed(record: Any, **kinds: type) -> dict[str, Any]:
    """Take those fields from an entry, and check the type of each."""
    if any(type(record[name]) is not kind for name, kind in kinds.items()):
        raise TypeError
    return {name: record[name] for name in kinds}
