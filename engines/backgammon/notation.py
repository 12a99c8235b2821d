"""A position as an XGID, and as GNU Backgammon's position and match IDs."""

import base64
import re
from itertools import accumulate

from engines.backgammon.board import (
    BAR,
    CHECKERS,
    OFF,
    PLAYERS,
    START,
    BackgammonPosition,
    Dice,
    MatchScore,
    Phase,
    Side,
    check,
    roll_text,
    side_of,
)
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER
from engines.support.errors import ImpossiblePositionError, NotationError, quoted
from engines.support.translation import tr, translatable

# What follows an XGID whose fields cannot tell the state.
_WORDS = {
    Phase.ROLLING: "rolling",
    Phase.CUBE: "cube",
    Phase.BORNE_OFF: "over",
    Phase.DROPPED: "dropped",
    Phase.RESIGNED: "resigned",
}
STATE_WORD = re.compile(r"rolling|cube|over|dropped|resigned[+-][1-9][0-9]{0,5}", re.I)
_MOST_DOUBLES, _LONGEST_MATCH = 15, 2**15 - 1
# The numbers of an XGID after its board, with their bounds. The dice are the fourth field.
_NUMBERS = (
    (translatable("the cube, as a power of 2"), 0, _MOST_DOUBLES),
    (translatable("the cube's owner"), -1, 1),
    (translatable("the turn"), -1, 1),
    (translatable("the bottom player's score"), 0, _LONGEST_MATCH),
    (translatable("the top player's score"), 0, _LONGEST_MATCH),
    (translatable("the Crawford or Jacoby flag"), 0, 3),
    (translatable("the match length"), 0, _LONGEST_MATCH),
    (translatable("the cube's limit, as a power of 2"), 0, _MOST_DOUBLES),
)
_LATER_DOUBLES = {"B": 1, "R": 2}  # in place of the dice: a beaver, and a raccoon after it
_HYPERGAMMON = side_of({24: 1, 23: 1, 22: 1})
_MATCH_WIDTHS = (4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1)
_POSITION_BYTES, _MATCH_BYTES = 10, 9
_PLAYING, _OVER, _RESIGNED, _DROPPED = range(1, 5)  # a match ID's states
_CENTRED = 3


def usual_phase(position: BackgammonPosition, uses_cube: bool) -> Phase:
    """What the dice `00` mean."""
    return Phase.OPENING if position.is_at_start else position.before_roll(uses_cube).phase


def board_text(bottom: Side, top: Side) -> str:
    counts = [-top[BAR], *(bottom[p] - top[BAR - p] for p in range(1, BAR)), bottom[BAR]]
    return "".join(chr(abs(n) + ord("@" if n > 0 else "`")) if n else "-" for n in counts)


def xgid(position: BackgammonPosition, uses_cube: bool) -> str:
    board = board_text(position.white, position.black)
    score = position.score
    phase = position.phase
    dice = roll_text(position.dice) if position.dice else "D" if phase is Phase.DOUBLED else "00"
    cube, limit = position.cube.bit_length() - 1, score.cube_limit.bit_length() - 1
    fields = board, cube, position.owner, position.turn, dice, *score[:4], limit
    text = "XGID=" + ":".join(map(str, fields))
    if phase not in _WORDS or phase is usual_phase(position, uses_cube):
        return text
    return f"{text} {_WORDS[phase]}" + (f"{position.points:+}" if phase is Phase.RESIGNED else "")


