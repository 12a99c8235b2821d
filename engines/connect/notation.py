"""Reading and writing Connect positions: move lists, grids, addresses and benchmark lines."""

import re
from urllib.parse import unquote

from engines.connect.board import Board, ConnectPosition
from engines.connect.grids import (
    COLUMN_LETTERS,
    cells_under_headings,
    is_data_row,
    is_grid,
    read_grid,
    share_of_rows,
)
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER, Reading, Step
from engines.support.errors import AmbiguousTextError, IllegalMoveError, NotationError, quoted
from engines.support.grids import board_lines
from engines.support.text import (
    Line,
    drop_title,
    is_title,
    link_in,
    position_lines,
    share_matching,
    words,
)
from engines.support.translation import tr

SYMBOLS = "XORY.🔴🟡⚪0123456789/"
_OWNERS = (FIRST_PLAYER, SECOND_PLAYER, NOBODY)
_NUMBER = re.compile(r"[0-9]+")
_MOVE_NUMBER = re.compile(r"\b[0-9]{1,2}[.)]")
_LETTERED = re.compile(rf"[{COLUMN_LETTERS}][0-9]?", re.IGNORECASE)
_POSITION_FIELD = re.compile(r"[?&]pos=([^&#]*)", re.IGNORECASE)


def write(board: Board, position: ConnectPosition) -> str:
    if position.moves is None:
        return "/".join(grid_rows(board, position))
    return ("" if board.gravity else " ").join(map(board.move_text, position.moves))


def grid_rows(board: Board, position: ConnectPosition) -> list[str]:
    symbols = dict(zip(_OWNERS, "XO.", strict=True))
    return [
        "".join(symbols[board.owner(position, (row, column))] for column in range(board.columns))
        for row in range(board.rows)
    ]


def read(board: Board, text: str) -> Reading:
    lines, notes = board_lines(text, board.columns)
    if text.strip() and not lines:
        raise NotationError("there is no position here, only comments or separators")
    lines = cells_under_headings(board, lines, notes)
    link, skipped = link_in(lines, _POSITION_FIELD.search, is_prose)
    lines, title = drop_title([Line(1, _moves_in(link))] if link else lines, is_prose)
    notes += skipped + title
    if not (moves := (lettered := _lettered_moves(board, lines, notes))):
        if not link and is_grid(board, lines):
            return Reading((Step(None, read_grid(board, lines, notes)),), tuple(notes))
        moves = (_column_moves if board.gravity else _cell_moves)(board, lines, notes)
        if text.rstrip().endswith("]"):
            notes.append(tr("counted the list's moves from 1"))
    steps = [Step(None, ConnectPosition())]
    for count, (line, move_text) in enumerate(moves, start=1):
        try:
            position = steps[-1].position
            move = (
                _lettered_move(board, position, move_text)
                if lettered
                else read_move(board, move_text)
            )
            steps.append(Step(move, board.play(position, move)))
        except (NotationError, IllegalMoveError) as error:
            place = (
                tr("line {}, move {}", line.number, count)
                if len(lines) > 1
                else tr("move {}", count)
            )
            raise type(error)(f"{place}: {error}") from None
    return Reading(tuple(steps), tuple(notes))


def resemblance(board: Board, text: str) -> float:
    if _POSITION_FIELD.search(text):
        return 1
    lines = board_lines(text, board.columns)[0]
    if lines and is_grid(board, lines):
        return share_of_rows(board, lines)
    moves = r"^[1-9]{2,}$|^[1-9](?:, ?[1-9]){2,}$|^[1-9](?: [1-9]){2,}$"
    return share_matching(moves if board.gravity else r"\b[1-9],[1-9]\b(?!,)", text) * 0.95


def is_prose(line: Line) -> bool:
    """One word that is mostly columns' letters is moves with a slip in them."""
    text = line.text
    is_word = len(text) > 4 and text.isalpha() and (text.islower() or text.isupper())
    is_moves = is_word and len(_LETTERED.findall(text)) > 0.7 * len(text)
    return is_title(line, SYMBOLS) and not is_moves


