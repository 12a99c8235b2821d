"""What the planner sees in a field beyond the common features, for sixteen fields at once."""

from agents.knowledge.blocks.planner import terms
from engines.blocks.features import lane_row
from engines.blocks.placements import Well
from engines.blocks.scoring import TETRIS
from engines.compiled import Buffer, helper
from engines.compiled.lanes import Lanes, any_lane, bit_counts, every_lane, is_set, store_lanes


@helper
def _left(row: Lanes) -> Lanes:
    """The cells that have a filled cell or the wall on their left."""
    return row << 1 | 1


@helper
def _right(row: Lanes, width: int) -> Lanes:
    return row >> 1 | 1 << width - 1


@helper
def _lacks(row: Lanes, cells: int, width: int) -> Lanes:
    """1 where exactly so many cells are empty."""
    return is_set(bit_counts(row) ^ width - cells) ^ 1


@helper
def _where(flags: Lanes) -> Lanes:
    """All ones in each lane that is not 0."""
    return ~(is_set(flags) - 1)


@helper
def measure_surface(well: Well, fields: Buffer, top: int, amounts: Buffer, first: int) -> None:
    width, full = well.width, (1 << well.width) - 1
    steep = danger = edges = overhangs = ready = covered = every_lane(0)
    steps_above = steps_two_above = every_lane(0)
    for y in range(top - 1, -1, -1):
        row = lane_row(fields, y)
        ready += _lacks(row, 1, width) & is_set(~(row | covered) & full)
        covered |= row
        overhangs += bit_counts(covered & ~row & ~(_left(covered) & _right(covered, width)))
        steps = (covered ^ covered >> 1) & full >> 1
        steep += bit_counts(steps & steps_above & steps_two_above)
        steps_above, steps_two_above = steps, steps_above
        danger += is_set(covered) * max(0, y + 1 - well.height // 2)
        edges += (covered & 1) + (covered >> width - 1)
    store_lanes(amounts[terms.STEEP_STEPS], first, steep)
    store_lanes(amounts[terms.DANGER], first, danger)
    store_lanes(amounts[terms.EDGE_HEIGHT], first, edges)
    store_lanes(amounts[terms.OVERHANGS], first, overhangs)
    is_beyond = _where(ready & -TETRIS)
    store_lanes(amounts[terms.TETRIS_ROWS], first, ready & ~is_beyond | is_beyond & TETRIS)


@helper
def measure_slots(well: Well, fields: Buffer, top: int, amounts: Buffer, first: int) -> None:
    """Places for a T whose centre is in row y. # is a filled cell, and R the roof.

    y + 3                R
    y + 2            . . .
    y + 1   R . .      # .
    y       . . .      . . #
    y - 1   # . #      # .
            double     triple
    """
    width, full = well.width, (1 << well.width) - 1
    notches = notch_lines = slots = slot_lines = triples = triple_lines = every_lane(0)
    above = two_above = three_above = covered = covered_higher = every_lane(0)
    for y in range(top - 1, -1, -1):
        row = lane_row(fields, y)
        below = lane_row(fields, y - 1) if y else every_lane(full)
        left = _left(row)
        right = _right(row, width)
        left_below = _left(below)
        right_below = _right(below, width)
        centres = ~(row | left | right | covered | below) & left_below & right_below
        if any_lane(centres):
            open_left = ~_left(covered)
            open_right = ~_right(covered, width)
            lines = _lacks(row, 3, width) + _lacks(below, 1, width)
            roofed = centres & (_left(above) & open_right | _right(above, width) & open_left)
            notches += is_set(centres & open_left & open_right)
            notch_lines += lines & _where(centres & open_left & open_right)
            slots += is_set(roofed)
            slot_lines += lines & _where(roofed)
        from_left = ~(left | _left(covered_higher) | _left(two_above) << 1) & right
        from_right = ~(right | _right(covered_higher | two_above >> 1, width)) & left
        shafts = ~(below | row | above | two_above) & (
            from_left & left_below & _left(above) | from_right & right_below & _right(above, width)
        )
        shafts &= (three_above | ~covered) & full
        if any_lane(shafts):
            triples += is_set(shafts & three_above)
            lines = _lacks(below, 1, width) + _lacks(row, 2, width) + _lacks(above, 1, width)
            triple_lines += lines & _where(shafts)
        covered_higher, covered = covered, covered | row
        above, two_above, three_above = row, above, two_above
    store_lanes(amounts[terms.NOTCHES], first, notches)
    store_lanes(amounts[terms.NOTCH_LINES], first, notch_lines)
    store_lanes(amounts[terms.T_SLOTS], first, slots)
    store_lanes(amounts[terms.T_SLOT_LINES], first, slot_lines)
    store_lanes(amounts[terms.TRIPLE_SLOTS], first, triples)
    store_lanes(amounts[terms.TRIPLE_LINES], first, triple_lines)


@helper
def measure_cover(
    well: Well, fields: Buffer, top: int, garbage: Lanes, amounts: Buffer, first: int
) -> None:
    """The rows that must clear to open the top one, two and three of the `garbage` bottom rows.

    A row must clear if it covers a hole that is wanted. Its own empty cells are then wanted too.
    """
    full, lowest = (1 << well.width) - 1, 0
    while not any_lane((garbage - (lowest + 4)) >> 15):
        lowest += 1
    for depth in range(3):
        wanted = rows = gaps = every_lane(0)
        for y in range(lowest, top):
            row = lane_row(fields, y)
            under_the_top = garbage - (y + 1)
            is_above = _where(under_the_top >> 15)
            is_near = _where((under_the_top - (depth + 1)) >> 15) & ~is_above
            must_clear = _where(row & wanted) & is_above
            rows += must_clear & 1
            gaps += bit_counts(~row & must_clear & full)
            wanted |= ~row & (must_clear | is_near) & full
        store_lanes(amounts[terms.ROWS_OVER_HOLE + depth], first, rows)
        store_lanes(amounts[terms.GAPS_OVER_HOLE + depth], first, gaps)
