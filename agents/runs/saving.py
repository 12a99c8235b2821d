"""Writing a run's files while another program may have them open, as Windows lets it."""

import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engines.support.errors import FileError
from engines.support.files import PENDING, newest, pending_file, write_atomically
from engines.support.translation import tr


class Saver:
    """A file that cannot be replaced waits beside it, and readers take that one meanwhile."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder = folder
        self._warn = warn
        self._warned: set[str] = set()

    def save(self, path: Path, write: Callable[[Path], None]) -> FileError | None:
        """The error, if it could be written nowhere. That too is no reason to stop training."""
        try:
            self._write(path, write)
        except FileError as error:
            self._warn_once(path, tr("{}. Training goes on, and will try again", error))
            return error
        self.catch_up(path)
        return None

    def catch_up(self, path: Path) -> None:
        with suppress(OSError, FileError):
            if (pending := pending_file(path)).exists():
                if path.exists():
                    path.open("ab").close()  # This fails sooner than copying would.
                write_atomically(path, pending.read_bytes())
                pending.unlink()

    def catch_up_all(self) -> list[Path]:
        """Returns the files that must still wait."""
        for pending in [*self._folder.glob(f"*{PENDING}.*")]:
            self.catch_up(pending.with_stem(pending.stem.removesuffix(PENDING)))
        return sorted(self._folder.glob(f"*{PENDING}.*"))

    def _write(self, path: Path, write: Callable[[Path], None]) -> None:
        try:
            write(newest(path))
        except FileError as error:
            write(pending := pending_file(path))
            text = tr("{}. Is it open elsewhere? Until it is free, see {}", error, pending.name)
            self._warn_once(pending, text)

    def _warn_once(self, path: Path, text: str) -> None:
        """Snapshots count as one file."""
        if (kind := re.sub(r"\d", "", path.name)) not in self._warned:
            self._warned.add(kind)
            self._warn(text)
