"""The Connect Four opening book of the bitbully-databases package (MIT).

It holds the exact value of every 12-disc position in which the mover cannot win at once, one of
each mirror pair. A record is a big-endian signed 32-bit key and one signed byte, sorted by key.
The key spells each column bottom-up, `10` for the first player's disc and `11` for the second's,
with `0` after each column and one more at the end. The byte is ±(100 − plies left), or 0.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Buffer, helper
from engines.support.errors import FileError

BOOK_SIZE = (6, 7, 4, 1)  # rows, columns, length, gravity
BOOK_DISCS = 12
NOT_IN_BOOK = 99
_ROWS, _COLUMNS = BOOK_SIZE[:2]
_RECORD_BYTES = 5
_SIGN_BIT = 1 << 31


@cache
def open_book() -> NDArray[np.uint8]:
    """The file, memory-mapped: the package's own loader takes seconds and half a gigabyte."""
    from bitbully_databases import BitBullyDatabases

    path = BitBullyDatabases.get_database_path("12-ply-dist")
    try:
        return np.asarray(np.memmap(path, np.uint8, mode="r"))
    except (OSError, ValueError) as error:
        raise FileError(
            "{}: the opening book cannot be read ({}); reinstall bitbully-databases, or use "
            "solver:book=false",
            path,
            error,
        ) from None


def no_book() -> NDArray[np.uint8]:
    """An empty book of the same type as the real one, so that the solver compiles once."""
    return np.frombuffer(b"", np.uint8)


@helper
def _book_key(first_players: int, occupied: int, mirrored: bool) -> int:
    key = 0
    for index in range(_COLUMNS):
        cell = 1 << (_ROWS + 1) * (_COLUMNS - 1 - index if mirrored else index)
        while cell & occupied:
            key = key << 2 | (0b10 if cell & first_players else 0b11)
            cell <<= 1
        key <<= 1
    return key << 1


@helper
def _find(book: Buffer, key: int) -> int:
    """Where the record with `key` starts, or -1. Flipping the sign bit gives signed order."""
    low = 0
    high = len(book) // _RECORD_BYTES
    while low < high:
        middle = (low + high) // 2
        start = middle * _RECORD_BYTES
        stored = 0
        for offset in range(4):
            stored = stored << 8 | book[start + offset]
        if stored == key:
            return start
        if stored ^ _SIGN_BIT < key ^ _SIGN_BIT:
            low = middle + 1
        else:
            high = middle
    return -1


@helper
def book_score(book: Buffer, mine: int, occupied: int) -> int:
    """The exact score of a 12-disc position, or NOT_IN_BOOK (a set-up that no game reaches)."""
    start = -1
    for side in range(2):
        if start < 0:
            start = _find(book, _book_key(mine, occupied, side == 1))
    if start < 0:
        return NOT_IN_BOOK
    value = int(np.int8(book[start + 4]))
    if value == 0:
        return 0
    winners_discs = (BOOK_DISCS + 100 - abs(value) + 1) // 2
    score = _ROWS * _COLUMNS // 2 + 1 - winners_discs
    return score if value > 0 else -score
