"""A position as the planner's kernels hold it, and the amount of each term for its moves.

A node is a field, as `placements` has it, and then a few more words. Garbage that would rise
during a line is left out, since nobody knows where its holes will be.
"""

from typing import NamedTuple

import numpy as np

from agents.knowledge.blocks.planner import terms
from agents.knowledge.blocks.planner.shapes import measure_cover, measure_slots, measure_surface
from engines.blocks.compiled_moves import call_list_moves
from engines.blocks.features import (
    ERODED_CELLS,
    GREATEST_HEIGHT,
    LANDING_HEIGHT,
    LINES,
    clear_lines,
    lane_row,
    lay_out,
    measure,
    new_feature_arrays,
    place,
)
from engines.blocks.pieces import (
    FULL_SPIN,
    I_PIECE,
    MINI,
    NO_PIECE,
    T_PIECE,
    parts_of,
    spin_of,
)
from engines.blocks.placements import FIELD_SIZE, MAX_MOVES, WORK_SIZE, Well, spawn_of
from engines.blocks.scoring import attack_of, clear_of, is_difficult, streaks_after
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import variable
from engines.compiled.lanes import LANE_COUNT, every_lane, is_set, store_lanes

(
    HELD,
    COMBO,
    BACK_TO_BACK,
    GARBAGE,  # the rows up to the highest that has a grey cell
    TO_DIG,  # to win
    NEXT,  # the place in the queue of the piece to play
    PLY,
    EARNED,  # by the moves so far, in parts of a point
    ROOT,  # the number of the first move
    NODE_SIZE,
) = range(FIELD_SIZE, FIELD_SIZE + 10)
PARTS_OF_A_POINT = 1024
NO_END = 1 << 40  # lines to dig


class Task(NamedTuple):
    well: Well
    list_moves: int  # its address
    queue: Buffer  # the known pieces
    weights: Buffer
    sees_slots: bool  # Terms without a weight are not measured.
    sees_cover: bool


class Scratch(NamedTuple):
    """The working arrays of one thread."""

    moves: Buffer
    work: Buffer
    fields: Buffer
    amounts: Buffer  # [term, move]
    values: Buffer


def new_scratch() -> Scratch:
    padded = MAX_MOVES + LANE_COUNT
    return Scratch(
        np.zeros(MAX_MOVES, np.int64),
        np.zeros(WORK_SIZE, np.int64),
        new_feature_arrays()[0],
        np.zeros((terms.TERM_COUNT, padded), np.float32),
        np.zeros(padded, np.float32),
    )


@helper
def depth_of(task: Task, root: Buffer) -> int:
    """With hold, one known piece is always left over."""
    return max(1, len(task.queue) - (task.well.has_hold and root[HELD] == NO_PIECE))


@helper
def kept_piece(task: Task, node: Buffer) -> int:
    """An empty hold offers the same choice as one that holds the piece to play."""
    is_waiting = task.well.has_hold and node[HELD] == NO_PIECE and node[NEXT] < len(task.queue)
    piece: int = task.queue[node[NEXT]] if is_waiting else node[HELD]
    return piece


@helper
def spare_piece(task: Task, node: Buffer) -> int:
    following = task.queue[min(node[NEXT] + 1, len(task.queue) - 1)]
    piece: int = following if node[HELD] == NO_PIECE else node[HELD]
    return piece


@helper
def list_children(task: Task, node: Buffer, scratch: Scratch) -> int:
    piece = task.queue[node[NEXT]]
    spare = spare_piece(task, node)
    given = task.well, node, piece, spare, scratch.work, scratch.moves
    return int(call_list_moves(task.list_moves, given))


