"""The heuristic that steers the beam: how near a board is to making every combo.

Combos alone are a poor guide, since most steps make none. So a board also gains for keeping the
bound within reach, for unfinished colours that lie close together, and for finished combos that
are out of the way. The held orb counts as being wherever it is needed, since it moves a cell with
every step, and any other orb takes four or five steps a cell.
"""

from agents.knowledge.orbs.puzzle import COMBO_MERIT, FAVOUR_MERIT, MEMO_BITS, Puzzle, Weights
from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import count_bits, lowest_bit, shift_right, wrapping_multiply
from engines.orbs.bitboard import (
    RIGHT,
    UP,
    Planes,
    cells_of,
    count_groups,
    fallen,
    marked_cells,
    without,
)
from engines.orbs.board import RUN
from engines.random_bits import GOLDEN_RATIO

_TRIPLE_WINDOW = 6  # in a colour's orbs from left to right
_HELD = 1 << 7  # No cell has this bit. Among a colour's orbs, it stands for the held one.
_COLUMN = 0xFF
_FAVOUR_WEIGHT = 60
_FAR = 256  # what `Weights.far` is a share of
_COST_BITS, _MOST_COST = 9, 511


@helper
def _lining_up(first: int, second: int, third: int, weights: Weights) -> int:
    """The weighted cells that three orbs, from left to right, must move to make a run."""
    left, middle, right = first // RIGHT, second // RIGHT, third // RIGHT
    low = min(first % RIGHT, second % RIGHT, third % RIGHT)
    high = max(first % RIGHT, second % RIGHT, third % RIGHT)
    between = first % RIGHT + second % RIGHT + third % RIGHT - low - high
    to_row = abs(middle - left - 1) + abs(right - middle - 1)
    to_column = abs(between - low - 1) + abs(high - between - 1)
    return min(
        to_row * weights.across + (high - low) * weights.down,
        (right - left) * weights.across + to_column * weights.down,
    )


@helper
def _pairing_up(first: int, second: int, weights: Weights) -> int:
    """Likewise for two orbs that the held one will join, at their end or between them."""
    across = second // RIGHT - first // RIGHT
    down = abs(second % RIGHT - first % RIGHT)
    return min(
        max(1 - across, across - 2, 0) * weights.across + down * weights.down,
        across * weights.across + max(1 - down, down - 2, 0) * weights.down,
    )


@helper
def _gathering_cost(orbs: int, weights: Weights) -> int:
    """Take out the triple that is cheapest to line up, for as long as there are three orbs."""
    total, has_held = 0, orbs & _HELD
    orbs &= ~_HELD
    while count_bits(orbs) >= RUN:
        least = 1 << 30
        cheapest = 0
        firsts = orbs
        while firsts:
            first = lowest_bit(firsts)
            firsts &= firsts - 1
            beyond = firsts
            for _ in range(_TRIPLE_WINDOW - 1):
                beyond &= beyond - 1
            seconds = firsts & ~beyond
            while seconds:
                second = lowest_bit(seconds)
                seconds &= seconds - 1
                thirds = seconds
                while thirds:
                    third = lowest_bit(thirds)
                    thirds &= thirds - 1
                    cost = _lining_up(first, second, third, weights)
                    if cost < least:
                        least, cheapest = cost, 1 << first | 1 << second | 1 << third
        total += least + least * least * weights.far // _FAR
        orbs &= ~cheapest
    if has_held and count_bits(orbs) == RUN - 1:
        least = _pairing_up(lowest_bit(orbs), lowest_bit(orbs & orbs - 1), weights)
        total += least + least * least * weights.far // _FAR
    return total


@helper
def _remembered_cost(orbs: int, weights: Weights, memo: Buffer) -> int:
    """An entry of the memo is the orbs, with their cost in its lowest byte."""
    slot = shift_right(wrapping_multiply(orbs, GOLDEN_RATIO), 64 - MEMO_BITS)
    entry: int = memo[slot]
    if entry >> _COST_BITS != orbs:
        entry = orbs << _COST_BITS | min(_gathering_cost(orbs, weights), _MOST_COST)
        memo[slot] = entry
    return entry & _MOST_COST


@helper
def favour_of(puzzle: Puzzle, board: Planes, marked: int) -> int:
    total = 0
    for colour in range(1, len(puzzle.favours)):
        total += puzzle.favours[colour] * count_groups(board, marked & cells_of(board, colour))
    return total


@helper
def outline_of(cells: int, on_board: int) -> int:
    above: int = count_bits((cells ^ cells >> UP) & on_board & on_board >> UP)
    beside: int = count_bits((cells ^ cells >> RIGHT) & on_board & on_board >> RIGHT)
    return above + beside


@helper
def _shut_in(marked: int, on_board: int) -> int:
    """The unmatched orbs that lie in no unmatched 2×2 square, in which the held orb could turn."""
    free = on_board & ~marked
    pairs = free & free >> UP
    squares = pairs & pairs >> RIGHT
    squares |= squares << UP
    return free & ~(squares | squares << RIGHT)


@helper
def evaluate(puzzle: Puzzle, board: Planes, held: int, memo: Buffer) -> tuple[int, int]:
    """A board's heuristic, and the merit of letting go now."""
    weights = puzzle.weights
    first_marked = marked = marked_cells(board)
    left, worth = board, weights.first_wave
    heuristic = merit = 0
    in_hand = 1 << held  # It falls with the rest, or is cleared.
    while marked:
        combos = count_groups(left, marked)
        favour = favour_of(puzzle, left, marked) if puzzle.has_favours else 0
        heuristic += combos * worth + favour * _FAVOUR_WEIGHT
        merit += favour * FAVOUR_MERIT + combos * COMBO_MERIT + count_bits(marked)
        in_hand &= ~marked
        if not puzzle.cascades:
            left = without(left, marked)
            break
        in_hand >>= count_bits(marked & in_hand - 1 & _COLUMN << held // RIGHT * RIGHT)
        left = fallen(left, marked)
        worth = weights.cascade
        marked = marked_cells(left)

    for colour in range(1, len(puzzle.favours)):
        orbs = cells_of(left, colour)
        triples = count_bits(orbs) // RUN
        orbs &= -(triples > 0)  # No branch: which colours are finished is hard to predict.
        orbs = orbs & ~in_hand | _HELD * (orbs & in_hand != 0)
        heuristic += triples * weights.unfinished - _remembered_cost(orbs, weights, memo)
    heuristic -= weights.outline * outline_of(first_marked, puzzle.on_board)
    heuristic += weights.rim * count_bits(first_marked & puzzle.rim)
    heuristic -= weights.shut_in * count_bits(_shut_in(first_marked, puzzle.on_board))
    return heuristic - weights.held * (first_marked >> held & 1), merit
