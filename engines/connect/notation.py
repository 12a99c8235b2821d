"""Reading and writing Connect positions: move lists, grids, addresses and benchmark lines."""

import re
from urllib.parse import unquote

from engines.connect.board import Board, ConnectPosition
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER, Reading, Step
from engines.support.errors import AmbiguousTextError, IllegalMoveError, NotationError, quoted
from engines.support.text import Line, drop_title, is_address, position_lines, words
from engines.support.translation import tr

# Each names the first player, the second player and an empty cell.
ALPHABETS = ("XO.", "RY.", "120", "🔴🟡⚪")
GRID_SYMBOLS = "".join(ALPHABETS)
SYMBOLS = GRID_SYMBOLS + "3456789/"
_OWNERS = (FIRST_PLAYER, SECOND_PLAYER, NOBODY)
_NUMBER = re.compile(r"[0-9]+")


def write(board: Board, position: ConnectPosition) -> str:
    if position.moves is None:
        return "/".join(grid_rows(board, position))
    return ("" if board.gravity else " ").join(map(board.move_text, position.moves))


def grid_rows(board: Board, position: ConnectPosition) -> list[str]:
    symbols = dict(zip(_OWNERS, ALPHABETS[0], strict=True))
    return [
        "".join(symbols[board.owner(position, (row, column))] for column in range(board.columns))
        for row in range(board.rows)
    ]


def read(board: Board, text: str) -> Reading:
    lines = position_lines(text)
    if text.strip() and not lines:
        raise NotationError("there is no position here, only comments or separators")
    lines, notes = drop_title(lines, SYMBOLS)
    if len(lines) == 1 and is_address(lines[0].text):
        lines = [Line(lines[0].number, _moves_in_address(lines[0].text))]
    elif _is_grid(board, lines):
        position = _read_grid(board, _without_column_numbers(board, lines, notes))
        if position.occupied and not board.possible_last_discs(position):
            notes.append(tr("no game reaches this grid, since no disc can have been the last one"))
        return Reading((Step(None, position),), tuple(notes))
    split = _column_moves if board.gravity else _cell_moves
    steps = [Step(None, ConnectPosition())]
    for count, (line, move_text) in enumerate(split(board, lines, notes), start=1):
        try:
            move = read_move(board, move_text)
            steps.append(Step(move, board.play(steps[-1].position, move)))
        except (NotationError, IllegalMoveError) as error:
            place = (
                tr("line {}, move {}", line.number, count)
                if len(lines) > 1
                else tr("move {}", count)
            )
            raise type(error)(f"{place}: {error}") from None
    return Reading(tuple(steps), tuple(notes))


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


def _moves_in_address(address: str) -> str:
    found = re.search(r"[?&]pos=([^&#]*)", address, re.IGNORECASE)
    if found is None:
        raise NotationError("the address {} holds no position (no ?pos=)", quoted(address))
    return unquote(found[1])


def _column_moves(board: Board, lines: list[Line], notes: list[str]) -> list[tuple[Line, str]]:
    tokens = [(line, word) for line in lines for word in words(line.text)]
    runs = {line.number for line, word in tokens if len(word) > 1 and _NUMBER.fullmatch(word)}
    if runs and len(lines) > 1:
        raise AmbiguousTextError(
            "lines {} and {} could be one game or separate positions; put a game on one line "
            "(--batch reads one position a line)",
            lines[0].number,
            lines[1].number,
        )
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


def _rows(lines: list[Line]) -> list[Line]:
    """Each row's cells without separators."""
    parts = ((line, "".join(words(part))) for line in lines for part in line.text.split("/"))
    return [Line(line.number, cells.upper()) for line, cells in parts if cells]


def _is_grid(board: Board, lines: list[Line]) -> bool:
    """Digits alone are moves, unless they have the board's shape or rows with empty cells."""
    rows = _rows(lines)
    cells = "".join(row.text for row in rows)
    marks = sum(cell in GRID_SYMBOLS and not cell.isdigit() for cell in cells)
    if marks > 1 and marks >= len(cells) / 3:
        return True
    if len(rows) < 2:
        return len(cells) == len(board.cells) and "0" in cells and set(cells) <= set("012")
    has_shape = len(rows) == board.rows and all(len(row.text) == board.columns for row in rows)
    return cells.count("0") > 1 or (has_shape and set(cells) <= set("012"))


def _without_column_numbers(board: Board, lines: list[Line], notes: list[str]) -> list[Line]:
    numbers = "".join(str(column + 1) for column in range(board.columns))
    rows = _rows(lines)
    for edge in (0, -1):
        if len(rows) > board.rows and rows[edge].text == numbers:
            notes.append(tr("skipped line {} as column numbers", rows.pop(edge).number))
    return rows


def _read_grid(board: Board, rows: list[Line]) -> ConnectPosition:
    on_lines = rows[0].number != rows[-1].number
    places = [
        tr("row {}", index)
        + (tr(" (line {})", row.number) if on_lines and row.number != index else "")
        for index, row in enumerate(rows, start=1)
    ]
    cells = "".join(row.text for row in rows)
    alphabet = max(ALPHABETS, key=lambda symbols: sum(map(cells.count, symbols)))
    for place, row in zip(places, rows, strict=True):
        for column, symbol in enumerate(row.text, start=1):
            if symbol not in alphabet:
                raise NotationError(
                    "{}, column {}: {} is not a cell in a grid of {}",
                    place,
                    column,
                    quoted(symbol),
                    " ".join(alphabet),
                )
        if len(row.text) != board.columns and len(rows) > 1:
            raise NotationError("{} has {} cells, not {}", place, len(row.text), board.columns)
    if len(rows) != board.rows:
        raise NotationError(
            "a grid has {} rows, on lines or apart by /, and this one has {}", board.rows, len(rows)
        )
    first, second = (
        sum(board.bit(cell) for cell, symbol in zip(board.cells, cells, strict=True) if symbol == s)
        for s in alphabet[:2]
    )
    position = ConnectPosition(first, second, None if first | second else ())
    board.check(position)
    return position