def read_xgid(text: str, word: str, uses_cube: bool) -> BackgammonPosition:
    """`text` is what follows `XGID=`, and `word` is empty or a `STATE_WORD`."""
    board, *fields = text.split(":")
    if len(fields) == len(_NUMBERS):
        fields.append("10")  # Older programs leave the limit out.
    if len(fields) != len(_NUMBERS) + 1:
        raise NotationError(
            "an XGID has 10 fields between colons, and this one has {}", len(fields) + 1
        )
    dice = fields.pop(3).upper()
    word = word.lower()
    doubles, owner, turn, *score, limit = map(_number, fields, _NUMBERS)
    if turn == NOBODY:
        raise NotationError("in the XGID, the turn must be 1 or -1, not 0")
    later_doubles = _LATER_DOUBLES.get(dice, 0)
    dice = "D" if dice in _LATER_DOUBLES else dice
    if not re.fullmatch("00|D|[1-6][1-6]", dice):
        raise NotationError("in the XGID, the dice must be like 31, 00 or D, not {}", quoted(dice))
    position = BackgammonPosition(
        *read_board(board, is_over=word == _WORDS[Phase.BORNE_OFF]),
        turn,
        Phase.DOUBLED if dice == "D" else Phase.OPENING,
        _dice(*map(int, dice)) if dice != "D" else None,
        2**doubles,
        owner,
        MatchScore(*score, 2**limit),  # type: ignore[call-arg]
    )
    position = completed(position, word, uses_cube)
    if later_doubles:
        if not position.may_beaver:
            raise ImpossiblePositionError("the XGID shows a beaver, which its rules do not allow")
        check(position := position.taken(1 + later_doubles))
    return position


def without_false_flag(text: str) -> str:
    """Releases up to `ca14dc2` took any flag of a match to forbid doubling, and stored it."""
    found = re.fullmatch(r"(XGID=(?:[^:]*:){5}(\d+):(\d+)):([1-3]):([1-9]\d*):(\d+)(.*)", text)
    if not found:
        return text
    start, white, black, _, length, limit, word = found.groups()
    if int(length) - 1 in (int(white), int(black)):
        return f"{start}:1:{length}:{limit}{word}"
    return f"{start}:0:{length}:0{word}"  # A limit of 1 forbids doubling too.


def _number(text: str, field: tuple[str, int, int]) -> int:
    name, low, high = field
    if not (re.fullmatch("[+-]?[0-9]{1,6}", text) and low <= int(text) <= high):
        raise NotationError(
            "in the XGID, {} must be from {} to {}, not {}", tr(name), low, high, quoted(text)
        )
    return int(text)


def _dice(first: int, second: int) -> Dice | None:
    return (max(first, second), min(first, second)) if first else None


def read_board(board: str, is_over: bool) -> tuple[Side, Side]:
    if "—" in board:
        raise NotationError("a word processor has joined the XGID's hyphens into long dashes")
    if strange := re.search("[^-a-pA-P]", board):
        raise NotationError(
            "an XGID's board has only hyphens and the letters A to O, not {}", quoted(strange[0])
        )
    if len(board) != BAR + 1:
        raise NotationError("an XGID's board has 26 characters, and this one has {}", len(board))
    if (board.isupper() or board.islower()) and not is_over:
        count = sum(ord(letter) - ord("a") + 1 for letter in board.lower().replace("-", ""))
        raise NotationError(
            "this XGID has lost its letter case: capitals are the bottom player's checkers and "
            "small letters the top player's{}",
            tr(". If the game has ended, write the word over after it.")
            if count <= CHECKERS
            else "",
        )
    if board[0].isupper() or board[BAR].islower():
        raise ImpossiblePositionError(
            "a checker is on the wrong bar: the XGID's first character is the top player's bar, in "
            "a small letter, and its last is the bottom player's, in a capital"
        )
    white = {p: ord(c) - ord("@") for p, c in enumerate(board) if c.isupper()}
    black = {BAR - p: ord(c) - ord("`") for p, c in enumerate(board) if c.islower()}
    return side_of(white), side_of(black)


