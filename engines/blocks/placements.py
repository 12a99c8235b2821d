"""Where a piece can come to rest. These helpers also run as plain Python, on lists.

A field is a word for each row from the floor up, with bit x set where column x is filled:

    rows[1] = 0b0000000111      # # # . . . . . . .
    rows[0] = 0b1101111111      # # # # # # # . # #

The rows above the stack are 0, and the last word, `rows[TOP]`, is the stack's height.
"""

from typing import NamedTuple

from engines.blocks.pieces import (
    FULL_SPIN,
    HIGH,
    KICK,
    KICKS,
    LEFT,
    MINI,
    NO_SPIN,
    RIGHT,
    T_PIECE,
    TWIN,
    X,
    Y,
    canonical,
    move_of,
    parts_of,
    with_spin,
)
from engines.compiled import Buffer, helper

MAX_WIDTH, MAX_HEIGHT = 14, 30
ROOM = 4  # rows above the top that a piece may still reach
TOP = MAX_HEIGHT + ROOM + 5
FIELD_SIZE = TOP + 1
WORK_SIZE = 8 * TOP
MAX_MOVES = 1024
_FAR = 5  # rows above the stack, from where every rotation and column can be reached


class Well(NamedTuple):
    """The rules of one game."""

    width: int
    height: int
    drops: bool  # moves=drop
    from_bags: bool
    has_hold: bool
    is_guideline: bool = False  # Spins, combos and back-to-back count.
    garbage: int = 0  # lines to dig


@helper
def spawn_of(well: Well) -> tuple[int, int]:
    return (well.width - 1) // 2, well.height - 1


@helper
def row_limit(well: Well) -> int:
    """The most rows that a position can have."""
    return well.height + (0 if well.drops else ROOM)


@helper
def _moved(columns: int, dx: int) -> int:
    return columns << 2 + dx >> 2 if dx >= -2 else columns >> -dx


@helper
def fitting(well: Well, shapes: Buffer, rows: Buffer, shape: int, y: int) -> int:
    """The columns in which the shape's centre is free to be, in row `y`."""
    full = columns = (1 << well.width) - 1
    for cell in range(4):
        row = y + shapes[shape][Y + cell]
        if not 0 <= row < well.height + ROOM:
            return 0
        columns &= _moved(full & ~rows[row], -shapes[shape][X + cell])
    return columns


@helper
def _lines_made(well: Well, shapes: Buffer, rows: Buffer, shape: int, x: int, y: int) -> int:
    lines = 0
    for row in range(rows[TOP]):
        filled = rows[row]
        for cell in range(4):
            filled |= int(y + shapes[shape][Y + cell] == row) << x + shapes[shape][X + cell]
        lines += filled == (1 << well.width) - 1
    return lines


@helper
def _list_drops(
    well: Well, shapes: Buffer, rows: Buffer, piece: int, heights: Buffer, moves: Buffer, count: int
) -> int:
    for x in range(well.width):
        heights[x] = 0
    for y in range(rows[TOP]):
        for x in range(well.width):
            heights[x] = y + 1 if rows[y] >> x & 1 else heights[x]
    for shape in range(4 * piece, 4 * piece + 4):
        cells = shapes[shape]
        for x in range(-cells[LEFT], well.width - cells[RIGHT] if cells[TWIN] == shape else 0):
            y = 0
            for cell in range(4):
                y = max(y, heights[x + cells[X + cell]] - cells[Y + cell])
            excess = y + cells[HIGH] + 1 - well.height
            if excess <= 0 or excess <= _lines_made(well, shapes, rows, shape, x, y):
                moves[count] = move_of(shape, x, y)
                count += 1
    return count


@helper
def _spread(shapes: Buffer, piece: int, rotation: int, y: int, last: int, work: Buffer) -> bool:
    """Go on from the places reached in one row and rotation. True if a turn found a new one."""
    here = rotation * TOP + y
    fits = work[here]
    reached = work[4 * TOP + here]
    before = 0
    reached |= work[4 * TOP + here + 1] & fits if y < last else 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1) & fits
    work[4 * TOP + here] = reached
    has_news = False
    for way in range(2):
        untried, turned = reached, (rotation + 1 + 2 * way) % 4
        for kick in range(KICK + 2 * KICKS * way, KICK + 2 * KICKS * (way + 1), 2):
            dx, dy = shapes[4 * piece + rotation][kick], shapes[4 * piece + rotation][kick + 1]
            if not untried or y + dy > last + 2:
                break
            there = turned * TOP + y + dy
            landed = _moved(untried, dx) & work[there] if y + dy >= 0 else 0
            untried &= ~_moved(landed, -dx)
            if landed and landed & ~work[4 * TOP + there]:
                work[4 * TOP + there] |= landed
                has_news |= y + dy <= last and (dy > 0 or (dy == 0 and turned < rotation))
    return has_news


@helper
def corner_spin(well: Well, rows: Buffer, rotation: int, x: int, y: int) -> int:
    """What it is to turn a T into this place, unless the last kick makes a mini a full spin."""
    walls = 1 | 2 << well.width
    above = (rows[y + 1] << 1 | walls) >> x
    below = (rows[y - 1] << 1 | walls) >> x if y else -1
    corners = above & 1 | above >> 1 & 2 | below & 4 | below << 3 & 8  # clockwise from top left
    empty = corners ^ 15
    if empty & empty - 1:
        return NO_SPIN
    return FULL_SPIN if (corners | corners << 4) >> rotation & 3 == 3 else MINI


