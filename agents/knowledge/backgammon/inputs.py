"""What the network sees of a board: Tesauro's 198 raw inputs, and hand-made ones after them."""

import math

import numpy as np

from engines.backgammon.board import BAR, CHECKERS, HOME, OFF, ROLLS
from engines.backgammon.kernels import DICE, OTHER, PLACES, POINTS, WAYS, facing
from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import count_bits, highest_bit, lowest_bit
from engines.compiled.vectors import bytes_above, short, single

UNITS_A_POINT, POINT_COUNT = 4, 24
# The raw inputs are [side, unit, point], then each side's bar and off, then whose turn it is.
_RAW_SIDE = UNITS_A_POINT * POINT_COUNT
_BARS = 2 * _RAW_SIDE
RAW_INPUTS = _BARS + 6

# The hand-made inputs of one side.
(
    _PIPS,
    _PIPS_TO_HOME,
    _PIPS_TO_PASS,  # until every checker is past the other side
    _SPARE_PIPS,  # that can be played without moving the back checkers or breaking the board
    _REARMOST,
    _BACK_ANCHOR,
    _FRONT_ANCHOR,
    _SHOTS,
    _DOUBLE_SHOTS,
    _PIPS_HIT,  # that the other side can expect to lose
    _POINTING_SHOTS,  # rolls that make a point on a blot
    _POINT_MAKERS,  # rolls that make a new point from the 2 to the 7
    _STUCK,  # rolls that cannot be played at all
    _ESCAPES,  # rolls with which the rearmost checker can run
    _WORST_ESCAPES,  # the same, of the worst place that a checker could be sent back to
    _SHUT_OUT,  # the chance that a checker on the bar would not enter
    _PRIME,
    _LEAD,
    _COUNT_OFF,  # one input for each count
) = range(19)
_REARMOST_PLACE = _COUNT_OFF + CHECKERS  # one input for each place
_HAND_MADE_SIDE = _REARMOST_PLACE + BAR
ALL_INPUTS = RAW_INPUTS + 2 * _HAND_MADE_SIDE

_PADDED_ROLLS = 24  # to fill whole vectors
_HIGHS, _LOWS, _WAYS = (np.pad(row, (0, _PADDED_ROLLS - len(ROLLS))) for row in (*DICE.T, WAYS))
_INNER_POINTS = 0b1111_1100
_HOME_POINTS = (2 << HOME) - 2
_FAR_HOME = _HOME_POINTS << (BAR - 1 - HOME)
_AHEAD = 12


def _escape_table() -> Buffer:
    """For each set of blocks on the twelve points ahead, the share of rolls that run past one."""
    blocks = np.arange(1 << _AHEAD)
    is_open = {pips: blocks >> (_AHEAD - pips) & 1 == 0 for pips in range(1, _AHEAD + 1)}
    runs = [(is_open[high] | is_open[low]) & is_open[high + low] for high, low in ROLLS]
    return (WAYS @ np.array(runs) / 36).astype(np.float32)


_ESCAPE_TABLE = _escape_table()


@helper
def has_contact(board: Buffer) -> bool:
    """Whether a checker can still be hit. If not, the game is a race."""
    occupied = bytes_above(board, 0)
    own, other = occupied & PLACES, occupied >> OTHER & PLACES
    return highest_bit(own | 1) + highest_bit(other | 1) > BAR


@helper
def raw_inputs(board: Buffer, inputs: Buffer) -> None:
    """Each point has a unit for one checker, two and three, and half a unit for each one more."""
    for side in range(2):
        for point in range(POINT_COUNT):
            count = single(board[side * OTHER + 1 + point])
            first = side * _RAW_SIDE + point
            inputs[first] = count >= 1
            inputs[first + POINT_COUNT] = count >= 2
            inputs[first + 2 * POINT_COUNT] = count >= 3
            inputs[first + 3 * POINT_COUNT] = max(count - single(3), 0) / single(2)
        inputs[_BARS + 2 * side] = board[side * OTHER + BAR] / 2
        inputs[_BARS + 2 * side + 1] = board[side * OTHER + OFF] / CHECKERS
    # A board is always seen from the side on roll, so the two units for the turn never change.
    inputs[_BARS + 4] = 1
    inputs[_BARS + 5] = 0


@helper
def _unless_none(condition: int, places: int) -> int:
    """`places`, or none if `condition` is 0. Without branches, all rolls are worked at once."""
    return places & -int(condition != 0)


@helper
def _reach(own: int, on_bar: int, unblocked: int, high: int, low: int) -> int:
    """The points on which a checker can land with a roll."""
    first = 1 << BAR if on_bar else own
    rest = own & POINTS
    by_high, by_low = first >> high & unblocked, first >> low & unblocked
    second = _unless_none(by_high, rest | by_high) >> low & unblocked
    second |= _unless_none(by_low, rest | by_low) >> high & unblocked
    third = _unless_none(high == low, second) >> high & unblocked
    fourth = third >> high & unblocked
    # Each checker on the bar takes a hop to enter.
    onward = _unless_none(on_bar < 2 + 2 * (high == low), second)
    onward |= _unless_none(on_bar < 3, third) | _unless_none(on_bar < 2, fourth)
    return by_high | by_low | onward


