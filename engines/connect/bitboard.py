"""A Connect board as bits: one word for each player's discs.

Columns follow one another, bottom cell first, with one spare bit on top of each so that a line
cannot wrap from one column into the next. On the 6×7 board:

     6 13 20 27 34 41 48    spare
     5 12 19 26 33 40 47
     4 11 18 25 32 39 46
     3 10 17 24 31 38 45    A step up is a shift by 1, a step right is a shift by the
     2  9 16 23 30 37 44    stride (rows + 1), and the diagonals are stride − 1 and
     1  8 15 22 29 36 43    stride + 1.
     0  7 14 21 28 35 42

Bit 63 is at most a spare bit, so a set of discs is never a negative word.
"""

from typing import NamedTuple

from engines.compiled import Buffer, helper

WORD_BITS = 64


class Shape(NamedTuple):
    """A board's geometry. A game's `constants` are these fields and then the two tables below."""

    rows: int
    columns: int
    length: int
    gravity: int
    bottom: int  # the lowest cell of every column
    cells: int  # every cell
    move_count: int


_TABLES = len(Shape._fields)


@helper
def shape_of(constants: Buffer) -> Shape:
    rows, columns, length, gravity = constants[0], constants[1], constants[2], constants[3]
    return Shape(rows, columns, length, gravity, constants[4], constants[5], constants[6])


@helper
def move_cells(constants: Buffer, move: int) -> int:
    """The cells where a move may land: its column or, without gravity, its one cell."""
    cells: int = constants[_TABLES + move]
    return cells


@helper
def central_move(constants: Buffer, shape: Shape, rank: int) -> int:
    """The moves in order from the centre outwards."""
    move: int = constants[_TABLES + shape.move_count + rank]
    return move


@helper
def playable_cells(shape: Shape, occupied: int) -> int:
    if shape.gravity:
        # Adding the bottom row carries through each stack into the first empty cell.
        return (occupied + shape.bottom) & shape.cells
    return shape.cells & ~occupied


@helper
def _line_starts(discs: int, step: int, length: int) -> int:
    if length == 4:
        pairs = discs & (discs >> step)
        return pairs & (pairs >> 2 * step)
    for _ in range(length - 1):
        discs &= discs >> step
    return discs


@helper
def has_line(shape: Shape, discs: int) -> bool:
    stride, length = shape.rows + 1, shape.length
    return (
        _line_starts(discs, 1, length)
        | _line_starts(discs, stride, length)
        | _line_starts(discs, stride - 1, length)
        | _line_starts(discs, stride + 1, length)
    ) != 0


@helper
def _gaps_in_four(discs: int, step: int) -> int:
    two_before = (discs << step) & (discs << 2 * step)
    two_after = (discs >> step) & (discs >> 2 * step)
    return (two_before & ((discs << 3 * step) | (discs >> step))) | (
        two_after & ((discs >> 3 * step) | (discs << step))
    )


@helper
def _gaps(discs: int, step: int, length: int) -> int:
    """Cells that have `length − 1` discs in a row around them, in one direction."""
    gaps = 0
    enough_before = -1
    for before in range(length):
        enough_after = -1
        for _ in range(length - 1 - before):
            enough_after = (enough_after & discs) >> step
        gaps |= enough_before & enough_after
        enough_before = (enough_before & discs) << step
    return gaps


@helper
def threats(shape: Shape, discs: int, occupied: int) -> int:
    """The empty cells that would complete a line of `discs`, playable yet or not."""
    stride = shape.rows + 1
    gaps = 0
    if shape.length == 4:
        gaps = _gaps_in_four(discs, 1) | _gaps_in_four(discs, stride)
        gaps |= _gaps_in_four(discs, stride - 1) | _gaps_in_four(discs, stride + 1)
    else:
        for step in (stride - shape.rows, stride, stride - 1, stride + 1):
            gaps |= _gaps(discs, step, shape.length)
    return gaps & shape.cells & ~occupied


@helper
def safe_cells(shape: Shape, occupied: int, their_threats: int) -> int:
    """The playable cells after which the opponent cannot win at once."""
    cells = playable_cells(shape, occupied)
    forced = cells & their_threats
    if forced:
        cells = 0 if forced & (forced - 1) else forced
    return cells & ~(their_threats >> 1) if shape.gravity else cells
