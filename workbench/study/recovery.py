"""A copy of unsaved work that outlives a crash. Each open study locks its own."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import filelock

from engines.support.errors import FileError
from engines.support.files import stamp_of
from engines.support.study_file import SUFFIX
from workbench.study.file import read_study, write_study
from workbench.study.home import home
from workbench.study.tree import Node, Study


def recovery_folder() -> Path:
    return home() / "recovery"


class Recovery:
    def __init__(self, folder: Path, name: str = "") -> None:
        self._folder, self.name = folder, name or uuid.uuid4().hex
        self._file = folder / f"{self.name}{SUFFIX}"
        self._lock = filelock.FileLock(
            self._file.with_suffix(".lock"), blocking=False, thread_local=False
        )

    @classmethod
    def left_in(cls, folder: Path) -> Iterator[tuple[Self, Study]]:
        """The work of the windows that have ended. Each copy now belongs to the caller."""
        for file in sorted(folder.glob(f"*{SUFFIX}")):
            copy = cls(folder, file.stem)
            try:
                copy._lock.acquire()
                study = read_study(file)
            except (filelock.Timeout, OSError, FileError):
                copy._lock.release()
                continue
            study.path, study.revision, study.stamp = None, 1, ""
            with suppress(OSError, UnicodeError):
                origin = file.with_suffix(".origin").read_text(encoding="utf-8")
                name, _, study.stamp = origin.partition("\0")
                study.path = Path(name) if name else None
            yield copy, study

    @property
    def stamp(self) -> str:
        return stamp_of(self._file)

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