@helper
def _threats(
    own: int, spares: int, made: int, on_bar: int, blots: int, unblocked: int, inputs: Buffer
) -> None:
    """What the 36 rolls would do for this side."""
    shots = double_shots = pips_hit = pointing = making = stuck = 0
    wanted = _INNER_POINTS & ~made & unblocked
    for roll in range(_PADDED_ROLLS):
        high, low, ways = _HIGHS[roll], _LOWS[roll], _WAYS[roll]
        reach = _reach(own, on_bar, unblocked, high, low)
        hits = reach & blots
        builders = made if high == low else spares
        pairs = _unless_none(on_bar == 0, builders >> high & builders >> low & wanted)
        shots += _unless_none(hits, ways)
        double_shots += _unless_none(hits & (hits - 1), ways)
        pips_hit += ways * highest_bit(hits | 1)
        pointing += _unless_none(pairs & blots, ways)
        making += _unless_none(pairs | reach & own & wanted, ways)
        stuck += _unless_none(reach == 0, ways)
    inputs[_SHOTS] = shots * (1 / 18)
    inputs[_DOUBLE_SHOTS] = double_shots * (1 / 9)
    inputs[_PIPS_HIT] = pips_hit * (1 / 216)
    inputs[_STUCK] = stuck * (1 / 36)
    inputs[_POINTING_SHOTS] = pointing * (1 / 9)
    inputs[_POINT_MAKERS] = making * (1 / 18)


@helper
def _escapes(blocked: int, place: int) -> float:
    escapes: float = _ESCAPE_TABLE[(blocked << _AHEAD >> place) & ((1 << _AHEAD) - 1)]
    return escapes


@helper
def _blockade(own: int, made: int, blocked: int, inputs: Buffer) -> None:
    """How this side is held up, and how it holds."""
    worst = single(1)
    for place in range(BAR - 9, BAR + 1):
        worst = min(worst, _escapes(blocked, place))
    inputs[_ESCAPES] = _escapes(blocked, highest_bit(own | 1))
    inputs[_WORST_ESCAPES] = worst
    inputs[_SHUT_OUT] = count_bits(blocked & _FAR_HOME) ** 2 / 36
    inputs[_BACK_ANCHOR] = highest_bit(made | 1) / POINT_COUNT
    anchors = made >> (BAR - 1 - HOME)
    inputs[_FRONT_ANCHOR] = (HOME + 1 - lowest_bit(anchors | 2 << HOME)) / HOME
    run, length = made, 0
    for _ in range(6):
        length += run != 0
        run &= run >> 1
    inputs[_PRIME] = length * length / 25


@helper
def _side_inputs(board: Buffer, side: int, in_contact: bool, inputs: Buffer) -> int:
    """Returns the side's pip count."""
    mine, theirs = side * OTHER, OTHER - side * OTHER
    occupied, paired = bytes_above(board, 0), bytes_above(board, 1)
    own, made = occupied >> mine & PLACES, paired >> mine & POINTS
    others = facing(occupied >> theirs)
    blocked = facing(paired >> theirs) & POINTS
    last_other = short(lowest_bit(others | 1 << BAR))
    rearmost = highest_bit(own | 2)
    pips = to_home = to_pass = spare = short(0)
    checkers = board[mine:]
    for index in range(OTHER):
        place = short(index)
        count = short(checkers[index])
        outside = short(count * max(short(place - HOME), short(0)))
        pips = short(pips + count * place)
        to_home = short(to_home + outside)
        to_pass = short(to_pass + count * max(short(place + 1 - last_other), short(0)))
        spare = short(spare + (outside if place < BAR - 1 - HOME else short(0)))
    inputs[_PIPS] = pips / 100
    inputs[_PIPS_TO_HOME] = to_home / 50
    inputs[_REARMOST] = rearmost / 24
    inputs[_COUNT_OFF + min(checkers[OFF], CHECKERS - 1)] = 1
    inputs[_REARMOST_PLACE + rearmost - 1] = 1
    if in_contact:
        inputs[_PIPS_TO_PASS] = to_pass / 100
        inputs[_SPARE_PIPS] = min(spare, 60) / 40
        spares = own & ~made | bytes_above(board, 2) >> mine & POINTS | made >> 8 << 8
        blots = others & POINTS & ~blocked
        _threats(own, spares, made, checkers[BAR], blots, POINTS & ~blocked, inputs)
        _blockade(own, made, blocked, inputs)
    return pips


@helper
def hand_made_inputs(board: Buffer, in_contact: bool, inputs: Buffer) -> None:
    """Facts that a player counts over the board, and that a small network is slow to find."""
    for index in range(RAW_INPUTS, ALL_INPUTS):
        inputs[index] = 0
    own, other = inputs[RAW_INPUTS:], inputs[RAW_INPUTS + _HAND_MADE_SIDE :]
    own_pips = _side_inputs(board, 0, in_contact, own)
    other_pips = _side_inputs(board, 1, in_contact, other)
    # A lead counts by the spread of the rest of the race, and being on roll is worth four pips.
    lead = (other_pips - own_pips + 4) / math.sqrt(other_pips + own_pips + 1)
    own[_LEAD] = min(max(lead / 4, -2), 2)
    other[_LEAD] = lead / (1 + abs(lead))
