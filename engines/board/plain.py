"""A board game's functions, run as ordinary Python. Every answer is checked.

A board is passed around as `cells`: a signed byte for each cell, row by row from the top left.
"""

import inspect
import math
import numbers
import reprlib
from collections.abc import Callable, Iterator
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.board.source import NEEDED, OPTIONAL, BoardFile
from engines.support.errors import UserCodeError
from engines.support.translation import tr
from engines.support.user_code import guarded, place_of

# (row, column) or (row, column, to_row, to_column), from 0. A pass is empty.
Coordinates: TypeAlias = tuple[int, ...]

MAX_SIDE, MAX_PIECE = 19, 127
MAX_ESTIMATE = 900_000  # A search scores a certain win higher than this.
_SURVEY_CELLS, _SURVEY_GAMES = 20_000, 2  # plies × cells; and the fewest games
_MORE_FOR_STEPS = 8


class Turn(NamedTuple):
    cells: bytes
    player: int
    result: int | None
    moves: list[Coordinates]  # none after the end, or where the player must pass


class PlainRules:
    def __init__(self, file: BoardFile, module: ModuleType) -> None:
        self.file = file
        self.module = module
        self.functions: dict[str, Callable[..., Any]] = {}
        for name, parameters in (NEEDED | OPTIONAL).items():
            if callable(function := getattr(module, name, None)):
                self.functions[name] = function
                try:
                    inspect.signature(function).bind(*parameters)
                except (TypeError, ValueError):
                    raise self.fault(
                        name, tr("write {}({})", name, ", ".join(parameters))
                    ) from None
        self._calls = {name: guarded(each, file=file.path) for name, each in self.functions.items()}
        # Listing a generator runs the user's code.
        self._listed = guarded(list, file=file.path)
        start = self._calls["start"]()
        self.uses_lists = isinstance(start, list)
        self.shape: tuple[int, int] = self._board_from("start", start).shape
        self.rows, self.columns = self.shape
        self.start = self._cells_from("start", start)
        # A game that could go on for ever is a draw after so many plies.
        self.max_plies = max(1_000, 10 * len(self.start))

    def fault(self, function: str, message: str) -> UserCodeError:
        return UserCodeError(f"{place_of(self.functions[function])}: {message}")

    def board(self, cells: bytes) -> NDArray[np.int64]:
        """With 64 bits a cell, since a sum of 8-bit cells would overflow on a large board."""
        return np.frombuffer(cells, np.int8).astype(np.int64).reshape(self.shape)

    def _given(self, cells: bytes) -> Any:
        return self.board(cells).tolist() if self.uses_lists else self.board(cells)

    def legal_moves(self, cells: bytes, player: int) -> list[Coordinates]:
        moves = self._calls["legal_moves"](self._given(cells), player)
        if not hasattr(moves, "__iter__"):
            message = tr("{} must give a list, not {}", "legal_moves", _shown(moves))
            raise self.fault("legal_moves", message)
        return sorted({*map(self._coordinates, self._listed(moves))})

    def _coordinates(self, move: Any) -> Coordinates:
        parts = tuple(move) if isinstance(move, tuple | list) or np.ndim(move) == 1 else ()
        if len(parts) not in (2, 4) or not all(isinstance(n, int | np.integer) for n in parts):
            message = tr(
                "a move is (row, column) or (row, column, to_row, to_column), not {}. To pass, "
                "return an empty list.",
                _shown(move),
            )
            raise self.fault("legal_moves", message)
        parts = tuple(map(int, parts))
        if min(parts) < 0 or max(parts[::2]) >= self.rows or max(parts[1::2]) >= self.columns:
            message = tr(
                "the move {} is off the board. Rows go from 0 to {}, and columns from 0 to {}.",
                *(parts, self.rows - 1, self.columns - 1),
            )
            raise self.fault("legal_moves", message)
        return parts

    def play(self, cells: bytes, player: int, move: Coordinates) -> bytes:
        """The user's function changes its board, or else returns a new one."""
        after = self._calls["play"](board := self._given(cells), player, move)
        return self._cells_from("play", after if isinstance(after, type(board)) else board)

    def result(self, cells: bytes, player: int) -> int | None:
        result = self._calls["result"](self._given(cells), player)
        if result is None:
            return None
        if not _is_number(result) or result not in (1, 0, -1):
            message = tr(
                "result must return None while the game goes on, and then 1, 0 or -1, not {}. "
                "1 means that the first player has won.",
                _shown(result),
            )
            raise self.fault("result", message)
        return int(result)

    def estimate(self, cells: bytes, player: int) -> float:
        if "estimate" not in self._calls:
            return 0
        points = self._calls["estimate"](self._given(cells), player)
        if not _is_number(points) or points != points:
            message = tr("{} must return a number, not {}.", "estimate", _shown(points))
            raise self.fault("estimate", message)
        return float(max(-MAX_ESTIMATE, min(MAX_ESTIMATE, points)))

    def stalemate(self) -> UserCodeError:
        message = tr(
            "neither player has a move, but result says that the game goes on. Return 1, 0 or "
            "-1 then."
        )
        return self.fault("result", message)

    def _board_from(self, function: str, given: Any) -> NDArray[Any]:
        try:
            board = np.asarray(given)
        except ValueError:
            board = np.zeros(0)
        if board.ndim != 2 or board.dtype.kind not in "iufb" or not board.size:
            message = tr(
                "a board is rows of numbers, such as np.zeros((8, 8), np.int8), not {}",
                _shown(given),
            )
            raise self.fault(function, message)
        if max(board.shape) > MAX_SIDE:
            message = tr("a board may be {0}×{0} at most, not {1}×{2}", MAX_SIDE, *board.shape)
            raise self.fault(function, message)
        return board

    def _cells_from(self, function: str, given: Any) -> bytes:
        board = self._board_from(function, given)
        if board.shape != self.shape:
            raise self.fault(function, tr("the board must keep its size"))
        is_wrong = ~(np.abs(board) <= MAX_PIECE) | (board != np.floor(board))
        if is_wrong.any():
            message = tr(
                "a cell must hold a whole number from -{0} to {0}, not {1}",
                *(MAX_PIECE, board[is_wrong][0]),
            )
            raise self.fault(function, message)
        return board.astype(np.int8).tobytes()

    def random_game(self, rng: Random) -> Iterator[Turn]:
        cells = self.start
        player = 1
        has_passed = False
        for _ in range(self.max_plies):
            result = self.result(cells, player)
            moves = self.legal_moves(cells, player) if result is None else []
            yield Turn(cells, player, result, moves)
            if result is not None:
                return
            if has_passed and not moves:
                raise self.stalemate()
            cells = self.play(cells, player, rng.choice(moves)) if moves else cells
            player, has_passed = -player, not moves

    @cached_property
    def survey(self) -> list[list[Turn]]:
        """Some games at random, always the same. They show what the file does not declare."""
        rng = Random(0)
        games = list[list[Turn]]()
        plies = math.ceil(_SURVEY_CELLS / len(self.start))
        has_steps = False
        while len(games) < _SURVEY_GAMES or sum(map(len, games)) < plies * (
            _MORE_FOR_STEPS if has_steps else 1
        ):
            games.append([*self.random_game(rng)])
            if len(games[0]) > 2 and {turn.cells for turn in games[0]} == {self.start}:
                message = tr(
                    "play never changes the board. Write, for example: board[move] = player"
                )
                raise self.fault("play", message)
            has_steps |= any(len(move) == 4 for turn in games[-1] for move in turn.moves)
        return games


def _is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def _shown(value: Any) -> str:
    plain = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
    return reprlib.repr(plain)
