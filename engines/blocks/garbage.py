"""The garbage rows of `garbage=N`: where their holes are, and how many rise."""

from functools import lru_cache
from itertools import accumulate

from engines.blocks.pieces import random_bits
from engines.compiled import helper

MAX_GARBAGE = 10_000
USUAL_ROWS, COMBO_ROWS = 9, 4
LOWEST_FIELD = USUAL_ROWS + 3
_STREAM = 1 << 31  # keeps the holes' random numbers apart from the pieces'


@helper
def rows_to_rise(on_field: int, lines: int, room: int) -> int:
    """How many rows rise after a placement that cleared `lines`, with `room` rows free."""
    return max(0, min((COMBO_ROWS if lines else USUAL_ROWS) - on_field, room))


@helper
def next_hole(seed: int, index: int, before: int, width: int) -> int:
    """The hole of garbage row number `index`: any column but that of the row `before`."""
    return (before + 1 + random_bits(seed, _STREAM + index) % (width - 1)) % width


def holes(seed: int, width: int, first: int, count: int) -> tuple[int, ...]:
    """The holes of `count` garbage rows, from row number `first` on."""
    return _holes(seed, width, 1 << (first + count).bit_length())[first : first + count]


@lru_cache(maxsize=16)
def _holes(seed: int, width: int, count: int) -> tuple[int, ...]:
    def following(before: int, index: int) -> int:
        return next_hole(seed, index, before, width)

    return tuple(accumulate(range(1, count), following, initial=random_bits(seed, _STREAM) % width))
