"""Reading files within limits, and writing them so that a crash never leaves half of one."""

import json
import os
import stat
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from typing import Any

from engines.support.encodings import decode
from engines.support.errors import FileError
from engines.support.translation import tr, translatable

_LONGEST_NAME = 255
PARTIAL_SUFFIX, PENDING = ".partial", ".pending"
MAX_TEXT_BYTES = 1_000_000
# The kinds of file that `check_version` is given. They are listed so that they are translated.
KINDS = (
    *(translatable("study"), translatable("model"), translatable("checkpoint")),
    *(translatable("run"), translatable("experiment"), translatable("lesson")),
    *(translatable("deck"), translatable("record"), translatable("settings file")),
    translatable("library"),
)

inputs: set[Path] = set()  # every file that has been read, so that no output replaces one
_named: ContextVar[dict[str, Path] | None] = ContextVar("named", default=None)


def user_path(text: str) -> Path:
    """Path.expanduser would raise on a name such as ~runs."""
    path, named = Path(os.path.expanduser(text)), _named.get()  # noqa: PTH111
    return path if named is None else named.setdefault(text, path)


@contextmanager
def named_paths(copies: Mapping[str, Path] | None = None) -> Iterator[dict[str, Path]]:
    """Notes each path that a user has named. On another machine, `copies` stand in for them."""
    named = {} if (outer := _named.get()) is None else outer
    named.update(copies or {})
    token = _named.set(named)
    try:
        yield named
    finally:
        _named.reset(token)


def write_atomically(path: Path, content: bytes) -> None:
    """The old file stays until the new one is whole and on the disk, with the same permissions."""
    target = Path(os.path.realpath(path))  # A link stays a link.
    partial = target.with_name(f".{target.name}{PARTIAL_SUFFIX}")
    try:
        old = path.stat() if os.path.lexists(target) or path.exists() else None
        if old and not stat.S_ISREG(old.st_mode):  # such as a pipe, which cannot be replaced
            path.write_bytes(content)
            return
        if old and not (old.st_mode & 0o222 and os.access(target, os.W_OK)):
            raise FileError("{}: cannot be written: {}", path, tr("it is read-only"))
        with partial.open("wb") as file:
            if old:
                _copy_permissions(old, partial)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise write_error(path, error) from None
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    """Copy them as far as this user and this disk allow."""
    if sys.platform != "win32":
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def pending_file(path: Path) -> Path:
    """Where a run's file is written while another program keeps the file itself open."""
    return path.parent / f"{path.stem}{PENDING}{path.suffix}"


def write_error(path: Path, error: OSError) -> FileError:
    """Of a name that is too long, Windows says only that there is no such file."""
    is_long = max(map(len, path.parts), default=0) > _LONGEST_NAME
    reason = tr("its name is too long") if is_long else error.strerror
    return FileError("{}: cannot be written: {}", path, reason)


def newest(path: Path) -> Path:
    return pending_file(path) if os.path.isfile(pending_file(path)) else path  # noqa: PTH113


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that no other has. Raises OSError."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, refused cheaply if it is longer than `limit` bytes."""
    try:
        with path.open("rb") as file:
            check_size(path, size := os.fstat(file.fileno()).st_size, limit)
            # On Windows, a read claims all the memory that it asks for.
            content = file.read(size + 1)
            if len(content) > size:  # A pipe does not know its size.
                content += file.read(limit - size)
    except FileNotFoundError:
        raise FileError("{}: there is no such file", path) from None
    except OSError as error:
        reason = tr("this is a folder, not a file") if path.is_dir() else error.strerror
        raise FileError(f"{path}: {reason}") from None
    check_size(path, len(content), limit)
    inputs.add(path.absolute())
    return content


def check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise FileError("{}: the file is too large (the limit is {:g} MB)", path, limit / 1e6)


def stamp_of(path: Path) -> str:
    """Changes whenever the file is written. Empty if there is none."""
    with suppress(OSError):
        status = path.stat()
        return f"{status.st_mtime_ns}:{status.st_size}"
    return ""


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    return decode(read_bytes(path, limit), path)


def read_json(path: Path, limit: int = MAX_TEXT_BYTES) -> Any:
    try:
        return json.loads(read_text(path, limit))
    except json.JSONDecodeError as error:
        place = tr("line {}, column {}", error.lineno, error.colno)
        raise FileError(
            "{}, {}: the file is damaged or cut off ({})", path, place, error.msg
        ) from None
    except RecursionError:
        raise FileError("{}: the file is nested too deeply", path) from None
    except ValueError:
        raise FileError("{}: the file holds a number that is too long", path) from None


def check_version(path: Path, kind: str, found: object, supported: int) -> None:
    if not str(found).isdecimal() or len(str(found)) > 9 or int(str(found)) < 1:
        raise FileError("{}: the {} is damaged: it has no format version", path, tr(kind))
    if int(str(found)) > supported:
        raise FileError(
            "{}: this {} is from a newer Plyscope (format {}; this one reads up to {}). "
            "Update Plyscope to open it.",
            path,
            tr(kind),
            found,
            supported,
        )
