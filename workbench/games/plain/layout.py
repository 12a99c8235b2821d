"""What there is to draw of one position: its cells, and where each legal move is made."""

import numbers
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_lowercase
from typing import Any, NamedTuple

from engines.board.game import BoardGame
from engines.game import Cell, ListableGame, Move, Position
from engines.grid_game import GridGame
from engines.plain.pieces import FIRST, PLAIN_DISCS, SECOND, bare, colours_in
from engines.plain_game import PythonGame
from engines.support.errors import PlyscopeError

Cells = tuple[Cell, ...]  # of a move: one, or from where and to where, or none
BLOCKED = "-"  # in the grid of a `GridGame`


class Look(NamedTuple):
    text: str = ""
    colour: str = ""  # of the piece, if it is one

    def __bool__(self) -> bool:
        return bool(self.text or self.colour)


class Layout:
    def __init__(
        self, game: ListableGame[Any, Any], position: Position, has_grid: bool = True
    ) -> None:
        self.game = game
        self.position = position
        self._has_grid = has_grid
        self.looks: list[list[Look]] = []
        self.on_board: dict[Cells, Move] = {}
        self.buttons: list[Move] = []  # the legal moves that have no cells of their own
        self.chances: dict[Move, float] = {}
        self.text = self.problem = ""
        self.mover = 0
        try:
            self._read()
        except PlyscopeError as error:
            self.problem = str(error)
        self.rows = len(self.looks)
        self.columns = max(map(len, self.looks), default=0)

    def _read(self) -> None:
        game, position = self.game, self.position
        self.looks = _looks(game, position) if self._has_grid else []
        moves = game.legal_moves(position)
        self.mover = game.player(position)
        if not self.looks and isinstance(game, PythonGame):
            self.text = game.picture(position) or game.text(position)
        if game.is_chance(position):
            self.chances = dict(zip(moves, game.chances(position), strict=True))
        cells = {move: self.cells_of(move) for move in moves}
        uses = Counter(cells.values())
        self.on_board = {each: move for move, each in cells.items() if each and uses[each] == 1}
        self.buttons = [move for move in moves if cells[move] not in self.on_board]

    def look_at(self, cell: Cell) -> Look:
        return self.looks[cell[0]][cell[1]]

    def _holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < len(self.looks) and 0 <= cell[1] < len(self.looks[cell[0]])

    def cells_of(self, move: Move) -> Cells:
        game = self.game
        if isinstance(game, BoardGame):
            return game.move_cells(move)
        if isinstance(game, GridGame):
            return (game.move_cell(self.position, move),)
        assert isinstance(game, PythonGame)
        if self.chances:
            return ()
        own = game.cells_of(move)
        spelled = _spelled(move)
        if len(own) < 2 and spelled and all(map(self._holds, spelled)):
            # A move that spells two cells leads from a piece. One cell must be free.
            is_likely = bool(self.look_at(spelled[0])) == (len(spelled) == 2)
            own = spelled if is_likely and {*own} <= {*spelled} else own
        return own if all(map(self._holds, own)) else ()

    def labels(self) -> tuple[list[str], list[str]]:
        """The labels of the rows and the columns, counted as the game's own moves count them."""
        rows, columns = range(self.rows), range(self.columns)
        from_one = [str(n + 1) for n in rows], [str(n + 1) for n in columns]
        letters = [*ascii_lowercase[: self.columns]]
        schemes = (
            from_one,
            ([*map(str, rows)], [*map(str, columns)]),
            (from_one[0], letters),
            (from_one[0][::-1], letters),
        )
        if not self.on_board or self.columns > len(ascii_lowercase):
            return [], []
        with suppress(PlyscopeError):
            texts = {cells: self.game.move_text(move) for cells, move in self.on_board.items()}
            for scheme in schemes:
                if all(_names(text, cells, *scheme) for cells, text in texts.items()):
                    return scheme
            for scheme in schemes[:2]:  # A move may be a column alone.
                if all(text == scheme[1][cells[0][1]] for cells, text in texts.items()):
                    return [], scheme[1]
        has_only_pieces = all(look.colour or not look for row in self.looks for look in row)
        return from_one if has_only_pieces else ([], [])


def _names(text: str, cells: Cells, rows: list[str], columns: list[str]) -> bool:
    order = -1 if columns[0].isalpha() else 1  # d3 has its column first.
    wanted = [part for row, column in cells for part in (rows[row], columns[column])[::order]]
    return re.findall(r"\d+|[a-z]" if order < 0 else r"\d+", text.lower()) == wanted


def _spelled(move: Move) -> Cells:
    """The cells of (row, column), of four such numbers, or of two such pairs."""
    if not isinstance(move, tuple):
        return ()
    parts = [n for part in move for n in (part if isinstance(part, tuple) else (part,))]
    if len(parts) not in (2, 4) or not all(isinstance(n, numbers.Integral) for n in parts):
        return ()
    return tuple(zip(map(int, parts[::2]), map(int, parts[1::2]), strict=True))


def piece_look(game: BoardGame, piece: int) -> Look:
    """A higher piece has a letter of its name, or its number, since colour alone may not tell."""
    if abs(piece) < 2:
        return Look("", game.pieces[piece].colour) if piece else Look()
    return Look(game.pieces.mark(piece), game.pieces[piece].colour)


def _looks(game: ListableGame[Any, Any], position: Position) -> list[list[Look]]:
    if isinstance(game, BoardGame):
        return [[piece_look(game, piece) for piece in row] for row in game.rows_of(position)]
    grid: Sequence[Sequence[str]] = game.grid(position)
    colours = colours_in(grid, game.player_count == 2)
    players = dict(zip((FIRST, SECOND), game.presentation.piece_colours, strict=True))

    def look(text: str) -> Look:
        if text not in colours:
            return Look(text)
        colour = players.get(colours[text], colours[text])
        return Look("" if text in PLAIN_DISCS else text, colour) if colour else Look()

    return [[look(bare(text)) for text in row] for row in grid]
