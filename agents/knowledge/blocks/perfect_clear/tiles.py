"""A tile is the cells that a piece fills, in the rows as they were before any line cleared.

So its rows may lie apart, where one between them is cleared before the piece comes. A set of
cells is one word, in which bit 4x + y stands for column x and row y.
"""

from functools import cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from engines.blocks.pieces import HIGH, LEFT, LOW, RIGHT, SHAPES, TWIN, cells_of, move_of

ROWS = 4
BOTTOM_ROW = 0x1111_1111_1111_11
_CLEARING_ORDERS = list(permutations(range(ROWS)))
ANY_ORDER = (1 << len(_CLEARING_ORDERS)) - 1
(
    CELLS,
    PIECE,
    ORDERS,  # a bit for each order of clearing the rows that lets the piece in
    SKIPPED,  # a bit for each row between its own
    LOWEST,  # of its rows
    FLOOR_CELLS,  # and the move, if the piece lay on the floor
    FLOOR_MOVE,
) = range(7)


def cell_set(cells: list[tuple[int, int]]) -> int:
    return sum(1 << ROWS * x + y for x, y in cells)


def _tile(shape: int, x: int, rows: tuple[int, ...]) -> list[int]:
    y = -SHAPES[shape][LOW]
    on_floor = cells_of(shape, x, y)
    skipped = set(range(rows[0], rows[-1])) - set(rows)
    orders = sum(
        all(order.index(gone) < order.index(own) for gone in skipped for own in rows) << number
        for number, order in enumerate(_CLEARING_ORDERS)
    )
    cells = cell_set([(column, rows[row]) for column, row in on_floor])
    skipped_bits = sum(1 << row for row in skipped)
    return [
        cells,
        shape // 4,
        orders,
        skipped_bits,
        rows[0],
        cell_set(on_floor),
        move_of(shape, x, y),
    ]


@cache
def all_tiles(width: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The tiles in the order of their first cells, and where those of each cell begin."""
    tiles = np.array(
        [
            _tile(shape, x, rows)
            for shape, cells in enumerate(SHAPES)
            for x in range(-cells[LEFT], width - cells[RIGHT])
            for rows in combinations(range(ROWS), cells[HIGH] - cells[LOW] + 1)
            if cells[TWIN] == shape
        ],
        np.int64,
    )
    firsts = tiles[:, CELLS] & -tiles[:, CELLS]
    order = np.argsort(firsts, kind="stable")
    cells = 1 << np.arange(ROWS * width + 1, dtype=np.int64)
    return tiles[order], np.searchsorted(firsts[order], cells).astype(np.int64)
