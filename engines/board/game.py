"""A user's board game as the rest of Plyscope sees it."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from engines.board import notation
from engines.board.fast import state_of
from engines.board.kernels import KERNELS
from engines.board.moves import move_text
from engines.board.plain import Coordinates
from engines.board.position import BoardPosition
from engines.board.presentation import BoardPresentation
from engines.board.rulebook import rulebook
from engines.board.source import BoardFile
from engines.game import Cell, DraftField, EditableGame, Outcome, Reading, Step
from engines.support.errors import (
    IllegalMoveError,
    ImpossiblePositionError,
    NotationError,
    UserCodeError,
    at_place,
    quoted,
)
from engines.support.grids import board_lines
from engines.support.settings import Settings
from engines.support.text import Line, drop_title, position_lines
from engines.support.translation import tr
from engines.two_player import Encoding, State, TwoPlayerGame

_USUAL_WORK = 2_000  # plies × cells, in a game for which the learners' presets are made
_PYTHON_COST, _MANY_MOVES = 100, 20


def board_game_type(file: BoardFile) -> type["BoardGame"]:
    declared = {
        "title": file.title,
        "description": file.description,
        "settings_type": file.settings_type(),
        "source": file,
    }
    return type("UsersBoardGame", (BoardGame,), declared)


class BoardGame(TwoPlayerGame[BoardPosition], EditableGame[BoardPosition, int]):
    source: ClassVar[BoardFile]
    notation_symbols = notation.SYMBOLS
    presentation_type = BoardPresentation
    kernels = KERNELS
    remembers_moves = True
    safe_moves_are_slow = True

    def __init__(self, settings: Settings | None = None) -> None:
        super().__init__(settings)
        self.book = rulebook(self.source, tuple(self.settings.changed().items()))
        self.plain = self.book.plain
        self.pieces = self.book.pieces
        self.numbering = self.book.numbering
        self.rows, self.columns = self.plain.shape
        self.max_plies = self.plain.max_plies
        self._start = self._position(self.plain.start, 1, 0, ())
        if self._start.result is not None:
            raise self.plain.fault(
                "result",
                tr("the game is over before the first move. Return None while it goes on."),
            )
        if self.fingerprint:  # In a user's file, most faults come to light now.
            _ = self.move_count

    # What the searches and the learners need.

    @property
    def constants(self) -> NDArray[np.int64]:  # type: ignore[override]
        return self.book.compile().constants

    @property
    def move_count(self) -> int:  # type: ignore[override]
        return len(self.numbering.moves)

    @property
    def usual_plies(self) -> int:
        return max(map(len, self.plain.survey))

    @cached_property
    def usual_moves(self) -> int:
        return round(np.mean([len(turn.moves) for turn in self.book.turns]))

    @property
    def has_many_moves(self) -> bool:
        return self.usual_moves >= _MANY_MOVES

    @property
    def cost(self) -> int:
        work = max(1, round(self.usual_plies * self.rows * self.columns / _USUAL_WORK))
        return work * (_PYTHON_COST if self.is_interpreted else 1)

    @property
    def is_interpreted(self) -> bool:
        self.book.compile()
        return bool(self.book.why_slow)

    @property
    def encoding(self) -> Encoding:
        return self.book.encoding

    def watch_kernels(self) -> Callable[[], None]:
        return partial(self.book.raise_error, self.book.errors_seen)

    def state(self, position: BoardPosition) -> State:
        state = state_of(position.cells, position.player, position.ply)
        return np.frombuffer(state, np.int64).copy()

    def estimate(self, position: BoardPosition) -> float:
        return self.book.rules.estimate(position.cells, position.player)

    def moves_so_far(self, position: BoardPosition) -> Sequence[int]:
        return position.moves or ()

    # The rules.

    def start(self, seed: int = 0) -> BoardPosition:
        return self._start

    def _position(
        self, cells: bytes, player: int, ply: int = 0, moves: tuple[int, ...] | None = None
    ) -> BoardPosition:
        rules = self.book.rules
        legal = tuple[int, ...]()
        if (result := rules.result(cells, player)) is None and ply >= self.max_plies:
            result = 0
        elif result is None:
            legal = tuple(sorted(map(self.numbering.number, rules.legal_moves(cells, player))))
            if (
                not legal
                and rules.result(cells, -player) is None
                and not rules.legal_moves(cells, -player)
            ):
                raise self.plain.stalemate()
            legal = legal or (self.numbering.passing,)
        late_ply = ply if 2 * ply >= self.max_plies else 0
        return BoardPosition(cells, player, late_ply, ply, moves, result, legal)

    def legal_moves(self, position: BoardPosition) -> Sequence[int]:
        return position.legal

    def player(self, position: BoardPosition) -> int:
        return position.player

    def play(self, position: BoardPosition, move: int) -> BoardPosition:
        if move not in position.legal:
            is_move = isinstance(move, int) and 0 <= move < self.move_count
            raise self._illegal(position, self.move_text(move) if is_move else quoted(move))
        cells = position.cells
        coordinates = self.numbering.coordinates(move)
        after = self.book.rules.play(cells, position.player, coordinates) if coordinates else cells
        moves = None if position.moves is None else (*position.moves, int(move))
        return self._position(after, -position.player, position.ply + 1, moves)

    def _illegal(self, position: BoardPosition, text: str) -> IllegalMoveError:
        name = self.presentation.player_name(position.player)
        if not position.legal:
            return IllegalMoveError("the game is over")
        if position.legal == (self.numbering.passing,):
            return IllegalMoveError("{} has no move, and must pass", name)
        if text == move_text(()):
            return IllegalMoveError("{} has a move, and so cannot pass", name)
        return IllegalMoveError("{} cannot play {} here", name, text)

    def outcome(self, position: BoardPosition) -> Outcome | None:
        if position.result is None:
            return None
        if position.result:
            name = self.presentation.player_name(position.result)
            return Outcome(position.result, tr("{} wins", name))
        is_cut_off = position.ply >= self.max_plies
        return Outcome(0, tr("Draw after {:,} moves", position.ply) if is_cut_off else tr("Draw"))

    # The board and its text.

    def board(self, position: BoardPosition) -> NDArray[np.int64]:
        """A copy of the board that the file's functions are given."""
        return self.plain.board(position.cells)

    def rows_of(self, position: BoardPosition) -> list[list[int]]:
        rows: list[list[int]] = self.board(position).tolist()
        return rows

    def grid(self, position: BoardPosition) -> list[list[str]]:
        """Each side's first piece is X or O. A higher one has its number too, as X2."""
        return [
            [
                ("X" if n > 0 else "O") + (str(abs(n)) if abs(n) > 1 else "") if n else ""
                for n in row
            ]
            for row in self.rows_of(position)
        ]

    def move_cells(self, move: int) -> tuple[Cell, ...]:
        """One cell, or from where and to where, or none for a pass."""
        coordinates = self.numbering.coordinates(move)
        return tuple(zip(coordinates[::2], coordinates[1::2], strict=True))

    def move_cell(self, position: BoardPosition, move: int) -> Cell | None:
        return next(reversed(self.move_cells(move)), None)

    def move_text(self, move: int) -> str:
        return move_text(self.numbering.coordinates(move))

    def parse_move(self, position: BoardPosition, text: str) -> int:
        moves = [*notation.read_moves(position_lines(text), self.plain.shape)]
        if [*map(len, moves)] not in ([0], [2], [4], [2, 2]):
            raise NotationError(
                "a move is written like 3,4 or 3,4-4,4 or pass, not {}", quoted(text)
            )
        return self._number(position, sum(moves, ()))

    def _number(self, position: BoardPosition, move: Coordinates) -> int:
        if (number := self.numbering.find(move)) is None:
            raise self._illegal(position, move_text(move))
        return number

    def turn_text(self, position: BoardPosition) -> str:
        mover = "X" if position.player > 0 else "O"
        return f"{mover} {position.late_ply}" if position.late_ply else mover

    def text(self, position: BoardPosition) -> str:
        """The moves where they are known, and else the board."""
        return (
            self._board_text(position) if position.moves is None else self.line_text(position.moves)
        )

    def _board_text(self, position: BoardPosition) -> str:
        return f"{notation.board_line(self.rows_of(position))} {self.turn_text(position)}"

    def transposition_key(self, position: BoardPosition) -> str:
        return f"{self.spec} {self._board_text(position)}"

    def read(self, text: str) -> Reading:
        lines, notes = board_lines(text, self.columns)
        lines, title = drop_title(lines, self.is_title)
        if notation.is_board(lines, self.columns):
            return Reading((Step(None, self._read_board(lines)),), (*notes, *title))
        lines, title = drop_title(position_lines(text), self.is_title)
        title += notation.notes_on_moves(lines, self.plain.shape)
        return Reading(self._read_moves(lines), tuple(title))

    def is_title(self, line: Line) -> bool:
        """The letters of moves and of pieces are no sign of prose."""
        rest = re.sub(r"(?i)pass|[a-s]\d|\b[bwry.]+\b", "", line.text)
        return not re.search(r"\d,\d", rest) and super().is_title(line._replace(text=rest))

    def _read_board(self, lines: list[Line]) -> BoardPosition:
        names = [self.pieces.player_name(player) for player in (1, -1)]
        found = notation.read_board(lines, self.plain.shape, self.presentation.piece_colours, names)
        cells = np.array(found.cells, np.int8).tobytes()
        return self.finished(BoardPosition(cells, found.player, ply=min(found.ply, self.max_plies)))

    def _read_moves(self, lines: list[Line]) -> tuple[Step, ...]:
        """Records of games often leave the passes out."""
        steps = [Step(None, self._start)]
        passing = self.numbering.passing
        moves = notation.read_moves(lines, self.plain.shape)
        while True:
            with at_place(tr("move {}", len(steps))):
                if (move := next(moves, None)) is None:
                    return tuple(steps)
                if move and steps[-1].position.legal == (passing,):
                    steps.append(Step(passing, self.play(steps[-1].position, passing)))
                number = self._number(steps[-1].position, move)
                steps.append(Step(number, self.play(steps[-1].position, number)))

    # The editor.

    @cached_property
    def brush_pieces(self) -> list[int]:
        kinds = range(1, self.book.highest_piece + 1)
        return [*kinds, *(-kind for kind in kinds), 0]

    @property
    def brushes(self) -> list[str]:
        return [self.pieces[piece].name if piece else "Erase" for piece in self.brush_pieces]

    def _draft(self, cells: bytes, player: int) -> BoardPosition:
        with suppress(UserCodeError):
            return self._position(cells, player)
        return BoardPosition(cells, player)

    def blank(self, draft: BoardPosition) -> BoardPosition:
        return self._draft(bytes(len(draft.cells)), draft.player)

    def paint(self, draft: BoardPosition, cell: Cell, brush: int) -> BoardPosition:
        board = self.board(draft)
        board[cell] = self.brush_pieces[brush]
        return self._draft(board.astype(np.int8).tobytes(), draft.player)

    def draft_fields(self, draft: BoardPosition) -> list[DraftField]:
        names = tuple(self.pieces.player_name(player) for player in (1, -1))
        return [DraftField("To move", names[draft.player < 0], names)]

    def with_field(self, draft: BoardPosition, name: str, value: str) -> BoardPosition:
        return self._draft(draft.cells, 1 if value == self.pieces.player_name(1) else -1)

    def check(self, draft: BoardPosition) -> None:
        self.finished(draft)

    def finished(self, draft: BoardPosition) -> BoardPosition:
        try:
            return self._position(draft.cells, draft.player, draft.ply, draft.moves)
        except UserCodeError as error:
            raise ImpossiblePositionError("the rules cannot handle this board: {}", error) from None
