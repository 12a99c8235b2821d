"""Backgammon in compiled code: the plays of a roll, random games and a hand-made score.

A board here is 64 bytes: the checkers of the side on roll and, from `OTHER`, those of the other
side. Each side counts its own places: `OFF`, the points 1 to 24, and `BAR`. A set of places is a
number with a bit for each. `plays.py` has the same rules in plain Python.
"""

from typing import NamedTuple

import numpy as np

from engines.backgammon.board import BAR, CHECKERS, HOME, OFF, ROLLS
from engines.compiled import Buffer, helper, kernel
from engines.compiled.intrinsics import (
    count_bits,
    highest_bit,
    reverse_bits,
    shift_right,
    wrapping_add,
)
from engines.compiled.vectors import bytes_above
from engines.random_bits import random_below, scramble

BOARD_BYTES, OTHER = 64, 32
POINTS = (1 << BAR) - 2
PLACES = POINTS | 1 << BAR
MOST_PLAYS = 3_060  # four hops by any of 15 lone checkers: 18 choose 4
HOP_BITS = 10  # a hop is packed as its origin × 32 + its target
DICE = np.array(ROLLS, np.int64)
WAYS = np.array([1 if high == low else 2 for high, low in ROLLS], np.int64)  # of 36
_ROLL_OF_THROW = np.repeat(np.arange(len(ROLLS)), WAYS)


class Plays(NamedTuple):
    """Room for the plays of one roll."""

    boards: Buffer  # after each play, with the other side on roll
    hops: Buffer  # of each play, packed
    keys: Buffer  # a hash of each play's changes
    stack: Buffer  # the board after each hop of the play that is being tried
    trail: Buffer  # for each of these: the origins still to try, the hops so far, and their key


def new_plays() -> Plays:
    return Plays(
        np.zeros((MOST_PLAYS, BOARD_BYTES), np.int8),
        np.zeros(MOST_PLAYS, np.int64),
        np.zeros(MOST_PLAYS, np.int64),
        np.zeros((5, BOARD_BYTES), np.int8),
        np.zeros((5, 3), np.int64),
    )


@helper
def copy_board(source: Buffer, target: Buffer) -> None:
    for place in range(BOARD_BYTES):
        target[place] = source[place]


@helper
def turn_over(source: Buffer, target: Buffer) -> None:
    """The same board with the other side on roll."""
    for place in range(OTHER):
        target[place] = source[OTHER + place]
        target[OTHER + place] = source[place]


@helper
def facing(places: int) -> int:
    """One side's places, in the numbering of the other. Its bar becomes place 0."""
    return shift_right(reverse_bits(places & PLACES), 63 - BAR)


@helper
def throw(random_state: Buffer) -> int:
    """The number of a random roll in `DICE`."""
    roll: int = _ROLL_OF_THROW[random_below(random_state, 36)]
    return roll


@helper
def opening_throw(random_state: Buffer) -> int:
    roll = throw(random_state)
    while WAYS[roll] == 1:
        roll = throw(random_state)
    return roll


@helper
def points_lost(board: Buffer) -> int:
    """The points that the side on roll has lost: 0 until the end, and then 1, 2 or 3."""
    if board[OTHER + OFF] < CHECKERS:
        return 0
    if board[OFF] > 0:
        return 1
    return 3 if (bytes_above(board, 0) & PLACES) >> (BAR - HOME) else 2


@helper
def _origins(board: Buffer, die: int) -> int:
    own = bytes_above(board, 0) & PLACES
    unblocked = POINTS & ~facing(bytes_above(board, 1) >> OTHER)
    found = (1 << BAR if own >> BAR else own) & (unblocked << die)
    if 0 < own < 2 << HOME:
        found |= own & (1 << die) if own >> die else 1 << highest_bit(own)
    return found


@helper
def _hop(board: Buffer, origin: int, target: int) -> int:
    """Returns what this adds to the key of its play."""
    board[origin] -= 1
    board[target] += 1
    key = scramble(target + 1) - scramble(origin + 1)
    if target != OFF and board[OTHER + BAR - target] == 1:
        board[OTHER + BAR - target] = 0
        board[OTHER + BAR] += 1
        key = wrapping_add(key, scramble(OTHER + target))
    return key


