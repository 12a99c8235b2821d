"""A move by mouse: one click on a cell, or from a piece to a cell by two clicks or a drag."""

from engines.game import Cell, Move
from engines.support.errors import IllegalMoveError
from workbench.games.painter import Choice, Entry
from workbench.games.plain.layout import Layout


class CellEntry(Entry):
    def __init__(self, layout: Layout, buttons: dict[Cell, Move], offered: list[Move]) -> None:
        """`buttons` lie under the board, and `offered` moves get a button on it."""
        self._layout = layout
        self._buttons = buttons
        self._offered = offered
        self.origin: Cell | None = None  # of the piece that has been chosen
        self._is_held = self._was_chosen = False

    @property
    def is_begun(self) -> bool:
        return self.origin is not None

    @property
    def is_holding(self) -> bool:
        return self._is_held

    def choices(self) -> list[Choice]:
        label = self._layout.game.presentation.move_label
        return [Choice(label(m).capitalize(), lambda m=m: m) for m in self._offered]  # type: ignore[misc]

    def press(self, cell: Cell) -> Move | None:
        moves, origin = self._layout.on_board, self.origin
        if origin and (origin, cell) in moves:
            return moves[origin, cell]
        can_leave = any(len(cells) == 2 and cells[0] == cell for cells in moves)
        if can_leave and not (cell == origin and (cell,) in moves):
            self.origin = cell
            self._is_held = True
            self._was_chosen = cell == origin
            return None
        if (move := self._buttons.get(cell, moves.get((cell,)))) is not None:
            return move
        raise self._refusal(cell)

    def release(self, cell: Cell | None) -> Move | None:
        """A second click on the chosen piece lets it go."""
        self._is_held = False
        if cell == self.origin or cell is None or self.origin is None:
            self.origin = None if self._was_chosen else self.origin
            return None
        if (self.origin, cell) not in self._layout.on_board:
            raise self._refusal(cell)
        return self._layout.on_board[self.origin, cell]

    def undo(self) -> None:
        self.origin = None
        self._is_held = False

    def _refusal(self, cell: Cell) -> IllegalMoveError:
        layout = self._layout
        name = self._layout.game.presentation.player_name(self._layout.mover)
        if not layout.on_board:
            return IllegalMoveError("no move is made on the board now. Press a button.")
        if self.origin:
            return IllegalMoveError("that piece cannot go there. Choose a marked cell.")
        if all(len(cells) == 2 for cells in layout.on_board):
            return IllegalMoveError("{} has no move from there. Choose a marked piece.", name)
        return IllegalMoveError("{} cannot play there. Choose a marked cell.", name)
