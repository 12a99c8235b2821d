"""Connect positions and the rules of one board size, in plain Python."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from engines.connect.bitboard import Shape, has_line, playable_cells
from engines.game import FIRST_PLAYER, NOBODY, SECOND_PLAYER, Cell
from engines.support.errors import IllegalMoveError, ImpossiblePositionError, quoted
from engines.support.translation import tr, translatable


@dataclass(frozen=True, slots=True)
class ConnectPosition:
    """Each player's discs as a bitboard. Equal boards are equal however they were reached."""

    first: int = 0
    second: int = 0
    moves: tuple[int, ...] | None = field(default=(), compare=False)  # None after a set-up

    @property
    def occupied(self) -> int:
        return self.first | self.second

    @property
    def disc_count(self) -> int:
        return (self.first | self.second).bit_count()

    @property
    def player(self) -> int:
        return SECOND_PLAYER if self.disc_count % 2 else FIRST_PLAYER

    @property
    def mine(self) -> int:
        """The discs of the player to move."""
        return self.second if self.disc_count % 2 else self.first


class Board:
    """A move is a column or, without gravity, a cell counted row by row from the top left."""

    def __init__(self, rows: int, columns: int, length: int, gravity: bool) -> None:
        self.rows = rows
        self.columns = columns
        self.length = length
        self.gravity = gravity
        self.cells: list[Cell] = list(product(range(rows), range(columns)))
        self.lines = list(self._all_lines())
        self.line_bits = [sum(map(self.bit, line)) for line in self.lines]
        names = (translatable("Red"), translatable("Yellow")) if gravity else ("X", "O")
        self.player_names = {FIRST_PLAYER: names[0], SECOND_PLAYER: names[1]}
        if gravity:
            self.move_cells = [
                sum(self.bit((row, column)) for row in range(rows)) for column in range(columns)
            ]
        else:
            self.move_cells = [self.bit(cell) for cell in self.cells]
        self.moves_by_text = {self.move_text(move): move for move in range(len(self.move_cells))}
        self.central_moves = sorted(range(len(self.move_cells)), key=self.off_centre)
        bottom = sum(self.bit((rows - 1, column)) for column in range(columns))
        self.shape = Shape(
            rows, columns, length, int(gravity), bottom, sum(self.move_cells), len(self.move_cells)
        )
        self.constants = np.array([*self.shape, *self.move_cells, *self.central_moves], np.int64)

    def _all_lines(self) -> Iterator[tuple[Cell, ...]]:
        for (row, column), (down, right) in product(self.cells, ((0, 1), (1, 0), (1, 1), (1, -1))):
            line = tuple((row + i * down, column + i * right) for i in range(self.length))
            if line[-1] in self.cells:
                yield line

    def bit(self, cell: Cell) -> int:
        row, column = cell
        return 1 << (column * (self.rows + 1) + self.rows - 1 - row)

    def cell_of(self, bit: int) -> Cell:
        column, height = divmod(bit.bit_length() - 1, self.rows + 1)
        return self.rows - 1 - height, column

    def off_centre(self, move: int) -> int:
        """The squared distance from the centre, in half cells."""
        row, column = divmod(move, self.columns)
        across = (2 * column - self.columns + 1) ** 2
        return across if self.gravity else across + (2 * row - self.rows + 1) ** 2

    def owner(self, position: ConnectPosition, cell: Cell) -> int:
        bit = self.bit(cell)
        if position.first & bit:
            return FIRST_PLAYER
        return SECOND_PLAYER if position.second & bit else NOBODY

    def winner(self, position: ConnectPosition) -> int | None:
        """NOBODY in a draw; None while the game goes on."""
        occupied = position.occupied
        if has_line(self.shape, position.mine ^ occupied):
            return -position.player
        return NOBODY if occupied == self.shape.cells else None

    def winning_lines(self, position: ConnectPosition) -> list[tuple[Cell, ...]]:
        return [
            line
            for discs in (position.first, position.second)
            if has_line(self.shape, discs)
            for line in self.lines
            if all(discs & self.bit(cell) for cell in line)
        ]

    def landing_bit(self, position: ConnectPosition, move: int) -> int:
        return playable_cells(self.shape, position.occupied) & self.move_cells[move]

    def legal_moves(self, position: ConnectPosition) -> list[int]:
        if self.winner(position) is not None:
            return []
        playable = playable_cells(self.shape, position.occupied)
        return [move for move, cells in enumerate(self.move_cells) if cells & playable]

    def move_text(self, move: int) -> str:
        return str(move + 1) if self.gravity else cell_text(divmod(move, self.columns))

    def play(self, position: ConnectPosition, move: int) -> ConnectPosition:
        if not isinstance(move, int | np.integer) or not 0 <= move < self.shape.move_count:
            raise IllegalMoveError("{} is not a move on this board", quoted(move))
        if (winner := self.winner(position)) is not None:
            ending = (
                tr("{} has won", tr(self.player_names[winner]))
                if winner
                else tr("the board is full")
            )
            raise IllegalMoveError("the game is already over: {}", ending)
        disc = self.landing_bit(position, move)
        if not disc:
            text = self.move_text(move)
            raise IllegalMoveError(
                tr("column {} is full", text) if self.gravity else tr("cell {} is taken", text)
            )
        moves = None if position.moves is None else (*position.moves, int(move))
        if position.player == FIRST_PLAYER:
            return ConnectPosition(position.first | disc, position.second, moves)
        return ConnectPosition(position.first, position.second | disc, moves)

    def possible_last_discs(self, position: ConnectPosition) -> int:
        last_movers = position.mine ^ position.occupied
        return last_movers & ~(position.occupied >> 1) if self.gravity else last_movers

    def check(self, position: ConnectPosition) -> None:
        """Refuse floating discs, impossible counts and play after the end."""
        occupied = position.occupied
        floating = occupied & ~(occupied << 1 | self.shape.bottom)
        if self.gravity and floating:
            row, column = self.cell_of(floating & -floating)
            raise ImpossiblePositionError(
                "the disc in row {}, column {} floats above an empty cell", row + 1, column + 1
            )
        first, second = map(tr, self.player_names.values())
        counts = position.first.bit_count(), position.second.bit_count()
        if counts[0] - counts[1] not in (0, 1):
            raise ImpossiblePositionError(
                "impossible counts: {} has {} and {} has {}, but {} moves first and so has as "
                "many as {} or one more",
                first,
                counts[0],
                second,
                counts[1],
                first,
                second,
            )
        last_movers = position.mine ^ occupied
        last_discs = self.possible_last_discs(position)
        won_earlier = has_line(self.shape, last_movers) and all(
            has_line(self.shape, last_movers ^ self.bit(cell))
            for cell in self.cells
            if last_discs & self.bit(cell)
        )
        if won_earlier or has_line(self.shape, position.mine):
            line = self.winning_lines(position)[0]
            raise ImpossiblePositionError(
                "moves were made after the end: the line from {} to {} (row,column) had "
                "already won",
                cell_text(line[0]),
                cell_text(line[-1]),
            )


def cell_text(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"