@kernel
def list_plays(board: Buffer, high: int, low: int, plays: Plays) -> int:
    """Fills `plays` and returns their count. Where nothing can move, that is one empty play."""
    stack, trail = plays.stack, plays.trail
    length = 4 if high == low else 2
    count = 0
    most_pips = 0
    copy_board(board, stack[0])
    # With no entering or bearing off, the order matters only if one checker takes both dice.
    commutes = board[BAR] == 0 and count_bits((bytes_above(board, 0) & PLACES) >> (HOME + 1)) > 1
    for order in range(1 if high == low else 2):
        first, second = (low, high) if order else (high, low)
        depth, is_new = 0, True
        trail[0, 0] = _origins(board, first)
        trail[0, 1] = 0
        trail[0, 2] = 0
        while depth >= 0:
            waiting = trail[depth, 0]
            if waiting:
                origin = highest_bit(waiting)
                target = max(OFF, origin - (second if depth else first))
                trail[depth, 0] ^= 1 << origin
                depth, is_new, after = depth + 1, True, stack[depth + 1]
                copy_board(stack[depth - 1], after)
                trail[depth, 2] = wrapping_add(trail[depth - 1, 2], _hop(after, origin, target))
                trail[depth, 1] = trail[depth - 1, 1] << HOP_BITS | origin << 5 | target
                # The hops of a double go from the highest origin down, so none comes twice.
                allowed = (2 << origin) - 1 if high == low else PLACES
                allowed = 1 << target if order and commutes else allowed
                trail[depth, 0] = _origins(after, second) & allowed if depth < length else 0
                continue
            # The most pips: both dice where that can be done, and else the larger.
            pips = first + second * (depth - 1) if depth else 0
            if is_new and pips >= most_pips:
                count = count if pips == most_pips else 0
                most_pips = pips
                twins = 0
                for earlier in range(0 if high == low else count):
                    twins += plays.keys[earlier] == trail[depth, 2]
                if not twins:
                    turn_over(stack[depth], plays.boards[count])
                    plays.hops[count] = trail[depth, 1]
                    plays.keys[count] = trail[depth, 2]
                    count += 1
            depth, is_new = depth - 1, False
    return count


@kernel
def play_out(board: Buffer, roll: int, plays: Plays, random_state: Buffer) -> int:
    """Random plays to the end, from a roll or else from −1. The points of the side on roll."""
    sign = 1
    while not points_lost(board):
        roll = throw(random_state) if roll < 0 else roll
        count = list_plays(board, DICE[roll, 0], DICE[roll, 1], plays)
        copy_board(plays.boards[random_below(random_state, count)], board)
        sign, roll = -sign, -1
    return -sign * points_lost(board)


# What a made point is worth, in pips, by its number.
_POINT_WORTH = (0, 1, 2, 5, 8, 10, 10, 8, 5, 4, 2, 2, 1, 2, 1, 1, 1, 1, 4, 2, 6, 5, 3, 2, 2, 0)


@helper
def _side_score(own: Buffer, other: Buffer) -> float:
    rearmost = BAR  # of the other side, in this side's numbering
    for place in range(1, BAR + 1):
        if other[place]:
            rearmost = BAR - place
    score: float = 3.0 * own[OFF] - 4.0 * own[BAR]
    for place in range(1, BAR + 1):
        score -= own[place] * (place + (1.0 + 0.01 * place * place) * (place > HOME) / 2)
        if place > rearmost and own[place] > 1:
            score += _POINT_WORTH[place]
        elif rearmost < place < BAR and own[place] == 1:
            score -= (0.3 if place - rearmost <= 6 else 0.12) * (BAR + 4 - place)
    return score


@helper
def static_score(board: Buffer) -> float:
    """A beginner's rules of thumb, in pips, for the side on roll.

    Lead the race, come home, take checkers off, make points and leave no blots in the line of fire.
    """
    own, other = board[:OTHER], board[OTHER:]
    return 4 + _side_score(own, other) - _side_score(other, own)


@kernel
def score_of(board: Buffer) -> float:
    return static_score(board)