def read_move(board: Board, text: str) -> int:
    if text in board.moves_by_text:
        return board.moves_by_text[text]
    parts = [word for line in position_lines(text) for word in words(line.text)]
    numbers = [int(part) for part in parts if _NUMBER.fullmatch(part) and len(part) < 9]
    if board.gravity:
        if len(parts) == len(numbers) == 1 and 1 <= numbers[0] <= board.columns:
            return numbers[0] - 1
        raise NotationError("{} is not a column from 1 to {}", quoted(text), board.columns)
    if len(parts) == len(numbers) == 2 and (numbers[0] - 1, numbers[1] - 1) in board.cells:
        return (numbers[0] - 1) * board.columns + numbers[1] - 1
    raise NotationError(
        "{} is not a cell; write row,column from 1,1 to {},{}",
        quoted(text),
        board.rows,
        board.columns,
    )


def _lettered_moves(board: Board, lines: list[Line], notes: list[str]) -> list[tuple[Line, str]]:
    """`d1 d2 c1` or `ddc`, with or without move numbers. Nothing if the text is anything else."""
    texts = [_MOVE_NUMBER.sub(" ", line.text) for line in lines]
    has_others = any(words(_LETTERED.sub(" ", text)) for text in texts)
    if has_others or not (lines and board.gravity) or is_data_row(board, lines):
        return []
    if len(lines) > 1 and any(len(word) > 2 and word.isalpha() for t in texts for word in words(t)):
        raise _several_lines(lines)
    notes.append(tr("took the letters as columns, from a on the left"))
    pairs = zip(lines, texts, strict=True)
    return [(line, move) for line, text in pairs for move in _LETTERED.findall(text)]


def _lettered_move(board: Board, position: ConnectPosition, text: str) -> int:
    """A row after the column's letter counts from the bottom, and must be where the disc lands."""
    if (column := COLUMN_LETTERS.index(text[0].upper())) >= board.columns:
        last = COLUMN_LETTERS[board.columns - 1].lower()
        raise NotationError("{} is not a column from a to {}", quoted(text), last)
    row = 1 + sum(board.owner(position, (each, column)) != NOBODY for each in range(board.rows))
    if text[1:] not in ("", str(row)):
        raise IllegalMoveError("{} is not where the disc lands, which is row {}", quoted(text), row)
    return column


def _several_lines(lines: list[Line]) -> AmbiguousTextError:
    return AmbiguousTextError(
        "lines {} and {} could be one game or separate positions; put a game on one line "
        "(--batch reads one position a line)",
        lines[0].number,
        lines[1].number,
    )


def _moves_in(address: str) -> str:
    found = _POSITION_FIELD.search(address)
    if found is None:
        raise NotationError("the address {} holds no position (no ?pos=)", quoted(address))
    return unquote(found[1])


def _column_moves(board: Board, lines: list[Line], notes: list[str]) -> list[tuple[Line, str]]:
    tokens = [(line, word) for line in lines for word in words(line.text)]
    runs = {line.number for line, word in tokens if len(word) > 1 and _NUMBER.fullmatch(word)}
    if runs and len(lines) > 1:
        raise _several_lines(lines)
    line_starts = [words(line.text)[0] for line in lines if len(words(line.text)) > 1]
    if len(lines) > 2 and line_starts == [str(number + 1) for number in range(len(lines))]:
        raise AmbiguousTextError(
            "lines {} to {} begin with 1, 2, 3…, which could be moves or numbering; write the "
            "moves alone, on one line",
            lines[0].number,
            lines[-1].number,
        )
    if runs and len(tokens) > 2 and all(re.fullmatch(r"[+-]?.", word) for _, word in tokens[1:]):
        raise AmbiguousTextError(
            "what follows {} could be moves or scores; write the moves alone, without gaps",
            quoted(tokens[0][1]),
        )
    if runs and len(tokens) == 2 and re.fullmatch(r"[+-]?[0-9]{1,8}", score := tokens[1][1]):
        if len(tokens[0][1]) == 1:
            return [(line, character) for line, word in tokens for character in word]
        if abs(int(score)) > (len(board.cells) + 1) // 2:
            raise AmbiguousTextError(
                "{} after the moves is too large for a score; if it is more moves, write them "
                "all without a gap",
                quoted(score),
            )
        notes.append(
            tr("took {} as the moves and {} as a score, which is ignored", tokens[0][1], score)
        )
        del tokens[1]
    return [(line, character) for line, word in tokens for character in word]


def _cell_moves(_board: Board, lines: list[Line], _notes: list[str]) -> list[tuple[Line, str]]:
    moves = []
    for line in lines:
        numbers = words(re.sub(r"[()]", " ", line.text))
        moves += [(line, ",".join(numbers[i : i + 2])) for i in range(0, len(numbers), 2)]
    return moves
