"""Writing what a user asks for. An output never replaces an input, or a file of another kind."""

import os
import re
from contextlib import suppress
from enum import Enum
from pathlib import Path

from engines.support.errors import FileError
from engines.support.files import inputs, write_atomically
from engines.support.translation import tr, translatable

_START_BYTES = 2_000


class Kind(Enum):
    """Its name, and what the start of such a file holds."""

    STUDY = translatable("a study"), rb'"format"\s*:\s*"plyscope-study"'
    TABLE = translatable("a table of results"), rb"\A\xef\xbb\xbfAgent,"
    PICTURE = translatable("a picture"), rb"\A(?:\x89PNG|GIF8|RIFF....WEBP)|<svg\b"
    RECORD = translatable("a record of a match"), rb"(?i)point match|\bGame 1\b"
    MOVES = translatable("an export's list of moves"), rb"\Astart: "

    @property
    def title(self) -> str:
        return tr(self.value[0])

    def holds(self, path: Path, start: bytes) -> bool:
        if self is Kind.TABLE and path.suffix.lower() == ".csv":
            return not start.startswith(b"step,seconds")  # the log of a run
        return re.search(self.value[1], start, re.DOTALL) is not None


def check_output(path: Path, kind: Kind) -> None:
    """A command calls this before its work, too, so that a refusal costs nothing."""
    if path.is_dir():
        raise FileError("{}: this is a folder, not a file", path)
    if not path.parent.is_dir():
        raise FileError("{}: there is no such folder", path)
    start = b""
    if path.is_file():  # and not a pipe, which holds nothing
        with suppress(OSError), path.open("rb") as file:
            start = file.read(_START_BYTES)
    # A study that is written over itself keeps all that it held.
    if start and kind is not Kind.STUDY and _is_input(path):
        raise FileError(
            "{}: Plyscope has read this file, and will not write over it. Choose another name", path
        )
    if start and not kind.holds(path, start):
        raise FileError(
            "{}: this file exists and is not {}, so it is left as it is. Choose another name",
            path,
            kind.title,
        )


def _is_input(path: Path) -> bool:
    """By the file and not by its name, since links and letter case give it several."""
    return any(os.path.isfile(each) and path.samefile(each) for each in list(inputs))  # noqa: PTH113


def write_output(path: Path, kind: Kind, content: bytes) -> None:
    check_output(path, kind)
    write_atomically(path, content)
