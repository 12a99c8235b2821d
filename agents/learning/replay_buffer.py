"""A replay buffer: named arrays, in which the newest rows replace the oldest."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engines.support.tensor_file import Tensors


def padded(rows: NDArray[Any], width: int) -> NDArray[Any]:
    """With zeros up to `width` along its second axis, which holds a position's moves."""
    if rows.shape[1] == width:
        return rows
    wider = np.zeros((len(rows), width, *rows.shape[2:]), rows.dtype)
    wider[:, : rows.shape[1]] = rows
    return wider


def joined(parts: Sequence[Tensors]) -> Tensors:
    """The rows of all the parts, whose positions may have had different numbers of moves."""
    whole = {}
    for name, first in parts[0].items():
        arrays = [part[name] for part in parts]
        width = max(array.shape[1] for array in arrays) if first.ndim > 1 else 0
        whole[name] = np.concatenate([padded(a, width) for a in arrays] if width else arrays)
    return whole


class ReplayBuffer:
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._added = 0
        self._stored: Tensors = {}

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, examples: Tensors) -> None:
        count = len(next(iter(examples.values())))
        slots = (self._added + np.arange(count)) % self._capacity
        for name, rows in examples.items():
            if name not in self._stored:
                self._stored[name] = np.zeros((self._capacity, *rows.shape[1:]), rows.dtype)
            if rows.shape[1:] != self._stored[name].shape[1:]:  # more moves, or fewer
                width = max(rows.shape[1], self._stored[name].shape[1])
                rows = padded(rows, width)
                self._stored[name] = padded(self._stored[name], width)
            self._stored[name][slots] = rows
        self._added += count

    def sample(self, count: int, rng: np.random.Generator) -> Tensors:
        rows = rng.integers(len(self), size=count)
        return {name: stored.take(rows, axis=0) for name, stored in self._stored.items()}

    def state(self) -> Tensors:
        filled = {name: stored[: len(self)] for name, stored in self._stored.items()}
        return filled | {"added": np.array(self._added)}

    def restore(self, state: Tensors) -> None:
        """A buffer of another capacity takes the examples oldest first."""
        examples = {name: rows for name, rows in state.items() if name != "added"}
        if examples:
            added = int(state["added"])
            saved = len(next(iter(examples.values())))
            self._added = added - saved if saved == self._capacity else 0
            oldest = added % max(1, saved)
            self.add({name: np.roll(rows, -oldest, axis=0) for name, rows in examples.items()})


def mirror_slices(symmetries: int) -> list[tuple[int, slice]]:
    """Each symmetry but the first, and its rows of a sample. Those are random, so these are too."""
    return [(symmetry, slice(symmetry, None, symmetries)) for symmetry in range(1, symmetries)]
