"""A path as a thumb knows it: a start, and some straight legs with a turn between each two."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from engines.orbs.board import OrbPosition, Path
from engines.support.errors import IllegalMoveError, NotationError, quoted
from engines.support.translation import tr

ARROWS = {
    (-1, 0): "↑",
    (1, 0): "↓",
    (0, -1): "←",
    (0, 1): "→",
    (-1, -1): "↖",
    (-1, 1): "↗",
    (1, -1): "↙",
    (1, 1): "↘",
}
_DIRECTIONS = {arrow: direction for direction, arrow in ARROWS.items()}
_LEG = rf"[\s,]*([{''.join(_DIRECTIONS)}]) ?([0-9]?)"
_WHOLE = re.compile(rf"r ?([0-9]) ?c ?([0-9]):?((?:{_LEG})*)", re.IGNORECASE)


class Leg(NamedTuple):
    cells: Path  # from where it begins to where it ends
    direction: tuple[int, int]  # down and across

    def __str__(self) -> str:
        return f"{ARROWS[self.direction]}{len(self.cells) - 1}"


def legs_of(board: OrbPosition, path: Path) -> list[Leg]:
    def direction(step: tuple[int, int]) -> tuple[int, int]:
        (row, column), (next_row, next_column) = map(board.cell, step)
        return next_row - row, next_column - column

    runs = ((way, list(steps)) for way, steps in groupby(pairwise(path), direction))
    return [Leg((steps[0][0], *(cell for _, cell in steps)), way) for way, steps in runs]


def turns_of(board: OrbPosition, path: Path) -> int:
    return max(0, len(legs_of(board, path)) - 1)


def stages_of(board: OrbPosition, path: Path) -> list[Path]:
    """The path in parts of whole legs. None crosses itself, though it may end on itself."""
    stages = [path[:1]]
    for leg in legs_of(board, path):
        stage = stages[-1]
        is_closed, turns_back = stage[-1] in stage[:-1], stage[-2:-1] == leg.cells[1:2]
        if is_closed or turns_back or set(leg.cells[1:-1]) & set(stage):
            stages.append(leg.cells)
        else:
            stages[-1] += leg.cells[1:]
    return stages


def place_text(board: OrbPosition, index: int) -> str:
    row, column = board.cell(index)
    return tr("row {}, column {}", row + 1, column + 1)


def arrows_text(board: OrbPosition, path: Path) -> str:
    """`r2c3 ↓2 →3`: the row and the column of the start, from 1, and then each leg."""
    row, column = board.cell(path[0])
    return " ".join([f"r{row + 1}c{column + 1}", *map(str, legs_of(board, path))])


def read_arrows(board: OrbPosition, text: str) -> Path:
    if not (found := _WHOLE.fullmatch(text)):
        raise NotationError(
            "a path is a start and arrows, such as r2c3 ↓2 →3, not {}", quoted(text)
        )
    cells = [(int(found[1]) - 1, int(found[2]) - 1)]
    for arrow, length in re.findall(_LEG, found[3]):
        for down, across in [_DIRECTIONS[arrow]] * int(length or 1):
            cells.append((cells[-1][0] + down, cells[-1][1] + across))
    for row, column in cells:
        if not (0 <= row < board.rows and 0 <= column < board.columns):
            raise IllegalMoveError(
                "the path leaves the board at row {}, column {}", row + 1, column + 1
            )
    return tuple(row * board.columns + column for row, column in cells)
