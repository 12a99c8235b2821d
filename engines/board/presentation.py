"""A board game in words."""

from typing import Protocol

from engines.board.notation import board_rows
from engines.board.pieces import Pieces
from engines.board.position import BoardPosition
from engines.position import Cell
from engines.presentation import Presentation, ShownGame
from engines.support.translation import tr


class ShownBoardGame(ShownGame, Protocol):
    """What the presentation asks of the game."""

    pieces: Pieces

    def rows_of(self, position: BoardPosition) -> list[list[int]]: ...
    def move_cells(self, move: int) -> tuple[Cell, ...]: ...
    def turn_text(self, position: BoardPosition) -> str: ...


class BoardPresentation(Presentation):
    game: ShownBoardGame
    piece_patterns = (r"(?<!\S)X(?!\S)", r"(?<!\S)O(?!\S)")

    def __init__(self, game: ShownBoardGame) -> None:
        super().__init__(game)
        self.piece_colours = game.pieces[1].colour, game.pieces[-1].colour

    def player_name(self, player: int) -> str:
        return tr(self.game.pieces.player_name(player))

    def diagram(self, position: BoardPosition) -> str:
        """The coordinates are comments, so that it can be read back."""
        rows = board_rows(self.game.rows_of(position))
        numbers = [str(column + 1) for column in range(len(rows[0]))]
        width = 1 + max(len(cell) for row in (*rows, numbers) for cell in row)
        top, *lines = ("".join(cell.rjust(width) for cell in row) for row in (numbers, *rows))
        numbered = (f" {line}  # {number}" for number, line in enumerate(lines, start=1))
        return "\n".join([f"#{top}", *numbered, self.game.turn_text(position)])

    def status(self, position: BoardPosition) -> str:
        if self.is_reviewed(position):
            return super().status(position)
        return tr("{} has no move, and must pass", self.player_name(position.player))

    def move_label(self, move: int) -> str:
        return self.game.move_text(move) if self.game.move_cells(move) else tr("pass")

    def move_told(self, position: BoardPosition, move: int, name: str = "") -> str:
        if self.game.move_cells(move):
            return super().move_told(position, move, name)
        return tr("{} had to pass", name or self.player_name(position.player))

    def is_reviewed(self, position: BoardPosition) -> bool:
        """A pass is no decision."""
        return not position.legal or bool(self.game.move_cells(position.legal[0]))
