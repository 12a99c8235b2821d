"""A copy of unsaved work that outlives a crash. Each window locks its own."""

import uuid
from contextlib import suppress
from pathlib import Path

import filelock

from engines.support.errors import FileError
from engines.support.study_file import SUFFIX
from workbench.study.file import read_study, write_study
from workbench.study.tree import Node, Study


class Recovery:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._take(folder / f"{uuid.uuid4().hex}{SUFFIX}")

    def _take(self, file: Path) -> None:
        self._file = file
        self._lock = filelock.FileLock(
            file.with_suffix(".lock"), blocking=False, thread_local=False
        )

    def recover(self) -> Study | None:
        """The work of a window that died, whose copy becomes this window's."""
        own = self._file
        for file in sorted(self._folder.glob(f"*{SUFFIX}")):
            self._take(file)
            try:
                self._lock.acquire()
                study = read_study(file)
            except (filelock.Timeout, OSError, FileError):
                self._lock.release()
                continue
            study.path, study.revision, study.stamp = None, 1, ""
            with suppress(OSError, UnicodeError):
                origin = file.with_suffix(".origin").read_text(encoding="utf-8")
                name, _, study.stamp = origin.partition("\0")
                study.path = Path(name) if name else None
            return study
        self._take(own)
        return None

    def keep(self, study: Study, current: Node) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
            origin = f"{study.path.resolve()}\0{study.stamp}" if study.path else ""
            self._file.with_suffix(".origin").write_text(origin, "utf-8", errors="replace")
        except OSError as error:
            raise FileError("{}: cannot be written: {}", self._folder, error.strerror) from None
        write_study(self._file, study, current)

    def release(self) -> None:
        """Leave the copy for the next window."""
        self._lock.release()

    def discard(self) -> None:
        with suppress(OSError):
            self._file.unlink(missing_ok=True)
            self._lock.release()
            for suffix in (".origin", ".lock"):
                self._file.with_suffix(suffix).unlink(missing_ok=True)
