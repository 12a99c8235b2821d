"""The `board:` line of FIBS, the First Internet Backgammon Server, which many bots speak too."""

import re

from engines.backgammon.board import BAR, BackgammonPosition, MatchScore, Phase, side_of
from engines.backgammon.notation import completed
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER
from engines.support.errors import NotationError

BOARD = re.compile(r"\bboard:[^:]{0,40}:[^:]{0,40}((?::[+-]?[0-9]{1,4}){9,60})", re.I)
_NUMBERS = 50
_UNLIMITED = 9999  # as a match's length


def read_board(numbers: str, uses_cube: bool) -> BackgammonPosition:
    """`numbers` follow the two names. The player who is named first, often "You", is White."""
    fields = [int(number) for number in numbers.split(":")[1:]]
    if len(fields) != _NUMBERS:
        raise NotationError(
            "a FIBS board has {} numbers after the names, and this one has {}",
            _NUMBERS,
            len(fields),
        )
    length, white, black = fields[:3]
    board = fields[3:29]
    turn = fields[29]
    dice = fields[30:34]
    cube, white_may_double, black_may_double, was_doubled, colour, direction = fields[34:40]
    is_sound = abs(colour) == abs(direction) == 1 and abs(turn) <= 1 and cube.bit_count() == 1
    if not (is_sound and min(*dice, *fields[:3], cube) >= 0 and max(dice) <= 6):
        raise NotationError("this FIBS board has an impossible score, turn, cube or die")
    # From here on, the board is in White's numbering and White's checkers are positive.
    counts = [count * colour for count in board[::-direction]]
    counts[0], counts[BAR] = -abs(counts[0]), abs(counts[BAR])
    length = 0 if length == _UNLIMITED else length
    # The last two fields tell that the Crawford game is over, or that there is none.
    is_crawford = (length - 1 in (white, black)) and white != black and not any(fields[-2:])
    is_crawford &= cube == 1 and not was_doubled
    mover = FIRST_PLAYER if turn != -colour else SECOND_PLAYER
    own_dice, other_dice = (dice[:2], dice[2:])[::mover]
    roll = sorted(own_dice if all(own_dice) else other_dice, reverse=True)
    # While a double waits for its answer, neither player may double.
    is_waiting = not (white_may_double or black_may_double or all(roll) or is_crawford)
    is_doubled = bool(was_doubled) or (is_waiting and length != 1)
    owner = mover if is_doubled else bool(white_may_double) - bool(black_may_double)
    position = BackgammonPosition(
        side_of({place: count for place, count in enumerate(counts) if count > 0}),
        side_of({BAR - place: -count for place, count in enumerate(counts) if count < 0}),
        mover,
        Phase.DOUBLED if is_doubled else Phase.OPENING,
        (roll[0], roll[1]) if all(roll) and not is_doubled else None,
        cube,
        owner if cube > 1 else NOBODY,
        MatchScore(white, black, int(is_crawford), length),
    )
    return completed(position, "", uses_cube)
