"""The six kernels of every board game. They are compiled once, and call the game's four functions.

Each function has two addresses. The fast one leads to machine code, which gives up at anything
unusual, such as an index out of range. The plain one leads to Python, which then either finds the
answer or notes the user's error. After an error every game ends at once, until Python has seen it.
"""

from collections.abc import Callable

from engines.compiled import Buffer, helper
from engines.compiled.intrinsics import address_of, caller, pointer_to, stack_words
from engines.random_bits import random_below
from engines.two_player import DRAWN, ONGOING, WINS_AT_ONCE, WON, Kernels

# The words of a state. A byte for each cell follows them.
PLAYER, PLY, CELLS = range(3)
# The words of `constants`. The plain addresses follow the fast ones.
LEGAL_MOVES, PLAY, RESULT, ESTIMATE, PLAIN = range(5)
STALEMATE, HAS_FAILED, WORDS, CELL_COUNT, MOVE_COUNT, MAX_PLIES, HIGHEST, NUMBERS, CODES = range(
    8, 17
)
CONSTANT_COUNT = CODES + 1
GAVE_UP = -(2**62)  # as an answer

_call: Callable[..., int] = caller("int64(int64, int64)")
_words, _shorts, _bytes, _floats = map(pointer_to, ("int64", "int16", "int8", "float64"))


@helper
def _ask(constants: Buffer, function: int, state: Buffer, argument: int) -> int:
    if constants[HAS_FAILED]:
        return GAVE_UP
    answer = _call(constants[function], (address_of(state), argument))
    if answer == GAVE_UP:
        answer = _call(constants[PLAIN + function], (address_of(state), argument))
    return answer


@helper
def _copy(constants: Buffer, source: Buffer, target: Buffer) -> None:
    for word in range(constants[WORDS]):
        target[word] = source[word]


@helper
def _numbered(constants: Buffer, moves: Buffer, count: int, seen: Buffer) -> int:
    """Turn the codes of moves into their numbers, and drop any repeats. Returns how many stay."""
    numbers = _shorts(constants[NUMBERS])
    kept = 0
    for word in range(constants[MOVE_COUNT] // 64 + 1):
        seen[word] = 0
    for index in range(count):
        move = numbers[moves[index]]
        if move < 0:
            return GAVE_UP
        moves[kept] = move
        kept += 1 - (seen[move >> 6] >> (move & 63) & 1)
        seen[move >> 6] |= 1 << (move & 63)
    return kept


@helper
def _list(constants: Buffer, state: Buffer, moves: Buffer, seen: Buffer) -> int:
    moves[0] = constants[MOVE_COUNT]  # It tells the function how much room there is.
    count = _ask(constants, LEGAL_MOVES, state, address_of(moves))
    count = _numbered(constants, moves, count, seen)
    if count == GAVE_UP:  # Python will explain that a move has no number.
        _call(constants[PLAIN + LEGAL_MOVES], (address_of(state), address_of(moves)))
    if count > 0:
        return count
    moves[0] = constants[CELL_COUNT]  # the pass
    return 1


@helper
def _play(constants: Buffer, state: Buffer, move: int) -> int:
    mover: int = state[PLAYER]
    is_pass = move == constants[CELL_COUNT]
    if not is_pass:
        _ask(constants, PLAY, state, _words(constants[CODES])[move])
    state[PLAYER] = -mover
    state[PLY] += 1
    result = _ask(constants, RESULT, state, 0)
    if result == GAVE_UP:
        return DRAWN
    if result != ONGOING:
        return result * mover
    if is_pass and _ask(constants, LEGAL_MOVES, state, 0) == 0:
        _call(constants[STALEMATE], (address_of(state), 0))
    return DRAWN if state[PLY] >= constants[MAX_PLIES] else ONGOING


def legal_moves(constants: Buffer, state: Buffer, moves: Buffer) -> int:
    return _list(constants, state, moves, stack_words(constants[MOVE_COUNT] // 64 + 1))


def play(constants: Buffer, state: Buffer, move: int) -> int:
    return _play(constants, state, move)


def safe_moves(constants: Buffer, state: Buffer, moves: Buffer) -> int:
    """It finds a win at once, but leaves no move out: that would take a look at every reply."""
    after = stack_words(constants[WORDS])
    count = _list(constants, state, moves, stack_words(constants[MOVE_COUNT] // 64 + 1))
    for index in range(count):
        _copy(constants, state, after)
        if _play(constants, after, moves[index]) == WON:
            moves[0] = moves[index]
            return WINS_AT_ONCE
    return count


def playout(constants: Buffer, state: Buffer, random_state: Buffer) -> int:
    moves = stack_words(constants[MOVE_COUNT])
    seen = stack_words(constants[MOVE_COUNT] // 64 + 1)
    sign = 1
    while True:
        count = _list(constants, state, moves, seen)
        result = _play(constants, state, moves[random_below(random_state, count)])
        if result != ONGOING:
            return sign * result
        sign = -sign


def static_score(constants: Buffer, state: Buffer) -> float:
    place = address_of(stack_words(1))
    if _ask(constants, ESTIMATE, state, place) == GAVE_UP:
        return 0.0
    points: float = _floats(place)[0] * state[PLAYER]
    return points


def encode(constants: Buffer, state: Buffer, cells: Buffer) -> int:
    """The kinds are 0 for empty, 1 and 2 for each side's first piece, 3 and 4 for the next, …"""
    pieces = _bytes(address_of(state) + 8 * CELLS)
    mover = state[PLAYER]
    highest = constants[HIGHEST]
    for cell in range(constants[CELL_COUNT]):
        piece = pieces[cell] * mover
        cells[cell] = 2 * min(abs(piece), highest) - (piece > 0)
    cells[constants[CELL_COUNT]] = mover < 0
    return 0


KERNELS = Kernels(legal_moves, play, safe_moves, playout, static_score, encode)
