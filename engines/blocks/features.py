"""The after-state of a move, and the features by which it is judged. Compiled code only."""

import numpy as np

from engines.blocks.pieces import HIGH, LOW, SHAPE_ARRAY, X, Y, parts_of
from engines.blocks.placements import TOP, Well, list_placements
from engines.compiled import Buffer, helper, kernel
from engines.intrinsics import count_bits

FEATURES = {
    "landing_height": "How high the piece's middle comes to rest.",
    "eroded_cells": "Lines cleared, times the piece's own cells in them.",
    "row_transitions": "Changes between filled and empty along the rows; the walls are filled.",
    "column_transitions": "Likewise up the columns; the floor is filled.",
    "holes": "Empty cells with a filled cell anywhere above.",
    "wells": "Each empty cell between two filled ones, plus the empty cells straight below it.",
    "hole_depth": "Filled cells above a hole.",
    "rows_with_holes": "Rows that have a hole.",
    "diversity": "How many of the height differences from −2 to 2 occur between neighbours.",
    "summed_height": "The heights of all columns, added up.",
    "lines": "Lines cleared.",
    "bumpiness": "The height differences between neighbouring columns, added up.",
    "greatest_height": "The height of the highest column.",
}
(
    LANDING_HEIGHT,
    ERODED_CELLS,
    ROW_TRANSITIONS,
    COLUMN_TRANSITIONS,
    HOLES,
    WELLS,
    HOLE_DEPTH,
    ROWS_WITH_HOLES,
    DIVERSITY,
    SUMMED_HEIGHT,
    LINES,
    BUMPINESS,
    GREATEST_HEIGHT,
) = range(FEATURE_COUNT := len(FEATURES))
FEATURE_SETS = {
    "full": list(range(DIVERSITY + 1)),
    "basic": [SUMMED_HEIGHT, LINES, HOLES, BUMPINESS, GREATEST_HEIGHT],
}


@helper
def place(well: Well, rows: Buffer, move: int, after: Buffer) -> tuple[int, int]:
    """Make `after` the field after `move`. Returns the lines, and the piece's cells in them."""
    shape, x, y = parts_of(move)
    top, full = max(rows[TOP], y + SHAPE_ARRAY[shape, HIGH] + 1), (1 << well.width) - 1
    lines = own_cells = 0
    for row in range(max(top, after[TOP])):
        after[row] = rows[row]
    for cell in range(4):
        after[y + SHAPE_ARRAY[shape, Y + cell]] |= 1 << x + SHAPE_ARRAY[shape, X + cell]
    for row in range(top):
        lines += after[row] == full
    if lines:
        kept = 0
        for row in range(top):
            filled, after[row] = after[row], 0
            if filled == full:
                own_cells += count_bits(filled ^ rows[row])
            else:
                after[kept] = filled
                kept += 1
    top -= lines
    while top and not after[top - 1]:  # Only a set-up field can have empty rows inside it.
        top -= 1
    after[TOP] = top
    return lines, own_cells


@helper
def _well_depths(rows: Buffer, y: int, cells: int) -> int:
    total = 0
    while cells and y >= 0:
        cells &= ~rows[y]
        total += count_bits(cells)
        y -= 1
    return total


@helper
def _hole_depth(rows: Buffer) -> int:
    depth = gaps_below = 0
    for y in range(rows[TOP]):
        depth += count_bits(rows[y] & gaps_below)
        gaps_below |= ~rows[y]
    return depth


@helper
def _diversity(tops: int, one_up: int, two_up: int) -> int:
    """A bit for each difference that occurs between the columns that end at these heights."""
    level, up, down = tops & tops >> 1, tops & one_up >> 1, one_up & tops >> 1
    far_up, far_down = tops & two_up >> 1, two_up & tops >> 1
    return (
        (level != 0) | (up != 0) << 1 | (down != 0) << 2 | (far_up != 0) << 3 | (far_down != 0) << 4
    )


@helper
def describe(well: Well, rows: Buffer, move: int, after: Buffer, features: Buffer) -> None:
    """Play `move` into `after`, and fill `features`, in one pass from the top of the stack down."""
    lines, own_cells = place(well, rows, move, after)
    shape, _, y = parts_of(move)
    top, full, walls = after[TOP], (1 << well.width) - 1, 1 | 2 << well.width
    across, down = 2 * max(0, well.height - top), 0
    holes = holed_rows = wells = summed = bumps = differences = 0
    above = covered = one_up = two_up = 0  # the last two: columns that end that much higher
    for row in range(top - 1, -1, -1):
        filled = after[row]
        walled = filled << 1 | walls
        across += count_bits((walled ^ walled >> 1) & (full << 1 | 1))
        down += count_bits(filled ^ above)
        holes += count_bits(covered & ~filled)
        holed_rows += covered & ~filled != 0
        wells += _well_depths(after, row, walled & walled >> 2 & ~filled & full)
        differences |= _diversity(filled & ~covered, one_up, two_up)
        above, covered, one_up, two_up = filled, covered | filled, filled & ~covered, one_up
        summed += count_bits(covered)
        bumps += count_bits((covered ^ covered >> 1) & full >> 1)
    features[LANDING_HEIGHT] = y + (SHAPE_ARRAY[shape, LOW] + SHAPE_ARRAY[shape, HIGH]) / 2
    features[ERODED_CELLS] = lines * own_cells
    features[ROW_TRANSITIONS] = across
    features[COLUMN_TRANSITIONS] = down + count_bits(above ^ full)
    features[HOLES] = holes
    features[WELLS] = wells
    features[HOLE_DEPTH] = _hole_depth(after) if holes else 0
    features[ROWS_WITH_HOLES] = holed_rows
    features[DIVERSITY] = count_bits(differences | _diversity(full & ~covered, one_up, two_up))
    features[SUMMED_HEIGHT] = summed
    features[LINES] = lines
    features[BUMPINESS] = bumps
    features[GREATEST_HEIGHT] = top


@kernel
def count_sequences(
    well: Well, pieces: Buffer, fields: Buffer, moves: Buffer, untried: Buffer, work: Buffer
) -> int:
    """Perft without hold, depth-first. Row `ply` of the arrays belongs to that many pieces in."""
    total = ply = np.int64(0)
    untried[0] = list_placements(well, SHAPE_ARRAY, fields[0], pieces[0], work, moves[0], 0)
    while ply >= 0:
        if ply == len(pieces) - 1 or untried[ply] == 0:
            total += untried[ply]
            ply -= 1
            continue
        untried[ply] -= 1
        place(well, fields[ply], moves[ply, untried[ply]], fields[ply + 1])
        ply += 1
        untried[ply] = list_placements(
            well, SHAPE_ARRAY, fields[ply], pieces[ply], work, moves[ply], 0
        )
    return int(total)
