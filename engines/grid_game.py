"""Games whose moves are the cells of a grid, numbered row by row from 0.

`GridGame` is the short way to a compiled one: write its kernels, and the rest follows from them.
"""

import re
from collections.abc import Callable
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from engines.game import FIRST_PLAYER, NOBODY, Cell, Outcome, Position, Reading, Step
from engines.presentation import Presentation
from engines.support.errors import IllegalMoveError, NotationError, at_place, quoted
from engines.support.text import Line, drop_title, position_lines, words
from engines.support.translation import tr
from engines.two_player import ONGOING, Encoding, State, Symmetry, TwoPlayerGame

# The kinds of cell that `encode` may write.
EMPTY, MINE, THEIRS, BLOCKED = range(4)
_PLANES = ((0.0, 0.0, 0.0), (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class GridPosition(NamedTuple):
    moves: tuple[int, ...]
    state: tuple[int, ...]
    result: int  # what `play` returned for the last move


class GridPresentation(Presentation):
    game: "GridGame"
    piece_patterns = ("X", "O")

    def diagram(self, position: GridPosition) -> str:
        """The board is a comment, and the moves follow it."""
        board = ["# " + " ".join(cell or "." for cell in row) for row in self.game.grid(position)]
        return "\n".join([*board, self.game.text(position)]).strip()


class GridGame(TwoPlayerGame[GridPosition]):
    """A move is a cell, and a position is written as its moves.

    `legal_moves`, `play` and `encode` also run as plain Python, so they may use no intrinsic.
    """

    rows: ClassVar[int]
    columns: ClassVar[int]
    start_state: ClassVar[tuple[int, ...]]
    notation_symbols = "0123456789"
    presentation_type = GridPresentation
    remembers_moves = True
    constants = np.zeros(1, np.int64)

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "rows"):
            cls.move_count = cls.rows * cls.columns

    def start(self, seed: int = 0) -> GridPosition:
        return GridPosition((), self.start_state, ONGOING)

    def read(self, text: str) -> Reading:
        lines, notes = drop_title(position_lines(text), self.notation_symbols)
        steps = read_cell_moves(lines, self.rows, self.columns, self.start(), self.play)
        return Reading(steps, tuple(notes))

    def text(self, position: GridPosition) -> str:
        return self.line_text(position.moves)

    def parse_move(self, position: GridPosition, text: str) -> int:
        return read_cell(text, self.rows, self.columns)

    def move_text(self, move: int) -> str:
        return f"{move // self.columns + 1},{move % self.columns + 1}"

    def play(self, position: GridPosition, move: int) -> GridPosition:
        if move not in self.legal_moves(position):
            cell = self.move_text(move) if isinstance(move, int) else quoted(move)
            raise IllegalMoveError("cell {} cannot be played here", cell)
        state = self.state(position)
        result = self.kernels.play(self.constants, state, move)
        return GridPosition((*position.moves, move), tuple(state.tolist()), int(result))

    def outcome(self, position: GridPosition) -> Outcome | None:
        if position.result == ONGOING:
            return None
        winner = -self.player(position) * position.result
        return Outcome(
            winner,
            tr("Draw")
            if winner == NOBODY
            else tr("{} wins", self.presentation.player_name(winner)),
        )

    def legal_moves(self, position: GridPosition) -> list[int]:
        if position.result != ONGOING:
            return []
        moves = [0] * (self.move_count + 1)
        count = self.kernels.legal_moves(self.constants, position.state, moves)
        return sorted(map(int, moves[:count]))

    def player(self, position: GridPosition) -> int:
        return -FIRST_PLAYER if len(position.moves) % 2 else FIRST_PLAYER

    def state(self, position: GridPosition) -> State:
        return np.array(position.state, np.int64)

    def moves_so_far(self, position: GridPosition) -> tuple[int, ...]:
        return position.moves

    def move_cell(self, position: GridPosition, move: int) -> Cell:
        return divmod(move, self.columns)

    def grid(self, position: GridPosition) -> list[list[str]]:
        symbols = ("", *("XO" if self.player(position) == FIRST_PLAYER else "OX"), "-")
        rows = np.reshape(self.cell_kinds(position), (self.rows, self.columns))
        return [[symbols[kind] for kind in row] for row in rows]

    def cell_kinds(self, position: GridPosition) -> list[int]:
        """The kind of each cell, as the player to move sees it."""
        cells = [0] * (self.move_count + 1)
        self.kernels.encode(self.constants, position.state, cells)
        return cells[:-1]

    @cached_property
    def encoding(self) -> Encoding:
        """Override this if the rules have fewer symmetries than the board."""
        rows, columns = self.rows, self.columns
        patterns = straight_lines(rows, columns, min(4, rows, columns))
        return Encoding(rows, columns, _PLANES, patterns, grid_symmetries(rows, columns))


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
        raise NotationError("a move is row,column such as 3,3, not {}", quoted(text))
    return _cell(numbers[0], numbers[1], rows, columns)


def read_cell_moves(
    lines: list[Line],
    rows: int,
    columns: int,
    start: Position,
    play: Callable[[Position, int], Position],
) -> tuple[Step, ...]:
    numbers = _numbers(lines, rows, columns)
    steps = [Step(None, start)]
    for index in range(0, len(numbers), 2):
        with at_place(tr("move {}", len(steps))):
            if index + 1 == len(numbers):
                raise NotationError("row {} has no column", quoted(numbers[index]))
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
                "{} is not a cell from 1,1 to {},{}", quoted(f"{row},{column}"), rows, columns
            )
    return (int(row) - 1) * columns + int(column) - 1
