"""Burst Chess for compiled code; `engines.two_player.Kernels` says what each kernel must do.

The board is two halves: rows 1 to 5, and rows 6 to 9. In a half's word each row takes ten bits,
the last of which stays empty, so that a sideways shift cannot wrap:

     0  1  2  3  4  5  6  7  8  ·
    10 11 12 13 14 15 16 17 18  ·      right: shift left by 1
    20 …                               down:  shift left by 10

Levels are kept as binary digits: one word for every cell's ones, one for its twos, one for its
fours. A wave is then a column addition, done for all cells at once.
"""

from typing import NamedTuple

import numpy as np

from engines.burst.board import CELLS, DRAW_PLY, SIZE, BurstPosition
from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import count_bits
from engines.random_bits import random_below
from engines.two_player import DRAWN, ONGOING, WINS_AT_ONCE, WON, Kernels, State

# A state has these words for the upper half, the same for the lower, and then the last two.
ONES, TWOS, MINE, LOWER = 0, 1, 2, 3
SIDE, PLY = 6, 7
_STRIDE, _UPPER_ROWS = SIZE + 1, 5
_UPPER_CELLS = _UPPER_ROWS * SIZE
_ROW = 2**SIZE - 1
_UPPER_BOARD = sum(_ROW << _STRIDE * row for row in range(_UPPER_ROWS))
_LOWER_BOARD = _UPPER_BOARD >> _STRIDE
_SEAM = _STRIDE * (_UPPER_ROWS - 1)  # where the upper half's last row begins
_THEIR_KINDS = 3  # Learners see 0 for empty, 1 to 3 for the mover's levels, 4 to 6 for the others.

# [half, cell]: the cell's bit, or 0 if it is in the other half.
_BITS = np.zeros((2, CELLS), np.int64)
for _cell in range(CELLS):
    _half, _place = divmod(_cell, _UPPER_CELLS)
    _BITS[_half, _cell] = 1 << _place + _place // SIZE


class Half(NamedTuple):
    ones: int
    twos: int
    fours: int
    overflow: int  # cells of level 8 or more
    theirs: int


def state_of(position: BurstPosition) -> State:
    levels = np.array(position.levels) * position.player
    digits = np.abs(levels) & 3
    words = _BITS @ np.array([digits & 1, digits >> 1, (levels > 0) & (digits > 0)]).T
    return np.append(words, (position.player < 0, position.ply))


@helper
def _half_at(state: Buffer, first: int) -> Half:
    ones, twos = state[first + ONES], state[first + TWOS]
    return Half(ones, twos, ones & 0, ones & 0, (ones | twos) & ~state[first + MINE])


@helper
def _plus(half: Half, ones: int, twos: int, fours: int) -> Half:
    """Add a number to each cell. A cell that gains anything becomes the mover's."""
    to_twos = half.ones & ones
    to_fours = half.twos & twos | to_twos & (half.twos ^ twos)
    to_eights = half.fours & fours | to_fours & (half.fours ^ fours)
    return Half(
        half.ones ^ ones,
        half.twos ^ twos ^ to_twos,
        half.fours ^ fours ^ to_fours,
        half.overflow | to_eights,
        half.theirs & ~(ones | twos | fours),
    )


@helper
def _shares(half: Half) -> tuple[int, int, int]:
    """What each bursting cell gives a neighbour: its level less 3, in binary digits."""
    bursting = half.fours
    return (
        bursting & ~half.ones,
        bursting & (half.ones ^ half.twos),
        bursting & half.ones & half.twos,
    )


@helper
def _after_wave(half: Half, board: int, seam_shares: tuple[int, int, int], is_upper: bool) -> Half:
    """`seam_shares` come from the other half, already moved to the row that receives them."""
    ones, twos, fours = _shares(half)
    up = ones >> _STRIDE, twos >> _STRIDE, fours >> _STRIDE
    down = ones << _STRIDE & board, twos << _STRIDE & board, fours << _STRIDE & board
    if is_upper:
        up = up[0] | seam_shares[0], up[1] | seam_shares[1], up[2] | seam_shares[2]
    else:
        down = down[0] | seam_shares[0], down[1] | seam_shares[1], down[2] | seam_shares[2]
    total = Half(half.ones & ~half.fours, half.twos & ~half.fours, ones & 0, ones & 0, half.theirs)
    total = _plus(total, ones << 1 & board, twos << 1 & board, fours << 1 & board)
    total = _plus(total, ones >> 1 & board, twos >> 1 & board, fours >> 1 & board)
    return _plus(_plus(total, up[0], up[1], up[2]), down[0], down[1], down[2])


