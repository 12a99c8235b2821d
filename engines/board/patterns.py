"""The groups of cells that a pattern network looks at, on a board whose game it does not know."""

import numpy as np

# Each arrangement of a group is a row of the network's first layer. More rows learn more slowly.
_ROWS, _MOST_ROWS = 32_000, 110_000
_LONGEST, _USEFUL, _SHORTEST_DIAGONAL = 6, 4, 3


def patterns_of(rows: int, columns: int, kinds: int) -> tuple[tuple[int, ...], ...]:
    """Runs along the rows, columns and diagonals, as long as the network's size allows."""
    for length in range(_LONGEST, 0, -1):
        runs = _runs(rows, columns, length)
        if sum(kinds ** len(run) for run in runs) <= (_ROWS if length > _USEFUL else _MOST_ROWS):
            break
    return runs


def _runs(rows: int, columns: int, length: int) -> tuple[tuple[int, ...], ...]:
    grid = np.arange(rows * columns).reshape(rows, columns)
    slants = (each.diagonal(n) for each in (grid, np.fliplr(grid)) for n in range(-rows, columns))
    lines = [*grid, *grid.T, *(line for line in slants if len(line) >= _SHORTEST_DIAGONAL)]
    runs = (
        tuple(line[first : first + length].tolist())
        for line in lines
        for first in range(max(1, len(line) - length + 1))
    )
    return tuple(dict.fromkeys(runs))
