"""The planner's beam search. Each ply places one more piece, and keeps the best fields.

A child is first only a key: its value, its parent's place in the beam, and its move, in one
number that sorts by the value. Only those that are kept become nodes. The keys are in one order
however the parents are shared out, so any number of threads finds the same lines.
"""

from typing import NamedTuple

import numpy as np

from agents.knowledge.blocks.planner import terms
from agents.knowledge.blocks.planner.nodes import (
    BACK_TO_BACK,
    COMBO,
    EARNED,
    NODE_SIZE,
    PARTS_OF_A_POINT,
    ROOT,
    Scratch,
    Task,
    describe,
    kept_piece,
    list_children,
    make_move,
)
from engines.blocks.pieces import MOVE_BITS
from engines.blocks.placements import MAX_MOVES, TOP
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import shift_right, wrapping_multiply
from engines.compiled.lanes import LANE_COUNT, weigh_lanes

MAX_WIDTH = 50_000
_PARENT_BITS = 16
_VALUE_LIMIT, _NO_KEY = 1 << 62 - _PARENT_BITS - MOVE_BITS, -(1 << 63)
_KEYS_A_PLACE = 3  # Several orders of the same pieces lead to one field.


class Beam(NamedTuple):
    root: Buffer
    first_moves: Buffer
    nodes: Buffer  # [this ply or the one before, place]
    keys: Buffer  # [ply, place]
    heaps: Buffer  # [thread, place]: the best keys that it has met
    favourites: Buffer  # [thread, first move]: the best key of its lines
    ends: Buffer  # [first move]: the ply and the place of its best line
    seen: Buffer  # hashes of this ply's nodes
    cursors: Buffer


def new_beam(width: int, depth: int, threads: int) -> Beam:
    places = width + MAX_MOVES
    return Beam(
        np.zeros(NODE_SIZE, np.int64),
        np.zeros(MAX_MOVES, np.int64),
        np.zeros((2, places, NODE_SIZE), np.int64),
        np.zeros((depth + 1, places), np.int64),
        np.zeros((threads, _KEYS_A_PLACE * width), np.int64),
        np.zeros((threads, MAX_MOVES), np.int64),
        np.zeros((MAX_MOVES, 2), np.int64),
        np.zeros(4 << width.bit_length(), np.int64),
        np.zeros(threads, np.int64),
    )


@helper
def parts_of_key(key: int) -> tuple[int, int, int]:
    """The value, in parts of a point; the parent's place; and the move."""
    parent = key >> MOVE_BITS & (1 << _PARENT_BITS) - 1
    return key >> MOVE_BITS + _PARENT_BITS, parent, ~key & (1 << MOVE_BITS) - 1


@helper
def _key(value: int, parent: int, move: int) -> int:
    value = max(-_VALUE_LIMIT, min(value, _VALUE_LIMIT - 1))
    return (value << _PARENT_BITS | parent) << MOVE_BITS | ~move & (1 << MOVE_BITS) - 1


@helper
def _copy(source: Buffer, target: Buffer) -> None:
    for word in range(NODE_SIZE):
        target[word] = source[word]


@helper
def _replace_lowest(heap: Buffer, size: int, key: int) -> None:
    place, child = 0, 1
    while child < size:
        child += child + 1 < size and heap[child + 1] < heap[child]
        if heap[child] >= key:
            break
        heap[place] = heap[child]
        place = child
        child = 2 * child + 1
    heap[place] = key


@kernel
def expand(
    task: Task, beam: Beam, ply: int, parents: int, roots: int, thread: int, scratch: Scratch
) -> int:
    """Judge every move from this thread's share of the parents. Returns how many there were."""
    heap = beam.heaps[thread]
    favourites = beam.favourites[thread]
    judged = 0
    for place in range(len(heap)):
        heap[place] = _NO_KEY
    for root in range(roots):
        favourites[root] = _NO_KEY
    if ply == 0:
        _copy(beam.root, beam.nodes[0, 0])
        for root in range(roots):
            scratch.moves[root] = beam.first_moves[root]
    for parent in range(thread, parents, len(beam.heaps)):
        node = beam.nodes[ply & 1, parent]
        count = list_children(task, node, scratch) if ply else roots
        describe(task, node, scratch, count)
        for first in range(0, count, LANE_COUNT):
            weigh_lanes(scratch.amounts, task.weights, np.float32(0), first, scratch.values)
        for index in range(count):
            value = node[EARNED] + int(scratch.values[index] * PARTS_OF_A_POINT)
            key = _key(value, parent, scratch.moves[index])
            root = node[ROOT] if ply else index
            favourites[root] = max(favourites[root], key)
            if key > heap[0]:
                _replace_lowest(heap, len(heap), key)
        judged += count
    for size in range(len(heap) - 1, 0, -1):  # Sort it, the best first.
        last = heap[size]
        heap[size] = heap[0]
        _replace_lowest(heap, size, last)
    return judged


