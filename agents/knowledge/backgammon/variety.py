"""How many different positions a run has met, counted in a fixed amount of memory."""

import numpy as np

from engines.compiled import Buffer

_KEPT = 4_096
_MIXERS = np.random.default_rng(0).integers(2**63, size=8, dtype=np.uint64) * 2 + 1


class Variety:
    """Keeps the smallest hashes of the boards. The more boards, the smaller those are.

    The count is exact up to 4,096, and beyond that its error is 1.6% (Bar-Yossef and others 2002).
    """

    def __init__(self) -> None:
        self.smallest = np.zeros(0, np.uint64)

    def meet(self, boards: Buffer) -> None:
        words = boards.view(np.uint64) * _MIXERS
        hashes = (words ^ words >> 32) @ _MIXERS
        if len(self.smallest) == _KEPT:
            hashes = hashes[hashes < self.smallest[-1]]
        if len(hashes):
            self.smallest = np.union1d(self.smallest, hashes)[:_KEPT]

    @property
    def count(self) -> int:
        if len(self.smallest) < _KEPT:
            return len(self.smallest)
        return round((_KEPT - 1) * 2**64 / int(self.smallest[-1]))
