"""Reading files within limits, and writing them so that a crash never leaves half of one."""

import codecs
import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from engines.support.errors import FileError
from engines.support.translation import tr

PARTIAL_SUFFIX = ".partial"
MAX_TEXT_BYTES = 1_000_000
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def user_path(text: str) -> Path:
    """Path.expanduser would raise on a name such as ~runs."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def write_atomically(path: Path, content: bytes) -> None:
    """The old file stays until the new one is whole and on the disk."""
    partial = path.with_name(f".{path.name}{PARTIAL_SUFFIX}")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise FileError("{}: cannot be written: {}", path, error.strerror) from None
    finally:
        with suppress(OSError):
            partial.unlink(missing_ok=True)


def read_bytes(path: Path, limit: int) -> bytes:
    """A file's content, refused cheaply if it is longer than `limit` bytes."""
    try:
        with path.open("rb") as file:
            check_size(path, os.fstat(file.fileno()).st_size, limit)
            content = file.read(limit + 1)  # A pipe does not know its size.
    except FileNotFoundError:
        raise FileError("{}: there is no such file", path) from None
    except OSError as error:
        reason = tr("this is a folder, not a file") if path.is_dir() else error.strerror
        raise FileError(f"{path}: {reason}") from None
    check_size(path, len(content), limit)
    return content


def check_size(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise FileError("{}: the file is too large (the limit is {:g} MB)", path, limit / 1e6)


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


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


def decode(content: bytes, source: str) -> str:
    """UTF-8, UTF-16 or UTF-32, else Windows' Western code page. Refuses empty and binary data."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), None)
    if encoding is None and b"\0" in content:
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
        if content.count(0) < len(content) / 4:
            raise FileError("{}: this is binary data, not text", source)
    try:
        text = content.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding:
            raise FileError("{}: this is binary data, or text that is cut off", source) from None
        text = content.decode("cp1252", errors="replace")
    if _CONTROL.search(text):
        raise FileError("{}: this is binary data, not text", source)
    if not text.strip():
        raise FileError("{}: the file is empty", source)
    return text


def check_version(path: Path, kind: str, found: object, supported: int) -> None:
    if not str(found).isdecimal() or len(str(found)) > 9 or int(str(found)) < 1:
        raise FileError("{}: the {} is damaged: it has no format version", path, kind)
    if int(str(found)) > supported:
        raise FileError(
            "{}: this {} is from a newer Plyscope (format {}; this one reads up to {}). "
            "Update Plyscope to open it.",
            path,
            kind,
            found,
            supported,
        )
