"""One layer of beam search: try every move from every board, and keep the most promising.

A move is one step or, to find paths with few turns, one whole straight leg.

`expand` writes each child's heuristic into its own slot (parent × moves + move), so any number of
threads may share the parents out. `select` then runs alone, which is why the result does not depend
on the number of threads.
"""

from typing import NamedTuple

import numpy as np

from agents.knowledge.orbs.goal_kernels import evaluate_goals
from agents.knowledge.orbs.heuristic import evaluate
from agents.knowledge.orbs.puzzle import (
    MOST_STEPS,
    MOST_THORNS,
    STEP_MERIT,
    THORN_MERIT,
    Puzzle,
    Scratch,
)
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import prefetch, wrapping_add, wrapping_multiply
from engines.orbs.bitboard import Planes, swap_bits, swapped
from engines.random_bits import GOLDEN_RATIO, scramble

NODE = np.dtype(
    [
        ("planes", np.int64, 4),
        ("thorns", np.int64),
        ("shifts", np.int16),  # of thorns, so far
        ("steps", np.int16),
        ("held", np.int8),
        ("stride", np.int8),  # of the last move
    ],
    align=True,
)
_BUCKETS = 8192
ZERO_BUCKET = 4096
_NO_CHILD = 0
_LOOK_AHEAD = 12  # children, to fetch their memory in time
_THORN, _END = 16, 5  # against each shift of a thorn, and each step that a fixed end is away


class Beam(NamedTuple):
    nodes: Buffer  # [2, width]: the boards after an even and after an odd number of moves
    history: Buffer  # [layer, width]: the slot that each kept board came from
    heuristics: Buffer  # for each slot
    merits: Buffer
    keys: Buffer
    order: Buffer  # slots, the most promising first
    bucket_ends: Buffer
    seen: Buffer  # keys of boards kept at any depth; a newer one may push an older one out
    records: Buffer  # [layer]: the best merit, and its slot


def new_beam(width: int, layers: int, moves: int) -> Beam:
    slots = width * moves
    return Beam(
        nodes=np.zeros((2, width), NODE),
        history=np.zeros((layers + 1, width), np.int32),
        heuristics=np.zeros(slots, np.int16),
        merits=np.zeros(slots, np.int64),
        keys=np.zeros(slots, np.int64),
        order=np.zeros(slots + _LOOK_AHEAD, np.int32),
        bucket_ends=np.zeros(_BUCKETS, np.int32),
        seen=np.zeros(1 << (12 * width).bit_length(), np.int32),
        records=np.zeros((layers + 1, 2), np.int64),
    )


@helper
def _key(board: Planes, held: int) -> int:
    key = held
    for plane in board:
        key = wrapping_add(wrapping_multiply(key ^ key >> 29, GOLDEN_RATIO), plane)
    return scramble(key)


@helper
def _moved(node: Buffer, target: int, stride: int) -> tuple[Planes, int, int, int]:
    """The board after a move, its thorns, their shifts and the path's steps."""
    board = node.planes[0], node.planes[1], node.planes[2], node.planes[3]
    here = int(node.held)
    thorns = node.thorns
    shifts = int(node.shifts)
    steps = int(node.steps)
    while here != target:
        shifts += (thorns >> here & 1) + (thorns >> here + stride & 1)
        board, thorns = swapped(board, here, here + stride), swap_bits(thorns, here, here + stride)
        here, steps = here + stride, steps + 1
    return board, thorns, shifts, steps


@kernel
def expand(puzzle: Puzzle, beam: Beam, layer: int, first: int, last: int, scratch: Scratch) -> None:
    moves = puzzle.targets.shape[1]
    for parent in range(first, last):
        node = beam.nodes[(layer - 1) % 2, parent]
        for move in range(moves):
            slot, cell = parent * moves + move, puzzle.targets[node.held, move]
            stride = puzzle.strides[node.held, move]
            beam.heuristics[slot] = _NO_CHILD
            beam.merits[slot] = 0
            if cell < 0 or stride == -node.stride or (puzzle.by_legs and stride == node.stride):
                continue
            board, thorns, shifts, steps = _moved(node, cell, stride)
            if steps + puzzle.to_end[cell] > puzzle.steps:
                continue
            if len(puzzle.goals):
                heuristic, merit = evaluate_goals(puzzle, board, cell, scratch)
            else:
                heuristic, merit = evaluate(puzzle, board, cell, scratch.costs)
            heuristic -= _THORN * shifts + _END * puzzle.to_end[cell]
            merit += (MOST_THORNS - shifts) * THORN_MERIT + (MOST_STEPS - steps) * STEP_MERIT
            beam.heuristics[slot] = min(max(heuristic + ZERO_BUCKET, 1), _BUCKETS - 1)
            beam.merits[slot] = merit * (puzzle.ends >> cell & 1)
            beam.keys[slot] = _key(board, cell ^ thorns << 8)


@helper
def _sort_slots(beam: Beam, slots: int) -> int:
    """A counting sort, which keeps ties in their order. Returns how many children there are."""
    low, high = _BUCKETS, 0
    for slot in range(slots):
        heuristic = beam.heuristics[slot]
        beam.bucket_ends[heuristic] += 1
        low = min(low, heuristic if heuristic else _BUCKETS)
        high = max(high, heuristic)
    children = 0
    for heuristic in range(high, low - 1, -1):
        size = beam.bucket_ends[heuristic]
        beam.bucket_ends[heuristic] = children
        children += size
    beam.bucket_ends[_NO_CHILD] = children
    for slot in range(slots):
        beam.order[beam.bucket_ends[beam.heuristics[slot]]] = slot
        beam.bucket_ends[beam.heuristics[slot]] += 1
    for heuristic in range(low, high + 1):
        beam.bucket_ends[heuristic] = 0
    beam.bucket_ends[_NO_CHILD] = 0
    return children


@kernel
def select(puzzle: Puzzle, beam: Beam, layer: int, count: int) -> tuple[int, int]:
    """Note this layer's record and fill the next. Returns its size, and the children seen."""
    moves = puzzle.targets.shape[1]
    width = beam.nodes.shape[1]
    mask = len(beam.seen) - 1
    best = best_slot = 0
    for slot in range(count * moves):
        if beam.merits[slot] > best:
            best, best_slot = beam.merits[slot], slot
    beam.records[layer, 0] = best
    beam.records[layer, 1] = best_slot
    children = _sort_slots(beam, count * moves)
    kept = 0
    for rank in range(children):
        prefetch(beam.seen.ctypes.data + 4 * (beam.keys[beam.order[rank + _LOOK_AHEAD]] & mask))
        slot = beam.order[rank]
        key = beam.keys[slot]
        if beam.seen[key & mask] == key >> 32:
            continue
        beam.seen[key & mask] = key >> 32
        parent, move = divmod(slot, moves)
        node, child = beam.nodes[(layer - 1) % 2, parent], beam.nodes[layer % 2, kept]
        cell, stride = puzzle.targets[node.held, move], puzzle.strides[node.held, move]
        board, child.thorns, child.shifts, child.steps = _moved(node, cell, stride)
        for index, plane in enumerate(board):
            child.planes[index] = plane
        child.held = cell
        child.stride = stride
        beam.history[layer, kept] = slot
        kept += 1
        if kept == width:
            break
    return kept, children
