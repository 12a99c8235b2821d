"""The solver's transposition table: bounds on the score of positions that it has searched.

A position's key is scrambled one-to-one. The top bits of the result choose a bucket and the rest
are kept in the entry, so two keys are never confused. An entry is one word:

    | 43 bits: rest of the key | 7: discs | 7: lower bound + 64 | 7: upper bound + 64 |

A bucket has two entries. The first keeps the position with fewer discs, which cost more to
search; the second keeps the newest.
"""

import numpy as np
from numpy.typing import NDArray

from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import prefetch, shift_right, wrapping_add, wrapping_multiply
from engines.connect.bitboard import Shape
from engines.random_bits import GOLDEN_RATIO, scramble

UNBOUNDED = 63
_FIELD_BITS = 7
_FIELD = (1 << _FIELD_BITS) - 1
_OFFSET = 64
_BUCKET_BITS = 3 * _FIELD_BITS
# Later on, a search rarely meets both a position and its mirror image.
_MIRROR_UP_TO_DISCS = 12


def new_table() -> NDArray[np.int64]:
    return np.zeros(2 << _BUCKET_BITS, np.int64)


@helper
def position_hash(shape: Shape, mine: int, occupied: int, discs: int) -> int:
    stride = shape.rows + 1
    if shape.gravity:
        # Within each column, the sum tells both the height and whose discs they are.
        key = wrapping_add(mine, occupied)
        if discs <= _MIRROR_UP_TO_DISCS:
            mirrored = 0
            for column in range(shape.columns):
                mirrored = mirrored << stride | shift_right(key, column * stride) & (2**stride - 1)
            key = min(key, mirrored)
    elif stride * shape.columns <= 32:
        key = mine << 32 | occupied
    else:
        key = scramble(mine) ^ occupied  # Too many cells for an exact key: a 64-bit hash.
    hashed: int = wrapping_multiply(key, GOLDEN_RATIO)
    return hashed


@helper
def _bucket(hashed: int) -> int:
    first_slot: int = 2 * shift_right(hashed, 64 - _BUCKET_BITS)
    return first_slot


@helper
def _holds(entry: int, hashed: int) -> bool:
    return entry != 0 and (entry ^ hashed << _BUCKET_BITS) >> _BUCKET_BITS == 0


@helper
def fetch_early(table: Buffer, hashed: int) -> None:
    """Start loading a bucket from memory, which takes as long as searching a position."""
    prefetch(table.ctypes.data + 8 * _bucket(hashed))


@helper
def known_bounds(table: Buffer, hashed: int) -> tuple[int, int]:
    slot = _bucket(hashed)
    entry = table[slot] if _holds(table[slot], hashed) else table[slot + 1]
    if not _holds(entry, hashed):
        return -UNBOUNDED, UNBOUNDED
    return (entry >> _FIELD_BITS & _FIELD) - _OFFSET, (entry & _FIELD) - _OFFSET


@helper
def remember(table: Buffer, hashed: int, discs: int, lower: int, upper: int) -> None:
    slot = _bucket(hashed)
    kept = table[slot]
    if kept != 0 and kept >> 2 * _FIELD_BITS & _FIELD < discs:
        slot += 1
    elif not _holds(kept, hashed):
        table[slot + 1] = kept
    bounds = (lower + _OFFSET) << _FIELD_BITS | (upper + _OFFSET)
    table[slot] = hashed << _BUCKET_BITS | discs << 2 * _FIELD_BITS | bounds
