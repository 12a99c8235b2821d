"""One step of beam search: try every move from every board, and keep the most promising.

`expand` writes each child's heuristic into its own slot (parent × directions + direction), so any
number of threads may share the parents out. `select` then runs alone, which is why the result
does not depend on the number of threads.
"""

from typing import NamedTuple

import numpy as np

from agents.knowledge.orbs.heuristic import COMBO_MERIT, Puzzle, evaluate
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import prefetch, wrapping_add, wrapping_multiply
from engines.compiled.random_bits import GOLDEN_RATIO, scramble
from engines.orbs.bitboard import BITS, Planes, swapped

NODE = np.dtype(
    [("planes", np.int64, 4), ("held", np.int8), ("previous", np.int8), ("start", np.int8)],
    align=True,
)
# The best path in a group: its last step, from which the history leads back to its start.
RECORD = np.dtype([(name, np.int32) for name in ("merit", "steps", "parent", "cell")])
_BUCKETS = 8192
ZERO_BUCKET = 1024
_NO_CHILD = 0
_LOOK_AHEAD = 12  # children, to fetch their memory in time


class Beam(NamedTuple):
    nodes: Buffer  # [2, width]: the boards after an even and after an odd number of steps
    parents: Buffer  # [steps + 1, width]: the history of each kept board,
    cells: Buffer  # and where its held orb was
    heuristics: Buffer  # for each slot
    merits: Buffer
    keys: Buffer
    order: Buffer  # slots, the most promising first
    bucket_ends: Buffer
    seen: Buffer  # keys of boards kept at any depth; a newer one may push an older one out
    records: Buffer
    by_start: bool  # records are grouped by the path's first cell, or else by its last


def new_beam(width: int, steps: int, directions: int, by_start: bool) -> Beam:
    slots = width * directions
    return Beam(
        nodes=np.zeros((2, width), NODE),
        parents=np.zeros((steps + 1, width), np.int32),
        cells=np.zeros((steps + 1, width), np.int8),
        heuristics=np.zeros(slots, np.int16),
        merits=np.zeros(slots, np.int32),
        keys=np.zeros(slots, np.int64),
        order=np.zeros(slots + _LOOK_AHEAD, np.int32),
        bucket_ends=np.zeros(_BUCKETS, np.int32),
        seen=np.zeros(1 << (12 * width).bit_length(), np.int32),
        records=np.zeros(BITS, RECORD),
        by_start=by_start,
    )


@helper
def _board(node: Buffer) -> Planes:
    return node.planes[0], node.planes[1], node.planes[2], node.planes[3]


@helper
def _key(board: Planes, held: int) -> int:
    key = held
    for plane in board:
        key = wrapping_add(wrapping_multiply(key ^ key >> 29, GOLDEN_RATIO), plane)
    return scramble(key)


@kernel
def expand(puzzle: Puzzle, beam: Beam, step: int, first: int, last: int, memo: Buffer) -> None:
    directions = puzzle.neighbours.shape[1]
    for parent in range(first, last):
        node = beam.nodes[(step - 1) % 2, parent]
        for direction in range(directions):
            slot, cell = parent * directions + direction, puzzle.neighbours[node.held, direction]
            beam.heuristics[slot] = _NO_CHILD
            if cell >= 0 and cell != node.previous:
                board = swapped(_board(node), node.held, cell)
                heuristic, beam.merits[slot] = evaluate(puzzle, board, cell, memo)
                beam.heuristics[slot] = min(max(heuristic + ZERO_BUCKET, 1), _BUCKETS - 1)
                beam.keys[slot] = _key(board, cell)


@helper
def _sort_slots(beam: Beam, slots: int) -> int:
    """A counting sort, which keeps ties in their order. Returns how many children there are."""
    low, high = _BUCKETS, 0
    for slot in range(slots):
        heuristic = beam.heuristics[slot]
        beam.bucket_ends[heuristic] += 1
        low, high = min(low, heuristic if heuristic else _BUCKETS), max(high, heuristic)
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


@helper
def _note_records(puzzle: Puzzle, beam: Beam, step: int, count: int) -> int:
    """A later path takes a record only with more combos. Returns this step's best merit."""
    directions, best = puzzle.neighbours.shape[1], 0
    for parent in range(count):
        node = beam.nodes[(step - 1) % 2, parent]
        for direction in range(directions):
            slot, cell = parent * directions + direction, puzzle.neighbours[node.held, direction]
            merit = beam.merits[slot] if beam.heuristics[slot] != _NO_CHILD else -1
            record = beam.records[node.start if beam.by_start else max(cell, 0)]
            to_beat = record.merit if record.steps == step else record.merit | COMBO_MERIT - 1
            if merit > (to_beat if record.steps else -1):
                record.merit, record.steps, record.parent, record.cell = merit, step, parent, cell
                best = max(best, merit)
    return best


@kernel
def select(puzzle: Puzzle, beam: Beam, step: int, count: int) -> tuple[int, int, int]:
    """Fill the next layer. Returns its size, the children seen, and the best new record."""
    directions, width, mask = puzzle.neighbours.shape[1], beam.nodes.shape[1], len(beam.seen) - 1
    best = _note_records(puzzle, beam, step, count)
    children, kept = _sort_slots(beam, count * directions), 0
    for rank in range(children):
        prefetch(beam.seen.ctypes.data + 4 * (beam.keys[beam.order[rank + _LOOK_AHEAD]] & mask))
        slot = beam.order[rank]
        key = beam.keys[slot]
        if beam.seen[key & mask] == key >> 32:
            continue
        beam.seen[key & mask] = key >> 32
        parent, direction = divmod(slot, directions)
        node, child = beam.nodes[(step - 1) % 2, parent], beam.nodes[step % 2, kept]
        cell = puzzle.neighbours[node.held, direction]
        for index, plane in enumerate(swapped(_board(node), node.held, cell)):
            child.planes[index] = plane
        child.held, child.previous, child.start = cell, node.held, node.start
        beam.parents[step, kept], beam.cells[step, kept] = parent, cell
        kept += 1
        if kept == width:
            break
    return kept, children, best


@kernel
def search_alone(puzzle: Puzzle, beam: Beam, count: int, goal: int, memo: Buffer) -> int:
    """A whole search, for beams too narrow to share out. Returns the boards that it judged."""
    judged, first = 0, int(np.int64(0))  # A literal 0 would make Numba compile `expand` twice.
    for step in range(1, len(beam.parents)):
        expand(puzzle, beam, step, first, count, memo)
        count, children, best = select(puzzle, beam, step, count)
        judged += children
        if best >= goal:
            break
    return judged
