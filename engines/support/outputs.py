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
    """Its name, what the start of such a file holds, and the suffixes that say it is one."""

    STUDY = translatable("a study"), rb'"format"\s*:\s*"plyscope-study"', (".plyscope",)
    TABLE = translatable("a table of results"), rb"\A\xef\xbb\xbf", (".csv",)
    PICTURE = (
        translatable("a picture"),
        rb"\A(?:\x89PNG|GIF8|RIFF....WEBP)|<svg\b",
        (".png", ".svg", ".gif", ".webp", ".apng"),
    )
    # Any other PDF may be the thesis itself. Qt writes the creator's name in UTF-16, or plainly.
    FIGURE = (
        translatable("a PDF figure from Plyscope"),
        rb"\A%PDF.*/Creator \((?:\xfe\xff\0P\0l\0y\0s\0c\0o\0p\0e|Plyscope)\)",
        (".pdf",),
    )
    RECORD = translatable("a record of a match"), rb"(?i)point match|\bGame 1\b", (".mat", ".sgf")
    PAGE = translatable("a review page"), rb'content="Plyscope review"', (".html", ".htm")
    MOVES = translatable("an export's list of moves"), rb"\Astart: ", ()

    def __init__(self, title: str, start: bytes, suffixes: tuple[str, ...]) -> None:
        self.title = title
        self._start = start
        self.suffixes = suffixes

    def holds(self, start: bytes, content: bytes) -> bool:
        """A table has no mark of its own, so it must have the new `content`'s first heading."""
        if self is Kind.TABLE and not start.startswith(content.partition(b",")[0] + b","):
            return False
        return re.search(self._start, start, re.DOTALL) is not None


def check_output(path: Path, kind: Kind, content: bytes = b"") -> None:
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
    if start and not kind.holds(start, content):
        raise FileError(
            "{}: this file exists and is not {}, so it is left as it is. Choose another name",
            path,
            tr(kind.title),
        )
    others = (suffix for other in Kind if other is not kind for suffix in other.suffixes)
    if path.suffix.lower() in (".py", *others):
        raise FileError(
            "{}: this name is for another kind of file, so {} could not be opened under it",
            path,
            tr(kind.title),
        )


def _is_input(path: Path) -> bool:
    """By the file and not by its name, since links and letter case give it several."""
    return any(os.path.isfile(each) and path.samefile(each) for each in list(inputs))  # noqa: PTH113


def write_output(path: Path, kind: Kind, content: bytes) -> None:
    check_output(path, kind, content)
    write_atomically(path, content)
