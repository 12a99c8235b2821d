"""The replay buffer: the latest positions of self-play, handed out in random mirror images."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.models.tensor_file import Tensors
from engines.two_player import Encoding


class Examples(NamedTuple):
    cells: NDArray[np.uint8]  # [n, cells + 1]
    policies: NDArray[np.float32]  # [n, moves]
    values: NDArray[np.float32]  # [n], for the player to move


class ReplayBuffer:
    def __init__(self, encoding: Encoding, capacity: int) -> None:
        symmetries = encoding.symmetries
        self._cell_orders = np.array([(*s.cells, encoding.cell_count) for s in symmetries])
        self._move_orders = np.array([s.moves for s in symmetries])
        self._capacity, self._kind_count = capacity, encoding.kind_count
        self._stored = Examples(
            np.zeros((capacity, self._cell_orders.shape[1]), np.uint8),
            np.zeros((capacity, self._move_orders.shape[1]), np.float32),
            np.zeros(capacity, np.float32),
        )
        self._added = 0

    def __len__(self) -> int:
        return min(self._added, self._capacity)

    def add(self, examples: Examples) -> None:
        """The newest overwrite the oldest."""
        slots = (self._added + np.arange(len(examples.values))) % self._capacity
        for name in Examples._fields:
            getattr(self._stored, name)[slots] = getattr(examples, name)
        self._added += len(slots)

    def sample(self, count: int, rng: np.random.Generator) -> Examples:
        rows = rng.integers(len(self), size=count)
        cells, policies, values = Examples._make(stored[rows] for stored in self._stored)
        # The rows are random, so giving each symmetry a slice of them is random too.
        for index in range(1, len(self._cell_orders)):
            part = slice(index, None, len(self._cell_orders))
            cells[part] = cells[part][:, self._cell_orders[index]]
            policies[part] = policies[part][:, self._move_orders[index]]
        return Examples(cells, policies, values)

    def state(self) -> Tensors:
        filled = {name: stored[: len(self)] for name, stored in self._stored._asdict().items()}
        return filled | {"added": np.array(self._added)}

    def restore(self, state: Tensors) -> None:
        """A buffer of another capacity takes the examples oldest first."""
        added, saved = int(state["added"]), len(state["values"])
        if state["cells"].max(initial=0) >= self._kind_count:
            raise ValueError("the replay buffer holds cells that this game does not have")
        self._added = added - saved if saved == self._capacity else 0
        oldest = added % max(1, saved)
        self.add(Examples._make(np.roll(state[name], -oldest, axis=0) for name in Examples._fields))