@helper
def _has(work: Buffer, plane: int, x: int, y: int) -> bool:
    return x >= 0 and y >= 0 and work[plane * TOP + y] >> x & 1 != 0


@helper
def _ways_in(
    well: Well, shapes: Buffer, work: Buffer, rotation: int, x: int, y: int, spin: int
) -> int:
    """A bit for each kind of spin, NO_SPIN too, with which a T can come between three corners."""
    own, ways = 4 + rotation, 0
    is_spawn = rotation == 0 and (x, y) == spawn_of(well)
    if (
        is_spawn
        or _has(work, own, x - 1, y)
        or _has(work, own, x + 1, y)
        or _has(work, own, x, y + 1)
    ):
        ways = 1 << NO_SPIN
    for way in range(2):
        before = (rotation + 3 - 2 * way) % 4
        kicks, first = shapes[4 * T_PIECE + before], KICK + 2 * KICKS * way
        for kick in range(KICKS):
            from_x, from_y = x - kicks[first + 2 * kick], y - kicks[first + 2 * kick + 1]
            is_used = _has(work, 4 + before, from_x, from_y)
            for other in range(first, first + 2 * kick * is_used, 2):
                is_used &= not _has(
                    work, rotation, from_x + kicks[other], from_y + kicks[other + 1]
                )
            ways |= int(is_used) << (FULL_SPIN if kick == KICKS - 1 else spin)
    return ways


@helper
def _tell_spins(
    well: Well, shapes: Buffer, rows: Buffer, work: Buffer, moves: Buffer, first: int, count: int
) -> int:
    """Each of a T's placements becomes a move for each way into it. Returns the new count."""
    for index in range(first, count):
        move, slot = moves[index], index
        shape, x, y = parts_of(move)
        spin = corner_spin(well, rows, shape % 4, x, y)
        ways = _ways_in(well, shapes, work, shape % 4, x, y, spin) if spin else 0
        for kind in range(FULL_SPIN + 1 if ways else 0):
            if ways >> kind & 1:
                moves[slot] = with_spin(move, kind)
                count += slot == count
                slot = count
    return count


@helper
def _list_reachable(
    well: Well, shapes: Buffer, rows: Buffer, piece: int, work: Buffer, moves: Buffer, count: int
) -> int:
    """A breadth-first search over all the columns of a row at once.

    `work` holds, for each rotation and row, the columns that fit, and then those reached.
    """
    spawn_x, spawn_y = spawn_of(well)
    is_low = rows[TOP] + _FAR <= spawn_y
    last = rows[TOP] + 2 if is_low else well.height + ROOM - 1
    for rotation in range(4):
        for y in range(last + 3):
            fits = fitting(well, shapes, rows, 4 * piece + rotation, y)
            work[rotation * TOP + y] = fits
            work[(4 + rotation) * TOP + y] = fits if is_low and y >= last else 0
    if not is_low:
        work[4 * TOP + spawn_y] = work[spawn_y] & 1 << spawn_x
    has_news = True
    while has_news:
        has_news = False
        for y in range(last, -1, -1):
            for rotation in range(4):
                has_news |= _spread(shapes, piece, rotation, y, last, work)

    first = count
    for rotation in range(4):
        for y in range(min(last, rows[TOP] + 2) + 1):
            here = rotation * TOP + y
            resting = work[4 * TOP + here] & ~(work[here - 1] if y else 0)
            for x in range(well.width if resting else 0):
                if resting >> x & 1:
                    moves[count] = canonical(shapes, 4 * piece + rotation, x, y)
                    is_twin = shapes[4 * piece + rotation][TWIN] != 4 * piece + rotation
                    count += not (is_twin and _is_listed(moves, first, count))
    if well.is_guideline and piece == T_PIECE:
        return _tell_spins(well, shapes, rows, work, moves, first, count)
    return count


@helper
def _is_listed(moves: Buffer, first: int, newest: int) -> bool:
    index = first
    while moves[index] != moves[newest]:
        index += 1
    return index < newest


@helper
def list_placements(
    well: Well, shapes: Buffer, rows: Buffer, piece: int, work: Buffer, moves: Buffer, count: int
) -> int:
    """Add a piece's moves after the `count` that there are. Returns the new count."""
    if well.drops:
        return _list_drops(well, shapes, rows, piece, work, moves, count)
    return _list_reachable(well, shapes, rows, piece, work, moves, count)


@helper
def list_moves(
    well: Well, shapes: Buffer, rows: Buffer, piece: int, spare: int, work: Buffer, moves: Buffer
) -> int:
    """`spare` is the piece that holding would give. A blocked spawn leaves no time to hold."""
    count = 0
    while True:  # With one call in place of two, it compiles in half the time.
        count = list_placements(well, shapes, rows, piece, work, moves, count)
        if not (well.has_hold and spare != piece and (count or well.drops)):
            return count
        piece = spare
