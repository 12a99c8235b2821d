"""A board game's functions as machine code.

The functions here stand between the kernels and the user's own. They are never run by Python:
`engines.compiler` compiles them, together with the user's.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from engines.board.kernels import CELLS, GAVE_UP, PLAYER
from engines.board.plain import MAX_ESTIMATE, MAX_PIECE, Coordinates, PlainRules
from engines.compiled.decorators import announce_compiling
from engines.compiler.machine_code import MachineCode
from engines.compiler.program import translated
from engines.compiler.special import bytes_at, floats_at, give_up, words_at
from engines.two_player import ONGOING

# The code of a move is its first cell, plus this × (1 + its second cell) if it has one.
SECOND_CELL = 512


def code_of(move: Coordinates, columns: int) -> int:
    second = 1 + move[2] * columns + move[3] if len(move) == 4 else 0
    return move[0] * columns + move[1] + SECOND_CELL * second if move else -1


def compiled(plain: PlainRules, cache: Path) -> MachineCode:
    """Its entries are in the order of the kernels' constants. Raises NotCompilableError."""
    if not _is_newer(cache, plain.file.path):
        announce_compiling()
    trees = {str(plain.file.path): plain.file.text}
    return MachineCode(translated(_entries(plain), trees, GAVE_UP), cache)


def _is_newer(cache: Path, source: Path) -> bool:
    with suppress(OSError):
        return cache.stat().st_mtime_ns > source.stat().st_mtime_ns
    return False


def _entries(plain: PlainRules) -> list[Callable[[int, int], int]]:
    rows, columns, uses_lists = plain.rows, plain.columns, plain.uses_lists
    own_moves, own_play = plain.functions["legal_moves"], plain.functions["play"]
    own_result = plain.functions["result"]
    own_estimate = plain.functions.get("estimate")

    # `play` is compiled only for the kinds of move that it is known to be written for.
    lengths = {len(move) for game in plain.survey for turn in game for move in turn.moves}
    has_placements = 2 in lengths
    has_steps = 4 in lengths or hasattr(plain.module, "STEPS")

    def cells_of(state: int) -> Any:
        return bytes_at(state + 8 * CELLS, (rows, columns))

    def board_of(state: int) -> Any:
        return cells_of(state).tolist() if uses_lists else cells_of(state).copy()

    def player_of(state: int) -> int:
        player: int = words_at(state, (CELLS,))[PLAYER]
        return player

    def cell(row: int, column: int) -> int:
        if not (0 <= row < rows and 0 <= column < columns):
            give_up()
        return row * columns + column

    def legal_moves(state: int, address: int) -> int:
        """The codes go to `address`, whose first word says how many fit. 0 only counts them."""
        room = words_at(address, (1,))[0] if address else 0
        count = 0
        for move in own_moves(board_of(state), player_of(state)):
            if len(move) == 2:
                code = cell(move[0], move[1])
            else:
                row, column, to_row, to_column = move
                code = cell(row, column) + SECOND_CELL * (1 + cell(to_row, to_column))
            if address:
                words_at(address, (room,))[count] = code
            count += 1
        return count

    def played(board: Any, player: int, move: Coordinates) -> Any:
        after = own_play(board, player, move)
        return np.asarray(after if isinstance(after, list if uses_lists else np.ndarray) else board)

    def play(state: int, code: int) -> int:
        second, first = divmod(code, SECOND_CELL)
        board, player, origin = board_of(state), player_of(state), divmod(first, columns)
        if second:
            assert has_steps
            after = played(board, player, (*origin, *divmod(second - 1, columns)))
        else:
            assert has_placements
            after = played(board, player, origin)
        is_wrong = after.shape != (rows, columns)
        for piece in after.flat:
            is_wrong |= (piece < -MAX_PIECE) | (piece > MAX_PIECE) | (piece != int(piece))
        if is_wrong:
            give_up()
        cells_of(state)[:, :] = after
        return 0

    def result(state: int, _: int) -> int:
        found = own_result(board_of(state), player_of(state))
        if found is None:
            return ONGOING
        if isinstance(found, bool) or found not in (1, 0, -1):
            give_up()
        return int(found)

    def estimate(state: int, address: int) -> int:
        points = 0 if own_estimate is None else own_estimate(board_of(state), player_of(state))
        if isinstance(points, bool) or points != points:
            give_up()
        floats_at(address, (1,))[0] = max(-MAX_ESTIMATE, min(MAX_ESTIMATE, points))
        return 0

    return [legal_moves, play, result, estimate]
