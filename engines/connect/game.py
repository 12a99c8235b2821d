"""The Connect games as the rest of Plyscope sees them."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from engines.connect import notation
from engines.connect.bitboard import WORD_BITS
from engines.connect.board import Board, ConnectPosition
from engines.connect.kernels import KERNELS, fill_move_facts
from engines.connect.presentation import ConnectPresentation
from engines.connect.solver import ConnectSolver
from engines.game import Cell, EditableGame, Outcome, Reading, SolvableGame, Solver
from engines.grid_game import grid_symmetries
from engines.support.errors import SettingError
from engines.support.settings import Settings, setting
from engines.support.text import Line
from engines.support.translation import tr
from engines.two_player import Encoding, LineGame, MoveFacts, State, Symmetry

# Two input planes, my discs and theirs, for the four kinds of cell in kernels.py.
_PLANES = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.0))
_board_of = cache(Board)  # A board never changes, and each study that is read makes a game.


class ConnectSettings(Settings):
    rows: int = setting(6, "The board's height. (rows + 1) × columns may be 64 at most.", 3, 9)
    columns: int = setting(7, "The board's width.", 3, 9)
    length: int = setting(4, "How many in a row win.", 3, 9)
    gravity: bool = setting(True, "Discs fall down their column. Without, any empty cell will do.")

    def check(self) -> None:
        if (self.rows + 1) * self.columns > WORD_BITS:
            raise SettingError(
                "a board of {} rows and {} columns is too large: (rows + 1) × columns may be "
                "{} at most, as in 7×8 or 6×9",
                self.rows,
                self.columns,
                WORD_BITS,
            )
        if self.length > max(self.rows, self.columns):
            raise SettingError(
                "length {} does not fit on a board of {}×{}", self.length, self.rows, self.columns
            )


class ConnectGame(
    LineGame[ConnectPosition],
    SolvableGame[ConnectPosition, int],
    EditableGame[ConnectPosition, int],
):
    explanation = (
        "Click the board to move. A position is its moves, such as 4453 or 1,1 2,2, or a grid of "
        "X, O and dots, or the address from a solver site.",
    )
    notation_symbols = notation.SYMBOLS
    presentation_type = ConnectPresentation
    kernels = KERNELS
    remembers_moves = True
    size: ClassVar[ConnectSettings]  # of the games that have no settings

    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        size = self.settings if isinstance(self.settings, ConnectSettings) else self.size
        self.board = _board_of(size.rows, size.columns, size.length, size.gravity)
        self.constants = self.board.constants
        self.move_count = self.board.shape.move_count
        self.max_plies = len(self.board.cells)
        self._off_centre = np.array([*map(self.board.off_centre, range(self.move_count))])

    def start(self, seed: int = 0) -> ConnectPosition:
        return ConnectPosition()

    def read(self, text: str) -> Reading:
        return notation.read(self.board, text)

    def resemblance(self, text: str) -> float:
        return notation.resemblance(self.board, text)

    def is_title(self, line: Line) -> bool:
        return notation.is_prose(line)

    def text(self, position: ConnectPosition) -> str:
        return notation.write(self.board, position)

    def transposition_key(self, position: ConnectPosition) -> str:
        board = self.board
        size = board.rows, board.columns, board.length, board.gravity
        return f"connect {size} {position.first} {position.second}"

    def parse_move(self, position: ConnectPosition, text: str) -> int:
        return notation.read_move(self.board, text)

    def move_text(self, move: int) -> str:
        return self.board.move_text(move)

    def play(self, position: ConnectPosition, move: int) -> ConnectPosition:
        return self.board.play(position, move)

    def outcome(self, position: ConnectPosition) -> Outcome | None:
        winner = self.board.winner(position)
        if winner is None:
            return None
        return Outcome(
            winner, tr("{} wins", self.presentation.player_name(winner)) if winner else tr("Draw")
        )

    def legal_moves(self, position: ConnectPosition) -> list[int]:
        return self.board.legal_moves(position)

    def player(self, position: ConnectPosition) -> int:
        return position.player

    def grid(self, position: ConnectPosition) -> list[list[str]]:
        rows = notation.grid_rows(self.board, position)
        return [[symbol.strip(".") for symbol in row] for row in rows]

    def state(self, position: ConnectPosition) -> State:
        return np.array([position.mine, position.occupied], np.int64)

    def moves_so_far(self, position: ConnectPosition) -> Sequence[int]:
        return position.moves or ()

    def move_cell(self, position: ConnectPosition, move: int) -> Cell:
        return self.board.cell_of(self.board.landing_bit(position, move))

    @cached_property
    def encoding(self) -> Encoding:
        board = self.board
        lines = tuple(tuple(map(board.cells.index, line)) for line in board.lines)
        symmetries = grid_symmetries(board.rows, board.columns)
        if board.gravity:  # A move is a column, and the top row's cell numbers are the columns.
            symmetries = tuple(Symmetry(s.cells, s.cells[: board.columns]) for s in symmetries[:2])
        return Encoding(board.rows, board.columns, _PLANES, lines, symmetries)

    def all_move_facts(self, states: State) -> NDArray[np.int64]:
        facts = np.zeros((len(states), self.move_count, len(MoveFacts._fields) - 1), np.int64)
        fill_move_facts(self.constants, states, facts)
        facts[:, :, -1] = self._off_centre
        return facts

    def line_counts(self, position: ConnectPosition) -> Sequence[Sequence[int]]:
        sides = position.mine, position.mine ^ position.occupied
        return [[(discs & line).bit_count() for line in self.board.line_bits] for discs in sides]

    def solver(self, book: bool = True) -> Solver:
        return ConnectSolver(self.board, book)

    @property
    def brushes(self) -> Sequence[str]:
        return (*self.board.player_names.values(), "Erase")

    def blank(self, draft: ConnectPosition) -> ConnectPosition:
        return ConnectPosition()

    def paint(self, draft: ConnectPosition, cell: Cell, brush: int) -> ConnectPosition:
        bit = self.board.bit(cell)
        discs = [draft.first & ~bit, draft.second & ~bit]
        if brush < len(discs):
            discs[brush] |= bit
        return ConnectPosition(discs[0], discs[1], None)

    def check(self, draft: ConnectPosition) -> None:
        self.board.check(draft)


class ConnectFour(ConnectGame):
    name = "connect4"
    title = "Connect Four"
    description = "Drop discs into a 6×7 board; four in a row win."
    size = ConnectSettings()


class ConnectThree(ConnectGame):
    name = "connect3"
    title = "Connect Three"
    description = "Drop discs into a 5×5 board; three in a row win."
    size = ConnectSettings(rows=5, columns=5, length=3)


class TicTacToe(ConnectGame):
    name = "tictactoe"
    title = "Tic-tac-toe"
    description = "Mark any empty cell of a 3×3 board; three in a row win."
    size = ConnectSettings(rows=3, columns=3, length=3, gravity=False)


class Connect(ConnectGame):
    name = "connect"
    title = "Connect, your size"
    description = "Choose the board, the winning length and whether discs fall."
    settings_type = ConnectSettings
