"""Counting combos in compiled code, for all colours at once.

A board is four words, or planes. Plane `n` holds bit `n` of each cell's colour number. Colour 0
never matches, so it stands for a bomb, a frozen orb and an empty cell.
Each column has one byte:

     4 12 20 28 36 44
     3 11 19 27 35 43
     2 10 18 26 34 42      up:    shift left by 1
     1  9 17 25 33 41      right: shift left by 8
     0  8 16 24 32 40
"""

from typing import TypeAlias

from engines.compiled import helper, kernel
from engines.compiled.intrinsics import count_bits
from engines.orbs.board import OrbPosition

Planes: TypeAlias = tuple[int, int, int, int]

UP, RIGHT = 1, 8
BITS = 56
_BOTTOM_ROW = 0x01_01_01_01_01_01_01
_ALL_ROWS = 0x3F * _BOTTOM_ROW
_GUARD_ROW = 0x40 * _BOTTOM_ROW


def bit_numbers(position: OrbPosition) -> list[int]:
    """The number of each cell's bit."""
    cells = map(position.cell, range(len(position.orbs)))
    return [column * RIGHT + position.rows - 1 - row for row, column in cells]


def colours_of(position: OrbPosition) -> list[str]:
    """The orbs that can match, in the order of their colour numbers, from 1."""
    return sorted(position.counts)


def planes_of(position: OrbPosition) -> Planes:
    numbers = {orb: number for number, orb in enumerate(colours_of(position), start=1)}
    cells = list(zip(position.orbs, bit_numbers(position), strict=True))

    def plane(digit: int) -> int:
        return sum((numbers.get(orb, 0) >> digit & 1) << bit for orb, bit in cells)

    return plane(0), plane(1), plane(2), plane(3)


@helper
def swap_bits(plane: int, here: int, there: int) -> int:
    differ = (plane >> here ^ plane >> there) & 1
    return plane ^ (differ << here | differ << there)


@helper
def swapped(board: Planes, here: int, there: int) -> Planes:
    return (
        swap_bits(board[0], here, there),
        swap_bits(board[1], here, there),
        swap_bits(board[2], here, there),
        swap_bits(board[3], here, there),
    )


@helper
def without(board: Planes, cells: int) -> Planes:
    return board[0] & ~cells, board[1] & ~cells, board[2] & ~cells, board[3] & ~cells


@helper
def cells_of(board: Planes, colour: int) -> int:
    """`(digit & 1) - 1` is all ones where the colour's digit is 0, and so inverts that plane."""
    return (
        (board[0] ^ (colour & 1) - 1)
        & (board[1] ^ (colour >> 1 & 1) - 1)
        & (board[2] ^ (colour >> 2 & 1) - 1)
        & (board[3] ^ (colour >> 3 & 1) - 1)
    )


@helper
def _alike(board: Planes, direction: int) -> int:
    """The orbs whose neighbour in `direction` has the same colour."""
    differ = (
        (board[0] ^ board[0] >> direction)
        | (board[1] ^ board[1] >> direction)
        | (board[2] ^ board[2] >> direction)
        | (board[3] ^ board[3] >> direction)
    )
    return (board[0] | board[1] | board[2] | board[3]) & ~differ


@helper
def _runs(board: Planes, direction: int) -> int:
    alike = _alike(board, direction)
    starts = alike & alike >> direction
    return starts | starts << direction | starts << 2 * direction


@helper
def marked_cells(board: Planes) -> int:
    return _runs(board, UP) | _runs(board, RIGHT)


@helper
def count_groups(board: Planes, marked: int) -> int:
    """The connected groups of one colour among `marked`."""
    joins_up = _alike(board, UP) & marked & marked >> UP
    joins_right = _alike(board, RIGHT) & marked & marked >> RIGHT
    groups: int = count_bits(marked) - count_bits(joins_up) - count_bits(joins_right)
    # Without a ring, each join merges two groups; and a ring needs a lower left corner.
    if joins_up & joins_right == 0:
        return groups
    groups = 0
    while marked:
        group, grown = 0, marked & -marked
        while grown != group:
            group = grown
            grown |= (group & joins_up) << UP | group >> UP & joins_up
            grown |= (group & joins_right) << RIGHT | group >> RIGHT & joins_right
        marked &= ~group
        groups += 1
    return groups


@helper
def _close_gap(plane: int, below: int) -> int:
    return plane & below | plane >> UP & ~below & _ALL_ROWS


@helper
def fallen(board: Planes, gaps: int) -> Planes:
    """Each round takes the lowest gap out of every column."""
    while gaps:
        below = ((gaps | _GUARD_ROW) - _BOTTOM_ROW) & ~gaps & _ALL_ROWS
        board = (
            _close_gap(board[0], below),
            _close_gap(board[1], below),
            _close_gap(board[2], below),
            _close_gap(board[3], below),
        )
        gaps = _close_gap(gaps, below)
    return board


@kernel
def count_combos(board: Planes, cascades: bool) -> tuple[int, int]:
    """Combos, and orbs cleared."""
    combos = cleared = 0
    marked = marked_cells(board)
    while marked:
        combos += count_groups(board, marked)
        cleared += count_bits(marked)
        board = fallen(board, marked)
        marked = marked_cells(board) if cascades else 0
    return combos, cleared
