"""One beam over one board, layer by layer, and the paths that it finds."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from agents.jobs.pool import JobPool
from agents.knowledge.orbs.beam_kernels import ZERO_BUCKET, expand, new_beam, select
from agents.knowledge.orbs.puzzle import THORN_MERIT, Puzzle, mask_of, new_scratch
from engines.orbs.bitboard import bit_numbers, planes_of
from engines.orbs.board import OrbPosition, Path

_SHARED_FROM = 3_000  # boards; fewer are not worth waking a thread for


class Child(NamedTuple):
    """A board that a layer of the beam looked at."""

    parent: int  # its place in the beam of the layer before
    cell: int
    heuristic: int
    place: int | None  # in this layer's beam, if it was kept


class BeamSearch:
    def __init__(
        self,
        puzzle: Puzzle,
        board: OrbPosition,
        starts: Sequence[int],
        width: int,
        layers: int,
        pool: JobPool,
    ) -> None:
        self._puzzle = puzzle
        self._starts = starts
        self._pool = pool
        self._bits = bit_numbers(board)
        self._moves = puzzle.targets.shape[1]
        self._beam = new_beam(max(width, len(starts)), layers, self._moves)
        workers = pool.workers if width >= _SHARED_FROM else 1
        self._scratches = [new_scratch(len(puzzle.goals) > 0) for _ in range(workers)]
        first = self._beam.nodes[0, : len(starts)]
        first["planes"] = planes_of(board)
        first["thorns"] = mask_of(board, board.hazards.thorns)
        first["held"] = [self._bits[start] for start in starts]
        self.layer = 0
        self._parents = 0
        self._count = len(starts)
        self.merit = 0  # the best so far
        self.was_full = False  # If it never is, the search has tried everything.

    @property
    def can_go_on(self) -> bool:
        return self._count > 0 and self.layer + 1 < len(self._beam.records)

    def advance(self) -> int:
        """Search one more layer. Returns how many boards it judged."""
        puzzle, beam, count = self._puzzle, self._beam, self._count
        self.layer += 1
        shares = len(self._scratches) if count >= _SHARED_FROM else 1
        edges = [count * share // shares for share in range(shares + 1)]
        jobs = [
            partial(expand, puzzle, beam, self.layer, first, last, scratch)
            for (first, last), scratch in zip(pairwise(edges), self._scratches, strict=False)
        ]
        with self._pool.running(jobs[1:]) as others:
            jobs[0]()
            others()
        self._parents = count
        self._count, judged = select(puzzle, beam, self.layer, count)
        self.merit = max(self.merit, beam.records.item(self.layer, 0))
        self.was_full |= self._count == beam.nodes.shape[1]
        return judged

    def paths(self) -> Iterator[Path]:
        """Yield the best path of each layer that did better than all before it."""
        best = 0
        for layer, (merit, slot) in enumerate(self._beam.records.tolist()):
            if merit // THORN_MERIT > best:
                best = merit // THORN_MERIT
                yield self._path(layer, slot)

    def children(self) -> list[Child]:
        """List the boards that the last layer looked at, for the step view."""
        beam, children = self._beam, []
        kept = beam.history[self.layer, : self._count].tolist()
        for slot in np.flatnonzero(beam.heuristics[: self._parents * self._moves]).tolist():
            heuristic = beam.heuristics.item(slot)
            place = kept.index(slot) if slot in kept else None
            cell = self._path(self.layer, slot)[-1]
            children.append(Child(slot // self._moves, cell, heuristic - ZERO_BUCKET, place))
        return children

    def _path(self, layer: int, slot: int) -> Path:
        moves = []
        for earlier in reversed(range(layer)):
            parent, move = divmod(slot, self._moves)
            moves.append(move)
            slot = self._beam.history.item(earlier, parent)
        bits = [self._bits[self._starts[parent]]]
        for move in reversed(moves):
            target, stride = (table.item(bits[-1], move) for table in self._puzzle[:2])
            bits += range(bits[-1] + stride, target + stride, stride)
        return tuple(map(self._bits.index, bits))
