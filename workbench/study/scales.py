"""An axis of a plot: its range, where a value lies on it, and the round numbers that it marks."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

_ROOM_FOR_ZERO = 0.07  # of a log axis, before its smallest value


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ticks: dict[float, str]
    is_log: bool = False

    @classmethod
    def covering(cls, low: float, high: float, most_gaps: int, is_whole: bool = False) -> Self:
        """With `is_whole`, it marks only whole numbers."""
        if math.isclose(low, high, rel_tol=1e-6, abs_tol=1e-12):  # A constant needs room too.
            margin = abs(low) / 10 if abs(low) > 1e-12 else 1
            return cls.covering(low - margin, high + margin, most_gaps, is_whole)
        least = max((high - low) / max(3, most_gaps), is_whole)
        power = 10.0 ** math.floor(math.log10(least))
        gap = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least * 0.999)
        places = range(math.ceil(low / gap - 1e-9), math.floor(high / gap + 1e-9) + 1)
        if len(places) < 2 and least > is_whole:  # One number alone gives no scale.
            return cls.covering(low, high, max(3, most_gaps) + 1, is_whole)
        return cls(low, high, {place * gap: _tick_text(place * gap, gap) for place in places})

    @classmethod
    def logarithmic(cls, values: ArrayLike, most_gaps: int, is_whole: bool = False) -> Self:
        """A log axis has no 0. The untrained model has a place of its own, at the low end."""
        given = np.asarray(values, float)
        positive = given[given > 0]
        if not len(positive) or positive.max() < 3 * positive.min():
            return cls.covering(given.min(), given.max(), most_gaps, is_whole)
        first, high = float(positive.min()), float(positive.max())
        powers = range(math.floor(math.log10(first)), math.ceil(math.log10(high)) + 1)
        decades = math.log10(high / first)
        ticks = dict[float, str]()
        factors = (
            (1, 2, 5) if 3 * decades <= most_gaps else (1, 3) if 2 * decades <= most_gaps else (1,)
        )
        for power in powers[:: math.ceil(decades / max(2, most_gaps))]:
            marked = (factor * 10.0**power for factor in factors)
            ticks |= {
                x: _tick_text(x, high if x >= 1_000 else x)
                for x in marked
                if 0.999 * first <= x <= 1.001 * high
            }
        if given.min() > 0:
            return cls(first, high, ticks, is_log=True)
        return cls(first * (first / high) ** _ROOM_FOR_ZERO, high, {0: "0"} | ticks, is_log=True)

    def share(self, values: ArrayLike) -> NDArray[np.float64]:
        """Place values on the scale, from 0 at the low end to 1 at the high end."""
        given = np.asarray(values, float)
        if self.is_log:
            return np.asarray(
                np.log(given.clip(self.low) / self.low) / math.log(self.high / self.low)
            )
        return np.asarray((given - self.low) / (self.high - self.low))


def _tick_text(value: float, gap: float) -> str:
    if value == 0:
        return "0"
    if not 1e-5 <= gap < 1e9:
        return f"{value:.7g}"
    if gap >= 10_000:
        return f"{value / 1e6:g}M" if abs(value) >= 1e6 else f"{value / 1e3:g}k"
    return f"{value:,.{max(0, -math.floor(math.log10(gap) + 1e-9))}f}"
