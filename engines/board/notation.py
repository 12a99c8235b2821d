"""The text of a board game: lists of moves, and boards followed by the side to move."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.board.plain import MAX_PIECE, Coordinates
from engines.support.errors import NotationError, quoted
from engines.support.text import SEPARATORS, Line, words
from engines.support.translation import tr

SYMBOLS = "0123456789XO.-/"
_EMPTY = "._-·+0"
_FIRST, _SECOND = "x*", "o"
_COLOURED = {"black": "b●⚫", "white": "w○⚪", "red": "r🔴", "yellow": "y🟡", "blue": "b🔵"}
_TOKEN = re.compile(
    rf"(?P<skipped>[{re.escape(SEPARATORS)}()]+|\d+\.(?!\d))|(?P<pass>pass\b)|(?P<to>->|[-→x])"
    r"|(?P<square>[a-s][0-9]{1,2})|(?P<number>[0-9]+)|(?P<other>\S+)"
)
_LIKE_A_CELL = re.compile(r"(?<![\d.])[0.](?!\d)|(?<![^\s/])-1\b|[xo●○⚫⚪🔴🟡🔵_]|--|[bwry](?!\d)")


class Board(NamedTuple):
    cells: list[int]
    player: int
    ply: int


def is_board(lines: Sequence[Line], columns: int) -> bool:
    text = "\n".join(line.text for line in lines).lower()
    moves = re.sub(r"(?<=\d)x(?=[a-s\d])", "", text)  # as in a capture, b2xc3
    return "/" in text or len(_LIKE_A_CELL.findall(moves)) >= max(3, columns)


def board_rows(rows: list[list[int]]) -> list[list[str]]:
    """With X and O where each side has one kind of piece, and else with numbers."""
    is_simple = all(abs(piece) <= 1 for row in rows for piece in row)
    return [[".XO"[n] if is_simple else str(n or ".") for n in row] for row in rows]


def board_line(rows: list[list[int]]) -> str:
    texts = board_rows(rows)
    joint = " " if any(cell[-1].isdigit() for row in texts for cell in row) else ""
    return "/".join(map(joint.join, texts))


def read_board(
    lines: Sequence[Line], shape: tuple[int, int], colours: Sequence[str], names: Sequence[str]
) -> Board:
    """`colours` and `names` are the players', and may stand for their pieces."""
    marks = dict.fromkeys(_EMPTY, 0) | dict.fromkeys(_FIRST, 1) | dict.fromkeys(_SECOND, -1)
    first, second = (set(_COLOURED.get(colour, "")) for colour in colours)
    marks |= dict.fromkeys(first - second, 1) | dict.fromkeys(second - first, -1)
    sides = {mark: side for mark, side in marks.items() if side}
    sides |= {names[0].lower(): 1, names[1].lower(): -1}
    text = "/".join(line.text for line in lines).lower()
    end = re.search(r"[\s/,;]+([^\s/,;]+)(?: to (?:move|play))?(?:[\s,]+([0-9]{1,4}))?\Z", text)
    side, ply = (sides.get(end[1]), int(end[2] or 0)) if end else (None, 0)
    rows, columns = shape
    found = _rows(text[: end.start()], shape) if end and side else []
    if (
        sum(map(len, found)) != rows * columns
        and sum(map(len, _rows(text, shape))) == rows * columns
    ):
        side = None  # What looked like the side to move is the last cell.
    found = found if side else _rows(text, shape)
    for number, row in enumerate(found, start=1):
        if len(row) != columns:
            raise NotationError("row {} has {} cells, not {}", number, len(row), columns)
    if len(found) != rows:
        raise NotationError("the board has {} rows, not {}", len(found), rows)
    cells = [_piece(word, marks, r, c) for r, row in enumerate(found) for c, word in enumerate(row)]
    if not side:
        raise NotationError("after the board, write who is to move: X for {} or O for {}", *names)
    return Board(cells, side, ply)


def _rows(text: str, shape: tuple[int, int]) -> list[list[str]]:
    rows = []
    for part in filter(None, map(words, text.split("/"))):
        is_joined = len(part) == 1 and not re.fullmatch(
            r"[+-]?[1-9][0-9]{0,2}" if shape[1] == 1 else "", part[0]
        )
        rows.append([*part[0]] if is_joined else part)
    if [*map(len, rows)] == [shape[0] * shape[1]]:
        return [rows[0][first : first + shape[1]] for first in range(0, len(rows[0]), shape[1])]
    return rows


def _piece(word: str, marks: dict[str, int], row: int, column: int) -> int:
    if word in marks:
        return marks[word]
    if re.fullmatch(r"[+-]?[0-9]{1,3}", word) and abs(int(word)) <= MAX_PIECE:
        return int(word)
    raise NotationError("cell {},{}: {} is not a piece", row + 1, column + 1, quoted(word))


def read_moves(lines: Sequence[Line], shape: tuple[int, int]) -> Iterator[Coordinates]:
    """Read moves such as 3,4 and 3,4-4,4 and pass.

    A cell may also be a letter and a number, as d3.
    """
    move: list[int] = []
    wanted = 2  # numbers, before the move is whole
    for kind, word in _tokens(lines, shape):
        if kind == "to" and len(move) == wanted == 2:
            wanted = 4
            continue
        if len(move) == wanted:
            yield _on_board(move, shape)
            move, wanted = [], 2
        if kind == "number":
            move.append(int(word) - 1)
        elif kind == "square" and len(move) % 2 == 0:
            move += int(word[1:]) - 1, ord(word[0]) - ord("a")
        elif kind == "pass" and not move:
            yield ()
        else:
            raise NotationError(
                "a move is written like 3,4 or 3,4-4,4 or pass, not {}", quoted(word)
            )
    if len(move) % 2:
        raise NotationError("row {} has no column", quoted(move[-1] + 1))
    if move and len(move) < wanted:
        raise NotationError("the last move does not say where it goes")
    if move:
        yield _on_board(move, shape)


def notes_on_moves(lines: Sequence[Line], shape: tuple[int, int]) -> list[str]:
    has_letters = any(kind == "square" for kind, _ in _tokens(lines, shape))
    return [tr("took a1 for the cell at the top left")] if has_letters else []


def _tokens(lines: Sequence[Line], shape: tuple[int, int]) -> Iterator[tuple[str, str]]:
    for found in _TOKEN.finditer(" ".join(line.text for line in lines).lower()):
        kind, word = found.lastgroup or "", found[0]
        if kind == "number" and len(word) == 2 and max(shape) < 10 and "0" not in word:
            yield from ((kind, digit) for digit in word)  # Here 33 can only be 3,3.
        elif kind != "skipped":
            yield "other" if kind == "number" and len(word) > 4 else kind, word


def _on_board(move: list[int], shape: tuple[int, int]) -> Coordinates:
    for row, column in zip(move[::2], move[1::2], strict=True):
        if not (0 <= row < shape[0] and 0 <= column < shape[1]):
            cell = quoted(f"{row + 1},{column + 1}")
            raise NotationError("{} is not a cell from 1,1 to {},{}", cell, *shape)
    return tuple(move)
