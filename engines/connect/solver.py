"""The exact Connect solver: narrows a score down with the yes-or-no searches of solver_search."""

from collections.abc import Generator, Sequence

import numpy as np

from engines.connect.bitboard import playable_cells, threats
from engines.connect.board import Board, ConnectPosition
from engines.connect.book import BOOK_SIZE, no_book, open_book
from engines.connect.solver_search import (
    DEPTH,
    FRAME,
    NODES,
    OPTION,
    UNDECIDED,
    advance,
    begin,
    win_score,
)
from engines.connect.solver_table import new_table
from engines.game import Solver, Verdict

_NODES_PER_SLICE = 20_000
_LINE_PLIES = 10


class ConnectSolver(Solver):
    def __init__(self, board: Board, book: bool) -> None:
        self._board = board
        self._book = open_book() if book and board.shape[:4] == BOOK_SIZE else no_book()
        self._table = new_table()
        self._frames = np.zeros(len(board.cells) + 1, FRAME)
        self._options = np.zeros((len(self._frames), board.shape.move_count), OPTION)
        self._progress = np.zeros(2, np.int64)
        self.nodes = 0
        # An idle call loads the kernels now, and not in the middle of a timed search.
        begin(board.constants, self._frames, 0, 0, 0)
        self._advance(0)

    def forget(self) -> None:
        self._table.fill(0)

    def promising_first(self, position: ConnectPosition) -> Sequence[int]:
        return sorted(self._board.legal_moves(position), key=self._board.off_centre)

    def score(self, position: ConnectPosition) -> Generator[None, None, int]:
        """The exact score for the player to move, yielding between slices of work."""
        shape, discs = self._board.shape, position.disc_count
        lower = -win_score(shape, discs + 1)
        upper = win_score(shape, discs)
        target = 0
        while True:
            bound = yield from self._bound(position, target)
            if bound >= target:
                lower, target = bound, bound + 1
            else:
                upper = target = bound
            if lower >= upper:
                return bound

    def judge(self, position: ConnectPosition, move: int) -> Generator[None, None, Verdict]:
        score = -(yield from self.score(self._board.play(position, move)))
        if score == 0:
            return Verdict(0, score=0)
        winners_turn = position.disc_count + (1 if score < 0 else 0)
        moves = win_score(self._board.shape, winners_turn) - abs(score) + 1
        return Verdict(1 if score > 0 else -1, moves, score)

    def result(self, position: ConnectPosition, move: int) -> Generator[None, None, int]:
        after = self._board.play(position, move)
        if (yield from self._bound(after, 0)) < 0:
            return 1
        return -1 if (yield from self._bound(after, 1)) >= 1 else 0

    def best_line(self, position: ConnectPosition, move: int, verdict: Verdict) -> list[int]:
        assert verdict.score is not None
        line = [move]
        score = int(verdict.score)
        while len(line) < _LINE_PLIES:
            position = self._board.play(position, line[-1])
            score = -score
            reply = self._cheap_best_move(position, score)
            if reply is None:
                break
            line.append(reply)
        return line

    def _cheap_best_move(self, position: ConnectPosition, score: int) -> int | None:
        """A move that keeps `score`, if one slice of work a move is enough to find it."""
        for move in self.promising_first(position):
            try:
                next(self._bound(self._board.play(position, move), 1 - score))
            except StopIteration as finished:
                if -finished.value >= score:
                    return move
            else:
                break
        return None

    def _bound(self, position: ConnectPosition, target: int) -> Generator[None, None, int]:
        """A lower bound if the score reaches `target`, else an upper bound."""
        shape = self._board.shape
        mine = position.mine
        occupied = position.occupied
        if (winner := self._board.winner(position)) is not None:
            return -win_score(shape, position.disc_count - 1) if winner else 0
        if threats(shape, mine, occupied) & playable_cells(shape, occupied):
            return win_score(shape, position.disc_count)
        begin(self._board.constants, self._frames, mine, occupied, target)
        self._progress[DEPTH] = 0
        while (bound := self._advance(_NODES_PER_SLICE)) == UNDECIDED:
            yield
        return bound

    def _advance(self, node_limit: int) -> int:
        memory = self._frames, self._options, self._table, self._book
        bound = advance(self._board.constants, *memory, self._progress, node_limit)
        self.nodes = int(self._progress[NODES])
        return bound