@helper
def _describe_fields(task: Task, node: Buffer, scratch: Scratch, first: int, last: int) -> None:
    well, fields, amounts = task.well, scratch.fields, scratch.amounts
    full = (1 << well.width) - 1
    dug = every_lane(0)
    top = lay_out(node, scratch.moves, first, last, fields, amounts[LANDING_HEIGHT])
    for y in range(node[GARBAGE]):
        dug += is_set(lane_row(fields, y) ^ full) ^ 1
    lines, own_cells = clear_lines(full, node, fields, top)
    store_lanes(amounts[LINES], first, lines)
    store_lanes(amounts[ERODED_CELLS], first, lines * own_cells)
    store_lanes(amounts[terms.GARBAGE_CLEARED], first, dug)
    x, y = spawn_of(well)
    in_the_way = every_lane(0)
    if top > y and not well.drops:
        in_the_way = lane_row(fields, y) & 15 << x - 1 | lane_row(fields, y + 1) & 7 << x - 1
    store_lanes(amounts[terms.TOPPED_OUT], first, is_set(in_the_way))
    measure(well, fields, top, amounts, first)
    measure_surface(well, fields, top, amounts, first)
    if task.sees_slots:
        measure_slots(well, fields, top, amounts, first)
    if task.sees_cover:
        measure_cover(well, fields, top, every_lane(node[GARBAGE]) - dug, amounts, first)


@kernel
def describe(task: Task, node: Buffer, scratch: Scratch, count: int) -> None:
    """Fill `scratch.amounts` for the first `count` of `scratch.moves`."""
    for first in range(0, count, LANE_COUNT):
        _describe_fields(task, node, scratch, first, min(count, first + LANE_COUNT))
    amounts = scratch.amounts
    current = task.queue[node[NEXT]]
    spare = spare_piece(task, node)
    is_t_coming = False
    for later in range(node[NEXT] + 1 + (node[HELD] == NO_PIECE), len(task.queue)):
        is_t_coming |= task.queue[later] == T_PIECE
    for signed_index in range(count):
        index = np.uint64(signed_index)
        piece = parts_of(scratch.moves[index])[0] >> 2
        spin = spin_of(scratch.moves[index])
        lines = int(amounts[LINES, index])
        kept = spare if piece == current else current
        attack = 0
        combo = 0
        back_to_back = node[BACK_TO_BACK] != 0
        if lines:
            is_empty = amounts[GREATEST_HEIGHT, index] == 0
            clear = clear_of(lines, spin, node[COMBO], back_to_back, is_empty)
            attack = attack_of(clear)
            (combo, back_to_back) = streaks_after(clear, back_to_back)
        is_spin_clear = lines > 0 and spin == FULL_SPIN
        amounts[terms.ATTACK, index] = attack
        amounts[terms.LATE_ATTACK, index] = attack * node[PLY]
        amounts[terms.PLAIN_CLEARS, index] = lines > 0 and not is_difficult(lines, spin)
        amounts[terms.MINI_CLEARS, index] = lines > 0 and spin == MINI
        amounts[terms.SPIN_CLEARS, index] = is_spin_clear
        amounts[terms.WASTED_TS, index] = piece == T_PIECE and not is_spin_clear
        amounts[terms.DUG_OUT, index] = amounts[terms.GARBAGE_CLEARED, index] >= node[TO_DIG]
        amounts[terms.BACK_TO_BACK, index] = back_to_back
        amounts[terms.COMBO, index] = combo
        amounts[terms.HELD_T, index] = task.well.has_hold and kept == T_PIECE
        amounts[terms.HELD_I, index] = task.well.has_hold and kept == I_PIECE
        has_t = is_t_coming or (task.well.has_hold and kept == T_PIECE)
        amounts[terms.T_SLOT_WITH_T, index] = has_t and amounts[terms.T_SLOTS, index] > 0


@kernel
def make_move(task: Task, node: Buffer, move: int, scratch: Scratch) -> None:
    """Changes `node`, and leaves the move's amounts first in `scratch`."""
    scratch.moves[0] = move
    amounts = scratch.amounts
    describe(task, node, scratch, variable(1))
    place(task.well, node, move)
    current = task.queue[node[NEXT]]
    if parts_of(move)[0] >> 2 != current:
        node[NEXT] += node[HELD] == NO_PIECE
        node[HELD] = current
    node[NEXT] += 1
    node[PLY] += 1
    node[COMBO] = int(amounts[terms.COMBO, 0])
    node[BACK_TO_BACK] = int(amounts[terms.BACK_TO_BACK, 0])
    node[GARBAGE] -= int(amounts[terms.GARBAGE_CLEARED, 0])
    node[TO_DIG] -= int(amounts[terms.GARBAGE_CLEARED, 0])
    for term in terms.SUMMED:
        node[EARNED] += int(task.weights[term] * amounts[term, 0] * PARTS_OF_A_POINT)
