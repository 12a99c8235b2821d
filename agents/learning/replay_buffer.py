"""A replay buffer: named arrays, in which the newest rows replace the oldest."""

import numpy as np

from agents.models.tensor_file import Tensors


class ReplayBuffer:
    def __init__(self, capacity: int) -> None:
        self._capacity, self._added = capacity, 0
        self._stored: Tensors = {}

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, examples: Tensors) -> None:
        count = len(next(iter(examples.values())))
        slots = (self._added + np.arange(count)) % self._capacity
        for name, rows in examples.items():
            if name not in self._stored:
                self._stored[name] = np.zeros((self._capacity, *rows.shape[1:]), rows.dtype)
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
            added, saved = int(state["added"]), len(next(iter(examples.values())))
            self._added = added - saved if saved == self._capacity else 0
            oldest = added % max(1, saved)
            self.add({name: np.roll(rows, -oldest, axis=0) for name, rows in examples.items()})
