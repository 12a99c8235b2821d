"""Boards of signed levels, and lists of moves."""

import re

from engines.burst.board import DRAW_PLY, HIGHEST_LEVEL, SIZE, START, BurstPosition
from engines.game import FIRST_PLAYER, SECOND_PLAYER, Reading, Step
from engines.grid_game import read_cell_moves
from engines.support.errors import NotationError, quoted
from engines.support.grids import board_lines
from engines.support.text import Line, drop_title, share_matching, words
from engines.support.translation import tr

SYMBOLS = "0123456789+-./RB"
_SIDES = {"r": FIRST_PLAYER, "red": FIRST_PLAYER, "b": SECOND_PLAYER, "blue": SECOND_PLAYER}
_LEVEL = re.compile(r"[+-]?[0-9]{1,9}|\.")
_COLUMN_NUMBERS = [str(column + 1) for column in range(SIZE)]


def read(text: str) -> Reading:
    lines, notes = board_lines(text, SIZE)
    lines, title = drop_title(lines, SYMBOLS)
    notes += title
    if not lines:
        raise NotationError("there is no board and no move here")
    tokens = [word for line in lines for word in words(line.text.lower().replace("/", " "))]
    is_board = len(tokens) > SIZE and any(word in ("0", ".", *_SIDES) for word in tokens)
    if not (is_board or "/" in lines[0].text):
        return Reading(read_cell_moves(lines, SIZE, SIZE, START, BurstPosition.play), tuple(notes))
    if words(lines[0].text) == _COLUMN_NUMBERS:
        notes.append(tr("skipped line {}, the column numbers", lines.pop(0).number))
    return Reading((Step(None, _read_board(lines)),), tuple(notes))


def resemblance(text: str) -> float:
    """Rows of about nine levels, or moves from Red's only first one on."""
    rows, moves = r"(?:(?:[+-]?\d|\.)(?:[ ,\t]+|/|$)){8,}", r"\A3,3(?:\s+\d,\d)+"
    return share_matching(rows if re.search(r"\b0\b|\.", text) else moves, text)


def write(position: BurstPosition) -> str:
    rows = (" ".join(map(str, row)) for row in _rows(position))
    return f"{'/'.join(rows)} {_turn(position)}"


def diagram(position: BurstPosition) -> str:
    """The coordinates are comments, so that it can be read back."""
    lines = [
        "".join(f"{level:+4d}" if level else "   ." for level in row) + f"   # {number}"
        for number, row in enumerate(_rows(position), start=1)
    ]
    return "\n".join(["#  " + "   ".join(_COLUMN_NUMBERS), *lines, _turn(position)])


def _rows(position: BurstPosition) -> list[tuple[int, ...]]:
    return [position.levels[row * SIZE : (row + 1) * SIZE] for row in range(SIZE)]


def _turn(position: BurstPosition) -> str:
    side = "r" if position.player == FIRST_PLAYER else "b"
    return f"{side} {position.written_ply}" if position.written_ply else side


def _read_board(lines: list[Line]) -> BurstPosition:
    rows = [words(part.lower()) for line in lines for part in line.text.split("/") if words(part)]
    turn: list[str] = []
    for length in (1, 2):
        if not turn and rows and len(rows[-1]) >= length and rows[-1][-length] in _SIDES:
            rows[-1], turn = rows[-1][:-length], rows[-1][-length:]
    rows = [row for row in rows if row]
    if [*map(len, rows)] == [SIZE * SIZE]:
        rows = [rows[0][start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]
    levels = []
    for row, cells in enumerate(rows, start=1):
        for column, word in enumerate(cells, start=1):
            if not _LEVEL.fullmatch(word):
                raise NotationError("cell {},{}: {} is not a level", row, column, quoted(word))
            levels.append(0 if word == "." else int(word))
            if abs(levels[-1]) > HIGHEST_LEVEL:
                raise NotationError(
                    "cell {},{}: level {} is out of range; even a finished game has none above {}",
                    row,
                    column,
                    word,
                    HIGHEST_LEVEL,
                )
        if len(cells) != SIZE:
            raise NotationError("row {} has {} cells, not {}", row, len(cells), SIZE)
    if len(rows) != SIZE:
        raise NotationError("the board has {} rows, not {}", len(rows), SIZE)
    if not turn:
        raise NotationError("after cell 9,9 the side to move is missing: r or b")
    player = _SIDES[turn[0]]
    count = "".join(turn[1:]) or str(int(_SIDES[turn[0]] < 0))
    if not re.fullmatch(r"[0-9]{1,4}", count) or int(count) > DRAW_PLY:
        raise NotationError("the ply count must be from 0 to {}, not {}", DRAW_PLY, quoted(count))
    position = BurstPosition(tuple(levels), player, int(count))
    position.check()
    return position
