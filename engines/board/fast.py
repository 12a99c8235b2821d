"""A board game's functions as machine code, called from Python as `PlainRules` is."""

import ctypes
from pathlib import Path

import numpy as np

from engines.board.entries import SECOND_CELL, code_of, compiled
from engines.board.kernels import CELLS, ESTIMATE, GAVE_UP, LEGAL_MOVES, PLAY, RESULT
from engines.board.plain import Coordinates, PlainRules
from engines.two_player import ONGOING

# It keeps the interpreter lock, since taking that back could cost far more than the call.
_Entry = ctypes.PYFUNCTYPE(ctypes.c_int64, ctypes.c_char_p, ctypes.c_void_p)
_ROOM = 4_096  # for moves


def state_of(cells: bytes, player: int, ply: int = 0) -> bytes:
    return np.array([player, ply], np.int64).tobytes() + cells + bytes(-len(cells) % 8)


class FastRules:
    """Where the machine code gives up, Python answers."""

    def __init__(self, plain: PlainRules, cache: Path) -> None:
        self._plain = plain
        self.code = compiled(plain, cache)
        self._entries = [_Entry(address) for address in self.code.addresses]
        self.given_up = 0  # how often
        self._cells = [divmod(cell, plain.columns) for cell in range(len(plain.start))]

    def _ask(self, function: int, state: object, argument: object) -> int | None:
        answer: int = self._entries[function](state, argument)
        self.given_up += answer == GAVE_UP
        return None if answer == GAVE_UP else answer

    def legal_moves(self, cells: bytes, player: int) -> list[Coordinates]:
        codes = (ctypes.c_int64 * _ROOM)(_ROOM)
        if (count := self._ask(LEGAL_MOVES, state_of(cells, player), codes)) is None:
            return self._plain.legal_moves(cells, player)
        pairs = (divmod(code, SECOND_CELL) for code in {*codes[:count]})
        places = self._cells
        return sorted(places[first] + (places[then - 1] if then else ()) for then, first in pairs)

    def play(self, cells: bytes, player: int, move: Coordinates) -> bytes:
        state = ctypes.create_string_buffer(state_of(cells, player))
        if self._ask(PLAY, state, code_of(move, self._plain.columns)) is None:
            return self._plain.play(cells, player, move)
        return state.raw[8 * CELLS :][: len(cells)]

    def result(self, cells: bytes, player: int) -> int | None:
        if (result := self._ask(RESULT, state_of(cells, player), 0)) is None:
            return self._plain.result(cells, player)
        return None if result == ONGOING else result

    def estimate(self, cells: bytes, player: int) -> float:
        points = ctypes.c_double()
        if self._ask(ESTIMATE, state_of(cells, player), ctypes.byref(points)) is None:
            return self._plain.estimate(cells, player)
        return points.value
