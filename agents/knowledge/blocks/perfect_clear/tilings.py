"""Every way to fill the empty cells with the pieces at hand, from the left wall to the right.

The first empty cell must be filled by something, so only its tiles are tried. Most starts leave
cells that the other pieces cannot fill, and a table remembers those dead ends.
"""

from typing import NamedTuple

import numpy as np

from agents.knowledge.blocks.perfect_clear.orders import (
    NO_MOVE,
    Builder,
    Puzzle,
    begin,
    build,
    first_move,
    slot_of,
)
from agents.knowledge.blocks.perfect_clear.tiles import (
    ANY_ORDER,
    BOTTOM_ROW,
    CELLS,
    ORDERS,
    PIECE,
    ROWS,
)
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import lowest_bit

DEPTH, TILINGS, SOLUTIONS = range(TALLY_SIZE := 3)
# The columns of `Search.levels`, which has a row for each tile. _LEFT has 4 bits for each piece.
_FILLED, _LEFT, _ORDERS, _NEXT, _END, _IS_ALIVE = range(LEVEL_SIZE := 6)
_SHARED_DEPTH = 1  # Threads take turns at the branches of this level.


class Search(NamedTuple):
    """One thread's share, which can be taken up again."""

    tally: Buffer
    levels: Buffer
    dead_ends: Buffer
    numbers: Buffer  # for each move, its row of `first_lines`, or -1
    first_lines: Buffer  # a solution for each first move, or NO_MOVE
    solutions: Buffer  # one line for each tiling that can be built, or for a sample of them


@helper
def _enter(puzzle: Puzzle, level: Buffer, filled: int, left: int, orders: int) -> None:
    cell = lowest_bit(~filled)
    level[_FILLED] = filled
    level[_LEFT] = left
    level[_ORDERS] = orders
    level[_IS_ALIVE] = 0
    level[_NEXT] = puzzle.first_tiles[cell]
    level[_END] = puzzle.first_tiles[cell + 1]


@kernel
def start(puzzle: Puzzle, search: Search) -> None:
    too_high = (15 << puzzle.height & 15) * BOTTOM_ROW & (1 << ROWS * puzzle.well.width) - 1
    left = 0
    for piece in puzzle.pieces:
        left += 1 << 4 * piece
    _enter(puzzle, search.levels[0], puzzle.field | too_high, left, ANY_ORDER)
    search.tally[DEPTH] = search.tally[SOLUTIONS] = 0


@helper
def _try_tiling(puzzle: Puzzle, search: Search, builder: Builder) -> None:
    """Note whether it is a solution, and each first move that it newly proves."""
    firsts = begin(puzzle, builder)
    is_solution = False
    search.tally[TILINGS] += 1
    while firsts:
        first = lowest_bit(firsts)
        firsts ^= 1 << first
        move = first_move(puzzle, builder, first)
        number = search.numbers[move] if move != NO_MOVE else -1
        is_wanted = number >= 0 and (not is_solution or search.first_lines[number, 0] == NO_MOVE)
        for stage in range(2):
            attempt = 2 * search.tally[TILINGS] + stage
            is_wanted = is_wanted and build(puzzle, builder, first, attempt, stage == 1)
        if not is_wanted:
            continue
        is_first, row = search.first_lines[number, 0] == NO_MOVE, search.tally[SOLUTIONS]
        if row >= len(search.solutions):  # Keep a fair sample, and not just those that begin alike.
            row = slot_of(row, 0, 1 << 24) % (row + 1)
        for ply in range(puzzle.length):
            if is_first:
                search.first_lines[number, ply] = builder.line[ply]
            if not is_solution and row < len(search.solutions):
                search.solutions[row, ply] = builder.line[ply]
        search.tally[SOLUTIONS] += not is_solution
        is_solution = True


@kernel
def go_on(
    puzzle: Puzzle,
    search: Search,
    builder: Builder,
    share: int,
    shares: int,
    steps: int,
    enough: int,
) -> None:
    """For so many `steps`, or until there are `enough` solutions. At the end, the depth is -1."""
    depth = search.tally[DEPTH]
    tiles = puzzle.tiles
    dead_ends = search.dead_ends
    while depth >= 0 and steps > 0 and search.tally[SOLUTIONS] < enough:
        level, steps = search.levels[depth], steps - 1
        filled, left, index, end = level[_FILLED], level[_LEFT], level[_NEXT], level[_END]
        while index < end and tiles[np.uint64(index), CELLS] & filled:
            index += 1
        level[_NEXT] = index + 1
        if index >= end:
            depth -= 1
            if not level[_IS_ALIVE]:
                entry = dead_ends[slot_of(filled, left, len(dead_ends))]
                entry[0] = filled
                entry[1] = left
            elif depth >= 0:
                search.levels[depth, _IS_ALIVE] = 1
            continue
        tile = tiles[index]
        builder.tiling[depth] = index
        if not left >> 4 * tile[PIECE] & 15:
            continue
        filled, left = filled | tile[CELLS], left - (1 << 4 * tile[PIECE])
        entry = dead_ends[slot_of(filled, left, len(dead_ends))]
        if entry[0] == filled and entry[1] == left:
            continue
        is_mine = True
        if depth == min(_SHARED_DEPTH, puzzle.length - 1):
            is_mine = (index + builder.tiling[0] * depth) % shares == share
        orders = level[_ORDERS] & tile[ORDERS] * is_mine
        if orders and depth + 1 < puzzle.length:
            depth += 1
            _enter(puzzle, search.levels[depth], filled, left, orders)
            continue
        level[_IS_ALIVE] = 1  # What is passed over may not be a dead end by another way in.
        if orders:
            _try_tiling(puzzle, search, builder)
    search.tally[DEPTH] = depth
