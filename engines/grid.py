"""What games share whose moves are the cells of a grid, numbered row by row from 0."""

import re
from collections.abc import Callable

import numpy as np

from engines.errors import NotationError, at_place, quoted
from engines.game import Position, Step
from engines.language import tr
from engines.text import Line, position_lines, words
from engines.two_player import Symmetry


def grid_symmetries(rows: int, columns: int) -> tuple[Symmetry, ...]:
    """The four flips, and on a square board the four turns too."""
    grid = np.arange(rows * columns).reshape(rows, columns)
    images = [grid, np.fliplr(grid), np.flipud(grid), np.flip(grid)]
    images += [image.T for image in images if rows == columns]
    orders = (tuple(image.ravel().tolist()) for image in images)
    return tuple(Symmetry(order, order) for order in orders)


def straight_lines(rows: int, columns: int, length: int) -> tuple[tuple[int, ...], ...]:
    """Every run of `length` cells in a row or a column."""
    grid = np.arange(rows * columns).reshape(rows, columns)
    return tuple(
        tuple(line[start : start + length])
        for line in grid.tolist() + grid.T.tolist()
        for start in range(len(line) - length + 1)
    )


def read_cell(text: str, rows: int, columns: int) -> int:
    """`row,column` or `row column`, counted from 1."""
    numbers = _numbers(position_lines(text), rows, columns)
    if len(numbers) != 2:
        raise NotationError(tr("a move is row,column such as 3,3, not {}", quoted(text)))
    return _cell(numbers[0], numbers[1], rows, columns)


def read_cell_moves(
    lines: list[Line],
    rows: int,
    columns: int,
    start: Position,
    play: Callable[[Position, int], Position],
) -> tuple[Step, ...]:
    numbers, steps = _numbers(lines, rows, columns), [Step(None, start)]
    for index in range(0, len(numbers), 2):
        with at_place(tr("move {}", len(steps))):
            if index + 1 == len(numbers):
                raise NotationError(tr("row {} has no column", quoted(numbers[index])))
            move = _cell(numbers[index], numbers[index + 1], rows, columns)
            steps.append(Step(move, play(steps[-1].position, move)))
    return tuple(steps)


def _numbers(lines: list[Line], rows: int, columns: int) -> list[str]:
    """Where no coordinate has two digits, 33 is 3,3."""
    found = [word for line in lines for word in words(re.sub(r"[()]", " ", line.text))]
    may_join = max(rows, columns) < 10
    return [n for w in found for n in (w if may_join and re.fullmatch(r"[1-9]{2}", w) else [w])]


def _cell(row: str, column: str, rows: int, columns: int) -> int:
    for word, limit in ((row, rows), (column, columns)):
        if not (re.fullmatch(r"[0-9]{1,2}", word) and 1 <= int(word) <= limit):
            raise NotationError(
                tr("{} is not a cell from 1,1 to {},{}", quoted(f"{row},{column}"), rows, columns)
            )
    return (int(row) - 1) * columns + int(column) - 1
