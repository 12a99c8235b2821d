"""The short way to a new two-player game: write its kernels, and the rest follows from them."""

from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from engines.errors import IllegalMoveError, quoted
from engines.game import FIRST_PLAYER, NOBODY, Cell, Outcome, Reading
from engines.grid import grid_symmetries, read_cell, read_cell_moves, straight_lines
from engines.language import tr
from engines.text import drop_title, position_lines
from engines.two_player import ONGOING, Encoding, State, TwoPlayerGame

# The kinds of cell that `encode` may write.
EMPTY, MINE, THEIRS, BLOCKED = range(4)
_PLANES = ((0.0, 0.0, 0.0), (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class GridPosition(NamedTuple):
    moves: tuple[int, ...]
    state: tuple[int, ...]
    result: int  # what `play` returned for the last move


class GridGame(TwoPlayerGame[GridPosition]):
    """A move is a cell, and a position is written as its moves.

    `legal_moves`, `play` and `encode` also run as plain Python, so they may use no intrinsic.
    """

    rows: ClassVar[int]
    columns: ClassVar[int]
    start_state: ClassVar[tuple[int, ...]]
    notation_symbols = "0123456789"
    piece_patterns = ("X", "O")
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

    def diagram(self, position: GridPosition) -> str:
        """The board is a comment, and the moves follow it."""
        symbols = ".XO-" if self.player(position) == FIRST_PLAYER else ".OX-"
        rows = np.reshape(self.cell_kinds(position), (self.rows, self.columns))
        board = ["# " + " ".join(symbols[kind] for kind in row) for row in rows]
        return "\n".join([*board, self.text(position)]).strip()

    def parse_move(self, position: GridPosition, text: str) -> int:
        return read_cell(text, self.rows, self.columns)

    def move_text(self, move: int) -> str:
        return f"{move // self.columns + 1},{move % self.columns + 1}"

    def play(self, position: GridPosition, move: int) -> GridPosition:
        if move not in self.legal_moves(position):
            cell = self.move_text(move) if isinstance(move, int) else quoted(move)
            raise IllegalMoveError(tr("cell {} cannot be played here", cell))
        state = self.state(position)
        result = self.kernels.play(self.constants, state, move)
        return GridPosition((*position.moves, move), tuple(state.tolist()), int(result))

    def outcome(self, position: GridPosition) -> Outcome | None:
        if position.result == ONGOING:
            return None
        winner = -self.player(position) * position.result
        return Outcome(
            winner, tr("Draw") if winner == NOBODY else tr("{} wins", self.player_name(winner))
        )

    def legal_moves(self, position: GridPosition) -> list[int]:
        if position.result != ONGOING:
            return []
        moves = [0] * (self.move_count + 1)
        count = self.kernels.legal_moves(self.constants, position.state, moves)
        return sorted(map(int, moves[:count]))

    def player(self, position: GridPosition) -> int:
        return -FIRST_PLAYER if len(position.moves) % 2 else FIRST_PLAYER

    def player_name(self, player: int) -> str:
        return tr(self.piece_colours[player != FIRST_PLAYER].capitalize())

    def state(self, position: GridPosition) -> State:
        return np.array(position.state, np.int64)

    def moves_so_far(self, position: GridPosition) -> tuple[int, ...]:
        return position.moves

    def move_cell(self, position: GridPosition, move: int) -> Cell:
        return divmod(move, self.columns)

    def cell_kinds(self, position: GridPosition) -> list[int]:
        """As the player to move sees them."""
        cells = [0] * (self.move_count + 1)
        self.kernels.encode(self.constants, position.state, cells)
        return cells[:-1]

    @cached_property
    def encoding(self) -> Encoding:
        """Override this if the rules have fewer symmetries than the board."""
        rows, columns = self.rows, self.columns
        patterns = straight_lines(rows, columns, min(4, rows, columns))
        return Encoding(rows, columns, _PLANES, patterns, grid_symmetries(rows, columns))
