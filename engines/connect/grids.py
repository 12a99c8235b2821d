"""Reading a Connect board that is drawn cell by cell."""

import re
from collections.abc import Iterator

from engines.connect.board import Board, ConnectPosition
from engines.support.errors import NotationError, quoted
from engines.support.grids import DISCS, in_rows
from engines.support.text import Line, words
from engines.support.translation import tr

COLUMN_LETTERS = "ABCDEFGHI"
_RED, _YELLOW = DISCS["RED"], DISCS["YELLOW"]
_BLANKS = "._-·*⚪⚫"
_MINUS_ONE = "\ue000"  # one character for the cell -1, until the labels are gone
_NUMBERS = "012" + _MINUS_ONE
_MARKS = "XORY" + _BLANKS + "".join(DISCS.values())
_NUMBERED = re.compile(r"([^\W\d]\w{0,40}?)([0-9]{1,4})")
_MOST_TITLE_LINES = 5
# The last column of a row of the UCI data sets.
_RESULT = re.compile(r"\b(?:win|loss|draw|positive|negative)$", re.IGNORECASE)


def _alphabets() -> Iterator[str]:
    """Each names the first player, the second player and an empty cell. A 0 is never beside O."""
    for pair, more in (("XO", "B"), ("RY", "0"), ("12", "0")):
        yield from (pair + blank for blank in (more + _BLANKS if pair == "12" else _BLANKS + more))
    others = [disc for disc in DISCS.values() if disc not in (_RED, _YELLOW)]
    pairs = _RED + _YELLOW, *(_RED + disc for disc in others), *(disc + _YELLOW for disc in others)
    yield from (pair + blank for pair in pairs for blank in "⚪⚫🔵." if blank not in pair)


_ALPHABETS = tuple(_alphabets())


def is_grid(board: Board, lines: list[Line]) -> bool:
    """Digits alone are moves, unless they have the board's shape or rows with empty cells."""
    rows = _rows(lines)
    cells = "".join(row.text for row in rows)
    marks = sum(cell in _MARKS for cell in cells)
    if (marks > 1 and marks >= len(cells) / 3) or is_data_row(board, lines):
        return True
    if len(rows) < 2:
        return len(cells) > board.columns and cells.count("0") > 2 and set(cells) <= set(_NUMBERS)
    has_shape = len(rows) == board.rows and all(len(row.text) == board.columns for row in rows)
    return cells.count("0") > 1 or (has_shape and set(cells) <= set(_NUMBERS))


def share_of_rows(board: Board, lines: list[Line]) -> float:
    """How many of the lines are as long as a row or as the whole board, and are mostly cells."""
    rows = [row.text for row in _rows(lines)]
    known = _MARKS + _NUMBERS + "B"
    fitting = (row for row in rows if len(row) in (board.columns, len(board.cells)))
    return sum(sum(cell in known for cell in row) > 0.7 * len(row) for row in fitting) / len(rows)


def is_data_row(board: Board, lines: list[Line]) -> bool:
    """The UCI data sets write every cell on one line, as x, o or b for blank."""
    cells = "".join(row.text for row in _rows(lines[:1]))
    is_long = len(lines) == 1 and len(cells) >= len(board.cells) - 2
    return is_long and "B" in cells and set(cells) <= set("XOB")


def cells_under_headings(board: Board, lines: list[Line], notes: list[str]) -> list[Line]:
    """Keep only the columns of a table's one row whose headings are numbered, as pos_01 is."""
    for index, line in enumerate(lines[:_MOST_TITLE_LINES]):
        headings = [_NUMBERED.fullmatch(word) for word in words(line.text)]
        if sum(map(bool, headings)) == len(board.cells):
            rows = lines[index + 1 :]
            break
    else:
        return lines
    if len(rows) != 1:
        raise NotationError(
            "this table has {:,} rows under its headings, and a position is one row. "
            "On the command line, --batch reads them all",
            len(rows),
        )
    values = words(rows[0].text)
    if len(values) - len(headings) not in (0, 1):  # A column of row numbers has no heading.
        raise NotationError(
            "this table has {} headings, but its row has {} values", len(headings), len(values)
        )
    pairs = zip(headings, values[-len(headings) :], strict=True)
    cells = [(found[1], int(found[2]), value) for found, value in pairs if found]
    if len({name for name, *_ in cells}) == 1:
        cells.sort(key=lambda cell: cell[1])
    notes.append(tr("read the columns that are cells, and skipped the headings and the rest"))
    return [Line(rows[0].number, " ".join(value for *_, value in cells))]


