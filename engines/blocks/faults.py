"""What a placement does wrong to the stack, in the words of a player."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from engines.blocks.board import EMPTY, BlocksPosition
from engines.support.translation import tr

_DEEP = 3  # rows of a gap that is one column wide


class _Stack(NamedTuple):
    holes: int
    cover: int  # the filled cells above holes
    deep_gaps: int
    height: int
    bumps: int

    @classmethod
    def of(cls, width: int, rows: Sequence[str]) -> Self:
        kept = [row for row in rows if EMPTY in row]
        columns = ["".join(row[x] for row in kept).rstrip(EMPTY) for x in range(width)]
        heights = [len(column) for column in columns]
        walled = [len(kept) + _DEEP, *heights, len(kept) + _DEEP]
        return cls(
            sum(column.count(EMPTY) for column in columns),
            sum(len(column.partition(EMPTY)[2].replace(EMPTY, "")) for column in columns),
            sum(min(walled[x], walled[x + 2]) - heights[x] >= _DEEP for x in range(width)),
            max(heights),
            sum(abs(left - right) for left, right in pairwise(heights)),
        )


class Faults:
    """A fault counts only where the best move avoids it. Each sentence is empty without one."""

    def __init__(self, width: int, position: BlocksPosition, played: int, best: int) -> None:
        self._before = _Stack.of(width, position.rows)
        self._played = _Stack.of(width, position.with_piece(width, played))
        self._best = _Stack.of(width, position.with_piece(width, best))

    def new_hole(self) -> str:
        is_new = self._played.holes > max(self._before.holes, self._best.holes)
        return tr("This leaves a hole.") if is_new else ""

    def shape(self) -> str:
        before, played, best = self._before, self._played, self._best
        if played.cover > max(before.cover, best.cover):
            return tr("This buries a hole deeper.")
        if best.holes < min(before.holes, played.holes):
            return tr("Missed a chance to get rid of a hole.")
        if played.deep_gaps > max(before.deep_gaps, best.deep_gaps):
            return tr("This leaves a deep gap that only an I can fill.")
        if played.height > max(before.height, best.height):
            return tr("This builds the stack higher than it need be.")
        if played.bumps > max(before.bumps, best.bumps):
            return tr("This makes the top of the stack bumpy.")
        return ""
