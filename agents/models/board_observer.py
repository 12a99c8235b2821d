"""What a network sees of a compiled game.

Positions are kept as their cells, a byte for each, and become planes just before a network is
called. The opponent's last moves may follow the cells.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.models.architecture import Spec
from agents.models.model import Floats
from engines.compiled import Buffer, kernel
from engines.game import Position
from engines.two_player import Rules, TwoPlayerGame, encode

NO_MOVE = -1


@kernel
def _encode_each(rules: Rules, states: Buffer, cells: Buffer) -> None:
    for row in range(len(states)):
        encode(rules, states[row], cells[row])


@kernel
def _fill_planes(cells: Buffer, values: Buffer, planes: Buffer) -> None:
    """`values` is [planes, kinds]. The last plane tells whose turn it is."""
    count = planes.shape[2]
    for row in range(len(cells)):
        for plane in range(len(values)):
            for cell in range(count):
                planes[row, plane, cell] = values[plane, cells[row, cell]]
        for cell in range(count):
            planes[row, len(values), cell] = cells[row, count]


class BoardObserver:
    scale = 1.0

    def __init__(self, game: TwoPlayerGame[Any], history: int = 0) -> None:
        self.game = game
        self.history = history
        encoding = game.encoding
        self.size = encoding.cell_count + 1  # without the history
        self._values = np.array(encoding.planes, np.float32).T.copy()
        shape = len(self._values) + 1, encoding.rows, encoding.columns
        self.spec = Spec(shape, game.move_count)
        # In the image under symmetry `s`, cell i holds what cell `_cell_orders[s, i]` held.
        self._cell_orders = np.array([(*s.cells, encoding.cell_count) for s in encoding.symmetries])
        self.move_orders = np.array([s.moves for s in encoding.symmetries])

    def of_states(self, states: Buffer, legal: Buffer, history: Buffer) -> NDArray[Any]:
        cells = np.zeros((len(states), self.size), np.uint8)
        _encode_each(self.game.rules, states, cells)
        return np.hstack([cells, history], dtype=np.int16) if self.history else cells

    def of_positions(self, positions: Sequence[Position]) -> NDArray[Any]:
        history = np.full((len(positions), self.history), NO_MOVE)
        for row, position in enumerate(positions if self.history else ()):
            theirs = self.game.moves_so_far(position)[::-2][: self.history]
            history[row, : len(theirs)] = theirs
        states = np.array([self.game.state(position) for position in positions])
        return self.of_states(states, None, history)

    def cells(self, inputs: NDArray[Any]) -> NDArray[np.uint8]:
        return np.ascontiguousarray(inputs[:, : self.size], np.uint8)

    def planes(self, inputs: NDArray[Any]) -> Floats:
        """[positions, planes, rows, columns], as the game's `observation` gives them."""
        planes = np.empty((len(inputs), *self.spec.shape), np.float32)
        flat = planes.reshape(len(inputs), self.spec.shape[0], self.size - 1)
        _fill_planes(self.cells(inputs), self._values, flat)
        return planes

    def mirrored(self, inputs: NDArray[Any], symmetry: int) -> NDArray[Any]:
        cells = inputs[:, self._cell_orders[symmetry]]
        if not self.history:
            return cells
        history = self.mirrored_moves(inputs[:, self.size :], symmetry)
        return np.hstack([cells, history], dtype=np.int16)

    def mirrored_moves(self, moves: NDArray[Any], symmetry: int) -> NDArray[Any]:
        images: NDArray[Any] = np.append(np.argsort(self.move_orders[symmetry]), NO_MOVE)[moves]
        return images

    def for_actions(self, inputs: NDArray[Any], actions: NDArray[Any]) -> tuple[Any, Any]:
        return inputs, actions

    def fits(self, inputs: NDArray[Any]) -> bool:
        """Whether inputs from a file are safe to give to the kernels."""
        if inputs.shape[1:] != (self.size + self.history,):
            return False
        return bool(self.cells(inputs).max(initial=0) < self.game.encoding.kind_count)
