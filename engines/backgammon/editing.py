"""Setting a position up. The board is a grid of cells, and a cell is a height on a point."""

from collections.abc import Sequence

from engines.backgammon.board import (
    BAR,
    CHECKERS,
    CRAWFORD,
    OFF,
    PLAYERS,
    BackgammonPosition,
    MatchScore,
    Phase,
    check,
    player_name,
    roll_text,
    side_of,
)
from engines.backgammon.match_equity import FARTHEST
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
_LENGTH = translatable("Match to")
_CRAWFORD = translatable("Crawford game")
_RULES = translatable("Rules")
_SCORES = {translatable("White's score"): "white", translatable("Black's score"): "black"}
# Each by its flag.
_ANSWERS = translatable("No"), translatable("Yes")
_MONEY_RULES = (
    translatable("For money"),
    translatable("Jacoby rule"),
    translatable("Beavers"),
    translatable("Jacoby rule and beavers"),
)
_CUBES = tuple(str(2**doubles) for doubles in range(7))


def place_at(player: int, cell: Cell) -> int | None:
    """The place at a cell, in the player's numbering. White's home is at the bottom right."""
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
    point = place_at(FIRST_PLAYER, cell)
    row = cell[0]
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
    score, has_cube = draft.score, uses_cube or draft.cube > 1
    is_match = bool(score.length)
    may_be_crawford = score.is_crawford or score.has_lone_match_point
    return (
        DraftField(_TURN, _NAMES[draft.turn != FIRST_PLAYER], _NAMES),
        DraftField(_DICE, roll_text(draft.dice) if draft.dice else "", width=3),
        DraftField(_CUBE, str(draft.cube), cubes, applies=has_cube),
        DraftField(_OWNER, owner, tuple(_OWNERS), applies=has_cube),
        DraftField(_LENGTH, str(score.length or ""), width=3),
        *(
            DraftField(name, str(getattr(score, field)), width=3, applies=is_match)
            for name, field in _SCORES.items()
        ),
        DraftField(_CRAWFORD, _ANSWERS[score.is_crawford], _ANSWERS, applies=may_be_crawford),
        DraftField(
            _RULES, _MONEY_RULES[score.flag], _MONEY_RULES, applies=uses_cube and not is_match
        ),
    )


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
    elif name == _TURN:
        draft = draft._replace(turn=_OWNERS[value])
    else:
        draft = draft._replace(score=_edited_score(draft, name, value))
    return _settled(draft, uses_cube)


def with_score(
    position: BackgammonPosition, score: MatchScore, uses_cube: bool
) -> BackgammonPosition:
    """Under other terms. A match has no automatic doubles."""
    cube = 1 if score.length and position.owner == NOBODY else position.cube
    return _settled(position._replace(score=score, cube=cube), uses_cube)


def _edited_score(draft: BackgammonPosition, name: str, value: str) -> MatchScore:
    score = draft.score
    text = value.strip() or "0"
    if name in (_CRAWFORD, _RULES):
        return score._replace(flag=(_ANSWERS if name == _CRAWFORD else _MONEY_RULES).index(value))
    if not (text.isdecimal() and len(text) < 4 and int(text) <= FARTHEST):
        raise NotationError("a score or a match's length is a number from 0 to {}", FARTHEST)
    score = score._replace(**{_SCORES.get(name, "length"): int(text)})
    if not score.length:
        return MatchScore(cube_limit=score.cube_limit)
    # A lone match point is first met in the Crawford game.
    return score._replace(flag=CRAWFORD if score.has_lone_match_point and draft.cube == 1 else 0)


def check_draft(draft: BackgammonPosition) -> None:
    check(draft)
    for player in PLAYERS:
        if draft.side(player)[OFF] == CHECKERS and not draft.points:
            raise ImpossiblePositionError("{} has no checker on the board", player_name(player))


def _settled(draft: BackgammonPosition, uses_cube: bool) -> BackgammonPosition:
    phase = Phase.PLAYING if draft.dice else usual_phase(draft, uses_cube)
    return draft._replace(phase=phase, points=0)
