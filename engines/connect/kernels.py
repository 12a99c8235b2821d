"""The Connect rules for compiled code; `engines.two_player.Kernels` says what each must do."""

from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import count_bits
from engines.connect.bitboard import (
    Shape,
    central_move,
    has_line,
    move_cells,
    playable_cells,
    safe_cells,
    shape_of,
    threats,
)
from engines.random_bits import random_below
from engines.two_player import DRAWN, ONGOING, WINS_AT_ONCE, WON, Kernels

# A state is two bitboards: the discs of the player to move, and all discs.
MINE, OCCUPIED = 0, 1
# The kinds of cell that learners see.
EMPTY_CELL, MY_DISC, THEIR_DISC, PLAYABLE_CELL = range(4)
_POINTS_PER_THREAT = 8
_BOTTOM_ROW = sum(1 << 7 * column for column in range(7))
_CONNECT_FOUR = Shape(6, 7, 4, 1, _BOTTOM_ROW, _BOTTOM_ROW * 0b111111, 7)


@helper
def _moves_onto(constants: Buffer, shape: Shape, cells: int, moves: Buffer) -> int:
    count = 0
    for rank in range(shape.move_count):
        move = central_move(constants, shape, rank)
        moves[count] = move
        count += (cells & move_cells(constants, move)) != 0
    return count


def legal_moves(constants: Buffer, state: Buffer, moves: Buffer) -> int:
    shape = shape_of(constants)
    return _moves_onto(constants, shape, playable_cells(shape, state[OCCUPIED]), moves)


def play(constants: Buffer, state: Buffer, move: int) -> int:
    shape = shape_of(constants)
    disc = playable_cells(shape, state[OCCUPIED]) & move_cells(constants, move)
    movers_discs = state[MINE] | disc
    state[OCCUPIED] |= disc
    state[MINE] = state[OCCUPIED] ^ movers_discs
    if has_line(shape, movers_discs):
        return WON
    return DRAWN if state[OCCUPIED] == shape.cells else ONGOING


def safe_moves(constants: Buffer, state: Buffer, moves: Buffer) -> int:
    shape = shape_of(constants)
    mine, occupied = state[MINE], state[OCCUPIED]
    winning = threats(shape, mine, occupied) & playable_cells(shape, occupied)
    cells = winning or safe_cells(shape, occupied, threats(shape, mine ^ occupied, occupied))
    count = _moves_onto(constants, shape, cells, moves)
    return WINS_AT_ONCE if winning else count


def playout(constants: Buffer, state: Buffer, random_state: Buffer) -> int:
    shape = shape_of(constants)
    if shape == _CONNECT_FOUR:  # The compiler makes faster code for sizes that it knows.
        return _playout(constants, _CONNECT_FOUR, state, random_state)
    return _playout(constants, shape, state, random_state)


@helper
def _playout(constants: Buffer, shape: Shape, state: Buffer, random_state: Buffer) -> int:
    mine, occupied = state[MINE], state[OCCUPIED]
    result = 1
    while occupied != shape.cells:
        playable = playable_cells(shape, occupied)
        disc = 0
        while disc == 0:
            disc = playable & move_cells(constants, random_below(random_state, shape.move_count))
        if has_line(shape, mine | disc):
            return result
        mine ^= occupied
        occupied |= disc
        result = -result
    return 0


@helper
def _open_line_points(shape: Shape, discs: int, blockers: int) -> int:
    """A point for each disc in each line that the other side has not blocked."""
    stride = shape.rows + 1
    free = shape.cells & ~blockers
    points = 0
    for step in (stride - shape.rows, stride, stride - 1, stride + 1):
        line_cells = free
        for _ in range(shape.length - 1):
            line_cells &= line_cells >> step
        for _ in range(shape.length):
            points += count_bits(line_cells & discs)
            line_cells <<= step
    return points


def static_score(constants: Buffer, state: Buffer) -> int:
    shape = shape_of(constants)
    mine, occupied = state[MINE], state[OCCUPIED]
    theirs = mine ^ occupied
    my_threats: int = count_bits(threats(shape, mine, occupied))
    their_threats: int = count_bits(threats(shape, theirs, occupied))
    line_lead = _open_line_points(shape, mine, theirs) - _open_line_points(shape, theirs, mine)
    return line_lead + _POINTS_PER_THREAT * (my_threats - their_threats)


def encode(constants: Buffer, state: Buffer, cells: Buffer) -> int:
    shape = shape_of(constants)
    mine, occupied = state[MINE], state[OCCUPIED]
    playable = playable_cells(shape, occupied)
    # The two bits of each cell's kind.
    low_bits, high_bits = mine | playable, (mine ^ occupied) | playable
    for column in range(shape.columns):
        cell = (shape.rows - 1) * shape.columns + column
        while cell >= 0:
            cells[cell] = (low_bits & 1) + 2 * (high_bits & 1)
            low_bits = low_bits >> 1
            high_bits = high_bits >> 1
            cell = cell - shape.columns
        low_bits, high_bits = low_bits >> 1, high_bits >> 1
    cells[shape.rows * shape.columns] = count_bits(occupied) & 1
    return 0


KERNELS = Kernels(legal_moves, play, safe_moves, playout, static_score, encode)


@helper
def _is_fork(shape: Shape, discs: int, occupied: int) -> bool:
    """Whether `discs`, having just moved, win next turn whatever the reply."""
    playable = playable_cells(shape, occupied)
    can_reply_with_win = threats(shape, discs ^ occupied, occupied) & playable
    has_defence = safe_cells(shape, occupied, threats(shape, discs, occupied))
    return playable != 0 and not can_reply_with_win and not has_defence


@helper
def _fill_facts(constants: Buffer, mine: int, occupied: int, facts: Buffer) -> None:
    """Row `move` gets the fields of `MoveFacts` from `wins` to `threats`."""
    shape = shape_of(constants)
    theirs = mine ^ occupied
    for move in range(shape.move_count):
        disc = playable_cells(shape, occupied) & move_cells(constants, move)
        after = occupied | disc
        replies = playable_cells(shape, after)
        allows_fork = False
        for reply_move in range(shape.move_count):
            reply = replies & move_cells(constants, reply_move)
            allows_fork |= reply != 0 and _is_fork(shape, theirs | reply, after | reply)
        facts[move, 0] = has_line(shape, mine | disc)
        facts[move, 1] = has_line(shape, theirs | disc)
        facts[move, 2] = (threats(shape, theirs, after) & replies) != 0
        facts[move, 3] = _is_fork(shape, mine | disc, after)
        facts[move, 4] = allows_fork
        facts[move, 5] = count_bits(threats(shape, mine | disc, after))


@kernel
def fill_move_facts(constants: Buffer, states: Buffer, facts: Buffer) -> None:
    for row in range(len(states)):
        _fill_facts(constants, states[row, 0], states[row, 1], facts[row])