def completed(position: BackgammonPosition, word: str, uses_cube: bool) -> BackgammonPosition:
    """Works out the phase and the points, and checks the whole."""
    if position.white == position.black == _HYPERGAMMON:
        raise unknown_variant("Hypergammon")
    is_borne_off = any(position.side(player)[OFF] == CHECKERS for player in PLAYERS)
    usual = usual_phase(position, uses_cube)
    is_doubled = position.phase is Phase.DOUBLED
    phase = next((phase for phase, each in _WORDS.items() if word.startswith(each)), None)
    if phase is Phase.BORNE_OFF and not is_borne_off:
        raise ImpossiblePositionError("the game is not over while both sides have checkers")
    if is_borne_off:
        position = position.borne_off()
    elif phase is Phase.RESIGNED:
        position = position.resigned(int(word.removeprefix(_WORDS[phase])))
    elif phase is Phase.DROPPED:
        position = position.dropped()
    elif position.dice:
        position = position._replace(phase=Phase.PLAYING)
    elif phase is Phase.CUBE:
        position = position.before_roll(uses_cube)
    elif not is_doubled:
        position = position._replace(phase=usual if phase is None else phase)
    if position.phase is Phase.DOUBLED and not uses_cube:
        raise ImpossiblePositionError("a double is on offer, but this game has cube=false")
    check(position)
    return position


def unknown_variant(name: str) -> NotationError:
    return NotationError("this is {}, and Plyscope plays only standard backgammon", name)


def gnubg_id(position: BackgammonPosition) -> str:
    """`PositionID:MatchID`."""
    own, other = position.sides
    bits = "".join("1" * count + "0" for side in (other, own) for count in side[1:])
    score = position.score
    phase = position.phase
    is_white = position.turn == FIRST_PLAYER
    ends = {Phase.BORNE_OFF: _OVER, Phase.RESIGNED: _RESIGNED, Phase.DROPPED: _DROPPED}
    fields = (
        position.cube.bit_length() - 1,
        _CENTRED if position.owner == NOBODY else position.owner == FIRST_PLAYER,
        is_white,
        score.is_crawford,
        ends.get(phase, _PLAYING),
        is_white != (phase is Phase.DOUBLED),
        phase is Phase.DOUBLED,
        0,
        *(position.dice or (0, 0)),
        score.length,
        score.black,
        score.white,
        bool(score.length) or not score.has_jacoby,
    )
    match = sum(field << shift for field, shift in zip(fields, _shifts(), strict=False))
    return f"{_encoded(int(bits[::-1], 2), _POSITION_BYTES)}:{_encoded(match, _MATCH_BYTES)}"


def read_gnubg_id(position_id: str, match_id: str | None, uses_cube: bool) -> BackgammonPosition:
    """Without a match ID, White is about to roll with the cube in the centre."""
    runs = f"{_decoded(position_id):080b}"[::-1].split("0")
    counts = [*map(len, runs)]
    if len(counts) <= 2 * BAR or any(counts[2 * BAR :]):
        raise ImpossiblePositionError("this position ID has more than 15 checkers for a side")
    other, own = (side_of(dict(enumerate(counts[at : at + BAR], 1))) for at in (0, BAR))
    if match_id is None:
        return completed(BackgammonPosition(own, other), "", uses_cube)
    match = _decoded(match_id)
    fields = [
        match >> at & 2**width - 1 for at, width in zip(_shifts(), _MATCH_WIDTHS, strict=False)
    ]
    doubles, owner, is_white, crawford, state, _, doubled, _, *rest = fields
    *dice, length, black, white, no_jacoby = rest
    if max(dice) > 6 or dice.count(0) == 1 or owner == 2 or state > _DROPPED:
        raise NotationError("{} is not a match ID; has it lost its letter case?", quoted(match_id))
    position = BackgammonPosition(
        START,
        START,
        FIRST_PLAYER if is_white else SECOND_PLAYER,
        Phase.DOUBLED if doubled else Phase.OPENING,
        None if doubled else _dice(*dice),
        2**doubles,
        {_CENTRED: NOBODY, 1: FIRST_PLAYER, 0: SECOND_PLAYER}[owner],
        MatchScore(white, black, crawford if length else 1 - no_jacoby, length),
    )
    word = _WORDS[Phase.DROPPED] if state == _DROPPED else ""
    return completed(position.with_sides(own, other), word, uses_cube)


def _shifts() -> list[int]:
    return [*accumulate(_MATCH_WIDTHS, initial=0)]


def _encoded(number: int, size: int) -> str:
    return base64.b64encode(number.to_bytes(size, "little")).decode().rstrip("=")


def _decoded(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=" * (-len(text) % 4)), "little")