@helper
def _raised(state: Buffer, upper_cell: int, lower_cell: int) -> tuple[Half, Half, bool]:
    """The board after raising one cell, given as a bit of one half, and whether the mover won."""
    upper = _plus(_half_at(state, 0), upper_cell, 0, 0)
    lower = _plus(_half_at(state, LOWER), lower_cell, 0, 0)
    while upper.fours | lower.fours:
        above, below = _shares(upper), _shares(lower)
        rising = (below[0] & _ROW) << _SEAM, (below[1] & _ROW) << _SEAM, (below[2] & _ROW) << _SEAM
        sinking = above[0] >> _SEAM, above[1] >> _SEAM, above[2] >> _SEAM
        upper = _after_wave(upper, _UPPER_BOARD, rising, True)
        lower = _after_wave(lower, _LOWER_BOARD, sinking, False)
        if upper.overflow | lower.overflow or not upper.theirs | lower.theirs:
            return upper, lower, True
    return upper, lower, False


@helper
def _play_bit(state: Buffer, upper_cell: int, lower_cell: int) -> int:
    upper, lower, has_won = _raised(state, upper_cell, lower_cell)
    state[ONES] = upper.ones
    state[TWOS] = upper.twos
    state[MINE] = upper.theirs
    state[LOWER + ONES] = lower.ones
    state[LOWER + TWOS] = lower.twos
    state[LOWER + MINE] = lower.theirs
    state[SIDE] ^= 1
    state[PLY] += 1
    if has_won:
        return WON
    return DRAWN if state[PLY] >= DRAW_PLY else ONGOING


@helper
def _move_of(bit: int, half: int) -> int:
    number: int = count_bits(bit - 1)
    return half * _UPPER_CELLS + number - number // _STRIDE


@helper
def _list_moves(state: Buffer, moves: Buffer) -> int:
    """Cells that are about to burst come first."""
    count = 0
    for is_calm in range(2):
        for half in range(2):
            first = half * LOWER
            cells = state[first + MINE] & (state[first + ONES] & state[first + TWOS] ^ -is_calm)
            while cells:
                moves[count] = _move_of(cells & -cells, half)
                cells &= cells - 1
                count += 1
    return count


def legal_moves(_constants: Buffer, state: Buffer, moves: Buffer) -> int:
    return _list_moves(state, moves)


def play(_constants: Buffer, state: Buffer, move: int) -> int:
    return _play_bit(state, _BITS[0, move], _BITS[1, move])


def safe_moves(_constants: Buffer, state: Buffer, moves: Buffer) -> int:
    """It finds a win at once, but leaves no move out: that would take a cascade for each reply."""
    for half in range(2):
        first = half * LOWER
        ripe = state[first + MINE] & state[first + ONES] & state[first + TWOS]
        while ripe:
            cell = ripe & -ripe
            ripe ^= cell
            if _raised(state, cell * (1 - half), cell * half)[2]:
                moves[0] = _move_of(cell, half)
                return WINS_AT_ONCE
    return _list_moves(state, moves)


def playout(_constants: Buffer, state: Buffer, random_state: Buffer) -> int:
    sign = 1
    while True:
        in_upper = count_bits(state[MINE])
        choice = random_below(random_state, in_upper + count_bits(state[LOWER + MINE]))
        half = int(choice >= in_upper)
        cells = state[half * LOWER + MINE]
        for _ in range(choice - half * in_upper):
            cells &= cells - 1
        cell = cells & -cells
        result = _play_bit(state, cell * (1 - half), cell * half)
        if result != ONGOING:
            return sign * result
        sign = -sign


def static_score(_constants: Buffer, state: Buffer) -> int:
    """The mover's sum of levels less the opponent's."""
    lead = 0
    for first in (0, LOWER):
        ones, twos, mine = state[first + ONES], state[first + TWOS], state[first + MINE]
        lead += count_bits(ones & mine) + 2 * count_bits(twos & mine)
        lead -= count_bits(ones & ~mine) + 2 * count_bits(twos & ~mine)
    return lead


def encode(_constants: Buffer, state: Buffer, cells: Buffer) -> int:
    for cell in range(CELLS):
        cells[cell] = 0
    for half in range(2):
        ones, twos = state[half * LOWER + ONES], state[half * LOWER + TWOS]
        mine, left = state[half * LOWER + MINE], ones | twos
        while left:
            bit = left & -left
            left ^= bit
            level = (ones & bit != 0) + 2 * (twos & bit != 0)
            cells[_move_of(bit, half)] = level + _THEIR_KINDS * (mine & bit == 0)
    cells[CELLS] = state[SIDE]
    return 0


KERNELS = Kernels(legal_moves, play, safe_moves, playout, static_score, encode)