def read_grid(board: Board, lines: list[Line], notes: list[str]) -> ConnectPosition:
    if len(rows := _rows(lines)) == 1:
        rows = _cut(board, lines, notes)
    rows = _without_labels(board, rows, notes)
    minus_one = "-1" if any("2" in row.text for row in rows) else "2"
    rows = [Line(number, text.replace(_MINUS_ONE, minus_one)) for number, text in rows]
    cells = "".join(row.text for row in rows)
    alphabet = max(_ALPHABETS, key=lambda a: (sum(map(cells.count, a)), rows[0].text.count(a[2])))
    _check_rows(board, rows, alphabet)
    if not alphabet[:2].isascii() and alphabet[:2] != _RED + _YELLOW:
        notes.append(tr("took {} as the first player and {} as the second", *alphabet[:2]))
    first, second = (
        sum(board.bit(cell) for cell, symbol in zip(board.cells, cells, strict=True) if symbol == s)
        for s in alphabet[:2]
    )
    position = ConnectPosition(first, second, None if first | second else ())
    board.check(position)
    if position.occupied and not board.possible_last_discs(position):
        notes.append(tr("no game reaches this grid, since no disc can have been the last one"))
    return position


def _rows(lines: list[Line]) -> list[Line]:
    """Each row's cells without separators. Beside 1 and 0, the second player may be -1."""
    parts = [(n, words(part)) for n, text in lines for part in _RESULT.sub("", text).split("/")]
    signed = {"+1": "1", "-0": "0", "-1": _MINUS_ONE}
    return [Line(n, "".join(signed.get(c, c) for c in row).upper()) for n, row in parts if row]


def _cut(board: Board, lines: list[Line], notes: list[str]) -> list[Line]:
    (line,) = _rows(lines)
    is_apart = len(words(lines[0].text)) > 1
    is_table_row = set(line.text) <= set(_NUMBERS) and is_apart
    if is_table_row and len(line.text) == len(board.cells) + 1:
        notes.append(tr("took the row's last number as its result, and skipped it"))
        line = Line(line.number, line.text[:-1])
    if len(line.text) != len(board.cells):
        raise NotationError(
            "a grid on one line has {} cells, and this one has {}", len(board.cells), len(line.text)
        )
    if not (is_data_row(board, lines) and board.gravity):
        return in_rows(line, board.columns)
    notes.append(
        tr("read the cells column by column from the bottom, as the UCI data set has them")
    )
    return [Line(line.number, line.text[row :: board.rows]) for row in reversed(range(board.rows))]


def _without_labels(board: Board, rows: list[Line], notes: list[str]) -> list[Line]:
    """The columns' names may stand above or below the grid, and the rows' numbers on a side."""
    names = [each[: board.columns] for each in ("123456789", "012345678", COLUMN_LETTERS)]
    for edge in (0, -1):
        if len(rows) > board.rows and rows[edge].text in names:
            notes.append(tr("skipped line {} as column numbers", rows.pop(edge).number))
    numbers = [each[: board.rows] for each in ("123456789", "012345678")]
    for side, rest in ((0, slice(1, None)), (-1, slice(-1))):
        labels = "".join(row.text[side] for row in rows if len(row.text) > board.columns)
        if labels in numbers or labels[::-1] in numbers:
            notes.append(tr("skipped the rows' numbers"))
            rows = [Line(row.number, row.text[rest]) for row in rows]
    return rows


def _check_rows(board: Board, rows: list[Line], alphabet: str) -> None:
    on_lines = rows[0].number != rows[-1].number
    for index, row in enumerate(rows, start=1):
        place = tr("row {}", index)
        place += tr(" (line {})", row.number) if on_lines and row.number != index else ""
        for column, symbol in enumerate(row.text, start=1):
            if symbol not in alphabet:
                raise NotationError(
                    "{}, column {}: {} is not a cell in a grid of {}",
                    place,
                    column,
                    quoted(symbol),
                    " ".join(alphabet),
                )
        if len(row.text) != board.columns:
            raise NotationError("{} has {} cells, not {}", place, len(row.text), board.columns)
    if len(rows) != board.rows:
        raise NotationError(
            "a grid has {} rows, on lines or apart by /, and this one has {}", board.rows, len(rows)
        )
