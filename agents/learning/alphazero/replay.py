"""The replay buffer: the latest positions of self-play, handed out in random mirror images."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agents.learning.replay_buffer import ReplayBuffer
from agents.models.tensor_file import Tensors
from engines.support.translation import tr
from engines.two_player import Encoding


class Examples(NamedTuple):
    cells: NDArray[np.uint8]  # [n, cells + 1]
    policies: NDArray[np.float32]  # [n, moves]
    values: NDArray[np.float32]  # [n], for the player to move


class MirroringBuffer:
    def __init__(self, encoding: Encoding, capacity: int) -> None:
        symmetries = encoding.symmetries
        self._cell_orders = np.array([(*s.cells, encoding.cell_count) for s in symmetries])
        self._move_orders = np.array([s.moves for s in symmetries])
        self._buffer, self._kind_count = ReplayBuffer(capacity), encoding.kind_count

    def __len__(self) -> int:
        return len(self._buffer)

    def add(self, examples: Examples) -> None:
        self._buffer.add(examples._asdict())

    def sample(self, count: int, rng: np.random.Generator) -> Examples:
        cells, policies, values = Examples(**self._buffer.sample(count, rng))
        # The rows are random, so giving each symmetry a slice of them is random too.
        for index in range(1, len(self._cell_orders)):
            part = slice(index, None, len(self._cell_orders))
            cells[part] = cells[part][:, self._cell_orders[index]]
            policies[part] = policies[part][:, self._move_orders[index]]
        return Examples(cells, policies, values)

    def state(self) -> Tensors:
        return self._buffer.state()

    def restore(self, state: Tensors) -> None:
        if "cells" in state:
            widths = state["cells"].shape[1:], state["policies"].shape[1:]
            fits = widths == (self._cell_orders.shape[1:], self._move_orders.shape[1:])
            if not fits or state["cells"].max(initial=0) >= self._kind_count:
                raise ValueError(tr("the replay buffer holds cells that this game does not have"))
        self._buffer.restore(state)
