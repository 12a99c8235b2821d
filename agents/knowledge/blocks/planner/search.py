"""One run of the planner's beam from a position, and the lines that it finds."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from agents.jobs.pool import JobPool
from agents.knowledge.blocks.planner import nodes, terms
from agents.knowledge.blocks.planner.beam import expand, new_beam, parts_of_key, select, trace_lines
from agents.models.model import Floats
from engines.blocks.board import GARBAGE, BlocksPosition
from engines.blocks.compiled_moves import list_moves_address
from engines.blocks.pieces import NO_PIECE, PIECES
from engines.blocks.placements import FIELD_SIZE, Well

_SHARED_FROM = 200  # nodes in the beam; fewer are not worth waking a thread for


class Line(NamedTuple):
    moves: tuple[int, ...]
    value: float
    amounts: Floats  # of each term


def task_of(well: Well, queue: Sequence[int], weights: Floats) -> nodes.Task:
    weights = weights.copy()
    if well.drops or not well.is_guideline:
        weights[terms.SPIN_TERMS] = 0
    sees = weights[terms.SPIN_TERMS].any(), weights[terms.ROWS_OVER_HOLE :].any()
    return nodes.Task(
        well, list_moves_address(), np.array(queue, np.int64), weights, *map(bool, sees)
    )


class PlanSearch:
    def __init__(
        self,
        well: Well,
        view: BlocksPosition,
        moves: Sequence[int],
        weights: Floats,
        width: int,
        pool: JobPool,
    ) -> None:
        held = PIECES.index(view.hold) if view.hold and well.has_hold else NO_PIECE
        queue = view.known if all(map(view.is_known, moves)) else view.queue[:2]
        self.task = task_of(well, [*map(PIECES.index, queue)], weights)
        self._roots = len(moves)
        self._width = width
        self._pool = pool
        threads = pool.workers if width >= _SHARED_FROM else 1
        self._scratches = [nodes.new_scratch() for _ in range(threads)]
        self._beam = beam = new_beam(width, len(queue), threads)
        beam.first_moves[: len(moves)] = moves
        root = beam.root
        root[:FIELD_SIZE] = view.bits
        root[nodes.HELD] = held
        root[nodes.COMBO] = view.combo
        root[nodes.BACK_TO_BACK] = view.back_to_back
        root[nodes.GARBAGE] = max(
            (y + 1 for y, r in enumerate(view.rows) if GARBAGE in r), default=0
        )
        root[nodes.TO_DIG] = well.garbage - view.dug if well.garbage else nodes.NO_END
        self.depth = int(nodes.depth_of(self.task, root))
        self.ply = 0
        self._count = 1
        self.was_full = False

    def advance(self, spares: bool = True) -> int:
        """Place one more piece. Returns how many placements that judged."""
        given = self.task, self._beam, self.ply
        jobs = [
            partial(expand, *given, self._count, self._roots, thread, scratch)
            for thread, scratch in enumerate(self._scratches)
        ]
        with self._pool.running(jobs[1:]) as others:
            judged = jobs[0]() + sum(others())
        self.ply += 1
        # After the last piece, only each first move's best line matters.
        width = self._width if self.ply < self.depth or not spares else 0
        self._count = select(*given, width, self._roots, spares, self._scratches[0])
        self.was_full |= 0 < width < judged
        return judged

    def kept(self) -> list[tuple[float, int, int]]:
        """For each node of the beam: its value, its parent's place, and its move."""
        keys = map(parts_of_key, self._beam.keys[self.ply, : self._count].tolist())
        return [(value / nodes.PARTS_OF_A_POINT, parent, move) for value, parent, move in keys]

    def lines(self) -> list[Line]:
        """Give a line for each first move, the best first. This ends the search."""
        moves = np.zeros((self._roots, self.depth), np.int64)
        amounts = np.zeros((self._roots, terms.TERM_COUNT), np.float32)
        trace_lines(self.task, self._beam, self._scratches[0], moves, amounts)
        lengths = self._beam.ends[:, 0].tolist()
        values = (amounts @ self.task.weights).tolist()
        found = zip(moves.tolist(), lengths, values, amounts, strict=False)
        lines = [Line(tuple(line[:length]), value, own) for line, length, value, own in found]
        return sorted(lines, key=lambda line: -round(line.value, 3))
