"""Reads what is left of a damaged library, which SQLite itself may refuse to open.

It looks at each page of the file alone, as https://sqlite.org/fileformat.html describes them, so
a lost page costs only the rows on it.
"""

import mmap
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from workbench.library.database import PAGE_BYTES
from workbench.library.pieces import ID_BITS, expanded

_TABLE_LEAF = 13
_MOST_INSIDE, _LEAST_INSIDE = PAGE_BYTES - 35, (PAGE_BYTES - 12) * 32 // 255 - 23  # of a row
_OVERFLOW_BYTES = PAGE_BYTES - 4


def salvaged(path: Path) -> Iterator[tuple[int, Any, list[Any]]]:
    """Each game's id, its piece 0, and its nodes' pieces up to the first that is lost."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        rows = dict(_rows(content))
    for game in sorted({row >> ID_BITS for row in rows}):
        ids = takewhile(rows.__contains__, count(game << ID_BITS))
        pieces = []
        with suppress(zlib.error, ValueError):
            for each in ids:
                pieces.append(expanded(rows[each]))
        if len(pieces) > 1:
            yield game, pieces[0], pieces[1:]


def _rows(content: mmap.mmap) -> Iterator[tuple[int, bytes]]:
    """Find the rows of a damaged file that may be pieces. Any other row will fail its checksum."""
    for start in range(PAGE_BYTES, len(content), PAGE_BYTES):
        page = content[start : start + PAGE_BYTES]
        cells = min(int.from_bytes(page[3:5]), PAGE_BYTES // 2) if page[0] == _TABLE_LEAF else 0
        for place in range(8, 8 + 2 * cells, 2):
            with suppress(IndexError):
                size, at = _varint(page, int.from_bytes(page[place : place + 2]))
                row, at = _varint(page, at)
                if row >> ID_BITS and size < len(content):
                    record = _record(content, page[at:], size)
                    yield row, record[record[0] :]  # It begins with its header's length.


def _record(content: mmap.mmap, cell: bytes, size: int) -> bytes:
    """A long one goes on in a chain of other pages, each of which begins with the next's number."""
    if size <= _MOST_INSIDE:
        return cell[:size]
    inside = _LEAST_INSIDE + (size - _LEAST_INSIDE) % _OVERFLOW_BYTES
    inside = inside if inside <= _MOST_INSIDE else _LEAST_INSIDE
    parts, link = [cell[:inside]], cell[inside : inside + 4]
    for _ in range(inside, size, _OVERFLOW_BYTES):
        start = (int.from_bytes(link) - 1) * PAGE_BYTES
        link = content[start : start + 4]
        parts.append(content[start + 4 : start + PAGE_BYTES])
    return b"".join(parts)[:size]


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """Seven bits in each byte, for as long as the eighth is set. Also gives where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return value, end + 1
    raise IndexError
