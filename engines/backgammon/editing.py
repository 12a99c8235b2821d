"""Setting a position up. The board is a grid of cells, and a cell is a height on a point."""

from collections.abc import Sequence

from engines.backgammon.board import (
    BAR,
    CHECKERS,
    OFF,
    PLAYERS,
    BackgammonPosition,
    Phase,
    check,
    player_name,
    roll_text,
    side_of,
)
from engines.backgammon.move_reader import read_dice
from engines.backgammon.notation import usual_phase
from engines.game import FIRST_PLAYER, NOBODY, Cell, DraftField
from engines.support.errors import ImpossiblePositionError, NotationError
from engines.support.translation import translatable

STACK = 5  # checkers that fit on a point without overlapping
ROWS, MIDDLE_ROW = 2 * STACK + 1, STACK
BAR_COLUMN, TRAY_COLUMN = 6, 13
_NAMES = translatable("White"), translatable("Black")
BRUSHES = (*_NAMES, translatable("Erase"))
_TURN, _DICE = translatable("On roll"), translatable("Dice")
_CUBE, _OWNER = translatable("Cube"), translatable("Owner")
_OWNERS = dict(zip((translatable("Nobody"), *_NAMES), (NOBODY, *PLAYERS), strict=True))
_CUBES = tuple(str(2**doubles) for doubles in range(7))


def place_at(player: int, cell: Cell) -> int | None:
    """In the player's numbering. White's home is at the bottom right."""
    row, column = cell
    if row == MIDDLE_ROW:
        return None
    if column in (BAR_COLUMN, TRAY_COLUMN):
        return BAR if column == BAR_COLUMN else OFF
    from_left = column - (column > BAR_COLUMN)
    return 13 + from_left if (row < MIDDLE_ROW) == (player == FIRST_PLAYER) else 12 - from_left


def cell_of(player: int, place: int, height: int) -> Cell:
    """On the bar, checkers are stacked from the middle towards the board where they enter."""
    if place == BAR:
        return MIDDLE_ROW - player * height, BAR_COLUMN
    from_left = place - 13 if place > 12 else 12 - place
    is_top = (place > 12) == (player == FIRST_PLAYER)
    return height - 1 if is_top else ROWS - height, from_left + (from_left >= BAR_COLUMN)


def blank(draft: BackgammonPosition) -> BackgammonPosition:
    return draft._replace(white=side_of({}), black=side_of({}))


def painted(
    draft: BackgammonPosition, cell: Cell, brush: int, uses_cube: bool
) -> BackgammonPosition:
    """A point is filled up to the cell, or emptied from it. The fifth adds or takes one."""
    point, row = place_at(FIRST_PLAYER, cell), cell[0]
    if not point:
        return draft
    height = min(row + 1, ROWS - row)
    places = [dict(enumerate(draft.side(player))) for player in PLAYERS]
    if point == BAR:
        height = STACK + 1 - height
        spots = {brush if brush < len(PLAYERS) else int(row >= STACK): BAR}
    else:
        spots = {0: point, 1: BAR - point}
    for side, place in spots.items():
        count = places[side][place]
        is_beyond = height == STACK <= count
        if brush == side:
            places[side][place] = min(CHECKERS, count + 1) if is_beyond else height
        elif brush == len(PLAYERS):
            places[side][place] = count - 1 if is_beyond else min(count, height - 1)
        else:
            places[side][place] = 0
    return _settled(draft._replace(white=side_of(places[0]), black=side_of(places[1])), uses_cube)


def fields(draft: BackgammonPosition, uses_cube: bool) -> Sequence[DraftField]:
    owner = next(name for name, player in _OWNERS.items() if player == draft.owner)
    cubes = tuple(dict.fromkeys((*_CUBES, str(draft.cube))))
    return (
        DraftField(_TURN, _NAMES[draft.turn != FIRST_PLAYER], _NAMES),
        DraftField(_DICE, roll_text(draft.dice) if draft.dice else ""),
        DraftField(_CUBE, str(draft.cube), cubes),
        DraftField(_OWNER, owner, tuple(_OWNERS)),
    )[: 4 if uses_cube or draft.cube > 1 else 2]


def with_field(
    draft: BackgammonPosition, name: str, value: str, uses_cube: bool
) -> BackgammonPosition:
    if name == _DICE:
        dice = read_dice(value)
        if dice is None and value.strip():
            raise NotationError("the dice are two digits from 1 to 6, or none before the roll")
        draft = draft._replace(dice=dice)
    elif name == _CUBE:
        draft = draft._replace(cube=int(value))
    elif name == _OWNER:
        draft = draft._replace(owner=_OWNERS[value])
    else:
        draft = draft._replace(turn=_OWNERS[value])
    return _settled(draft, uses_cube)


def check_draft(draft: BackgammonPosition) -> None:
    check(draft)
    for player in PLAYERS:
        if draft.side(player)[OFF] == CHECKERS and not draft.points:
            raise ImpossiblePositionError("{} has no checker on the board", player_name(player))


def _settled(draft: BackgammonPosition, uses_cube: bool) -> BackgammonPosition:
    phase = Phase.PLAYING if draft.dice else usual_phase(draft, uses_cube)
    return draft._replace(phase=phase, points=0)
