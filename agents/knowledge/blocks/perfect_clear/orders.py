"""Whether a tiling can be built: in an order that the queue and the hold allow, by legal moves."""

from typing import NamedTuple

from agents.knowledge.blocks.perfect_clear.tiles import (
    BOTTOM_ROW,
    CELLS,
    FLOOR_CELLS,
    FLOOR_MOVE,
    LOWEST,
    PIECE,
    ROWS,
    SKIPPED,
)
from engines.blocks.compiled_moves import call_list_moves
from engines.blocks.pieces import NO_PIECE, NO_SPIN, move_of, with_spin
from engines.blocks.placements import TOP, Well
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import count_bits, lowest_bit, shift_right, wrapping_multiply

NO_MOVE = -1
_OPEN_FROM = 9  # In a field this high, every column and rotation is reached above the four rows.
# The columns of `Builder.steps`, which has a row for each piece of the line.
_USED, _FILLED, _CLEARED, _FIELD, _KEPT, _UNTRIED = range(STEP_SIZE := 6)


class Puzzle(NamedTuple):
    well: Well
    list_moves: int  # its address
    tiles: Buffer
    first_tiles: Buffer
    field: int
    height: int  # the rows to clear
    length: int  # the pieces that it takes
    pieces: Buffer  # the held one first


class Builder(NamedTuple):
    """The working arrays of one thread."""

    tiling: Buffer
    by_piece: Buffer  # for each kind, a bit for each of its tiles in the tiling
    steps: Buffer
    line: Buffer
    failed: Buffer  # for each set of tiles, the last attempt that came to nothing from it
    reached: Buffer  # a table of field, cells and move
    rows: Buffer
    work: Buffer
    moves: Buffer


@helper
def slot_of(first: int, second: int, size: int) -> int:
    mixed = wrapping_multiply(first, 0x2545F4914F6CDD1D) ^ second
    slot: int = shift_right(wrapping_multiply(mixed, 0x5851F42D4C957F2D), 40) & size - 1
    return slot


@kernel
def _legal_move(puzzle: Puzzle, builder: Builder, field: int, piece: int, move: int) -> int:
    """By the game's own list of moves, so with its spin, if it has to be one."""
    rows, found = builder.rows, NO_MOVE
    rows[TOP] = 0
    for y in range(ROWS):
        rows[y] = 0
        for x in range(puzzle.well.width):
            rows[y] |= (field >> ROWS * x + y & 1) << x
        rows[TOP] = y + 1 if rows[y] else rows[TOP]
    given = puzzle.well, rows, piece, piece, builder.work, builder.moves
    for index in range(call_list_moves(puzzle.list_moves, given)):
        if with_spin(builder.moves[index], NO_SPIN) == move:
            found = max(found, builder.moves[index])
    return found


@helper
def _move_to(puzzle: Puzzle, builder: Builder, step: Buffer, tile: Buffer, must_reach: bool) -> int:
    cleared, field = step[_CLEARED], step[_FIELD]
    if tile[SKIPPED] & ~cleared:
        return NO_MOVE
    y = tile[LOWEST] - count_bits(cleared & (1 << tile[LOWEST]) - 1)
    cells = tile[FLOOR_CELLS] << y
    move = tile[FLOOR_MOVE] + move_of(0, 0, y)
    if y and not cells >> 1 & field:
        return NO_MOVE
    above = (
        cells << 1 & 14 * BOTTOM_ROW | cells << 2 & 12 * BOTTOM_ROW | cells << 3 & 8 * BOTTOM_ROW
    )
    if not must_reach or (not above & field and puzzle.well.height >= _OPEN_FROM):
        return int(move)
    entry = builder.reached[slot_of(field, cells, len(builder.reached))]
    if entry[0] != field or entry[1] != cells:
        entry[0] = field
        entry[1] = cells
        entry[2] = _legal_move(puzzle, builder, field, tile[PIECE], move)
    return int(entry[2])


@helper
def _offered(puzzle: Puzzle, depth: int) -> int:
    """The piece that can be played besides the one that is kept."""
    place = depth + puzzle.well.has_hold
    return int(puzzle.pieces[place]) if place < len(puzzle.pieces) else NO_PIECE


@helper
def begin(puzzle: Puzzle, builder: Builder) -> int:
    """Take up the tiling. Returns a bit for each tile whose piece can be played first."""
    for piece in range(len(builder.by_piece)):
        builder.by_piece[piece] = 0
    for place in range(puzzle.length):
        builder.by_piece[puzzle.tiles[builder.tiling[place], PIECE]] |= 1 << place
    step = builder.steps[0]
    step[_USED] = 0
    step[_FILLED] = puzzle.field
    step[_CLEARED] = 0
    step[_FIELD] = puzzle.field
    step[_KEPT] = puzzle.pieces[0] if puzzle.well.has_hold else NO_PIECE
    return int(builder.by_piece[step[_KEPT]] | builder.by_piece[_offered(puzzle, 0)])


@helper
def first_move(puzzle: Puzzle, builder: Builder, place: int) -> int:
    """The move that places one tile of the tiling, if it would rest there."""
    return _move_to(puzzle, builder, builder.steps[0], puzzle.tiles[builder.tiling[place]], False)


@helper
def _go_on(puzzle: Puzzle, builder: Builder, depth: int, place: int, tile: Buffer) -> None:
    step, following = builder.steps[depth], builder.steps[depth + 1]
    filled = field = step[_FILLED] | tile[CELLS]
    cleared, row = 0, BOTTOM_ROW & (1 << ROWS * puzzle.well.width) - 1
    for y in range(ROWS - 1, -1, -1):
        if filled >> y & row == row:
            below = row * ((1 << y) - 1)
            cleared, field = cleared | 1 << y, field & below | field >> 1 & 7 * row & ~below
    kept = step[_KEPT]
    if tile[PIECE] == kept:
        kept = _offered(puzzle, depth)
    following[_USED] = step[_USED] | 1 << place
    following[_FILLED] = filled
    following[_CLEARED] = cleared
    following[_FIELD] = field
    following[_KEPT] = kept
    playable = builder.by_piece[kept] | builder.by_piece[_offered(puzzle, depth + 1)]
    # A field that is empty already is a perfect clear of fewer lines.
    following[_UNTRIED] = playable & ~following[_USED] if field else 0


@kernel
def build(puzzle: Puzzle, builder: Builder, first: int, attempt: int, must_reach: bool) -> bool:
    """Search depth-first from the tile at place `first`. The moves are left in `builder.line`.

    Without `must_reach`, a piece only has to rest, which is much quicker to check.
    """
    depth = 0
    builder.steps[0, _UNTRIED] = 1 << first
    while depth >= 0:
        step = builder.steps[depth]
        if step[_UNTRIED] == 0:
            builder.failed[step[_USED]] = attempt
            depth = depth - 1
            continue
        place = lowest_bit(step[_UNTRIED])
        step[_UNTRIED] ^= 1 << place
        if builder.failed[step[_USED] | 1 << place] != attempt:
            tile = puzzle.tiles[builder.tiling[place]]
            builder.line[depth] = _move_to(puzzle, builder, step, tile, must_reach)
            if builder.line[depth] != NO_MOVE:
                if depth + 1 == puzzle.length:
                    return True
                _go_on(puzzle, builder, depth, place, tile)
                depth += 1
    return False
