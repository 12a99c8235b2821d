"""The one-sided bear-off table: for every home board, the chance of needing each number of rolls.

There are 54,264 ways to put up to 15 checkers on six points. Each is numbered so that a hop
always leads to a lower number, and the table is filled from the lowest up. It is exact for a side
that plays to need the fewest rolls on average, and takes a fraction of a second to compute.
"""

import math
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from agents.knowledge.backgammon.network import RESULT_COUNT
from engines.backgammon.board import CHECKERS, HOME, OFF, ROLLS
from engines.backgammon.kernels import DICE, OTHER, PLACES, WAYS
from engines.compiled import Buffer, helper, kernel
from engines.compiled.vectors import bytes_above

BOARD_COUNT = math.comb(CHECKERS + HOME, HOME)
MOST_ROLLS = 32
ALL_OFF, FIRST_OFF = range(2)  # the two goals: to win, and to save the gammon
NO_TABLE = np.zeros((2, 0, MOST_ROLLS), np.float32)
# [k, n]: what it adds to a board's number that its k + 1 highest points hold n checkers.
_TERMS = np.array([[math.comb(n + k, k + 1) for n in range(CHECKERS + 1)] for k in range(HOME)])
_ROLL_COUNT = len(ROLLS)


@helper
def number_of(side: Buffer) -> int:
    number = checkers = 0
    for k in range(HOME):
        checkers += side[HOME - k]
        number += _TERMS[k, checkers]
    return number


@helper
def _list_hops(side: Buffer, die: int, targets: Buffer) -> int:
    count, is_highest = 0, True
    for point in range(HOME, OFF, -1):
        if side[point] and (point >= die or is_highest):
            side[point] -= 1
            side[max(OFF, point - die)] += 1
            targets[count] = number_of(side)
            count = count + 1
            is_highest = False
            side[point] += 1
            side[max(OFF, point - die)] -= 1
    return count


@helper
def _best_after(targets: Buffer, count: int, onward: Buffer, means: Buffer) -> int:
    """Find the board that needs the fewest rolls, where `onward` leads from the targets."""
    best: int = onward[targets[0]]
    for index in range(1, count):
        if means[onward[targets[index]]] < means[best]:
            best = onward[targets[index]]
    return best


@kernel
def _fill(
    sides: Buffer, is_done: Buffer, best: Buffer, targets: Buffer, means: Buffer, rolls: Buffer
) -> None:
    """`best[die, hops, board]` is the best board that so many hops by that die can lead to."""
    for number in range(len(sides)):
        best[:, :, number] = number
        if is_done[number]:
            rolls[number, 0] = 1
            continue
        for die in range(1, 7):
            targets[die, HOME] = count = _list_hops(sides[number], die, targets[die])
            for hops in range(1, 5):
                best[die, hops, number] = _best_after(
                    targets[die], count, best[die, hops - 1], means
                )
        for roll in range(_ROLL_COUNT):
            high = DICE[roll, 0]
            low = DICE[roll, 1]
            chance = WAYS[roll] / 36
            after = best[high, 4, number]
            if high != low:
                after = _best_after(targets[high], targets[high, HOME], best[low, 1], means)
                other = _best_after(targets[low], targets[low, HOME], best[high, 1], means)
                after = other if means[other] < means[after] else after
            means[number] += chance * (1 + means[after])
            for taken in range(MOST_ROLLS - 1):
                rolls[number, taken + 1] += np.float32(chance) * rolls[after, taken]


@cache
def home_boards() -> Buffer:
    """[number, place]: the checkers on each point."""
    totals = np.array([*combinations_with_replacement(range(CHECKERS + 1), HOME)])
    sides = np.zeros((BOARD_COUNT, HOME + 1), np.int8)
    sides[_TERMS[np.arange(HOME), totals].sum(axis=1), :OFF:-1] = np.diff(totals, prepend=0)
    sides[:, OFF] = CHECKERS - sides.sum(axis=1)
    return sides


@cache
def table() -> Buffer:
    """[goal, number, rolls]: the chance of reaching the goal with exactly so many rolls."""
    sides = home_boards().copy()
    rolls = np.zeros((2, BOARD_COUNT, MOST_ROLLS), np.float32)
    best = np.zeros((7, 5, BOARD_COUNT), np.int32)
    targets = np.zeros((7, HOME + 1), np.int32)
    for goal, needed in ((ALL_OFF, CHECKERS), (FIRST_OFF, 1)):
        _fill(sides, sides[:, OFF] >= needed, best, targets, np.zeros(BOARD_COUNT), rolls[goal])
    return rolls


@helper
def is_bearoff(board: Buffer) -> bool:
    occupied: int = bytes_above(board, 0)
    return ((occupied | occupied >> OTHER) & PLACES) >> (HOME + 1) == 0


@helper
def _comes_first(mine: Buffer, theirs: Buffer) -> float:
    """The chance that the side on roll needs no more rolls than the other."""
    total = at_least = 0.0
    for rolls in range(MOST_ROLLS - 1, -1, -1):
        at_least += theirs[rolls]
        total += mine[rolls] * at_least
    return min(total, 1.0)


@helper
def look_up(rolls: Buffer, board: Buffer, chances: Buffer) -> None:
    """Both sides have all their checkers at home, and the game is not over."""
    own = number_of(board)
    other = number_of(board[OTHER:])
    wins = _comes_first(rolls[ALL_OFF, own], rolls[ALL_OFF, other])
    gammons = min(wins, _comes_first(rolls[ALL_OFF, own], rolls[FIRST_OFF, other]))
    saves = max(wins, _comes_first(rolls[FIRST_OFF, own], rolls[ALL_OFF, other]))
    saves = 1.0 if board[OFF] else saves
    chances[0] = chances[RESULT_COUNT - 1] = 0
    chances[1] = gammons
    chances[2] = wins - gammons
    chances[3] = saves - wins
    chances[4] = 1 - saves
