"""More features of an after-state, mostly of its surface. A network has a use for them."""

from engines.compiled import Buffer, helper
from engines.compiled.lanes import (
    LANE_COUNT,
    Lanes,
    bit_counts,
    every_lane,
    is_set,
    load_lanes,
    store_lanes,
)

SURFACE_FEATURES = (
    "level_pairs",  # of neighbouring columns, where an O fits
    "single_steps",  # between neighbouring columns, where an S or a Z fits
    "edge_heights",  # of the two outer columns, added up
    "lowest_height",
    "raised_cells",  # each cell under the surface counts as its row, from 0
    "highest_hole",  # its row, from 1
    "deep_well_cells",  # in open wells, all but the top two: only an I fills them cleanly
)


@helper
def _steps(tops: Lanes, one_up: Lanes) -> Lanes:
    return bit_counts(tops & one_up >> 1) + bit_counts(one_up & tops >> 1)


@helper
def measure_surface(width: int, fields: Buffer, top: int, features: Buffer, first: int) -> None:
    """One pass from the top of the stack down. `features` has a row for each, in their order."""
    full = (1 << width) - 1
    walls = 1 | 2 << width
    edges = 1 | 1 << width - 1
    pairs = steps = edge_heights = lowest = raised = highest_hole = deep = every_lane(0)
    covered = one_up = has_hole = well_one_up = well_two_up = every_lane(0)
    for y in range(top - 1, -1, -1):
        filled = load_lanes(fields, y * LANE_COUNT)
        tops = filled & ~covered
        pairs += bit_counts(tops & tops >> 1)
        steps += _steps(tops, one_up)
        has_hole |= is_set(covered & ~filled)
        highest_hole += has_hole
        covered, one_up = covered | filled, tops
        edge_heights += bit_counts(covered & edges)
        lowest += is_set(covered ^ full) ^ 1
        raised += bit_counts(covered) * every_lane(y)
        walled = covered << 1 | walls
        wells = walled & walled >> 2 & ~covered & full
        deep += bit_counts(wells & well_two_up)
        well_one_up, well_two_up = wells, well_one_up
    bare = ~covered & full
    store_lanes(features[0], first, pairs + bit_counts(bare & bare >> 1))
    store_lanes(features[1], first, steps + _steps(bare, one_up))
    store_lanes(features[2], first, edge_heights)
    store_lanes(features[3], first, lowest)
    store_lanes(features[4], first, raised)
    store_lanes(features[5], first, highest_hole)
    store_lanes(features[6], first, deep)
