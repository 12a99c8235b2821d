"""The after-state of a move, and the features by which it is judged. Compiled code only."""

import numpy as np

from engines.blocks.pieces import HIGH, LOW, SHAPE_ARRAY, X, Y, cells_of, parts_of
from engines.blocks.placements import FIELD_SIZE, MAX_MOVES, TOP, Well, list_placements
from engines.blocks.surface import SURFACE_FEATURES, measure_surface
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import count_bits
from engines.compiled.lanes import (
    LANE_COUNT,
    Lanes,
    any_lane,
    bit_counts,
    every_lane,
    is_set,
    load_lanes,
    store_lanes,
)
from engines.support.translation import tr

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
    "all": list(range(FEATURE_COUNT)),
    "extended": list(range(FEATURE_COUNT + len(SURFACE_FEATURES))),
}
FEATURE_NAMES = [*FEATURES, *SURFACE_FEATURES]

# For each shape, its rows from the lowest up, as if its centre were in column _LEFTMOST.
_LEFTMOST = 2
_ROW_MASKS = np.zeros((len(SHAPE_ARRAY), 4), np.int64)
for _shape, _cells in enumerate(SHAPE_ARRAY):
    for _x, _y in cells_of(_shape, _LEFTMOST, -_cells[LOW]):
        _ROW_MASKS[_shape, _y] |= 1 << _x
_HEIGHTS = SHAPE_ARRAY[:, HIGH] - SHAPE_ARRAY[:, LOW] + 1
_unsigned = np.uint64  # As an index, it spares Numba's test for counting from the end.


def measured_count(feature_set: str) -> int:
    """The surface costs a second pass, so it is measured only for a model that looks at it."""
    return max(FEATURE_COUNT, len(FEATURE_SETS[feature_set]))


def feature_words(name: str) -> str:
    """A feature's name as people read it, before translation."""
    words = name.replace("back_to_back", "back-to-back").replace("t_slot", "T-slot").split("_")
    return " ".join(word.capitalize() if word in ("t", "ts", "i") else word for word in words)


def feature_title(name: str) -> str:
    words = tr(feature_words(name))
    return words[0].upper() + words[1:]


@helper
def place(well: Well, rows: Buffer, move: int) -> int:
    """Put the piece in the field and clear the full rows. Returns how many there were."""
    shape, x, y = parts_of(move)
    top = max(rows[TOP], y + SHAPE_ARRAY[shape, HIGH] + 1)
    kept = 0
    lines = 0
    for cell in range(4):
        rows[y + SHAPE_ARRAY[shape, Y + cell]] |= 1 << x + SHAPE_ARRAY[shape, X + cell]
    rows[TOP] = 0
    for row in range(top):
        filled = rows[row]
        rows[row] = 0
        if filled == (1 << well.width) - 1:
            lines += 1
        else:
            rows[kept] = filled
            kept += 1
            rows[TOP] = kept if filled else rows[TOP]
    return lines


@helper
def copy_field(source: Buffer, target: Buffer) -> None:
    for row in range(FIELD_SIZE):
        target[row] = source[row]


@helper
def lane_row(fields: Buffer, y: int) -> Lanes:
    return load_lanes(fields, y * LANE_COUNT)


@helper
def lay_out(
    rows: Buffer, moves: Buffer, first: int, last: int, fields: Buffer, landings: Buffer
) -> int:
    """Give each move a lane with the field and its piece in it. Returns the rows in use."""
    top: int = rows[TOP]
    for y in range(top + 5):
        store_lanes(fields, y * LANE_COUNT, every_lane(rows[y]))
    for index in range(first, last):
        signed_shape, x, y = parts_of(moves[_unsigned(index)])
        shape = _unsigned(signed_shape)
        bottom, height = y + SHAPE_ARRAY[shape, LOW], _HEIGHTS[shape]
        for row in range(4):
            piece = _ROW_MASKS[shape, row] << x >> _LEFTMOST
            fields[_unsigned((bottom + row) * LANE_COUNT + index - first)] = (
                rows[_unsigned(bottom + row)] | piece
            )
        landings[_unsigned(index)] = bottom + np.float32(0.5) * np.float32(height - 1)
        top = max(top, bottom + height)
    return top


@helper
def clear_lines(full: int, rows: Buffer, fields: Buffer, top: int) -> tuple[Lanes, Lanes]:
    """The lines, and the piece's own cells in them."""
    lines = own_cells = every_lane(0)
    for y in range(top - 1, -1, -1):
        is_full = is_set(lane_row(fields, y) ^ full) - 1  # all ones, or none
        if any_lane(is_full):
            lines += is_full & 1
            own_cells += is_full & count_bits(full ^ rows[y])
            for moved in range(y, top):
                lowered = lane_row(fields, moved + 1) & is_full | lane_row(fields, moved) & ~is_full
                store_lanes(fields, moved * LANE_COUNT, lowered)
    return lines, own_cells


