"""`list_moves` for kernels that call it by its address, so that it is compiled only once."""

from typing import Any

from engines.blocks.pieces import SHAPE_ARRAY
from engines.blocks.placements import Well, list_moves
from engines.compiled import Buffer, callback
from engines.compiled.intrinsics import caller
from engines.compiled.loading import load_numba, types


def _signature() -> Any:
    word = types.int64
    words = types.CPointer(types.int64)
    well = load_numba().typeof(Well(0, 0, False, False, False))
    return word(well, words, word, word, words, words)


# (address, (well, rows, piece, spare, work, moves)), which gives the number of moves.
call_list_moves = caller(_signature)


def _list_moves(
    well: Well, rows: Buffer, piece: int, spare: int, work: Buffer, moves: Buffer
) -> int:
    return list_moves(well, SHAPE_ARRAY, rows, piece, spare, work, moves)


def list_moves_address() -> int:
    return int(callback(_list_moves, _signature).address)