@helper
def _is_new(task: Task, node: Buffer, seen: Buffer) -> bool:
    code = (node[COMBO] << 5 | node[BACK_TO_BACK] << 4 | kept_piece(task, node) + 1) << 16
    for y in range(node[TOP] + 1):
        code = wrapping_multiply(code ^ shift_right(code, 29) ^ node[y], 0x2545F4914F6CDD1D)
    code, slot = code | 1, shift_right(code, 40) & len(seen) - 1
    while seen[slot] and seen[slot] != code:
        slot = slot + 1 & len(seen) - 1
    is_new: bool = seen[slot] == 0
    seen[slot] = code
    return is_new


@helper
def _next_best(beam: Beam) -> int:
    """Take the best key that is left in the threads' sorted heaps."""
    best, owner = _NO_KEY, 0
    for thread in range(len(beam.heaps)):
        place = beam.cursors[thread]
        if place < beam.heaps.shape[1] and beam.heaps[thread, place] > best:
            best, owner = beam.heaps[thread, place], thread
    beam.cursors[owner] += 1
    return best


@helper
def _make_child(task: Task, beam: Beam, ply: int, key: int, place: int, scratch: Scratch) -> None:
    _, parent, move = parts_of_key(key)
    node = beam.nodes[ply + 1 & 1, place]
    beam.keys[ply + 1, place] = key
    _copy(beam.nodes[ply & 1, parent], node)
    make_move(task, node, move, scratch)
    while ply == 0 and beam.first_moves[node[ROOT]] != move:
        node[ROOT] += 1


@kernel
def select(
    task: Task, beam: Beam, ply: int, width: int, roots: int, spares: bool, scratch: Scratch
) -> int:
    """Keep the best `width` different children. Returns how many nodes the next ply has.

    With `spares`, each first move keeps one line at least, so that all can be scored.
    """
    count, children = 0, beam.nodes[ply + 1 & 1]
    for slot in range(len(beam.seen)):
        beam.seen[slot] = 0
    for thread in range(len(beam.heaps)):
        beam.cursors[thread] = 0
    for _ in range(beam.heaps.shape[1]):
        key = _next_best(beam)
        if count == width or key == _NO_KEY:
            break
        _make_child(task, beam, ply, key, count, scratch)
        if _is_new(task, children[count], beam.seen):
            end = beam.ends[children[count, ROOT]]
            if end[0] != ply + 1:
                end[0] = ply + 1
                end[1] = count
            count += 1
    for root in range(roots * spares):
        key = _NO_KEY
        for thread in range(len(beam.heaps)):
            key = max(key, beam.favourites[thread, root])
        if beam.ends[root, 0] != ply + 1 and key != _NO_KEY:
            _make_child(task, beam, ply, key, count, scratch)
            beam.ends[root, 0] = ply + 1
            beam.ends[root, 1] = count
            count += 1
    return count


@kernel
def trace_lines(task: Task, beam: Beam, scratch: Scratch, lines: Buffer, amounts: Buffer) -> None:
    """For each first move: its best line, and the amount of each term that the line scores by."""
    node = beam.nodes[0, 0]
    for root in range(len(lines)):
        length, place = beam.ends[root, 0], beam.ends[root, 1]
        for ply in range(length, 0, -1):
            _, place, lines[root, ply - 1] = parts_of_key(beam.keys[ply, place])
        _copy(beam.root, node)
        for ply in range(length):
            make_move(task, node, lines[root, ply], scratch)
            for summed in terms.SUMMED:
                scratch.amounts[summed, 0] += amounts[root, summed]
            for term in range(terms.TERM_COUNT):
                amounts[root, term] = scratch.amounts[term, 0]
        amounts[root, terms.TOPPED_OUT] += lines.shape[1] - length
