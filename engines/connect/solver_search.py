"""The solver's inner search: is the exact score of a position at least some target?

This is negamax with a null window, on a stack of frames instead of recursion, so that it can
pause after any number of nodes and go on later. It returns a bound: at or above the target the
true score is at least that, and below the target it is at most that.

A score is for the player to move: 0 for a draw, else ±(top − the winner's discs at the win),
where `top` is one more than the most discs that a player can have. No frame ever holds a
position in which the player to move can win at once.
"""

import numpy as np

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
from engines.connect.book import BOOK_DISCS, NOT_IN_BOOK, book_score
from engines.connect.solver_table import (
    UNBOUNDED,
    fetch_early,
    known_bounds,
    position_hash,
    remember,
)

UNDECIDED = 100
FRAME = np.dtype(
    [
        (name, np.int64)
        for name in (
            "mine",
            "occupied",
            "their_threats",
            "hashed",
            "target",
            "lower",  # bounds known before the moves were searched
            "upper",
            "best",  # the best that a move has given so far
            "untried",  # how many options are left; the most promising is the last
        )
    ]
)
OPTION = np.dtype([(name, np.int64) for name in ("disc", "my_threats", "hashed", "heuristic")])
# The two words of `progress`.
DEPTH, NODES = 0, 1


@helper
def win_score(shape: Shape, discs_before: int) -> int:
    """The score of a win by the move made when `discs_before` discs are on the board."""
    return max(0, (shape.rows * shape.columns + 1) // 2 - discs_before // 2)


@helper
def _follow_up_bound(shape: Shape, mine: int, occupied: int) -> int:
    """An upper bound from one simple defence, with gravity and an even number of empty cells.

    The opponent answers each move on top of it, and pairs off the columns that have an odd
    number of empty cells. That leaves me at most the playable cells and every second row. If I
    have no line there I cannot win, and if the opponent has one in the rest I lose.
    """
    follow_up_rows = shape.bottom * (0x2AA >> (10 - shape.rows))  # the top row, and every second
    theirs = mine ^ occupied
    theirs |= follow_up_rows & ~occupied & ~playable_cells(shape, occupied)
    if has_line(shape, shape.cells & ~theirs):
        return UNBOUNDED
    return -1 if has_line(shape, theirs) else 0


@helper
def _heuristic(shape: Shape, my_threats: int, their_threats: int, discs: int) -> int:
    """How good a move looks, from the threats that stand after it."""
    if not shape.gravity:
        count: int = count_bits(my_threats)
        return count
    # A threat just above one of the opponent's seldom comes into play. When the board fills
    # up, the first player tends to get the odd rows and the second player the even ones.
    useful = my_threats & ~(their_threats << 1)
    odd_rows = shape.bottom * (0x155 & (2**shape.rows - 1))
    my_rows = ~odd_rows if discs & 1 else odd_rows
    heuristic: int = 2 * count_bits(useful) + count_bits(useful & my_rows)
    return heuristic


@helper
def _open(constants: Buffer, frame: Buffer, options: Buffer, table: Buffer, book: Buffer) -> int:
    """Answer a frame without searching if possible; else list its options and say UNDECIDED."""
    shape = shape_of(constants)
    mine, occupied, target = frame.mine, frame.occupied, frame.target
    discs = count_bits(occupied)
    empty_cells = shape.rows * shape.columns - discs
    safe = safe_cells(shape, occupied, frame.their_threats)
    if safe == 0 and empty_cells > 0:
        return -win_score(shape, discs + 1)
    if empty_cells <= 2:
        return 0

    lower = -win_score(shape, discs + 3)
    upper = win_score(shape, discs + 2)
    if shape.gravity and empty_cells & 1 == 0:
        upper = min(upper, _follow_up_bound(shape, mine, occupied))
    known_lower, known_upper = known_bounds(table, frame.hashed)
    lower, upper = max(lower, known_lower), min(upper, known_upper)
    if discs == BOOK_DISCS and len(book) and lower < target <= upper:
        score = book_score(book, mine, occupied)
        if score != NOT_IN_BOOK:
            lower = upper = score
            remember(table, frame.hashed, discs, lower, upper)
    if lower >= target:
        return lower
    if upper < target:
        return upper

    count = 0
    for rank in range(shape.move_count):
        disc = safe & move_cells(constants, central_move(constants, shape, rank))
        if disc == 0:
            continue
        after = occupied | disc
        hashed = position_hash(shape, mine ^ occupied, after, discs + 1)
        fetch_early(table, hashed)
        my_threats = threats(shape, mine | disc, after)
        if safe_cells(shape, after, my_threats) == 0:
            return win_score(shape, discs + 2)
        heuristic = _heuristic(shape, my_threats, frame.their_threats, discs)
        slot = count
        while slot > 0 and options[slot - 1].heuristic >= heuristic:
            options[slot] = options[slot - 1]
            slot -= 1
        option = options[slot]
        option.disc = disc
        option.my_threats = my_threats
        option.hashed = hashed
        option.heuristic = heuristic
        count += 1

    # A move whose result is already in the table may settle it, wherever it is in the order.
    for index in range(count):
        at_least = -known_bounds(table, options[index].hashed)[1]
        if at_least >= target:
            return at_least
    frame.lower = lower
    frame.upper = upper
    frame.best = -UNBOUNDED
    frame.untried = count
    return UNDECIDED


@kernel
def begin(constants: Buffer, root: Buffer, mine: int, occupied: int, target: int) -> None:
    """Set up `root[0]`, the first frame."""
    shape = shape_of(constants)
    frame = root[0]
    frame.mine = mine
    frame.occupied = occupied
    frame.target = target
    frame.their_threats = threats(shape, mine ^ occupied, occupied)
    frame.hashed = position_hash(shape, mine, occupied, count_bits(occupied))


@kernel
def advance(
    constants: Buffer,
    frames: Buffer,
    options: Buffer,
    table: Buffer,
    book: Buffer,
    progress: Buffer,
    node_limit: int,
) -> int:
    """Search on from the frame at `progress[DEPTH]`; UNDECIDED if `node_limit` came first."""
    depth = progress[DEPTH]
    for _ in range(node_limit):
        progress[NODES] += 1
        bound = _open(constants, frames[depth], options[depth], table, book)
        while bound != UNDECIDED:
            if depth == 0:
                return bound
            depth -= 1
            frame = frames[depth]
            frame.best = max(frame.best, -bound)
            if frame.best >= frame.target:
                bound = frame.lower = frame.best
            elif frame.untried == 0:
                bound = frame.upper = frame.best
            else:
                break
            remember(table, frame.hashed, count_bits(frame.occupied), frame.lower, frame.upper)

        frame, child = frames[depth], frames[depth + 1]
        frame.untried -= 1
        option = options[depth, frame.untried]
        child.mine = frame.mine ^ frame.occupied
        child.occupied = frame.occupied | option.disc
        child.their_threats = option.my_threats
        child.hashed = option.hashed
        child.target = 1 - frame.target
        depth += 1
    progress[DEPTH] = depth
    return UNDECIDED
