"""What the kernels of a board game are given: their constants, and the way back into Python."""

import ctypes
import threading
from collections.abc import Callable

import numpy as np

from engines.board import kernels
from engines.board.entries import SECOND_CELL, code_of
from engines.board.fast import FastRules, state_of
from engines.board.kernels import CELLS, GAVE_UP, HAS_FAILED, PLAIN, PLAYER
from engines.board.moves import Numbering
from engines.board.plain import PlainRules
from engines.two_player import ONGOING

_Callback = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64, ctypes.c_int64)


class Callbacks:
    """A kernel cannot raise an error, so this keeps it until `raise_error` is called."""

    def __init__(
        self, plain: PlainRules, fast: FastRules | None, numbering: Numbering, highest: int
    ) -> None:
        self._plain = plain
        self._fast = fast
        self._numbering = numbering
        self._error: BaseException | None = None
        self.errors_seen = 0
        self._lock = threading.Lock()
        cell_count = len(plain.start)
        self._codes = np.array([code_of(move, plain.columns) for move in numbering.moves], np.int64)
        self._moves = dict(zip(self._codes.tolist(), numbering.moves, strict=True))
        self._numbers = np.full(SECOND_CELL * (cell_count + 1), -1, np.int16)
        self._numbers[self._codes[self._codes >= 0]] = np.flatnonzero(self._codes >= 0)
        answers = self._legal_moves, self._play, self._result, self._estimate, self._stalemate
        self._callbacks = [_Callback(self._keeping_errors(answer)) for answer in answers]
        addresses = [ctypes.cast(each, ctypes.c_void_p).value or 0 for each in self._callbacks]
        self.constants = constants = np.zeros(kernels.CONSTANT_COUNT, np.int64)
        constants[:PLAIN] = fast.code.addresses if fast else addresses[:PLAIN]
        constants[PLAIN:HAS_FAILED] = addresses
        constants[kernels.WORDS] = len(state_of(plain.start, 1)) // 8
        constants[kernels.CELL_COUNT] = cell_count
        constants[kernels.MOVE_COUNT] = len(self._codes)
        constants[kernels.MAX_PLIES] = plain.max_plies
        constants[kernels.HIGHEST] = highest
        constants[kernels.NUMBERS] = self._numbers.ctypes.data
        constants[kernels.CODES] = self._codes.ctypes.data

    def raise_error(self, errors_before: int) -> None:
        """An error spoils the work of every thread that was in the kernels, whoever met it."""
        with self._lock:
            if self.constants[HAS_FAILED]:
                self.errors_seen += 1
                self.constants[HAS_FAILED] = False
            if self.errors_seen > errors_before and self._error:
                raise type(self._error)(*self._error.args)

    def _keeping_errors(self, answer: Callable[[bytes, int, int, int], int]) -> Callable[..., int]:
        def callback(state: int, argument: int) -> int:
            try:
                if self.constants[HAS_FAILED]:
                    return GAVE_UP
                cells = ctypes.string_at(state + 8 * CELLS, len(self._plain.start))
                player = ctypes.c_int64.from_address(state + 8 * PLAYER).value
                return answer(cells, player, state, argument)
            except BaseException as error:  # Ctrl+C too must get past the kernel.
                self._error = error
                self.constants[HAS_FAILED] = True
                return GAVE_UP

        return callback

    def _legal_moves(self, cells: bytes, player: int, _state: int, address: int) -> int:
        moves = self._plain.legal_moves(cells, player)
        codes = self._codes[[self._numbering.number(move) for move in moves]]
        if address:
            ctypes.memmove(address, codes.ctypes.data, codes.nbytes)
        return len(codes)

    def _play(self, cells: bytes, player: int, state: int, code: int) -> int:
        after = self._plain.play(cells, player, self._moves[code])
        ctypes.memmove(state + 8 * CELLS, after, len(after))
        return 0

    def _result(self, cells: bytes, player: int, _state: int, _argument: int) -> int:
        result = self._plain.result(cells, player)
        return ONGOING if result is None else result

    def _estimate(self, cells: bytes, player: int, _state: int, address: int) -> int:
        ctypes.c_double.from_address(address).value = self._plain.estimate(cells, player)
        return 0

    def _stalemate(self, *_: object) -> int:
        raise self._plain.stalemate()
