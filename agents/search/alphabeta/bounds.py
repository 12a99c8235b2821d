"""What is known of a node's value, when some of the tree below it has not been seen."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Bounds(NamedTuple):
    low: float
    high: float

    def text(self, written: Callable[[float], str], returned: float | None = None) -> str:
        """Write the value or its bound, such as "≤ 2".

        Of two bounds, it is the one that the search has `returned`.
        """
        if self.low == self.high:
            return written(self.low if returned is None else returned)
        if returned == self.high or (math.isinf(self.low) and math.isfinite(self.high)):
            return f"≤ {written(self.high)}"
        return f"≥ {written(self.low)}" if math.isfinite(self.low) else "?"


UNKNOWN = Bounds(-math.inf, math.inf)


def bounds_of(player: int, children: Sequence[Bounds], chances: Sequence[float] = ()) -> Bounds:
    lows, highs = zip(*children, strict=True)
    if not chances:
        best = max if player > 0 else min
        return Bounds(best(lows), best(highs))
    if lows != highs:
        return UNKNOWN
    mean = sum(chance * value for chance, value in zip(chances, lows, strict=True))
    return Bounds(mean, mean)