@helper
def _well_depths(fields: Buffer, y: int, cells: Lanes) -> Lanes:
    """The first two rows take no branch, which would be hard to predict. Deeper wells are rare."""
    total = bit_counts(cells)
    if y > 0:
        cells &= ~lane_row(fields, y - 1)
        total += bit_counts(cells)
    for below in range(y - 2, -1, -1):
        cells &= ~lane_row(fields, below)
        if not any_lane(cells):
            break
        total += bit_counts(cells)
    return total


@helper
def _hole_depth(fields: Buffer, top: int) -> Lanes:
    depth = gaps_below = every_lane(0)
    for y in range(top):
        depth += bit_counts(lane_row(fields, y) & gaps_below)
        gaps_below |= ~lane_row(fields, y)
    return depth


@helper
def _differences(tops: Lanes, one_up: Lanes, two_up: Lanes) -> Lanes:
    """A bit for each difference that occurs between the columns that end at these heights."""
    level = is_set(tops & tops >> 1)
    rises = is_set(tops & one_up >> 1) << 1 | is_set(tops & two_up >> 1) << 2
    return level | rises | is_set(one_up & tops >> 1) << 3 | is_set(two_up & tops >> 1) << 4


@helper
def measure(well: Well, fields: Buffer, top: int, features: Buffer, first: int) -> None:
    """One pass from the top of the stack down."""
    full, walls = (1 << well.width) - 1, 1 | 2 << well.width
    across = every_lane(2 * well.height)
    down = holes = holed_rows = wells = summed = bumps = greatest = differences = every_lane(0)
    above = covered = every_lane(0)
    one_up = two_up = every_lane(0)  # the columns that end so many rows higher
    for y in range(top - 1, -1, -1):
        filled = lane_row(fields, y)
        walled, tops = filled << 1 | walls, filled & ~covered
        across += bit_counts((walled ^ walled >> 1) & (full << 1 | 1)) - 2
        down += bit_counts(filled ^ above)
        holes += bit_counts(covered & ~filled)
        holed_rows += is_set(covered & ~filled)
        wells += _well_depths(fields, y, walled & walled >> 2 & ~filled & full)
        differences |= _differences(tops, one_up, two_up)
        above, covered, one_up, two_up = filled, covered | filled, tops, one_up
        summed += bit_counts(covered)
        bumps += bit_counts((covered ^ covered >> 1) & full >> 1)
        greatest += is_set(covered)
        if y >= well.height:  # Above the field, a row counts only where the stack reaches it.
            across += is_set(covered) << 1
    differences |= _differences(~covered & full, one_up, two_up)
    store_lanes(features[ROW_TRANSITIONS], first, across)
    store_lanes(features[COLUMN_TRANSITIONS], first, down + bit_counts(above ^ full))
    store_lanes(features[HOLES], first, holes)
    store_lanes(features[WELLS], first, wells)
    store_lanes(features[HOLE_DEPTH], first, _hole_depth(fields, top))
    store_lanes(features[ROWS_WITH_HOLES], first, holed_rows)
    store_lanes(features[DIVERSITY], first, bit_counts(differences))
    store_lanes(features[SUMMED_HEIGHT], first, summed)
    store_lanes(features[BUMPINESS], first, bumps)
    store_lanes(features[GREATEST_HEIGHT], first, greatest)


def new_feature_arrays(count: int = FEATURE_COUNT) -> tuple[Buffer, Buffer]:
    """The last two arguments of `describe`. The padding keeps the rows apart in the cache."""
    fields = np.zeros(FIELD_SIZE * LANE_COUNT, np.int16)
    return fields, np.zeros((count, MAX_MOVES + LANE_COUNT), np.float32)


@kernel
def describe(
    well: Well, rows: Buffer, moves: Buffer, count: int, fields: Buffer, features: Buffer
) -> None:
    """Fill `features[feature, index]` for the after-state of each move, sixteen at a time."""
    for first in range(0, count, LANE_COUNT):
        last = min(count, first + LANE_COUNT)
        top = lay_out(rows, moves, first, last, fields, features[LANDING_HEIGHT])
        lines, own_cells = clear_lines((1 << well.width) - 1, rows, fields, top)
        store_lanes(features[LINES], first, lines)
        store_lanes(features[ERODED_CELLS], first, lines * own_cells)
        measure(well, fields, top, features, first)
        if len(features) > FEATURE_COUNT:
            measure_surface(well.width, fields, top, features[FEATURE_COUNT:], first)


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
        copy_field(fields[ply], fields[ply + 1])
        place(well, fields[ply + 1], moves[ply, untried[ply]])
        ply += 1
        untried[ply] = list_placements(
            well, SHAPE_ARRAY, fields[ply], pieces[ply], work, moves[ply], 0
        )
    return int(total)
